import { isObject, type Json } from "../../util/json.js";
import type { CallRequest, CallResult } from "../builder.js";
import { asList, asText, at, contentText, readUsage } from "../fields.js";
import {
  type Convention,
  chatRequest,
  flattenedList,
  type ModelReading,
  messageOf,
  type Prompt,
  recordedArguments,
  requestOf,
  structured,
  type ToolReading,
} from "./convention.js";
import type { Attributes, Span } from "./span.js";

const MODEL_OPERATIONS = new Set(["chat", "generate_content", "text_completion", "completion"]);
const MESSAGE_EVENT = /^gen_ai\.(system|user|assistant|tool)\.message$/;

/**
 * OpenTelemetry's GenAI conventions. Messages are read from `gen_ai.input.messages` and `gen_ai.output.messages`,
 * and from what came before them: one span event a message, and `gen_ai.prompt` and `gen_ai.completion`.
 */
export const genAi: Convention = {
  name: "OpenTelemetry GenAI",
  read(span) {
    const { attributes } = span;
    const operation = asText(attributes["gen_ai.operation.name"] ?? attributes["llm.request.type"]);
    const namesTool = operation === undefined && attributes["gen_ai.tool.name"] !== undefined;
    if (operation === "execute_tool" || namesTool || attributes["traceloop.span.kind"] === "tool") {
      return readTool(span);
    }
    if (operation === "invoke_agent") return readModel(span, "agent");
    if (operation === undefined ? attributes["gen_ai.request.model"] : MODEL_OPERATIONS.has(operation)) {
      return readModel(span, "model");
    }
    return operation === undefined ? undefined : "other";
  },
};

function readTool({ name, attributes, events }: Span): ToolReading {
  const event = (type: string, key: string): Json | undefined =>
    events.find((candidate) => candidate.name === type)?.attributes[key];
  const traceloopInput = structured(attributes["traceloop.entity.input"]);
  const onlyKeywords = asList(at(traceloopInput, "args")).length === 0;
  return {
    kind: "tool",
    name:
      asText(attributes["gen_ai.tool.name"] ?? attributes["traceloop.entity.name"]) ??
      name.replace(/^execute_tool |\.tool$/, ""),
    id: asText(attributes["gen_ai.tool.call.id"]),
    ...recordedArguments(
      attributes["gen_ai.tool.call.arguments"] ??
        adkArguments(attributes) ??
        attributes.tool_arguments ??
        event("gen_ai.tool.message", "content") ??
        (onlyKeywords ? at(traceloopInput, "kwargs") : undefined),
    ),
    result: structured(
      attributes["gen_ai.tool.call.result"] ??
        attributes["gcp.vertex.agent.tool_response"] ??
        attributes.tool_response ??
        attributes["traceloop.entity.output"] ??
        event("gen_ai.choice", "message"),
    ),
  };
}

/** With content capture off, Google ADK writes "{}" for both the arguments and the response. */
function adkArguments(attributes: Attributes): Json | undefined {
  const args = attributes["gcp.vertex.agent.tool_call_args"];
  return args === "{}" && attributes["gcp.vertex.agent.tool_response"] === "{}" ? undefined : args;
}

function readModel(span: Span, kind: ModelReading["kind"]): ModelReading {
  const { attributes } = span;
  const replies = messagesOf(span, "gen_ai.output.messages", "gen_ai.completion", (name) => name === "gen_ai.choice");
  return {
    kind,
    name: asText(attributes["gen_ai.request.model"] ?? attributes["gen_ai.response.model"]),
    text: replies.map(textOf).findLast(Boolean),
    requests: replies.flatMap(requestsOf),
    finishReason: attributes["gen_ai.response.finish_reasons"] ?? attributes["gen_ai.completion.0.finish_reason"],
    usage: readUsage(
      attributes["gen_ai.usage.input_tokens"] ?? attributes["gen_ai.usage.prompt_tokens"],
      attributes["gen_ai.usage.output_tokens"] ?? attributes["gen_ai.usage.completion_tokens"],
      attributes["gen_ai.usage.total_tokens"] ?? attributes["llm.usage.total_tokens"],
    ),
    prompt(): Prompt {
      const sent = messagesOf(span, "gen_ai.input.messages", "gen_ai.prompt", (name) => MESSAGE_EVENT.test(name));
      return {
        messages: sent.flatMap((message) => messageOf(at(message, "role"), textOf(message))),
        results: sent.flatMap(resultsOf),
      };
    },
  };
}

function messagesOf(span: Span, key: string, olderKey: string, isEvent: (name: string) => boolean): Json[] {
  for (const { attributes } of [span, ...span.events]) {
    const whole = structured(attributes[key] ?? attributes[olderKey]);
    if (Array.isArray(whole)) return whole;
  }
  const flattened = flattenedList(span.attributes, olderKey).map((message) => ({
    ...message,
    tool_calls: flattenedList(message, "tool_calls").map((call) => ({
      ...call,
      name: call.name ?? call["function.name"],
      arguments: call.arguments ?? call["function.arguments"],
    })),
  }));
  if (flattened.length > 0) return flattened as Json[];
  return span.events
    .filter(({ name }) => isEvent(name))
    .map(({ name, attributes }) => {
      const body = structured(attributes["gen_ai.event.content"]) ?? (attributes as Json);
      const message = structured(at(body, "message")) ?? body;
      const fields = isObject(message) ? message : { content: message };
      return { role: MESSAGE_EVENT.exec(name)?.[1] ?? "assistant", ...fields };
    });
}

function partsOf(message: Json): Json[] {
  return asList(at(message, "parts"));
}

function textOf(message: Json): string {
  const texts = partsOf(message).filter((part) => at(part, "type") === "text");
  return texts.map((part) => asText(at(part, "content")) ?? "").join("\n") || contentText(at(message, "content"));
}

function requestsOf(message: Json): CallRequest[] {
  const fromParts = partsOf(message).flatMap((part) => {
    const type = at(part, "type");
    if (type !== "tool_call" && type !== "server_tool_call") return [];
    return requestOf(at(part, "id"), at(part, "name"), at(part, "arguments") ?? at(part, "server_tool_call"));
  });
  return [...fromParts, ...asList(structured(at(message, "tool_calls"))).flatMap(chatRequest)];
}

function resultsOf(message: Json): CallResult[] {
  const responses = partsOf(message).filter((part) => at(part, "type") === "tool_call_response");
  if (responses.length === 0 && at(message, "role") === "tool") {
    return [{ id: asText(at(message, "tool_call_id") ?? at(message, "id")), result: at(message, "content") }];
  }
  return responses.map((part) => ({ id: asText(at(part, "id")), result: at(part, "response") ?? at(part, "result") }));
}
