import type { Trajectory } from "../../model/trajectory.js";
import { canonicalJson, isObject, type Json, type JsonObject } from "../../util/json.js";
import type { CallRequest, CallResult } from "../builder.js";
import { asList, asObjects, asText, at, contentText, objectsAt, readArguments, readFlag } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { entriesOfRuns } from "../runs.js";
import { callName, type Part, readTurns, refuseHiddenCalls, type Turn, unknownCall } from "../turns.js";
import { usageOf } from "../usage.js";
import { chatCalls, chatResult } from "./openai-chat.js";

const NAME = "AutoGen results, messages or states";
const OWN_TYPE = /^((Text|MultiModal|Stop|Handoff|ToolCallSummary|Structured|User|Assistant)Message|ToolCall\w+Event)/;
const ASKS = /^(ToolCallRequestEvent|ToolCallMessage|AssistantMessage)$/;
const ANSWERS = /^(ToolCallExecutionEvent|ToolCallResultMessage|FunctionExecutionResultMessage)$/;
/** An agent says these with no call of its model. */
const RELAYED = /^(ToolCallSummary|Handoff)Message$/;

/** A `TaskResult` or `Response`, their messages or stream, a saved state, or the `ChatResult` of version 0.2. */
export const autoGen: TraceFormat = {
  name: NAME,
  read(trace) {
    const history = asObjects(at(trace, "chat_history"));
    if (history?.length && at(trace, "summary") !== undefined) return readTurns(history.map(chatTurn));
    const messages = entriesOfRuns(trace, messagesIn);
    const isOwn = ({ type, source }: JsonObject): boolean => OWN_TYPE.test(asText(type) ?? "") && source !== undefined;
    if (!messages?.some(isOwn) || !messages.every(({ type }) => asText(type))) return undefined;
    const thread = new Thread();
    for (const message of messages) thread.add(message);
    // A team's thread lacks what inner teams did, and what its manager cleared.
    if (at(trace, "agent_states")) for (const list of listsIn(trace)) thread.addMissing(list);
    return thread.finish();
  },
};

function messagesIn(run: Json): Json | undefined {
  const last = at(run, "chat_message");
  if (last) return [...asList(at(run, "inner_messages")), last];
  const states = at(run, "agent_states");
  if (!isObject(states)) return at(run, "messages") ?? at(run, "llm_context", "messages");
  const threads = Object.values(states).map((state) => asList(at(state, "message_thread")));
  return threads.find((thread) => thread.length > 0) ?? listsIn(run)[0];
}

function listsIn(state: Json | undefined): JsonObject[][] {
  if (!isObject(state)) return [];
  const list = asObjects(state.message_thread ?? at(state.llm_context, "messages"));
  return list?.length ? [list] : Object.values(state).flatMap(listsIn);
}

class Thread {
  private readonly turns: Turn[] = [];
  private readonly messageIds = new Set<Json>();
  private readonly asked = new Set<string>();
  /** Unanswered calls. An agent that is used as a tool speaks while its call is open. */
  private open: CallRequest[] = [];
  private readonly people = new Set<Json | undefined>(["user"]);
  private output: Json | undefined;

  add(message: JsonObject): void {
    const { id, source, content } = message;
    const type = asText(message.type) ?? "";
    // A stream ends with a result that repeats it.
    if (id && this.messageIds.size === this.messageIds.add(id).size) return;
    const agent = asText(source);
    const parent = this.open.findLast(
      (call) => call.agent !== agent && (call.name === agent || this.open.length === 1),
    );
    const reply = { role: "assistant", usage: usageOf(message.models_usage), agent, parent: parent?.id } as const;
    const calls = callsOf(message);
    if (calls.length > 0 && type !== "ToolCallSummaryMessage") {
      for (const call of calls) this.asked.add(keyOf(call));
      this.open.push(...calls);
      this.turns.push({ ...reply, parts: calls.map((call) => ({ call })) });
    } else if (ANSWERS.test(type) || type === "CodeExecutionEvent") {
      const results = resultsOf(message);
      this.open = this.open.filter((call) => !results.some((result) => result.id === call.id));
      this.turns.push({ role: "tool", parts: results.map((result) => ({ result })) });
    } else if (RELAYED.test(type) && !this.people.has(source)) {
      this.addMissing([message, ...objectsAt(message, "context")]);
      this.output = content;
    } else if (type === "UserInputRequestedEvent") this.people.add(source);
    else if (/Tool|Function/.test(type)) throw unknownCall(type, NAME);
    else if (type.endsWith("Event")) refuseHiddenCalls(message, NAME);
    else {
      refuseHiddenCalls(message, NAME);
      const parts = [{ text: contentText(content) }];
      if (type === "SystemMessage") this.turns.push({ role: "system", parts });
      else if (this.people.has(source) || type === "UserMessage") {
        if (this.open.length === 0) this.turns.push({ role: "user", parts });
      } else if (type !== "StopMessage") {
        this.turns.push({ ...reply, parts });
        this.output = isObject(content) ? content : contentText(content);
      }
    }
  }

  /** Adds those calls of another record of the same run that are not known yet. */
  addMissing(messages: readonly JsonObject[]): void {
    const added: CallRequest[] = [];
    for (const message of messages) {
      const calls = callsOf(message).filter((call) => !this.asked.has(keyOf(call)));
      added.push(...calls);
      const results = resultsOf(message).filter(({ id }) => added.some((call) => call.id === id));
      const parts: Part[] = [...calls.map((call) => ({ call })), ...results.map((result) => ({ result }))];
      this.turns.push({ role: "tool", parts });
    }
    for (const call of added) this.asked.add(keyOf(call));
  }

  finish(): Trajectory {
    return readTurns(this.turns, { output: this.output });
  }
}

function keyOf({ id, name, args, rawArgs }: CallRequest): string {
  return canonicalJson([id ?? null, name, args ?? rawArgs ?? null]);
}

function callsOf(message: JsonObject): CallRequest[] {
  const agent = asText(message.source);
  const code = asList(message.code_blocks).map((block) => at(block, "code") ?? "");
  if (code.length > 0) return [{ name: "code_execution", args: { code: contentText(code) }, agent }];
  const key = ASKS.test(asText(message.type) ?? "") && Array.isArray(message.content) ? "content" : "toolCalls";
  return objectsAt(message, key).map((call) => ({
    id: asText(call.id) || undefined,
    name: callName(call.name),
    ...readArguments(call.arguments),
    agent,
  }));
}

function resultsOf(message: JsonObject): CallResult[] {
  const { type, result } = message;
  if (type === "CodeExecutionEvent") {
    return [{ name: "code_execution", result: at(result, "output"), ...readFlag(at(result, "exit_code") !== 0) }];
  }
  return objectsAt(message, ANSWERS.test(asText(type) ?? "") ? "content" : "results").map((answer) => ({
    id: asText(answer.call_id) || undefined,
    name: asText(answer.name),
    result: answer.content,
    ...readFlag(answer.is_error),
  }));
}

/** Version 0.2 gives roles as the agent that began the chat sees them, so that its own messages are the assistant's. */
function chatTurn(message: JsonObject, index: number, history: readonly JsonObject[]): Turn {
  const { role, name, content } = message;
  if (role === "tool" || role === "function") {
    const answers = asObjects(message.tool_responses) ?? [message];
    return { role: "tool", parts: answers.map((answer) => ({ result: chatResult(answer) })) };
  }
  const calls = chatCalls(message).map((call) => ({ call }));
  const isOpener = index === 0 || (name ? name === history[0]?.name : role === history[0]?.role);
  const parts = [{ text: contentText(content) }, ...calls];
  return { role: isOpener && calls.length === 0 ? "user" : "assistant", parts, agent: asText(name) };
}
