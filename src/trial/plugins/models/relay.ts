import type { IncomingMessage, ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { BODY_LIMIT, readBody } from "../../../util/body.js";
import { UserError } from "../../../util/errors.js";
import { contentOf, readResponse } from "./exchange.js";
import type { ModelResponse } from "./recording-schema.js";

/** They describe one connection or one encoding, and `fetch` makes its own. */
const NOT_PASSED_ON =
  /^(host|connection|keep-alive|upgrade|expect|te|trailer|proxy-.*|transfer-encoding|content-length|accept-encoding)$/;

export async function readAll(stream: Readable, each?: (chunk: Uint8Array) => void): Promise<Buffer> {
  const { bytes, tooLarge } = await readBody(stream, each);
  if (tooLarge) throw new UserError(`a request or reply is larger than ${BODY_LIMIT}`);
  return bytes;
}

/**
 * Passes a request on, and its reply back as it arrives. Nothing comes of a request that the client gave up on before
 * any reply, as an SDK does before it retries. A stream that it stops reading is still read to the end.
 */
export async function relay(
  url: URL,
  incoming: IncomingMessage,
  body: Buffer,
  outgoing: ServerResponse,
  signal: AbortSignal,
): Promise<ModelResponse | undefined> {
  const cancel = new AbortController();
  const abort = (): void => cancel.abort();
  signal.addEventListener("abort", abort);
  outgoing.on("close", abort);
  try {
    const headers = Object.entries(incoming.headers).filter(([name]) => !NOT_PASSED_ON.test(name));
    const reply = await fetch(url, {
      method: incoming.method,
      headers: headers.map(([name, value]): [string, string] => [name, String(value)]),
      body: body.length > 0 ? new Blob([new Uint8Array(body)]) : undefined,
      signal: cancel.signal,
    });
    outgoing.off("close", abort);
    const passed = [...reply.headers].filter(([name]) => !NOT_PASSED_ON.test(name) && name !== "content-encoding");
    outgoing.writeHead(reply.status, passed.flat()).flushHeaders();
    const bytes = await readAll(Readable.from(reply.body ?? []), (chunk) => outgoing.write(chunk));
    outgoing.end();
    return readResponse(reply.status, reply.headers.get("content-type") ?? undefined, bytes);
  } catch (error) {
    if (cancel.signal.aborted && !outgoing.headersSent) return undefined;
    // A reply past the limit is still coming.
    abort();
    throw error;
  } finally {
    signal.removeEventListener("abort", abort);
  }
}

export function respond(outgoing: ServerResponse, response: ModelResponse): void {
  const { type, bytes } = contentOf(response);
  outgoing.writeHead(response.status, type === undefined ? {} : { "content-type": type }).end(bytes);
}

/** An error in a shape that both providers' SDKs read. They retry a 502, and not a 400. */
export function refuse(outgoing: ServerResponse, status: 400 | 404 | 502, message: string): void {
  const error = { type: "trajectory_eval_error", message: `trajectory-eval: ${message}` };
  if (outgoing.headersSent) outgoing.destroy();
  else respond(outgoing, { status, json: { type: "error", error } });
}
