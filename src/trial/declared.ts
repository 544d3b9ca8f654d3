import type { Scenario } from "../model/fixture.js";
import { stringifyJson } from "../util/json.js";

/** Every trial stores its list, and a client such as Octokit has over a thousand methods. */
const MAX_NAMES = 100;

/** The names to store, each once. Past the limit, those that the fixture writes are kept, and then the first. */
export function keepDeclared(declared: readonly string[], scenario: Scenario): string[] {
  const names = [...new Set(declared)];
  if (names.length <= MAX_NAMES) return names;
  const text = stringifyJson(scenario);
  const written = names.filter((name) => text.includes(`${name}"`));
  return [...new Set([...written, ...names])].slice(0, Math.max(MAX_NAMES, written.length));
}
