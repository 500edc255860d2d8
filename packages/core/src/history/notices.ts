import { MAX_REPLY_LENGTH } from "../model/reply-constants.ts";
import { truncateText, escapeControlCharacters } from "../system/format-text.ts";
import type { MiddlewareReply } from "../model/middleware.ts";

const MAX_LISTED_FILES = 3;
const MAX_PATH_LENGTH = 120;
const MAX_NOTICE_LENGTH = 1000;

export function formatFileList(files: { path: string; why: string }[]): string {
  const labels = files
    .slice(0, MAX_LISTED_FILES)
    .map(({ path, why }) => `${truncateText(escapeControlCharacters(path), MAX_PATH_LENGTH)} (${why})`);
  const overflow = files.length > MAX_LISTED_FILES ? ` and ${files.length - MAX_LISTED_FILES} more` : "";
  return labels.join(", ") + overflow;
}

export function addUserNotice(reply: MiddlewareReply, notice: string): MiddlewareReply {
  return { ...reply, toUser: appendNotice(reply.toUser, `afteredit: ${notice}`) };
}

/** Agent feedback must start with a verdict, so `notice` is appended to `toAgent` only if that is already set. */
export function addUserAndAgentNotice(reply: MiddlewareReply, notice: string): MiddlewareReply {
  return { ...addUserNotice(reply, notice), toAgent: reply.toAgent && appendNotice(reply.toAgent, notice) };
}

function appendNotice(text: string | undefined, notice: string): string {
  const line = truncateText(notice, MAX_NOTICE_LENGTH);
  return text === undefined ? line : `${truncateText(text, MAX_REPLY_LENGTH - line.length - 1)}\n${line}`;
}
