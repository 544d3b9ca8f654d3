import type { Message, Usage } from "../../model/trajectory.js";
import { type Json, tryParseJson } from "../../util/json.js";
import { memo } from "../../util/memo.js";
import type { CallRequest, CallResult } from "../builder.js";
import { type Arguments, asText, at, readArguments } from "../fields.js";
import type { Attributes, Span } from "./span.js";

export interface ToolReading extends Arguments {
  kind: "tool";
  name: string;
  id?: string;
  /** The value of a lone argument whose name was not recorded. */
  bareArgument?: string;
  result?: Json;
  error?: string;
}

/** What a model was sent. */
export interface Prompt {
  messages: Message[];
  results: CallResult[];
}

export interface ModelReading {
  /** An agent's span covers its model and tool calls, and repeats their totals. */
  kind: "model" | "agent";
  name?: string;
  text?: string;
  usage?: Usage;
  requests: CallRequest[];
  finishReason?: Json;
  /** Read on demand, since every call repeats the whole history. */
  prompt(): Prompt;
}

export type Reading = ToolReading | ModelReading;

/** One way of naming span attributes. */
export interface Convention {
  name: string;
  /** Gives nothing for a span that is not its own, and "other" for one of its own that is no call. */
  read(span: Span): Reading | "other" | undefined;
}

/** Attributes hold structured values as JSON text, where the SDK allows nothing else. */
export function structured(value: Json | undefined): Json | undefined {
  if (typeof value !== "string") return value;
  const parsed = tryParseJson(value);
  return parsed === undefined ? value : parsed;
}

/** Arguments that a privacy setting blanked are unknown, not malformed or empty. */
export function recordedArguments(value: Json | undefined): Arguments {
  return value === "__REDACTED__" ? {} : readArguments(value);
}

/** The items of a list that was flattened to `prefix.0.key`, `prefix.1.key`, in order. */
export function flattenedList(attributes: Attributes, prefix: string): Attributes[] {
  const items = new Map<number, [string, Json | undefined][]>();
  for (const [key, value] of Object.entries(attributes)) {
    const [, index, rest] = (key.startsWith(prefix) && /^\.(\d+)\.?(.*)$/.exec(key.slice(prefix.length))) || [];
    if (rest !== undefined) memo(items, Number(index), () => []).push([rest, value]);
  }
  return [...items].sort(([a], [b]) => a - b).map(([, entries]) => Object.fromEntries(entries));
}

/** A model's request for a call, if it names a tool. */
export function requestOf(id: Json | undefined, name: Json | undefined, args: Json | undefined): CallRequest[] {
  return typeof name === "string" && name !== "" ? [{ id: asText(id), name, ...recordedArguments(args) }] : [];
}

/** A call in OpenAI's chat shape, or with the same keys at its top. */
export function chatRequest(call: Json): CallRequest[] {
  const body = at(call, "function") ?? call;
  return requestOf(at(call, "id"), at(body, "name"), at(body, "arguments") ?? at(body, "args"));
}

export function messageOf(role: Json | undefined, text: string | undefined): Message[] {
  return text && (role === "user" || role === "system" || role === "developer")
    ? [{ kind: "message", role, text }]
    : [];
}
