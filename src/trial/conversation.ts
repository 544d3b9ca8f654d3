import {
  isCall,
  isCounted,
  isToolCall,
  outcomeOf,
  type Step,
  type ToolCall,
  type Trajectory,
} from "../model/trajectory.js";
import type { Turn } from "../model/trial.js";
import { toText } from "../trace/fields.js";
import { toOpenAiMessages } from "../trace/to-openai.js";
import type { Json, JsonObject } from "../util/json.js";
import { isInstruction, isUserMessage, isWaiting, signatureOf, withoutEcho } from "./echo.js";
import { foldName } from "./merge/pairing.js";
import type { Source } from "./merge/sources.js";

/** The earlier turns of one trial: what the agent is told of them, and what it may repeat in its next trace. */
export class Conversation {
  history: JsonObject[] = [];
  private told: Step[] = [];
  /** Each source's latest trace, whole. An agent with a memory of its own repeats this, and not the history. */
  private readonly lastTraces = new Map<Source, Step[]>();
  private waiting: ToolCall[] = [];
  private traced = false;

  /** Ends a turn. */
  add(input: Json, turn: Turn): void {
    // Calls behind a tool were never messages, nor were those of an agent that has only the recorder.
    const wasSaid = (step: Step): boolean => !isInstruction(step) && (!isCall(step) || isCounted(step));
    const steps = this.traced ? turn.steps.filter(wasSaid) : [];
    this.traced = false;
    this.waiting = [...this.waiting, ...turn.steps.filter(isToolCall).filter(isWaiting)];
    if (!steps.some(isUserMessage)) steps.unshift({ kind: "message", role: "user", text: toText(input) });
    const last = steps.at(-1);
    if (turn.output !== undefined && !(last?.kind === "model" && last.text)) {
      steps.push({ kind: "model", name: "", text: toText(turn.output), start: 0, end: 0 });
    }
    this.told = [...this.told, ...steps];
    // Ticks restart with each turn, so each is converted alone and the call ids are kept apart.
    const prefix = `m${this.history.length}_`;
    const messages = toOpenAiMessages(steps).map((message) => {
      if (message.role === "tool") return { ...message, tool_call_id: prefix + message.tool_call_id };
      if (message.role !== "assistant" || !message.tool_calls) return message;
      return { ...message, tool_calls: message.tool_calls.map((call) => ({ ...call, id: prefix + call.id })) };
    });
    this.history = [...this.history, ...messages];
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
    const ended = new Set(turn.steps.filter(isToolCall).filter((call) => !isWaiting(call)));
    this.waiting = this.waiting.filter((paused) => {
      const alike = [...ended].filter((call) => foldName(call.name) === foldName(paused.name));
      const sameArgs = (call: ToolCall): boolean => signatureOf(call) === signatureOf(paused);
      // A call that nothing marks as waiting may have run, so a second one with another id is a second call.
      const resumed =
        alike.find(({ id }) => id && id === paused.id) ??
        (outcomeOf(paused) === "pending" ? alike.find(sameArgs) : undefined);
      if (resumed === undefined) return true;
      ended.delete(resumed);
      // This turn's trace may hold only the result.
      if (resumed.args === undefined && resumed.rawArgs === undefined) resumed.args = paused.args;
      Object.assign(paused, { outcome: "pending", resumed: true, noResults: undefined });
      return false;
    });
  }
}
