import { UserError } from "../../util/errors.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { clip } from "../../util/text.js";
import { type Arguments, asList, asText, at, contentText, field, readArguments } from "../fields.js";
import { asRole, callName, type Part, readParts, refuseHiddenCalls, skipUnlessCall, unknownCall } from "../turns.js";

const NAME = "OpenAI Responses items";
const OUTPUT = /_call_(output|result)$|^(tool_search_output|program_output|mcp_approval_response)$/;
const HOLDS_NO_CALL = new Set(["reasoning", "compaction", "mcp_list_tools", "additional_tools"]);
/** The Agents SDK gives a tool's exception to the model in these words, and sets no flag. */
const AGENTS_SDK_ERROR = /^An error occurred while (running the tool|parsing tool arguments)\./;

/** Built-in tools, by item type without `_call`: the fields that are the arguments, and the one with the result. */
const BUILT_IN = new Map<string, { args: string[]; result?: string }>([
  ["web_search", { args: ["action"], result: "results" }],
  ["file_search", { args: ["queries"], result: "results" }],
  ["code_interpreter", { args: ["code"], result: "outputs" }],
  ["image_generation", { args: ["revised_prompt"], result: "result" }],
  ["computer", { args: ["action", "actions"] }],
  ["local_shell", { args: ["action"] }],
  ["shell", { args: ["action"] }],
  ["apply_patch", { args: ["operation"] }],
  ["tool_search", { args: ["arguments"] }],
  ["program", { args: ["code"] }],
  ["clock", { args: [] }],
  ["video_metadata", { args: ["video_id", "file_id"] }],
  ["video_read", { args: ["video_id", "file_id"] }],
]);

export function isOutputItem(item: JsonObject): boolean {
  return OUTPUT.test(asText(unwrapHosted(item).type) ?? "");
}

export function itemId(item: JsonObject): string | undefined {
  return asText(field(item, "callId") ?? field(item.providerData, "callId") ?? item.id);
}

/** The id of the call that an output item answers. */
export function answeredId(item: JsonObject): string | undefined {
  return asText(field(unwrapHosted(item), "approvalRequestId")) ?? itemId(item);
}

/** One item of the Responses API, or its camelCase twin in the Agents SDK for JS. */
export function itemParts(entry: JsonObject): Part[] {
  const item = unwrapHosted(entry);
  const type = asText(item.type) ?? "message";
  const id = itemId(item);
  if (type === "message") return messageParts(item);
  if (HOLDS_NO_CALL.has(type)) return [];
  if (type === "item_reference") return skipReference(id ?? "");
  if (type === "mcp_approval_response") {
    const result = { id: answeredId(item), result: item.reason ?? "not approved", failed: true };
    return item.approve === false ? [{ result }] : [];
  }
  if (isOutputItem(item)) {
    const result = outputValue(item.output ?? item.result ?? item.tools);
    const failed = item.status === "failed" || AGENTS_SDK_ERROR.test(asText(result) ?? "");
    const name = type === "tool_search_output" ? "tool_search" : asText(item.name);
    return [{ result: { id, name, result, failed } }];
  }
  if (type === "custom_tool_call") return [{ call: { id, name: callName(item.name), args: item.input } }];
  if (["function_call", "mcp_approval_request", "mcp_call", "hosted_tool_call"].includes(type)) {
    const call = { id, name: callName(item.name), ...readArguments(item.arguments) };
    const ranRemotely = type === "mcp_call" || type === "hosted_tool_call";
    return [{ call }, ...(ranRemotely ? ownResult(item, id, item.output) : [])];
  }
  const name = type.replace(/_call$/, "");
  const tool = BUILT_IN.get(name);
  if (!tool) return skipUnlessCall(type === "unknown" && isObject(item.providerData) ? item.providerData : item, NAME);
  const call = { id, name, ...builtInArguments(item, tool.args) };
  return [{ call }, ...(tool.result ? ownResult(item, id, item[tool.result] ?? item.output) : [])];
}

/** A request for approval stands for its call until the call itself is there. */
export function withoutSettledApprovals(items: readonly JsonObject[], read: typeof itemParts): typeof itemParts {
  const calls = items.map(unwrapHosted).filter((item) => item.type === "mcp_call");
  const settled = new Set(calls.flatMap((call) => asText(call.approval_request_id) ?? []));
  return (entry) => {
    const { type, id } = unwrapHosted(entry);
    return type === "mcp_approval_request" && settled.has(asText(id) ?? "") ? [] : read(entry);
  };
}

/** The Agents SDK for JS keeps the API's own item in providerData. */
function unwrapHosted(item: JsonObject): JsonObject {
  if (item.type !== "hosted_tool_call") return item;
  const original = isObject(item.providerData) ? item.providerData : {};
  const label = [original.type, item.name].map(asText).find((text) => /^mcp_|_call$/.test(text ?? ""));
  const builtIn = BUILT_IN.has(asText(original.type) ?? "") ? `${original.type}_call` : undefined;
  return { ...item, ...original, type: label ?? builtIn ?? item.type };
}

function messageParts(message: JsonObject): Part[] {
  if ((asRole(message.role) ?? "tool") === "tool") throw unknownCall(`role: ${asText(message.role)}`, NAME);
  refuseHiddenCalls(message, NAME);
  return readParts(message.content, (part) => {
    const text = asText(part.text ?? part.refusal ?? part.transcript);
    return text === undefined ? skipUnlessCall(part, NAME) : [{ text }];
  });
}

function skipReference(id: string): [] {
  if (/^(rs|msg)_/.test(id)) return [];
  throw new UserError(
    `the trace only refers to the item "${clip(id, 60)}", which may be a call. Give the item itself.`,
  );
}

/** The result of a tool that OpenAI ran, which sits in the call's own item. */
function ownResult(item: JsonObject, id: string | undefined, output: Json | undefined): Part[] {
  const failed = Boolean(item.error) || item.status === "failed";
  return [{ result: { id, result: (failed ? item.error : output) ?? undefined, failed } }];
}

function builtInArguments(item: JsonObject, keys: readonly string[]): Arguments {
  const key = keys.find((candidate) => (item[candidate] ?? null) !== null);
  if (key === undefined) return {};
  const value = item[key] ?? null;
  return isObject(value) || key === "arguments" ? readArguments(value) : { args: { [key]: value } };
}

function outputValue(output: Json | undefined): Json | undefined {
  const parts = isObject(output) ? [output] : asList(output);
  const isText = (part: Json): boolean => /^(input_|output_)?text$/.test(asText(at(part, "type")) ?? "");
  return parts.length > 0 && parts.every(isText) ? contentText(parts) : output;
}
