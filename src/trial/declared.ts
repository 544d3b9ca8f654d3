import type { Scenario } from "../model/fixture.js";
import { stringifyJson } from "../util/json.js";
import { memo } from "../util/memo.js";

/** Every trial stores its list, and a client such as Octokit has over a thousand methods. */
const MAX_NAMES = 100;
/** Every turn asks again whether its fixture writes each name. */
const writtenIn = new WeakMap<Scenario, Map<string, boolean>>();

/** The names to store, each once. Past the limit, those that the fixture writes are kept, and then the first. */
export function keepDeclared(declared: readonly string[], scenario: Scenario): string[] {
  const names = [...new Set(declared)];
  if (names.length <= MAX_NAMES) return names;
  const known = writtenIn.get(scenario) ?? new Map<string, boolean>();
  writtenIn.set(scenario, known);
  const text = names.every((name) => known.has(name)) ? "" : stringifyJson(scenario);
  const written = names.filter((name) => memo(known, name, () => text.includes(`${name}"`)));
  return [...new Set([...written, ...names])].slice(0, Math.max(MAX_NAMES, written.length));
}
