import type { Message, Usage } from "../../model/trajectory.js";
import { type Json, tryParseJson } from "../../util/json.js";
import { memo } from "../../util/memo.js";
import type { CallRequest, CallResult } from "../builder.js";
import { type Arguments, asText, at, readArguments, toText } from "../fields.js";
import type { Attributes, Span } from "./span.js";

export interface ToolReading extends Arguments {
  kind: "tool";
  name: string;
  id?: string;
  /** The value of a lone argument whose name was not recorded. */
  bareArgument?: string;
  result?: Json;
  error?: string;
  /** It timed out or was cancelled, so it may have had its effect. */
  cutOff?: boolean;
  /** What it waits for: a reviewer, or a result from outside the run. */
  paused?: "approval" | "result";
  namespace?: string;
  /** Its server's name for it, where `name` has a prefix. */
  bareName?: string;
  /** The span is an MCP client's or server's, and a framework's may stand around it. */
  overMcp?: boolean;
}

/** What a model was sent. */
export interface Prompt {
  messages: Message[];
  results: CallResult[];
  /** The results that follow the last user message. */
  sinceInput: CallResult[];
}

export interface ModelReading {
  /** An agent's span covers its model and tool calls, and repeats their totals. */
  kind: "model" | "agent";
  name?: string;
  text?: string;
  usage?: Usage;
  requests: CallRequest[];
  /** The results of tools that the provider ran itself. */
  answers?: CallResult[];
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

/** Text that starts as JSON does, and breaks off. Python's repr of a value is not taken for it. */
export function isCutJson(value: Json | undefined): boolean {
  return typeof value === "string" && /^[[{][\s[{]*"/.test(value) && tryParseJson(value) === undefined;
}

export function promptFrom<Sent>(
  sent: readonly Sent[],
  messagesIn: (message: Sent) => Message[],
  resultsIn: (message: Sent) => CallResult[],
): Prompt {
  const [messages, results] = [sent.map(messagesIn), sent.map(resultsIn)];
  const input = messages.findLastIndex(([message]) => message?.role === "user");
  return { messages: messages.flat(), results: results.flat(), sinceInput: results.slice(input + 1).flat() };
}

export function langChainFields(message: Json | undefined): Json | undefined {
  return at(message, "kwargs") ?? at(message, "data") ?? message;
}

/** A tool's output, which LangChain wraps in a message with the call's id and status. */
export function toolOutput(output: Json | undefined): Pick<ToolReading, "id" | "result" | "error"> {
  const message = langChainFields(at(output, "output") ?? output);
  const id = asText(at(message, "tool_call_id"));
  if (id === undefined) return { result: output === "__REDACTED__" ? undefined : output };
  const result = at(message, "content");
  return at(message, "status") === "error" ? { id, error: toText(result) } : { id, result };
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
