import { isObject, type Json } from "../../util/json.js";
import type { CallRequest, CallResult } from "../builder.js";
import { asList, asText, at, contentText, field, readUsage } from "../fields.js";
import {
  type Convention,
  chatRequest,
  flattenedList,
  isCutJson,
  type ModelReading,
  messageOf,
  type Prompt,
  promptFrom,
  recordedArguments,
  requestOf,
  structured,
  type ToolReading,
  toolOutput,
} from "./convention.js";
import { printedCalls } from "./handoffs.js";
import type { Attributes, Span } from "./span.js";

const MODEL_OPERATIONS = new Set(["chat", "generate_content", "text_completion", "completion", "call_llm"]);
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
    const callsOverMcp = attributes["mcp.method.name"] === "tools/call";
    if (operation === "execute_tool" || namesTool || callsOverMcp || attributes["traceloop.span.kind"] === "tool") {
      return readTool(span);
    }
    if (operation === "invoke_agent") return readModel(span, "agent");
    if (operation === undefined ? attributes["gen_ai.request.model"] : MODEL_OPERATIONS.has(operation)) {
      return readModel(span, "model");
    }
    return operation === undefined ? undefined : "other";
  },
};

function readTool({ name, scope, attributes, events }: Span): ToolReading {
  const event = (type: string, key: string): Json | undefined =>
    events.find((candidate) => candidate.name === type)?.attributes[key];
  const traceloopInput = structured(attributes["traceloop.entity.input"]);
  const hasMethod = attributes["mcp.method.name"] !== undefined;
  const overMcp = hasMethod || at(traceloopInput, "tool_name") !== undefined || scope.endsWith("instrumentation.mcp");
  const output = toolOutput(
    structured(
      attributes["gen_ai.tool.call.result"] ??
        attributes["gen_ai.tool.result"] ??
        attributes["gen_ai.output"] ??
        attributes["gcp.vertex.agent.tool_response"] ??
        attributes.tool_response ??
        attributes["traceloop.entity.output"] ??
        event("gen_ai.choice", "message"),
    ),
  );
  const args =
    attributes["gen_ai.tool.call.arguments"] ??
    attributes["gen_ai.tool.args"] ??
    adkArguments(attributes) ??
    attributes.tool_arguments ??
    event("gen_ai.tool.message", "content") ??
    traceloopInput;
  // Traceloop's wrapping is the same under either key.
  const isWrapped = args === traceloopInput || at(structured(args), "input_str") !== undefined;
  return {
    kind: "tool",
    name:
      asText(attributes["gen_ai.tool.name"] ?? attributes["traceloop.entity.name"]) ??
      (hasMethod ? (/tools\/call (.+)/.exec(name)?.[1] ?? "") : name.replace(/^execute_tool |\.tool$/, "")),
    ...output,
    id: asText(attributes["gen_ai.tool.call.id"]) ?? output.id,
    ...recordedArguments(isWrapped ? traceloopArguments(structured(args)) : args),
    overMcp,
    namespace: asText(attributes["fastmcp.server.name"] ?? (overMcp ? attributes["traceloop.workflow.name"] : null)),
  };
}

/** Traceloop wraps arguments in one way for LangChain, in another for MCP, and in a third for its decorators. */
function traceloopArguments(input: Json | undefined): Json | undefined {
  if (isCutJson(input)) return input;
  if (at(input, "input_str") !== undefined)
    return [at(input, "inputs"), structured(at(input, "input_str"))].find(isObject);
  if (at(input, "tool_name") !== undefined) return at(input, "arguments");
  return asList(at(input, "args")).length === 0 ? at(input, "kwargs") : undefined;
}

/** With content capture off, Google ADK writes "{}" for both the arguments and the response. */
function adkArguments(attributes: Attributes): Json | undefined {
  const args = attributes["gcp.vertex.agent.tool_call_args"];
  return args === "{}" && attributes["gcp.vertex.agent.tool_response"] === "{}" ? undefined : args;
}

function readModel(span: Span, kind: ModelReading["kind"]): ModelReading {
  const { attributes } = span;
  const replies = messagesOf(span, "gen_ai.output.messages", "gen_ai.completion", (name) => name === "gen_ai.choice");
  const printed = printedCalls(replies.map(textOf).findLast(Boolean));
  const plain = plainReply(attributes);
  return {
    kind,
    name: asText(attributes["gen_ai.request.model"] ?? attributes["gen_ai.response.model"]),
    text: printed.text ?? plain.text,
    requests: [...replies.flatMap(requestsOf), ...printed.requests, ...(replies.length > 0 ? [] : plain.requests)],
    answers: replies.flatMap(resultsOf),
    finishReason:
      attributes["gen_ai.response.finish_reasons"] ?? replies.map((reply) => at(reply, "finish_reason") ?? null),
    usage: readUsage(
      attributes["gen_ai.usage.input_tokens"] ?? attributes["gen_ai.usage.prompt_tokens"],
      attributes["gen_ai.usage.output_tokens"] ?? attributes["gen_ai.usage.completion_tokens"],
      attributes["gen_ai.usage.total_tokens"] ?? attributes["llm.usage.total_tokens"],
    ),
    prompt(): Prompt {
      const sent = messagesOf(span, "gen_ai.input.messages", "gen_ai.prompt", (name) => MESSAGE_EVENT.test(name));
      return promptFrom(sent, (message) => messageOf(at(message, "role"), textOf(message)), resultsOf);
    },
  };
}

/** any-agent gives a reply as its text, or as a list of its calls under the keys of a tool's span. */
function plainReply(attributes: Attributes): Pick<ModelReading, "text" | "requests"> {
  const output = attributes["gen_ai.output"];
  const requests = asList(structured(output)).flatMap((call) =>
    requestOf(undefined, at(call, "tool.name"), at(call, "tool.args")),
  );
  return { text: requests.length > 0 ? undefined : asText(output), requests };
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
      const content = at(message, "content");
      // Google ADK logs Gemini's own content, and "<elided>" when capture is off.
      const own = at(content, "parts") ? content : content === "<elided>" ? {} : message;
      const fields = isObject(own) ? own : { content: own ?? null };
      const role = MESSAGE_EVENT.exec(name)?.[1] ?? "assistant";
      return {
        role,
        finish_reason: at(body, "finish_reason") ?? null,
        tool_calls: at(body, "tool_calls") ?? null,
        ...fields,
      };
    });
}

function partsOf(message: Json): Json[] {
  return asList(at(message, "parts"));
}

function textOf(message: Json): string {
  const texts = partsOf(message).flatMap((part) => {
    if (at(part, "type") === "text") return asText(at(part, "content")) ?? "";
    return at(part, "type") || at(part, "thought") ? [] : (asText(at(part, "text")) ?? []);
  });
  return texts.join("\n") || contentText(at(message, "content"));
}

function requestsOf(message: Json): CallRequest[] {
  const fromParts = partsOf(message).flatMap((part) => {
    const type = at(part, "type");
    if (type !== "tool_call" && type !== "server_tool_call") return chatRequest(field(part, "functionCall") ?? null);
    const namespace = asText(at(part, "namespace") ?? at(part, "server_tool_call", "server_label"));
    const args = at(part, "arguments") ?? at(part, "server_tool_call", "arguments") ?? at(part, "server_tool_call");
    return requestOf(at(part, "id"), at(part, "name"), args).map((request) => ({ ...request, namespace }));
  });
  return [...fromParts, ...asList(structured(at(message, "tool_calls"))).flatMap(chatRequest)];
}

function resultsOf(message: Json): CallResult[] {
  const responses = partsOf(message).flatMap((part) =>
    /^(server_)?tool_call_response$/.test(asText(at(part, "type")) ?? "")
      ? [part]
      : (field(part, "functionResponse") ?? []),
  );
  if (responses.length === 0 && at(message, "role") === "tool") {
    return [{ id: asText(at(message, "tool_call_id") ?? at(message, "id")), result: at(message, "content") }];
  }
  return responses.map((part) => ({
    id: asText(at(part, "id")),
    result: at(part, "response") ?? at(part, "result") ?? at(part, "server_tool_call_response"),
  }));
}
