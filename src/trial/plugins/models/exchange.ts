import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import zlib from "node:zlib";
import { BODY_LIMIT } from "../../../util/body.js";
import { UserError } from "../../../util/errors.js";
import { type Json, own, stringifyJson, tryParseJson } from "../../../util/json.js";
import { LIMITS } from "../../../util/limits.js";
import type { ModelResponse } from "./recording-schema.js";
import { looksLikeStream, readEvents, writeEvents } from "./stream.js";

const JSON_TYPE = "application/json";
const STREAM_TYPE = "text/event-stream";

type Decompress = typeof zlib.gunzipSync;
const DECOMPRESS: Record<string, Decompress | undefined> = {
  gzip: zlib.gunzipSync,
  deflate: zlib.inflateSync,
  br: zlib.brotliDecompressSync,
  // Node has it from 22.15.
  zstd: (zlib as { zstdDecompressSync?: Decompress }).zstdDecompressSync,
};

/** Nothing for a body that is not JSON, or whose compression cannot be undone here. */
export function readRequestJson(bytes: Buffer, encoding = ""): Json | undefined {
  let plain: Buffer;
  try {
    plain = own(DECOMPRESS, encoding.toLowerCase())?.(bytes, { maxOutputLength: LIMITS.traceBytes }) ?? bytes;
  } catch (error) {
    if (error instanceof RangeError) throw new UserError(`decompressed, it is larger than ${BODY_LIMIT}`);
    return undefined;
  }
  return isUtf8(plain) ? tryParseJson(plain.toString()) : undefined;
}

/** What stands for any other body, such as an upload. It leaves out the boundary that each client picks at random. */
export function digestOf(bytes: Buffer, type = ""): Json | undefined {
  if (bytes.length === 0) return undefined;
  const boundary = /boundary="?([^";]+)/i.exec(type)?.[1];
  const content = bytes.toString("latin1");
  const hash = createHash("sha256").update(boundary ? content.replaceAll(boundary, "") : content, "latin1");
  return { sha256: hash.digest("hex") };
}

/** Clients read a reply as what they asked for, so its content counts for more than its type. A wrong type is kept. */
export function readResponse(status: number, type: string | undefined, bytes: Buffer): ModelResponse {
  const text = new TextDecoder().decode(bytes);
  const [saysJson, saysStream] = [type?.includes("json"), type?.startsWith(STREAM_TYPE)];
  if (looksLikeStream(text)) return { status, ...(!saysStream && { type }), events: readEvents(text) };
  const json = saysJson || saysStream ? tryParseJson(text) : undefined;
  if (json !== undefined) return { status, ...(!saysJson && { type }), json };
  if (!isUtf8(bytes)) return { status, type, base64: bytes.toString("base64") };
  return saysStream && /^data:/m.test(text)
    ? { status, events: readEvents(text) }
    : { status, type, text: bytes.toString() };
}

/** A model's reply as JSON or as events, where it was kept as text because it might have been a download. */
export function asModelReply(response: ModelResponse): ModelResponse {
  if (response.events || response.json !== undefined) return response;
  return readResponse(response.status, JSON_TYPE, contentOf(response).bytes);
}

export function contentOf({ type, json, events, text, base64 }: ModelResponse): { type?: string; bytes: Buffer } {
  if (events) return { type: type ?? STREAM_TYPE, bytes: Buffer.from(writeEvents(events)) };
  if (json !== undefined) return { type: type ?? JSON_TYPE, bytes: Buffer.from(stringifyJson(json)) };
  return { type, bytes: base64 === undefined ? Buffer.from(text ?? "") : Buffer.from(base64, "base64") };
}
