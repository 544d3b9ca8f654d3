import type { CallPattern } from "../../model/fixture.js";
import type { Call } from "../../model/trajectory.js";
import { namesOf } from "../../model/trajectory.js";
import { canonicalJson, type Json } from "../../util/json.js";
import { memo } from "../../util/memo.js";
import { type CallRules, comparedArgs, findMismatch, hasName, lacksEvidence, ruleFor, valueRules } from "./call.js";
import type { Lookup } from "./column.js";
import { indexByLeaves, union } from "./leaves.js";
import type { Candidates } from "./pairing.js";
import { FEW_ITEMS, shortlister } from "./shortlist.js";

type Narrow<Result> = (pattern: Json) => Result;

/** One text for all entries that ask for the same. */
export function keyOf({ kind, name, args, error, pending, result, times, agent }: CallPattern): string {
  const parts = [kind === "model" ? `model ${name}` : name];
  if (args !== undefined) parts.push(canonicalJson(args));
  if (error !== undefined) parts.push(`error ${canonicalJson(error)}`);
  if (pending) parts.push("pending");
  if (result !== undefined) parts.push(`result ${canonicalJson(result)}`);
  if (times !== undefined) parts.push(`times ${canonicalJson(times)}`);
  if (agent !== undefined) parts.push(`agent ${canonicalJson(agent)}`);
  return parts.join(" ");
}

function isGlob(entry: CallPattern, rules: CallRules): boolean {
  return !rules.literal && entry.name.includes("*");
}

/** Finds the positions of the calls that have an entry's name. Entries of one name get the same list. */
export function indexByName(calls: readonly Call[], rules: CallRules): (entry: CallPattern) => readonly number[] {
  const nameOf = ({ kind, name }: Pick<Call, "kind" | "name">): string => `${kind} ${name.normalize("NFC")}`;
  const plain = new Map<string, number[]>();
  const globs = new Map<string, number[]>();
  for (const [item, call] of calls.entries()) {
    for (const name of namesOf(call)) memo(plain, nameOf({ kind: call.kind, name }), () => []).push(item);
  }
  return (entry) =>
    isGlob(entry, rules)
      ? memo(globs, nameOf(entry), () => calls.flatMap((call, item) => (hasName(entry, call, rules) ? item : [])))
      : memo(plain, nameOf(entry), () => []);
}

/** For each entry, the calls that could satisfy it, by their position in `calls`. */
export function candidatesOf(entries: readonly CallPattern[], calls: readonly Call[], rules: CallRules): Candidates[] {
  const named = indexByName(calls, rules);
  const unrecorded = (kind: Call["kind"]): number[] =>
    rules.assumeUnrecorded
      ? calls.flatMap((call, item) => (call.kind === kind && lacksEvidence(call) ? item : []))
      : [];
  const wildcards = { tool: unrecorded("tool"), model: unrecorded("model") };
  const indexes = new Map<readonly number[], [Narrow<readonly number[]>, Narrow<Lookup>]>();
  const areNamed = new Map<string, boolean>();

  const narrow = (entry: CallPattern): [readonly number[], Lookup?] => {
    const items = named(entry);
    const rule = ruleFor(entry.name, rules);
    const hasOneRule =
      rules.argsByTool === undefined ||
      memo(areNamed, `${entry.kind} ${entry.name}`, () => items.every((item) => calls[item]?.name === entry.name));
    if (entry.args === undefined || rule === "ignore" || !hasOneRule || items.length <= 1) return [items];
    const argsAt = (item: number): Json | undefined => {
      const args = calls[item]?.args;
      return args === undefined ? undefined : comparedArgs(args, rule, rules);
    };
    const [index, lookUp] = memo(indexes, items, () => [
      indexByLeaves(items, argsAt, valueRules(rule, rules)),
      shortlister(items, argsAt, valueRules(rule, rules)),
    ]);
    const args = comparedArgs(entry.args, rule, rules);
    const narrowed = index(args);
    return [narrowed, narrowed.length > FEW_ITEMS ? lookUp(args) : undefined];
  };

  const shared = new Map<string, Candidates>();
  const lookups: [Candidates, Lookup, number[]][] = [];
  const all = entries.map((entry) =>
    memo(shared, `${entry.kind} ${keyOf(entry)}`, () => {
      const [items, lookup] = narrow(entry);
      const candidates: Candidates = {
        items: union([items, wildcards[entry.kind]]),
        fits: (item) => findMismatch(entry, calls[item] as Call, rules) === undefined,
      };
      if (lookup) lookups.push([candidates, lookup, wildcards[entry.kind]]);
      return candidates;
    }),
  );
  for (const [candidates, lookup, unknown] of lookups) {
    const items = lookup();
    candidates.shortlist = items && union([items, unknown]);
  }
  return all;
}
