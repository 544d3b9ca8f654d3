import type { IncomingMessage, ServerResponse } from "node:http";
import { Readable } from "node:stream";
import type { Headers, Response } from "undici";
import { BODY_LIMIT, readBody } from "../../../util/body.js";
import { messageOf, UserError } from "../../../util/errors.js";
import { contentOf, readResponse } from "./exchange.js";
import type { ModelResponse } from "./recording-schema.js";

/** They describe one connection or one encoding, and `fetch` makes its own. */
const NOT_PASSED_ON =
  /^(host|connection|keep-alive|upgrade|expect|te|trailer|proxy-.*|transfer-encoding|content-length|accept-encoding)$/;
const KEY_HEADER = /authorization|api-?key|token|secret|cookie/;
const REDIRECTS = [301, 302, 303, 307, 308];
const MAX_REDIRECTS = 20;

/** What a client sent in its headers to identify itself. */
export function keysIn({ headers }: Pick<IncomingMessage, "headers">): string[] {
  const sent = Object.entries(headers).filter(([name]) => KEY_HEADER.test(name));
  return sent.map(([, value]) => String(value).replace(/^\w+ /, ""));
}

export async function readAll(stream: Readable, each?: (chunk: Uint8Array) => void): Promise<Buffer> {
  const { bytes, tooLarge } = await readBody(stream, each);
  if (tooLarge) throw new UserError(`a request or reply is larger than ${BODY_LIMIT}`);
  return bytes;
}

/** What came of passing a request on. */
export interface Relayed {
  /** As much as arrived. Absent if not even a status did. */
  response?: ModelResponse;
  headers?: Headers;
  /** Of the reply's body, in bytes. */
  size?: number;
  /** Why the connection failed. */
  broken?: string;
  /** The client hung up before any reply, as an SDK does before it retries, or its turn ended. */
  givenUp?: boolean;
}

/** Passes a request on, and its reply back as it arrives. A stream that the client stops reading is read to the end. */
export async function relay(
  url: URL,
  incoming: IncomingMessage,
  body: Buffer,
  outgoing: ServerResponse,
  signal: AbortSignal,
): Promise<Relayed> {
  const cancel = new AbortController();
  const abort = (): void => cancel.abort();
  signal.addEventListener("abort", abort);
  outgoing.on("close", abort);
  const chunks: Uint8Array[] = [];
  let reply: Response | undefined;
  let ending: Relayed = {};
  try {
    reply = await send(url, incoming, body, cancel.signal);
    outgoing.off("close", abort);
    const passed = [...reply.headers].filter(([name]) => !NOT_PASSED_ON.test(name) && name !== "content-encoding");
    outgoing.writeHead(reply.status, passed.flat()).flushHeaders();
    await readAll(Readable.from(reply.body ?? []), (chunk) => {
      chunks.push(chunk);
      outgoing.write(chunk);
    });
    outgoing.end();
  } catch (error) {
    if (error instanceof UserError) throw error;
    const cause = messageOf(error instanceof Error && error.cause ? error.cause : error);
    ending = cancel.signal.aborted ? { givenUp: true } : { broken: cause };
    refuse(outgoing, 502, `the provider could not be reached: ${cause}`);
  } finally {
    // A reply past the limit is still coming.
    abort();
    signal.removeEventListener("abort", abort);
  }
  const type = reply?.headers.get("content-type") ?? undefined;
  const bytes = Buffer.concat(chunks);
  const response = reply && readResponse(reply.status, type, bytes);
  return { ...ending, response, headers: reply?.headers, size: bytes.length };
}

/**
 * Redirects are followed here, since the client's next request would go round the gateway, and by hand, since `fetch`
 * would carry a key in `x-api-key` to any server.
 */
async function send(first: URL, incoming: IncomingMessage, bytes: Buffer, signal: AbortSignal): Promise<Response> {
  let headers = Object.entries(incoming.headers)
    .filter(([name]) => !NOT_PASSED_ON.test(name))
    .map(([name, value]): [string, string] => [name, String(value)]);
  const { fetchModel } = await import("../../../util/http-client.js");
  let [url, method] = [first, incoming.method];
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const body = method !== "GET" && bytes.length > 0 ? new Blob([new Uint8Array(bytes)]) : undefined;
    const reply = await fetchModel(url, { method, headers, body, signal, redirect: "manual" });
    const location = REDIRECTS.includes(reply.status) && reply.headers.get("location");
    if (!location) return reply;
    await reply.body?.cancel();
    url = new URL(location, url);
    if (reply.status === 303 || (reply.status < 303 && method === "POST")) method = "GET";
    if (url.origin === first.origin) continue;
    // A download may lie elsewhere, and needs no key.
    if (method === "GET") headers = headers.filter(([name]) => !KEY_HEADER.test(name));
    else {
      throw new UserError(
        `${first.origin} redirects to ${url.origin}, which was not sent the key. If that server is meant, make it the base URL`,
      );
    }
  }
  throw new UserError(`${first.origin} redirects more than ${MAX_REDIRECTS} times. Check the base URL`);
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
