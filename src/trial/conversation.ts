import { isCall, isCounted, isToolCall, type Step, type Trajectory } from "../model/trajectory.js";
import type { Turn } from "../model/trial.js";
import { toText } from "../trace/fields.js";
import { toOpenAiMessages } from "../trace/to-openai.js";
import type { Json, JsonObject } from "../util/json.js";
import { PausedCalls, Told } from "./earlier-turns.js";
import { isInstruction, isUserMessage, isWaiting, withoutEcho } from "./echo.js";
import type { Source } from "./merge/sources.js";

/** The earlier turns of one trial: what the agent is told of them, and what it may repeat in its next trace. */
export class Conversation {
  /** One list that only grows, so that a driver can tell which of it an agent has been sent. */
  readonly history: JsonObject[] = [];
  private readonly told = new Told();
  /** Each source's latest trace, whole. An agent with a memory of its own repeats this, and not the history. */
  private readonly lastTraces = new Map<Source, Step[]>();
  private readonly waiting = new PausedCalls();
  private traced = false;

  /** Ends a turn. */
  add(input: Json, turn: Turn): void {
    // Calls behind a tool were never messages, nor were those of an agent that has only the recorder.
    const wasSaid = (step: Step): boolean => !isInstruction(step) && (!isCall(step) || isCounted(step));
    const steps = this.traced ? turn.steps.filter(wasSaid) : [];
    this.traced = false;
    for (const call of turn.steps.filter(isToolCall).filter(isWaiting)) this.waiting.add(call);
    if (!steps.some(isUserMessage)) steps.unshift({ kind: "message", role: "user", text: toText(input) });
    const last = steps.at(-1);
    if (turn.output !== undefined && !(last?.kind === "model" && last.text)) {
      steps.push({ kind: "model", name: "", text: toText(turn.output), start: 0, end: 0 });
    }
    for (const step of steps) this.told.add(step);
    // Ticks restart with each turn, so each is converted alone and the call ids are kept apart.
    const prefix = `m${this.history.length}_`;
    const messages = toOpenAiMessages(steps).map((message) => {
      if (message.role === "tool") return { ...message, tool_call_id: prefix + message.tool_call_id };
      if (message.role !== "assistant" || !message.tool_calls) return message;
      return { ...message, tool_calls: message.tool_calls.map((call) => ({ ...call, id: prefix + call.id })) };
    });
    for (const message of messages) this.history.push(message);
  }

  /** What a source saw of this turn alone. */
  ownPart<Path extends Trajectory>(source: Source, path: Path, input: Json): Path {
    // The proxy sees each call once, and no conversation.
    if (source === "MCP traffic") return path;
    const { told, waiting } = this;
    const lastTrace = this.lastTraces.get(source) ?? [];
    this.lastTraces.set(source, path.steps);
    this.traced = true;
    return withoutEcho(path, input, { told, lastTrace, waiting });
  }

  /** Marks each call of an earlier turn that turns out to have waited for this one. */
  resume(turn: Turn): void {
    const ended = turn.steps.filter(isToolCall).filter((call) => !isWaiting(call));
    for (const [paused, resumed] of this.waiting.takeResumed(ended)) {
      // This turn's trace may hold only the result.
      if (resumed.args === undefined && resumed.rawArgs === undefined) resumed.args = paused.args;
      Object.assign(paused, { outcome: "pending", resumed: true, noResults: undefined });
    }
  }
}
