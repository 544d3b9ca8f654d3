import { checksIn, entriesIn } from "../../checks/registry.js";
import type { Expect, Fixture } from "../../model/fixture.js";
import { expectsOf } from "../../model/fixture.js";
import { matchesAny, nameMatches } from "../../util/text.js";

/** Each called tool as an entry would name it, with all the names that it goes by. */
type Called = ReadonlyMap<string, readonly string[]>;

/** A name for each of the config's `writes`. A glob gives the called tools that fit it, or else stands for itself. */
export function writeNamesOf(writes: readonly string[], called: Called): string[] {
  const names = writes.flatMap((tool) => {
    const known = [...called].flatMap(([name, all]) => (all.some((each) => nameMatches(tool, each)) ? name : []));
    return known.length > 0 ? known : [tool];
  });
  return [...new Set(names)];
}

export function toolsNamedIn(expect: Expect): string[] {
  return entriesIn(expect).flatMap(({ kind, name }) => (kind === "tool" ? name : []));
}

/** The tools that no entry of any fixture names, and that no `writes` or `idempotent` covers. Side effects come first. */
export function unconstrainedTools(
  fixtures: readonly Fixture[],
  writes: readonly string[],
  called: Called,
): { tool: string; write: boolean }[] {
  const expects = fixtures.filter(({ skip }) => skip === undefined).flatMap(({ scenario }) => expectsOf(scenario));
  const patterns = new Set(
    expects.flatMap((expect) => [
      ...toolsNamedIn(expect),
      ...checksIn(expect).flatMap(([check, value]) => check.guards?.(value, writes) ?? []),
    ]),
  );
  const writeNames = writeNamesOf(writes, called);
  return [...new Set([...writeNames, ...[...called.keys()].sort()])]
    .filter((tool) => !(called.get(tool) ?? [tool]).some((name) => matchesAny([...patterns], name)))
    .map((tool) => ({ tool, write: writeNames.includes(tool) }));
}
