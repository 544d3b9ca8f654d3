import { BinaryReader } from "@bufbuild/protobuf/wire";
import { UserError } from "../../../util/errors.js";
import type { Json, JsonObject } from "../../../util/json.js";
import { LIMITS } from "../../../util/limits.js";

type Scalar = (reader: BinaryReader) => Json;
type Field = [name: string, type: Scalar | MessageName, repeated?: true];
type MessageName = "request" | "resource" | "scopeSpans" | "scope" | "span" | "status" | "event" | LogName | ValueName;
type LogName = "logRequest" | "resourceLogs" | "scopeLogs" | "log";
type ValueName = "pair" | "value" | "list" | "pairs";

const text: Scalar = (reader) => reader.string();
const hex: Scalar = (reader) => Buffer.from(reader.bytes()).toString("hex");
const choice: Scalar = (reader) => reader.int32();
const count: Scalar = (reader) => reader.uint32();
const time: Scalar = (reader) => String(reader.fixed64());

/** The fields that are read, by their numbers in OTLP's trace.proto, logs.proto and common.proto, under their JSON names. */
const MESSAGES: Record<MessageName, Record<number, Field>> = {
  request: { 1: ["resourceSpans", "resource", true] },
  resource: { 2: ["scopeSpans", "scopeSpans", true] },
  scopeSpans: { 1: ["scope", "scope"], 2: ["spans", "span", true] },
  scope: { 1: ["name", text] },
  span: {
    1: ["traceId", hex],
    2: ["spanId", hex],
    4: ["parentSpanId", hex],
    5: ["name", text],
    6: ["kind", choice],
    7: ["startTimeUnixNano", time],
    8: ["endTimeUnixNano", time],
    9: ["attributes", "pair", true],
    10: ["droppedAttributesCount", count],
    11: ["events", "event", true],
    12: ["droppedEventsCount", count],
    15: ["status", "status"],
    16: ["flags", (reader) => reader.fixed32()],
  },
  status: { 2: ["message", text], 3: ["code", choice] },
  event: { 2: ["name", text], 3: ["attributes", "pair", true] },
  logRequest: { 1: ["resourceLogs", "resourceLogs", true] },
  resourceLogs: { 2: ["scopeLogs", "scopeLogs", true] },
  scopeLogs: { 1: ["scope", "scope"], 2: ["logRecords", "log", true] },
  log: {
    1: ["timeUnixNano", time],
    5: ["body", "value"],
    6: ["attributes", "pair", true],
    7: ["droppedAttributesCount", count],
    9: ["traceId", hex],
    10: ["spanId", hex],
    11: ["observedTimeUnixNano", time],
    12: ["eventName", text],
  },
  pair: { 1: ["key", text], 2: ["value", "value"] },
  value: {
    1: ["stringValue", text],
    2: ["boolValue", (reader) => reader.bool()],
    3: ["intValue", (reader) => String(reader.int64())],
    4: ["doubleValue", (reader) => finite(reader.double())],
    5: ["arrayValue", "list"],
    6: ["kvlistValue", "pairs"],
    7: ["bytesValue", (reader) => Buffer.from(reader.bytes()).toString("base64")],
  },
  list: { 1: ["values", "value", true] },
  pairs: { 1: ["values", "pair", true] },
};

/** A binary export request, as OTLP JSON. */
export function decodeProtobuf(bytes: Uint8Array, signal: "spans" | "logs"): Json {
  return readMessage(signal === "spans" ? "request" : "logRequest", bytes, 0);
}

function readMessage(name: MessageName, bytes: Uint8Array, depth: number): JsonObject {
  if (depth > LIMITS.nesting) throw new UserError(`nested deeper than the limit of ${LIMITS.nesting} levels`);
  const reader = new BinaryReader(bytes);
  const message: JsonObject = {};
  while (reader.pos < reader.len) {
    const [number, wireType] = reader.tag();
    const field = MESSAGES[name][number];
    if (field === undefined) {
      reader.skip(wireType, number);
      continue;
    }
    const [key, type, repeated] = field;
    const value = typeof type === "string" ? readMessage(type, reader.bytes(), depth + 1) : type(reader);
    const list = message[key];
    if (Array.isArray(list)) list.push(value);
    else message[key] = repeated ? [value] : value;
  }
  return message;
}

/** As in protobuf's JSON, which has no number for NaN or infinity. */
function finite(value: number): Json {
  return Number.isFinite(value) ? value : String(value);
}
