import { subscribe } from "node:diagnostics_channel";
import { ClientRequest } from "node:http";
import http2 from "node:http2";
import { syncBuiltinESMExports } from "node:module";
import type { Readable, Writable } from "node:stream";
import { isObject, tryParseJson } from "../../../util/json.js";
import { currentCall, type Frame } from "./recording.js";

/** Takes a reply a piece at a time, and `null` at its end. */
type Listener = (piece: Uint8Array | null, encoding?: string) => void;

const REQUEST_KEYS = ['"tools"', '"model"', '"role"', '"parts"'];
const listeners = new WeakMap<object, Listener>();

/**
 * A tool that asks a model is a sub-agent. Its requests and their replies show its tokens and its calls, even those
 * of tools that nobody wrapped. SDKs keep the functions that they find, so this comes before the load.
 */
export function watchSubAgents(): void {
  globalThis.fetch = after(globalThis.fetch, (sent, [, options]) => {
    const listener = report(currentCall.getStore(), options?.body);
    // The agent handles a rejection itself.
    if (listener) sent.then((response) => relay(response.clone(), listener)).catch(() => listener(null));
  });

  watchWrites(ClientRequest.prototype);
  subscribe("http.client.response.finish", (message) => {
    const { request, response } = message as {
      request: ClientRequest;
      response: Readable & { headers: Record<string, string> };
    };
    if (listeners.has(request)) watchReads(response, request, response.headers["content-encoding"]);
  });

  // The AWS SDK talks to Bedrock over HTTP/2.
  http2.connect = after(http2.connect, (session) => {
    session.request = after(session.request, (stream) => {
      watchWrites(stream);
      watchReads(stream, stream);
    });
  });
  syncBuiltinESMExports();
}

/** `fn`, which also tells `see` of each call. */
function after<Fn extends (...args: never[]) => unknown>(
  fn: Fn,
  see: (result: ReturnType<Fn>, args: Parameters<Fn>, self: object) => void,
): Fn {
  return new Proxy(fn, {
    apply(target, self, args) {
      const result = Reflect.apply(target, self, args);
      see(result, args as Parameters<Fn>, self);
      return result;
    },
  });
}

/** Clients send a JSON body in one piece. */
function watchWrites(stream: Pick<Writable, "write" | "end">): void {
  const see = (_: unknown, [body]: unknown[], self: object): void => {
    const listener = listeners.has(self) ? undefined : report(currentCall.getStore(), body);
    if (listener) listeners.set(self, listener);
  };
  stream.write = after(stream.write, see);
  stream.end = after(stream.end, see);
}

/** A `data` listener would start the flow before the agent is ready to read. */
function watchReads(stream: Readable, request: object, encoding?: string): void {
  stream.push = after(stream.push, (_, [piece]) => listeners.get(request)?.(piece, encoding));
  stream.once("close", () => listeners.get(request)?.(null, encoding));
}

async function relay({ body }: Response, listener: Listener): Promise<void> {
  for await (const piece of body ?? []) listener(piece);
  listener(null);
}

function report(frame: Frame | undefined, body: unknown): Listener | undefined {
  if (frame?.kind !== "tool") return undefined;
  const text = body instanceof Uint8Array ? Buffer.from(body.buffer, body.byteOffset, body.length) : body;
  if (!(typeof text === "string" || text instanceof Buffer)) return undefined;
  if (!REQUEST_KEYS.some((key) => text.includes(key))) return undefined;
  const request = tryParseJson(String(text));
  if (!isObject(request) || !(request.messages ?? request.input ?? request.contents)) return undefined;
  const { recording, id: parent } = frame;
  recording.emit({ kind: "asked", parent, request });
  const pieces: Uint8Array[] = [];
  return (piece, encoding) => {
    if (piece !== null) pieces.push(Buffer.from(piece));
    else if (pieces.length > 0) {
      recording.emit({ kind: "answered", parent, body: Buffer.concat(pieces.splice(0)).toString("base64"), encoding });
    }
  };
}
