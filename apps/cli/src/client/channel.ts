/** Callbacks for the data received on a pipe or a socket. */
export interface ChannelListener {
  onData: (chunk: Buffer) => void;
  /** Also called if the connection failed or could not be opened. */
  onEnd: () => void;
}

/** Sends `request` to the socket at `path`. Returns a function that closes the connection. */
export type RequestSender = (path: string, request: string, listener: ChannelListener) => () => void;

export async function createStreamSender(): Promise<RequestSender> {
  const { connect } = await import("node:net");
  return (path, request, { onData, onEnd }) => {
    const socket = connect(path).on("data", onData).on("error", onEnd).on("close", onEnd);
    socket.write(request);
    return () => void socket.destroy();
  };
}

/** Returns a function that stops reading. */
export function readStdinStream({ onData, onEnd }: ChannelListener): () => void {
  process.stdin.on("data", onData).on("end", onEnd).on("error", onEnd);
  return () => void process.stdin.destroy();
}
