import { type Context, createContext, Script } from "node:vm";
import { UserError } from "./errors.js";
import { LIMITS } from "./limits.js";
import { clip } from "./text.js";

/** A search that cannot take more steps than this is over sooner than a timer could be set. */
const FEW_STEPS = 10_000_000;
/** A pattern that broke the limit once has ended the run's verdict, and must not cost that long in every trial. */
const SECOND_CHANCE_MS = 100;

/** One of the user's regular expressions gave no answer. */
export class RegexLimitError extends UserError {}

const brokeLimit = new Set<string>();
let timer: { context: Context; script: Script } | undefined;

/**
 * Runs `search`, which applies a user's pattern to an agent's text, and stops it at the limit.
 * `key` is where the user wrote the pattern.
 */
export function searchInTime<Result>(key: string, pattern: RegExp, text: string, search: () => Result): Result {
  const { source } = pattern;
  if (mostSteps(source, text.length) <= FEW_STEPS) return search();
  // Only a script's time-out can interrupt a regular expression.
  timer ??= { context: createContext(), script: new Script("search()") };
  timer.context.search = search;
  try {
    const timeout = brokeLimit.has(source) ? SECOND_CHANCE_MS : LIMITS.regexSeconds * 1000;
    return timer.script.runInContext(timer.context, { timeout });
  } catch (error) {
    // The time-out comes from the script's own realm, so it is no instance of Error.
    const timedOut = (error as { code?: unknown }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    if (!timedOut && !(error instanceof RangeError)) throw error;
    if (timedOut) brokeLimit.add(source);
    const problem = timedOut ? `ran past the limit of ${LIMITS.regexSeconds} s` : "ran out of memory";
    throw new RegexLimitError(
      `the "${key}" pattern /${clip(source, 120)}/ ${problem} on a text of ${text.length} characters. It backtracks: take out a repeat within a repeat, as in (a+)+, or bound it, as in {1,64}.`,
    );
  } finally {
    timer.context.search = undefined;
  }
}

/** An upper bound. A sign that is escaped or in a class counts too, which only errs toward the timer. */
function mostSteps(source: string, length: number): number {
  if (/\)[*+{]|\\[1-9k]/.test(source)) return Number.POSITIVE_INFINITY;
  let steps = source.length * (length + 1);
  for (const sign of source) {
    if (sign === "*" || sign === "+" || sign === "{") steps *= length + 1;
    else if (sign === "?" || sign === "|") steps *= 2;
  }
  return steps;
}
