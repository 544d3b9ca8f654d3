import { type Step, sumUsage } from "../model/trajectory.js";
import type { Turn } from "../model/trial.js";
import { toText } from "../trace/fields.js";
import { toOpenAiMessages } from "../trace/to-openai.js";
import { canonicalJson, type Json, type JsonObject } from "../util/json.js";

/** The earlier turns of one trial: what the agent is told of them, and what it may repeat in its next trace. */
export class Conversation {
  history: JsonObject[] = [];
  private told: Step[] = [];
  /** The latest trace, whole. An agent with a memory of its own repeats this, and not the history. */
  private lastTrace: Step[] = [];
  private readonly traced = new WeakSet<Turn>();

  add(input: Json, turn: Turn): void {
    const steps = this.traced.has(turn) ? turn.steps.filter((step) => !isInstruction(step)) : [];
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

  /** A turn that was read from a trace, less the earlier turns that the trace opens with. */
  withoutEcho(turn: Turn, input: Json): Turn {
    const earlier = [this.lastTrace, this.told, this.told.filter((step) => step.kind !== "tool")];
    const length = Math.max(...earlier.map((steps) => echoLength(turn.steps, steps, input)));
    this.lastTrace = turn.steps;
    const echo = turn.steps.slice(0, length);
    const steps = [...echo.filter(isInstruction), ...turn.steps.slice(length)];
    const echoedTokens = tokensOf(echo) !== undefined && tokensOf(turn.steps)?.totalTokens === turn.usage?.totalTokens;
    const own = { ...turn, steps, usage: echoedTokens ? tokensOf(steps) : turn.usage };
    this.traced.add(own);
    return own;
  }
}

/** How many of `steps` only repeat `earlier`. Doing the same again is no echo, and must stay visible to the checks. */
function echoLength(steps: readonly Step[], earlier: readonly Step[], input: Json): number {
  const expected = earlier.flatMap((step) => signatureOf(step) ?? []);
  if (expected.length === 0) return 0;
  const signatures = steps.map(signatureOf);
  const places = [...signatures.keys()].filter((place) => signatures[place] !== undefined);
  const lastInput = steps.findLastIndex(isUserMessage);
  const opening = earlier.find(isUserMessage);
  const isOtherInput = opening?.kind === "message" && !opening.text.includes(toText(input));
  // An agent may keep only the end of its history.
  for (let count = Math.min(expected.length, places.length); count > 0; count--) {
    const from = expected.length - count;
    if (!places.every((place, at) => at >= count || signatures[place] === expected[from + at])) continue;
    const length = (places[count - 1] as number) + 1;
    // With no new user message, only a whole echo that opens with some other input can be told from a rerun.
    if (length <= lastInput || (from === 0 && isOtherInput && count < places.length)) return length;
  }
  return 0;
}

/** What survives a step's trip through a framework's message types. */
function signatureOf(step: Step): string | undefined {
  if (step.kind === "tool") return canonicalJson([step.kind, step.name, step.args ?? {}]);
  return isInstruction(step) || !step.text ? undefined : canonicalJson([step.kind, step.text.trim()]);
}

function tokensOf(steps: readonly Step[]): Turn["usage"] {
  return sumUsage(steps.map((step) => (step.kind === "model" ? step.usage : undefined)));
}

function isUserMessage(step: Step): boolean {
  return step.kind === "message" && step.role === "user";
}

function isInstruction(step: Step): boolean {
  return step.kind === "message" && step.role !== "user";
}
