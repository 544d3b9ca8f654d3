import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { type Json, stringifyJson, tryParseJson } from "../../../util/json.js";
import type { ModelResponse } from "./recording-schema.js";
import { readEvents, writeEvents } from "./stream.js";

const JSON_TYPE = "application/json";
const STREAM_TYPE = "text/event-stream";

/** An upload stands as its digest, less the boundary that each client picks at random. */
export function readRequestBody(bytes: Buffer, type = ""): Json | undefined {
  if (bytes.length === 0) return undefined;
  const json = isUtf8(bytes) ? tryParseJson(bytes.toString()) : undefined;
  if (json !== undefined) return json;
  const boundary = /boundary="?([^";]+)/i.exec(type)?.[1];
  const content = bytes.toString("latin1");
  const hash = createHash("sha256").update(boundary ? content.replaceAll(boundary, "") : content, "latin1");
  return { sha256: hash.digest("hex") };
}

export function readResponse(status: number, type: string | undefined, bytes: Buffer): ModelResponse {
  if (!isUtf8(bytes)) return { status, type, base64: bytes.toString("base64") };
  const text = bytes.toString();
  if (type?.startsWith(STREAM_TYPE)) return { status, events: readEvents(text) };
  const json = type?.includes("json") ? tryParseJson(text) : undefined;
  return json === undefined ? { status, type, text } : { status, json };
}

export function contentOf({ type, json, events, text, base64 }: ModelResponse): { type?: string; bytes: Buffer } {
  if (events) return { type: STREAM_TYPE, bytes: Buffer.from(writeEvents(events)) };
  if (json !== undefined) return { type: JSON_TYPE, bytes: Buffer.from(stringifyJson(json)) };
  return { type, bytes: base64 === undefined ? Buffer.from(text ?? "") : Buffer.from(base64, "base64") };
}

/** A refusal that says something about the moment or the account, and nothing about the request. */
export function isPassingFault(status: number): boolean {
  return status >= 500 || [401, 402, 403, 408, 409, 429].includes(status);
}
