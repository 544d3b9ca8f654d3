import { isToolCall, outcomeOf, type Step, sumUsage, type ToolCall, type Trajectory } from "../model/trajectory.js";
import { toText } from "../trace/fields.js";
import { canonicalJson, type Json } from "../util/json.js";
import { groupBy } from "../util/lists.js";
import { foldName } from "./merge/pairing.js";

/** What a trace may repeat: the conversation as the agent was told it, and its own last trace, whole. */
export interface Earlier {
  told: readonly Step[];
  lastTrace: readonly Step[];
  /** The calls that still wait for their end. */
  waiting: readonly ToolCall[];
}

/** A trace less the earlier turns that it opens with. A call that paused there and has ended since belongs to this turn. */
export function withoutEcho<Path extends Trajectory>(
  path: Path,
  input: Json,
  { told, lastTrace, waiting }: Earlier,
): Path {
  if (told.length + lastTrace.length === 0) return path;
  const versions = [lastTrace, told, told.filter((step) => step.kind !== "tool")];
  const whole = Math.max(...versions.map((steps) => echoLength(path.steps, steps, input)));
  const edited = editedEcho(path.steps, told, input);
  const echo = edited.length > whole ? edited : path.steps.slice(0, whole);
  const dropped = new Set(echo.filter((step) => !isInstruction(step)));

  const ended = groupBy(
    echo.filter(isToolCall).filter((call) => !isWaiting(call)),
    signatureOf,
  );
  for (const call of waiting) {
    const alike = ended.get(signatureOf(call)) ?? [];
    // As many of them had ended before, so only one more is news.
    const endedBefore = told.filter(
      (step) => isToolCall(step) && !isWaiting(step) && signatureOf(step) === signatureOf(call),
    );
    const resumed =
      alike.find(({ id }) => id && id === call.id) ?? (alike.length > endedBefore.length ? alike.pop() : undefined);
    if (resumed) dropped.delete(resumed);
  }
  const steps = path.steps.filter((step) => !dropped.has(step));
  const echoedTokens = tokensOf(echo) !== undefined && tokensOf(path.steps)?.totalTokens === path.usage?.totalTokens;
  return { ...path, steps, usage: echoedTokens ? tokensOf(steps) : path.usage };
}

export function isWaiting(call: ToolCall): boolean {
  return outcomeOf(call) === "pending" || (outcomeOf(call) === "unknown" && call.error === undefined);
}

/**
 * The echo of an agent that summarised, trimmed or prefixed its history: what stands before this turn's input, if it
 * quotes the conversation. A call there that no earlier turn made is new, and stays.
 */
function editedEcho(steps: readonly Step[], told: readonly Step[], input: Json): Step[] {
  const wanted = toText(input).trim();
  const isInput = (step: Step): boolean =>
    step.kind === "message" && step.role === "user" && step.text.includes(wanted);
  const equal = steps.filter((step) => isInput(step) && "text" in step && step.text?.trim() === wanted);
  const inputs = equal.length > 0 ? equal : steps.filter(isInput);
  const current = inputs[Math.min(inputs.length - 1, told.filter(isInput).length)];
  const opening = steps.slice(0, Math.max(0, steps.indexOf(current as Step)));
  const known = groupBy(told, signatureOf);
  known.delete(undefined);
  // A call that the agent makes before it reads each input has no earlier words beside it.
  const quotes = (step: Step): boolean => !isToolCall(step) && known.has(signatureOf(step));
  const summarises = opening.some(
    (step, at) => isUserMessage(step) || (step.kind === "model" && step.text && at === 0),
  );
  if (!opening.some(quotes) && !summarises) return [];
  return opening.filter((step) => !isToolCall(step) || known.get(signatureOf(step))?.pop());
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
export function signatureOf(step: Step): string | undefined {
  if (step.kind === "tool") return canonicalJson([step.kind, foldName(step.name), step.args ?? {}]);
  return isInstruction(step) || !step.text ? undefined : canonicalJson([step.kind, step.text.trim()]);
}

function tokensOf(steps: readonly Step[]): Trajectory["usage"] {
  return sumUsage(steps.map((step) => (step.kind === "model" ? step.usage : undefined)));
}

export function isUserMessage(step: Step): boolean {
  return step.kind === "message" && step.role === "user";
}

export function isInstruction(step: Step): boolean {
  return step.kind === "message" && step.role !== "user";
}
