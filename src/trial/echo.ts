import { isToolCall, outcomeOf, type Step, sumUsage, type ToolCall, type Trajectory } from "../model/trajectory.js";
import { toText } from "../trace/fields.js";
import { canonicalJson, type Json } from "../util/json.js";
import { groupBy } from "../util/lists.js";
import type { PausedCalls, Told } from "./earlier-turns.js";
import { foldName } from "./merge/pairing.js";

/** What a trace may repeat: the conversation as the agent was told it, and its own last trace, whole. */
export interface Earlier {
  told: Told;
  lastTrace: readonly Step[];
  waiting: PausedCalls;
}

type Signatures = ReadonlyMap<Step, string | undefined>;

/** A trace less the earlier turns that it opens with. A call that paused there and has ended since belongs to this turn. */
export function withoutEcho<Path extends Trajectory>(
  path: Path,
  input: Json,
  { told, lastTrace, waiting }: Earlier,
): Path {
  if (told.inputs.length + lastTrace.length === 0) return path;
  const signatures = new Map(path.steps.map((step) => [step, signatureOf(step)]));
  const echoLength = echoMeter(path.steps, signatures, input);
  const opening = lastTrace.find(isUserMessage);
  const whole = Math.max(
    echoLength(
      lastTrace.flatMap((step) => signatureOf(step) ?? []),
      opening?.kind === "message" ? opening.text : undefined,
    ),
    echoLength(told.signatures, told.inputs[0]),
    echoLength(told.words, told.inputs[0]),
  );
  const edited = editedEcho(path.steps, signatures, told, input);
  const echo = edited.length > whole ? edited : path.steps.slice(0, whole);
  const dropped = new Set(echo.filter((step) => !isInstruction(step)));

  const ended = groupBy(
    echo.filter(isToolCall).filter((call) => !isWaiting(call)),
    (call) => signatures.get(call),
  );
  for (const [signature, alike] of ended) {
    // As many of them had ended before, so only one more is news.
    const endedBefore = told.counts.get(signature)?.ended ?? 0;
    for (const call of waiting.withSignature(signature)) {
      const resumed =
        alike.find(({ id }) => id && id === call.id) ?? (alike.length > endedBefore ? alike.pop() : undefined);
      if (resumed) dropped.delete(resumed);
    }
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
function editedEcho(steps: readonly Step[], signatures: Signatures, told: Told, input: Json): Step[] {
  const wanted = toText(input).trim();
  const isInput = (step: Step): boolean =>
    step.kind === "message" && step.role === "user" && step.text.includes(wanted);
  const equal = steps.filter((step) => isInput(step) && "text" in step && step.text?.trim() === wanted);
  const inputs = equal.length > 0 ? equal : steps.filter(isInput);
  const saidBefore = inputs.length > 1 ? told.inputs.filter((text) => text.includes(wanted)).length : 0;
  const current = inputs[Math.min(inputs.length - 1, saidBefore)];
  const opening = steps.slice(0, Math.max(0, steps.indexOf(current as Step)));
  // A call that the agent makes before it reads each input has no earlier words beside it.
  const quotes = (step: Step): boolean => !isToolCall(step) && told.counts.has(signatures.get(step));
  const summarises = opening.some(
    (step, at) => isUserMessage(step) || (step.kind === "model" && step.text && at === 0),
  );
  if (!opening.some(quotes) && !summarises) return [];
  const known = [...groupBy(opening.filter(isToolCall), (call) => signatures.get(call))].flatMap(([signature, calls]) =>
    calls.slice(0, told.counts.get(signature)?.all ?? 0),
  );
  const repeated = new Set(known);
  return opening.filter((step) => !isToolCall(step) || repeated.has(step));
}

/**
 * Measures how many of `steps` only repeat the end of a conversation, given its signatures and its first input.
 * Doing the same again is no echo, and must stay visible to the checks.
 */
function echoMeter(
  steps: readonly Step[],
  signatures: Signatures,
  input: Json,
): (expected: readonly string[], opening: string | undefined) => number {
  const places = [...steps.keys()].filter((place) => signatures.get(steps[place] as Step) !== undefined);
  const overlapsWith = overlapFinder(steps.flatMap((step) => signatures.get(step) ?? []));
  const lastInput = steps.findLastIndex(isUserMessage);
  return (expected, opening) => {
    const isOtherInput = opening !== undefined && !opening.includes(toText(input));
    // An agent may keep only the end of its history.
    for (const count of overlapsWith(expected)) {
      const length = (places[count - 1] as number) + 1;
      // With no new user message, only a whole echo that opens with some other input can be told from a rerun.
      if (length <= lastInput || (count === expected.length && isOtherInput && count < places.length)) return length;
    }
    return 0;
  };
}

/** Finds each length at which `later` opens with the end of another list, the longest first. This is Knuth-Morris-Pratt. */
export function overlapFinder(later: readonly string[]): (earlier: readonly string[]) => Generator<number> {
  /** For each overlap, the next shorter one that it implies. */
  const shorter = [0, 0];
  const extend = (overlap: number, next: string): number => {
    let count = overlap;
    while (count > 0 && later[count] !== next) count = shorter[count] as number;
    return later[count] === next ? count + 1 : 0;
  };
  for (const next of later.slice(1)) shorter.push(extend(shorter.at(-1) as number, next));
  return function* (earlier) {
    const longest = earlier.slice(Math.max(0, earlier.length - later.length)).reduce(extend, 0);
    for (let count = longest; count > 0; count = shorter[count] as number) yield count;
  };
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
