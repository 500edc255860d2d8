import type { HookEvent } from "../../model/hook-event.ts";
import type { SessionStore } from "../session-store.ts";

/**
 * Whether the event is the reason of a blocked stop, which some hosts resubmit as a prompt. It must not start a
 * turn, which would reset the block count, and the tool output that it quotes must not be parsed for prompt
 * commands.
 */
export function isStopGateEcho(
  { type, session, text = "", isUnbatched }: HookEvent,
  sessions: SessionStore,
): boolean {
  const turn = type === "prompt" && isUnbatched ? sessions.data.get(session)?.turn : undefined;
  return (
    turn !== undefined &&
    turn.blockedFailures.length > 0 &&
    !turn.hasEnded &&
    /^afteredit: failed/m.test(text)
  );
}
