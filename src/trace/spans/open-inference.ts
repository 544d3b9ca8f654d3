import { isObject, type Json } from "../../util/json.js";
import type { CallRequest } from "../builder.js";
import { asList, asText, at, readUsage } from "../fields.js";
import {
  type Convention,
  chatRequest,
  flattenedList,
  isCutJson,
  langChainFields,
  type ModelReading,
  messageOf,
  promptFrom,
  requestOf,
  structured,
  type ToolReading,
  toolOutput,
} from "./convention.js";
import type { Attributes, Span } from "./span.js";

export const openInference: Convention = {
  name: "OpenInference",
  read(span) {
    const kind = asText(span.attributes["openinference.span.kind"])?.toUpperCase();
    if (kind === "TOOL") return readTool(span);
    if (kind === "LLM") return readModel(span.attributes, "model");
    if (kind === "AGENT") return readModel(span.attributes, "agent");
    return kind === undefined ? undefined : "other";
  },
};

function readTool({ name, attributes }: Span): ToolReading {
  // Not `tool.parameters`, which by the specification is the tool's schema.
  const input = attributes["tool_call.function.arguments"] ?? attributes["input.value"];
  const args = withoutWrapping(structured(input), structured(attributes["tool.parameters"]));
  const output = toolOutput(structured(attributes["output.value"]));
  return {
    kind: "tool",
    name: asText(attributes["tool.name"] ?? attributes["tool_call.function.name"]) ?? name,
    ...output,
    id: asText(attributes["tool.id"] ?? attributes["tool_call.id"]) ?? output.id,
    ...(isObject(args) ? { args } : isCutJson(input) ? { rawArgs: asText(input) } : { bareArgument: shown(input) }),
  };
}

/** smolagents records the Python call. Its list of the tool's parameters names those that were given by position. */
function withoutWrapping(input: Json | undefined, parameters: Json | undefined): Json | undefined {
  const kwargs = at(input, "kwargs");
  if (!isObject(kwargs) || at(input, "sanitize_inputs_outputs") === undefined) return input;
  const positional = asList(at(input, "args"));
  const names = isObject(parameters) ? Object.keys(parameters) : [];
  const [lone] = positional;
  // It takes a lone object of the tool's own parameters as the arguments.
  const isWhole = positional.length === 1 && isObject(lone) && Object.keys(lone).every((key) => names.includes(key));
  if (isWhole && Object.keys(kwargs).length === 0) return lone;
  return { ...Object.fromEntries(positional.map((value, index) => [names[index] ?? index, value])), ...kwargs };
}

function readModel(attributes: Attributes, kind: ModelReading["kind"]): ModelReading {
  const replies = flattenedList(attributes, "llm.output_messages");
  const requests = replies.flatMap(requestsOf);
  const plainOutput = attributes["output.mime_type"] === "application/json" ? undefined : attributes["output.value"];
  return {
    kind,
    name: asText(attributes["llm.model_name"]),
    text: replies.map(textOf).findLast(Boolean) ?? shown(plainOutput),
    requests: requests.length > 0 ? requests : langChainRequests(attributes),
    finishReason: attributes["llm.finish_reason"],
    usage: readUsage(
      attributes["llm.token_count.prompt"],
      attributes["llm.token_count.completion"],
      attributes["llm.token_count.total"],
    ),
    prompt() {
      const sent = flattenedList(attributes, "llm.input_messages");
      const plainInput = attributes["input.mime_type"] === "text/plain" ? attributes["input.value"] : undefined;
      if (sent.length === 0) return { messages: messageOf("user", shown(plainInput)), results: [], sinceInput: [] };
      return promptFrom(
        sent,
        (message) => messageOf(message["message.role"], textOf(message)),
        (message) => {
          const id = asText(message["message.tool_call_id"]);
          const isResult = id !== undefined || message["message.role"] === "tool";
          return isResult ? [{ id, result: textOf(message) }] : [];
        },
      );
    },
  };
}

function shown(value: Json | undefined): string | undefined {
  return value === "__REDACTED__" ? undefined : asText(value);
}

function textOf(message: Attributes): string | undefined {
  const parts = flattenedList(message, "message.contents")
    .filter((part) => (part["message_content.type"] ?? "text") === "text")
    .flatMap((part) => shown(part["message_content.text"]) ?? []);
  return shown(message["message.content"] ?? message["message.content.0"]) ?? (parts.join("\n") || undefined);
}

function requestsOf(message: Attributes): CallRequest[] {
  return [
    ...flattenedList(message, "message.tool_calls").flatMap((call) =>
      requestOf(call["tool_call.id"], call["tool_call.function.name"], call["tool_call.function.arguments"]),
    ),
    ...requestOf(undefined, message["message.function_call_name"], message["message.function_call_arguments_json"]),
  ];
}

/** LangChain's instrumentation leaves some providers' calls only in the raw output. */
function langChainRequests(attributes: Attributes): CallRequest[] {
  const [generation] = asList(asList(at(structured(attributes["output.value"]), "generations"))[0]);
  const message = langChainFields(at(generation, "message"));
  return [...asList(at(message, "tool_calls")), ...asList(at(message, "invalid_tool_calls"))].flatMap(chatRequest);
}
