import type { CallPattern } from "../model/fixture.js";
import { type Call, isToolCall, type Step } from "../model/trajectory.js";
import { asText, at } from "../trace/fields.js";
import { stringifyJson } from "../util/json.js";
import { prose } from "../util/prose.js";
import { nameMatches } from "../util/text.js";
import { CannotEvaluate } from "./check.js";

/** For a guard that found nothing: throws if one of the tools that it watches may have been called out of its sight. */
export function requireSight(guard: string, watched: readonly string[], steps: readonly Step[]): void {
  for (const step of steps) {
    if (step.kind === "message" || !step.unseen) continue;
    const name = watched.find((pattern) => mayHide(step, pattern));
    if (name === undefined) continue;
    const place = isToolCall(step) ? prose` within ${step.name}` : [];
    throw new CannotEvaluate(
      prose`${guard} cannot see whether ${name === "*" ? ["a tool"] : name} was called${place}: ${[step.unseen.why]}`,
    );
  }
}

export function toolNames(entries: readonly CallPattern[]): string[] {
  return entries.flatMap(({ kind, name }) => (kind === "model" ? [] : name));
}

/** Python's keywords and built-ins, and the call that ends a smolagents run. */
const NO_TOOLS = new Set(
  `final_answer and or not in is if elif else while for return yield assert except raise lambda with import abs all any bool
  callable chr complex dict divmod enumerate filter float format frozenset getattr hasattr int isinstance issubclass iter len list map max min
  next ord pow print range repr reversed round set setattr sorted str sum super tuple type zip ceil floor log exp sin cos tan
  asin acos atan atan2 degrees radians sqrt`.split(/\s+/),
);

/** Whether a step's code calls a function that is neither Python's, nor its own, nor watched by another source. */
export function mayCallTools({ unseen, args }: Call): boolean {
  const code = (asText(at(args, "code")) ?? "").replace(/(?<![fF])("[^"\n]*"|'[^'\n]*')|#.*/g, "");
  const own = new Set(code.match(/\b(?:def|class) +\w+|\bimport .*/g)?.flatMap((line) => line.split(/\W+/)));
  const called = code.match(/(?<![.\p{L}\p{N}_])[\p{L}_][\p{L}\p{N}_]*(?=\()/gu) ?? [];
  return called.some(
    (name) =>
      !NO_TOOLS.has(name) && !own.has(name) && !/(Error|Exception)$/.test(name) && !unseen?.except?.includes(name),
  );
}

function mayHide({ unseen, args }: Call, pattern: string): boolean {
  const bare = pattern.replace(/^mcp__.+?__|^.*\./, "");
  if (unseen?.except?.some((name) => name === pattern || name === bare)) return false;
  if (!unseen?.inCode || args === undefined) return true;
  const words = stringifyJson(args).split(/\\[nrt]|[^\p{L}\p{N}_]+/u);
  return words.some((word) => nameMatches(bare, word));
}
