import { createParser, type EventSourceMessage } from "eventsource-parser";
import { asList, at } from "../../../trace/fields.js";
import { canonicalJson, isObject, type Json, stringifyJson, tryParseJson } from "../../../util/json.js";
import type { StreamEvent } from "./recording-schema.js";

/** The keys under which the three APIs send text a piece at a time. */
const PIECES = new Set(
  "content refusal reasoning reasoning_content arguments text partial_json thinking delta".split(" "),
);
/** They differ between the pieces of one text, and say nothing about it. */
const INCIDENTAL = new Set(["obfuscation", "sequence_number", "created", "role"]);

export function looksLikeStream(text: string): boolean {
  return /^\s*(data|event|id|retry)?:/.test(text) && /^data: ?\{/m.test(text);
}

/** Joins the pieces of each text, so that a reviewer can read it and a secret in it can be found. */
export function readEvents(text: string): StreamEvent[] {
  const events: StreamEvent[] = [];
  let lastShape: string | undefined;
  const onEvent = (message: EventSourceMessage): void => {
    if (message.event === "ping") return;
    const json = tryParseJson(message.data);
    const event = { event: message.event, data: isObject(json) ? json : message.data };
    const shape = isPiece(event.data) ? canonicalJson(shapeOf(event.data)) : undefined;
    const last = events.at(-1);
    if (last && shape !== undefined && shape === lastShape) last.data = join(last.data, event.data);
    else events.push(event);
    lastShape = shape;
  };
  // The last event counts even if no blank line ends it.
  createParser({ onEvent }).feed(`${text}\n\n`);
  return events;
}

export function writeEvents(events: readonly StreamEvent[]): string {
  const write = ({ event, data }: StreamEvent): string => {
    const lines = (typeof data === "string" ? data : stringifyJson(data)).split("\n").map((line) => `data: ${line}\n`);
    return `${event === undefined ? "" : `event: ${event}\n`}${lines.join("")}\n`;
  };
  return events.map(write).join("");
}

/** Audio comes in pieces too, but two pieces of base64 do not make one. */
function isPiece(data: Json): boolean {
  const delta = at(data, "delta") ?? at(asList(at(data, "choices"))[0], "delta");
  return delta !== undefined && !String(at(data, "type")).includes("audio") && !holdsOtherText(delta);
}

/** Such as a tool's name or a signature, which a client may append like any piece. */
function holdsOtherText(value: Json, key = "delta"): boolean {
  if (Array.isArray(value)) return value.some((item) => holdsOtherText(item, ""));
  if (isObject(value)) return Object.entries(value).some(([name, item]) => holdsOtherText(item, name));
  return typeof value === "string" && !PIECES.has(key) && !INCIDENTAL.has(key) && key !== "type";
}

function shapeOf(value: Json, key = ""): Json {
  if (Array.isArray(value)) return value.map((item) => shapeOf(item));
  if (!isObject(value)) return typeof value === "string" && PIECES.has(key) ? "" : value;
  const fields = Object.entries(value).filter(([name, item]) => !INCIDENTAL.has(name) && item !== null);
  return Object.fromEntries(fields.map(([name, item]) => [name, shapeOf(item, name)]));
}

/** For two values of one shape. */
function join(first: Json, second: Json | undefined, key = ""): Json {
  if (Array.isArray(first)) return first.map((item, index) => join(item, asList(second)[index]));
  if (isObject(first)) {
    return Object.fromEntries(Object.entries(first).map(([name, item]) => [name, join(item, at(second, name), name)]));
  }
  return typeof first === "string" && typeof second === "string" && PIECES.has(key) ? first + second : first;
}
