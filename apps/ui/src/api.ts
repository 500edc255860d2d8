// This script's URL contains the token, so every URL that is resolved against it does too.
export function buildUrl(path: string, query: Record<string, string | number> = {}): string {
  const url = new URL(path, import.meta.url);
  for (const [key, value] of Object.entries(query)) url.searchParams.set(key, String(value));
  return url.href;
}

export const token = new URL(import.meta.url).pathname.split("/")[1] ?? "";

export async function sendRequest(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    throw new Error("Cannot reach the UI server. Run afteredit ui again and open the URL that it prints.");
  });
  if (response.ok) return response;
  throw new Error(await response.text());
}

export async function getJson<T>(endpoint: string, query?: Record<string, string | number>): Promise<T> {
  return (await sendRequest(buildUrl(`api/${endpoint}`, query))).json() as Promise<T>;
}

export async function postJson<T>(endpoint: string, body: object, signal?: AbortSignal): Promise<T> {
  const init = { method: "POST", body: JSON.stringify(body), signal };
  return (await sendRequest(buildUrl(`api/${endpoint}`), init)).json() as Promise<T>;
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
