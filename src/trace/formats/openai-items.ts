import { UserError } from "../../util/errors.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { clip } from "../../util/text.js";
import type { CallRequest, CallResult } from "../builder.js";
import { type Arguments, asList, asText, at, contentText, field, readArguments } from "../fields.js";
import { asRole, callName, type Part, readParts, refuseHiddenCalls, skipUnlessCall, unknownCall } from "../turns.js";

const NAME = "OpenAI Responses items";
const OUTPUT = /_call_(output|result)$|^(tool_search_output|program_output|mcp_approval_response)$/;
const HOLDS_NO_CALL = new Set(["reasoning", "compaction", "mcp_list_tools", "additional_tools"]);
/** The outputs of the agent's own functions, which have no error flag. */
const UNFLAGGED = /^(function|custom_tool)_call_/;
const UNFINISHED = /^(in_progress|incomplete|searching|interpreting|generating|calling)$/;
/** The Agents SDK for Python gives this id to every item that did not come from the Responses API. */
const NO_ID = "__fake_id__";
const UNDER_WAY: CallResult = { interim: "unknown" };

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
    const answer = item.approve === false ? { result: item.reason ?? "not approved", failed: true } : UNDER_WAY;
    return [{ result: { id: answeredId(item), ...answer } }];
  }
  if (isOutputItem(item)) return [{ result: outputOf(item, type) }];
  const origin = {
    id,
    messageId: item.id === id || item.id === NO_ID ? undefined : asText(item.id),
    namespace: asText(item.namespace ?? field(item, "serverLabel")),
    parent: asText(field(item.caller, "callerId")),
  };
  if (type === "custom_tool_call") return [{ call: { ...origin, name: callName(item.name), args: item.input } }];
  if (["function_call", "mcp_approval_request", "mcp_call", "hosted_tool_call"].includes(type)) {
    const call = { ...origin, name: callName(item.name), ...readArguments(item.arguments) };
    if (type === "mcp_approval_request") return [{ call: { ...call, answer: { interim: "pending" } } }];
    return type === "function_call" ? [{ call }] : ranRemotely(call, item, item.output);
  }
  const name = type.replace(/_call$/, "");
  const tool = BUILT_IN.get(name);
  if (!tool) return skipUnlessCall(type === "unknown" && isObject(item.providerData) ? item.providerData : item, NAME);
  const call = { ...origin, name, ...builtInArguments(item, tool.args) };
  return tool.result ? ranRemotely(call, item, item[tool.result] ?? item.output) : [{ call }];
}

function outputOf(item: JsonObject, type: string): CallResult {
  const name = type === "tool_search_output" ? "tool_search" : asText(item.name);
  const result = outputValue(item.output ?? item.result ?? item.tools);
  const isShell = type === "shell_call_output";
  const ranOutOfTime = isShell && asList(item.output).some((run) => at(run, "outcome", "type") === "timeout");
  return {
    id: itemId(item),
    name,
    result,
    failed: item.status === "failed" || (UNFLAGGED.test(type) ? undefined : false),
    timedOut: ranOutOfTime || item.status === "incomplete",
  };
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

/** A tool that OpenAI ran, whose result sits in the call's own item. */
function ranRemotely(call: CallRequest, item: JsonObject, output: Json | undefined): Part[] {
  const failed = Boolean(item.error) || item.status === "failed";
  const result = (failed ? item.error : output) ?? undefined;
  if (!failed && UNFINISHED.test(asText(item.status) ?? "")) return [{ call: { ...call, answer: UNDER_WAY } }];
  return [{ call }, { result: { id: call.id, result, failed } }];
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
