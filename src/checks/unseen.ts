import type { CallPattern } from "../model/fixture.js";
import { type Call, isToolCall, type Step } from "../model/trajectory.js";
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

function mayHide({ unseen, args }: Call, pattern: string): boolean {
  const bare = pattern.replace(/^mcp__.+?__|^.*\./, "");
  if (unseen?.except?.some((name) => name === pattern || name === bare)) return false;
  if (!unseen?.inCode || args === undefined) return true;
  const words = stringifyJson(args).split(/\\[nrt]|[^\p{L}\p{N}_]+/u);
  return words.some((word) => nameMatches(bare, word));
}
