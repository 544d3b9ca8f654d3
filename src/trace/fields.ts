import type { ToolCall, Usage } from "../model/trajectory.js";
import { UserError } from "../util/errors.js";
import { isObject, type Json, type JsonObject, own, stringifyJson, tryParseJson } from "../util/json.js";
import { memo } from "../util/memo.js";

/** The value at a path of keys, or nothing where the path breaks off. */
export function at(value: Json | undefined, ...path: string[]): Json | undefined {
  let inner = value;
  for (let step = 0; step < path.length; step++) inner = isObject(inner) ? own(inner, path[step] as string) : undefined;
  return inner;
}

export function asText(value: Json | undefined): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function asList(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

/** The value, if it is a list of objects and nothing else. */
export function asObjects(value: Json | undefined): JsonObject[] | undefined {
  return Array.isArray(value) && value.every(isObject) ? value : undefined;
}

/** Text as it is, and anything else as JSON. */
export function toText(value: Json | undefined): string {
  return typeof value === "string" ? value : stringifyJson(value);
}

/** The text of message content: a string, or the text parts of a list. */
export function contentText(content: Json | undefined): string {
  if (!Array.isArray(content)) return asText(content) ?? "";
  const said = content.filter((part) => at(part, "type") !== "reasoning");
  return said.flatMap((part) => asText(part) ?? asText(at(part, "text")) ?? []).join("\n");
}

/** A tool's result: a list of text parts becomes its text, and anything else stays as it is. */
export function resultValue(content: Json | undefined): Json | undefined {
  const onlyText = asObjects(content)?.every((part) => part.type === "text" && typeof part.text === "string");
  return onlyText && asList(content).length > 0 ? contentText(content) : content;
}

export type Arguments = Pick<ToolCall, "args" | "rawArgs">;

/** Arguments given as JSON text or as a value. Models send empty text for a tool that takes none. */
export function readArguments(value: Json | undefined): Arguments {
  if (value === undefined || value === null) return {};
  if (typeof value !== "string") return { args: value };
  if (value.trim() === "") return { args: {} };
  const args = tryParseJson(value);
  return args === undefined ? { rawArgs: value } : { args: decodedAgain(args) ?? args };
}

/** Models sometimes encode their arguments twice, and agents that forgive it run the call. */
function decodedAgain(args: Json): Json | undefined {
  let inner: Json | undefined = args;
  while (typeof inner === "string") inner = tryParseJson(inner);
  return isObject(inner) ? inner : undefined;
}

/** A result's marks, from a flag that may be absent: `true` for an error, or a status such as "error" or "success". */
export function readFlag(flag: Json | undefined): { failed?: boolean; succeeded?: boolean } {
  if (flag === true || flag === "error") return { failed: true };
  return flag === false || flag === "success" ? { failed: false, succeeded: true } : {};
}

/** Nothing for one side's count alone, which would pass a budget that the run broke. */
export function readUsage(input: Json | undefined, output: Json | undefined, total?: Json): Usage | undefined {
  const [inputTokens, outputTokens, totalTokens] = [input, output, total].map((count) =>
    typeof count === "number" && count >= 0 ? count : undefined,
  );
  if (totalTokens === undefined && (inputTokens === undefined || outputTokens === undefined)) return undefined;
  return { inputTokens, outputTokens, totalTokens: totalTokens ?? (inputTokens ?? 0) + (outputTokens ?? 0) };
}

/** The sum of the counts that are given, or nothing if none is. */
export function addCounts(...counts: (Json | undefined)[]): number | undefined {
  const known = counts.filter((count) => typeof count === "number");
  return known.length === 0 ? undefined : known.reduce((sum, count) => sum + count, 0);
}

const snakeCases = new Map<string, string>();

/** A field under its camelCase name, or under the snake_case one of a Python SDK, whose dumps give null for unset. */
export function field(value: Json | undefined, camelCase: string): Json | undefined {
  if (!isObject(value)) return undefined;
  const snakeCase = (): string => camelCase.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return own(value, camelCase) ?? own(value, memo(snakeCases, camelCase, snakeCase)) ?? undefined;
}

/** The objects listed in a field, which may be absent. Anything else there could hide calls. */
export function objectsAt(value: Json | undefined, key: string): JsonObject[] {
  const objects = asObjects(field(value, key) ?? []);
  if (objects === undefined) throw new UserError(`"${key}" in the trace is not a list of objects. Correct it.`);
  return objects;
}

/** The messages of a request or `{messages}`, of a bare list, or the one that the trace is. */
export function messagesOf(trace: Json, key = "messages"): JsonObject[] | undefined {
  return asObjects(at(trace, key) ?? (isObject(trace) ? [trace] : trace));
}
