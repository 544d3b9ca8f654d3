// What the gate compares of a list of calls: each entry and field, each place in the order, and each extra.

import { EVERY_PART, ordinals, type Part } from "../../model/expectation.js";
import type { CallPattern, MatchMode } from "../../model/fixture.js";
import type { Call } from "../../model/trajectory.js";
import { canonicalJson, type Json } from "../../util/json.js";
import { groupBy } from "../../util/lists.js";
import type { Looking } from "../past.js";
import { type CallRules, comparedArgs, findMismatch, ruleFor, valueRules } from "./call.js";
import { keyOf } from "./candidates.js";
import { failedFields } from "./fields.js";

const EXTRA = "extra";

export function entryDefinition(entry: CallPattern, rules: CallRules): Json {
  return [keyOf(entry), entry.args === undefined ? null : ruleFor(entry.name, rules)];
}

export function listDefinitions(entries: readonly CallPattern[], match: MatchMode, rules: CallRules): Json[] {
  return [
    ...entries.map((entry) => entryDefinition(entry, rules)),
    ...(match === "strict" || match === "ordered" ? entries.map((entry) => orderPart(entry).of) : []),
    ...(match === "superset" || match === "ordered" ? [] : [EXTRA]),
  ];
}

/** That the entry comes after the one before it. */
export function orderPart(entry: CallPattern): Part {
  return { of: ["order", keyOf(entry)] };
}

export function extraParts(calls: readonly Call[]): Part[] {
  return [...groupBy(calls, ({ name }) => name)].flatMap(([name, { length }]) =>
    ordinals(length).map((nth) => ({ of: EXTRA, detail: `${name} ${nth}` })),
  );
}

/** For an entry that is `missing` so many times. `near` is the call that was meant for it, if there is one. */
export function missingParts(
  entry: CallPattern,
  missing: number,
  near: Call | "none" | undefined,
  rules: CallRules,
): Part[] {
  const of = entryDefinition(entry, rules);
  if (near === "none") return [{ of, detail: EVERY_PART }];
  const details = ordinals(missing).map((nth) => `missing ${nth}`);
  const { result, agent, ...plain } = { ...entry, args: undefined };
  if (near && findMismatch(plain, near, rules)) details.push("outcome");
  for (const [key, value] of Object.entries({ result, agent })) {
    if (near && value !== undefined && findMismatch({ ...plain, [key]: value }, near, rules)) details.push(key);
  }
  if (near?.args !== undefined && entry.args !== undefined && findMismatch(entry, near, rules)?.kind === "args") {
    const rule = ruleFor(near.name, rules);
    const [wanted, made] = [entry.args, near.args].map((args) => comparedArgs(args, rule, rules)) as [Json, Json];
    details.push(
      ...failedFields(wanted, made, valueRules(rule, rules), (near as Looking<Call>).past).map((field) =>
        canonicalJson(field),
      ),
    );
  }
  return details.map((detail) => ({ of, detail }));
}

/** For `count` harmful calls of one tool. */
export function harmParts(of: Json, by: string, count: number): Part[] {
  return ordinals(count).map((nth) => ({ of, harm: { by, nth } }));
}
