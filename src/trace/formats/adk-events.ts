import { UserError } from "../../util/errors.js";
import type { Json, JsonObject } from "../../util/json.js";
import { TrajectoryBuilder } from "../builder.js";
import { asObjects, asText, at, field, messagesOf } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { addTurn, finishHistory, type Part, readParts, refuseHiddenCalls } from "../turns.js";
import { geminiPart, geminiUsage } from "./gemini.js";
import { groundingParts } from "./gemini-grounding.js";

const NAME = "Google ADK session or events";

/** A session, or the events that a runner yields, in JavaScript's spelling or Python's. */
export const adkEvents: TraceFormat = {
  name: NAME,
  read(trace) {
    const events = messagesOf(trace, "events");
    if (!events?.some(isEvent)) return undefined;
    const builder = new TrajectoryBuilder({ isWholeHistory: true });
    for (const [index, event] of events.entries()) {
      if (!isEvent(event) && !(typeof event.author === "string" && !event.content)) {
        throw new UserError(`entry ${index + 1} is not a Google ADK event. Keep the trace to one format.`);
      }
      addEvent(builder, event);
    }
    return finishHistory(builder);
  },
};

function isEvent(event: JsonObject): boolean {
  if (event.role !== undefined || typeof event.content === "string" || Array.isArray(event.content)) return false;
  const hasParts = asObjects(at(event.content, "parts")) !== undefined;
  const hasId = field(event, "invocationId") !== undefined;
  return typeof event.author === "string" ? hasParts || hasId : hasId && (hasParts || event.actions !== undefined);
}

/** A tool that asks for a confirmation or a login returns as usual, with words of its own. */
function withPause(part: Part, { actions }: JsonObject): Part {
  if (!("result" in part) || part.result.id === undefined) return part;
  const { id, name } = part.result;
  const waits = ["requestedToolConfirmations", "requestedAuthConfigs"].some((key) => at(field(actions, key), id));
  return waits ? { result: { id, name, interim: "pending" } } : part;
}

export function addEvent(builder: TrajectoryBuilder, event: JsonObject): void {
  // The pieces of a streamed reply come again, joined, in an event of their own.
  if (event.partial === true) return;
  const content: Json = event.content ?? {};
  refuseHiddenCalls(content as JsonObject, NAME, ["parts"]);
  const parts = readParts(at(content, "parts"), geminiPart).map((part) => withPause(part, event));
  parts.unshift(...groundingParts(event, parts));
  const usage = geminiUsage(field(event, "usageMetadata"));
  const model = asText(field(event, "modelVersion"));
  const error = asText(field(event, "errorMessage")) || asText(field(event, "errorCode"));
  const hasText = parts.some((part) => "text" in part);
  const hasCall = parts.some((part) => "call" in part);
  if (event.author === "user" && !hasCall) addTurn(builder, { role: hasText ? "user" : "tool", parts });
  else if (error && parts.length === 0) builder.reply({ name: model, usage }).error = error;
  else {
    // Results, and events that only change the state, also bear the agent's name.
    const isReply = hasCall || usage !== undefined || (hasText && at(content, "role") !== "user");
    const agent = event.author === "user" ? undefined : asText(event.author);
    addTurn(builder, { role: isReply ? "assistant" : "tool", parts, model, usage, agent, id: asText(event.id) });
  }
}
