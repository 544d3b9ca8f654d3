import type { Usage } from "../../model/trajectory.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import {
  addCounts,
  asList,
  asObjects,
  asText,
  at,
  field,
  messagesOf,
  readArguments,
  readFlag,
  readUsage,
} from "../fields.js";
import type { TraceFormat } from "../format.js";
import { callName, type Part, readParts, readTurns, refuseHiddenCalls, skipUnlessCall, type Turn } from "../turns.js";

const NAME = "Bedrock Converse messages";

/** A message list, a request, a response, or a list that mixes messages and responses. */
export const bedrock: TraceFormat = {
  name: NAME,
  read(trace) {
    const listed = messagesOf(trace);
    const items = listed && isObject(trace) && trace.messages && trace.stopReason ? [...listed, trace] : listed;
    const messages = items?.map((item) => at(item, "output", "message") ?? item);
    if (!items || !messages?.every(isMessage)) return undefined;
    if (!messages.some((message) => asList(message.content).length > 0)) return undefined;
    const turns = messages.map((message, index): Turn => {
      refuseHiddenCalls(message, NAME);
      return {
        role: message.role === "user" || message.role === "system" ? message.role : "assistant",
        parts: readParts(message.content, partOf),
        model: asText(field(trace, "modelId")),
        // Strands Agents keeps a reply's usage in the message's metadata.
        usage: usageOf(items[index]?.usage ?? at(message, "metadata", "usage")),
      };
    });
    const system = readParts(at(trace, "system"), partOf);
    return readTurns(system.length > 0 ? [{ role: "system", parts: system }, ...turns] : turns, {
      usage: at(trace, "output") ? undefined : usageOf(at(trace, "usage")),
    });
  },
};

/** Alone among the formats, a block here has no type: its one key says what it is. */
function isMessage(message: Json): message is JsonObject {
  const hasRole = ["user", "assistant", "system"].includes(asText(at(message, "role")) ?? "");
  return hasRole && asObjects(at(message, "content"))?.every((block) => block.type === undefined) === true;
}

function partOf(block: JsonObject): Part[] {
  const call = field(block, "toolUse");
  if (call) {
    const id = asText(field(call, "toolUseId"));
    return [{ call: { id, name: callName(at(call, "name")), ...readArguments(at(call, "input")) } }];
  }
  const answer = field(block, "toolResult");
  if (answer) {
    const id = asText(field(answer, "toolUseId"));
    return [{ result: { id, result: resultOf(at(answer, "content")), ...readFlag(at(answer, "status")) } }];
  }
  const text = asText(block.text ?? at(field(block, "guardContent"), "text", "text"));
  if (text !== undefined) return [{ text }];
  const cited = field(block, "citationsContent");
  if (cited) return readParts(at(cited, "content"), partOf);
  return (field(block, "toolAddition") ?? field(block, "toolRemoval")) ? [] : skipUnlessCall(block, NAME);
}

function resultOf(content: Json | undefined): Json | undefined {
  const blocks = asList(content);
  const texts = blocks.map((block) => asText(at(block, "text")));
  if (blocks.length > 0 && texts.every((text) => text !== undefined)) return texts.join("\n");
  return (blocks.length === 1 ? at(blocks[0], "json") : undefined) ?? content;
}

function usageOf(usage: Json | undefined): Usage | undefined {
  const inputs = ["inputTokens", "cacheReadInputTokens", "cacheWriteInputTokens"].map((key) => field(usage, key));
  return readUsage(addCounts(...inputs), field(usage, "outputTokens"), field(usage, "totalTokens"));
}
