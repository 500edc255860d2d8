import type { VNode } from "preact";
import { sendRequest } from "../api.ts";
import { useAsyncValue } from "../async-state.ts";
import { ErrorNotice } from "../components.tsx";

const MAX_BYTES = 1024 * 1024;

export function TextView({ url }: { url: string }): VNode {
  const { value, error } = useAsyncValue(async () => {
    const blob = await (await sendRequest(url)).blob();
    return { text: await blob.slice(0, MAX_BYTES).text(), isTruncated: blob.size > MAX_BYTES };
  }, [url]);
  if (value?.text.includes("\0"))
    return <p class="empty">The output is a binary file of a type that cannot be previewed.</p>;
  return (
    <>
      <ErrorNotice text={error} />
      {value && <pre>{value.text}</pre>}
      {value?.isTruncated && <p class="muted">Only the first megabyte is shown.</p>}
    </>
  );
}
