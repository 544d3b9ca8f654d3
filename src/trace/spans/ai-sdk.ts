import { asList, asText, at, contentText, readUsage } from "../fields.js";
import {
  type Convention,
  messageOf,
  type Prompt,
  promptFrom,
  recordedArguments,
  requestOf,
  structured,
} from "./convention.js";
import type { Attributes } from "./span.js";

const OPERATION = /^ai\.(?:generate|stream)(?:Text|Object)(\.do(?:Generate|Stream))?$/;

/** The Vercel AI SDK's `ai.*` spans. Version 5 renamed several keys; both spellings are read. */
export const aiSdk: Convention = {
  name: "Vercel AI SDK",
  read({ name, attributes }) {
    const operation = asText(attributes["ai.operationId"]) ?? name;
    if (operation === "ai.toolCall") {
      return {
        kind: "tool",
        name: asText(attributes["ai.toolCall.name"]) ?? "",
        id: asText(attributes["ai.toolCall.id"]),
        ...recordedArguments(attributes["ai.toolCall.args"] ?? attributes["ai.toolCall.input"]),
        result: structured(attributes["ai.toolCall.result"] ?? attributes["ai.toolCall.output"]),
      };
    }
    const match = OPERATION.exec(operation);
    if (!match) return attributes["ai.operationId"] === undefined ? undefined : "other";
    return {
      kind: match[1] ? "model" : "agent",
      name: asText(attributes["ai.model.id"]),
      text: asText(attributes["ai.response.text"] ?? attributes["ai.response.object"] ?? attributes["ai.result.text"]),
      requests: asList(structured(attributes["ai.response.toolCalls"] ?? attributes["ai.result.toolCalls"])).flatMap(
        (call) => requestOf(at(call, "toolCallId"), at(call, "toolName"), at(call, "input") ?? at(call, "args")),
      ),
      finishReason: attributes["ai.response.finishReason"] ?? attributes["ai.finishReason"],
      usage: readUsage(
        attributes["ai.usage.inputTokens"] ?? attributes["ai.usage.promptTokens"],
        attributes["ai.usage.outputTokens"] ?? attributes["ai.usage.completionTokens"],
        attributes["ai.usage.totalTokens"],
      ),
      prompt: () => promptOf(attributes),
    };
  },
};

function promptOf(attributes: Attributes): Prompt {
  return promptFrom(
    asList(structured(attributes["ai.prompt.messages"])),
    (message) => messageOf(at(message, "role"), contentText(at(message, "content"))),
    (message) =>
      asList(at(message, "content"))
        .filter((part) => at(part, "type") === "tool-result")
        .map((part) => ({
          id: asText(at(part, "toolCallId")),
          result: at(part, "output", "value") ?? at(part, "output", "reason") ?? at(part, "result"),
          failed: at(part, "isError") === true || /^error|denied$/.test(asText(at(part, "output", "type")) ?? ""),
        })),
  );
}
