// Node's internal pipe handles without the stream wrappers, which take longer to load than the rest of a hook call
// takes to run. The handles are not public API, so they are used only up to `LAST_TESTED_NODE_MAJOR`.
import { fstatSync } from "node:fs";
import { logDiscardedError } from "@afteredit/plugin/debug";
import { NODE_EXECUTABLE } from "../installation.ts";
import { type RequestSender, type ChannelListener, readStdinStream } from "./channel.ts";

const LAST_TESTED_NODE_MAJOR = 24;

interface PendingRequest {
  oncomplete: (status: number) => void;
}

/** Methods that return a number return 0 on success or a negative error code. */
interface PipeHandle {
  open: (fd: number) => number;
  connect: (request: PendingRequest, path: string) => number;
  writeUtf8String: (request: PendingRequest, text: string) => number;
  readStart: () => number;
  close: () => void;
  onread: (bytes: ArrayBuffer | undefined) => void;
}

interface Bindings {
  pipe_wrap: {
    Pipe: new (kind: number) => PipeHandle;
    PipeConnectWrap: new () => PendingRequest;
    constants: { SOCKET: number };
  };
  stream_wrap: {
    WriteWrap: new () => PendingRequest;
    streamBaseState: Int32Array;
    kReadBytesOrError: number;
    kArrayBufferOffset: number;
  };
}

export interface RawPipes {
  sendRequest: RequestSender;
  readStdin: typeof readStdinStream;
}

export function loadRawPipes(): RawPipes | undefined {
  const isTestedRuntime =
    NODE_EXECUTABLE === process.execPath && Number.parseInt(process.versions.node) <= LAST_TESTED_NODE_MAJOR;
  if (!isTestedRuntime || process.platform === "win32") return undefined;
  const wasDeprecationDisabled = process.noDeprecation;
  try {
    // `--no-deprecation` makes `process.noDeprecation` read-only.
    if (!wasDeprecationDisabled) process.noDeprecation = true;
    const { binding } = process as unknown as { binding: <K extends keyof Bindings>(name: K) => Bindings[K] };
    return createRawPipes(binding("pipe_wrap"), binding("stream_wrap"));
  } catch (error) {
    logDiscardedError(error);
    // Node's permission model forbids `process.binding`.
    return undefined;
  } finally {
    if (!wasDeprecationDisabled) process.noDeprecation = false;
  }
}

function createRawPipes(
  pipeBinding: Bindings["pipe_wrap"],
  streamBinding: Bindings["stream_wrap"],
): RawPipes {
  const createHandle = ({ onData, onEnd }: ChannelListener): PipeHandle => {
    const handle = new pipeBinding.Pipe(pipeBinding.constants.SOCKET);
    handle.onread = (bytes) => {
      const { streamBaseState: state, kReadBytesOrError, kArrayBufferOffset } = streamBinding;
      const byteCount = state[kReadBytesOrError] ?? -1;
      if (byteCount < 0) onEnd();
      else if (bytes) onData(Buffer.from(bytes, state[kArrayBufferOffset], byteCount));
    };
    return handle;
  };
  return {
    sendRequest(path, request, reader) {
      const [handle, connectRequest, writeRequest] = [
        createHandle(reader),
        new pipeBinding.PipeConnectWrap(),
        new streamBinding.WriteWrap(),
      ];
      const endOnError = (status: number): void => {
        if (status < 0) queueMicrotask(reader.onEnd);
      };
      writeRequest.oncomplete = endOnError;
      connectRequest.oncomplete = (status) =>
        endOnError(status || handle.readStart() || handle.writeUtf8String(writeRequest, request));
      endOnError(handle.connect(connectRequest, path));
      return () => handle.close();
    },
    readStdin(reader) {
      const stats = fstatSync(0);
      if (!stats.isFIFO() && !stats.isSocket()) return readStdinStream(reader);
      const handle = createHandle(reader);
      if (handle.open(0) || handle.readStart()) queueMicrotask(reader.onEnd);
      return () => handle.close();
    },
  };
}
