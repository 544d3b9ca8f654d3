// What reports say differently of traces that `check` held to the rules.
import type { Comparison, FixtureComparison } from "../model/comparison.js";
import { type Prose, prose } from "../util/prose.js";
import { plural } from "../util/text.js";

export interface RuleTally {
  rule: string;
  broken: { trace: FixtureComparison; message: Prose }[];
}

/** Every rule, the most broken first. */
export function ruleTallies({ head, fixtures }: Comparison): RuleTally[] {
  const inFileOrder = fixtures.toSorted(({ head: a }, { head: b }) => {
    const [one = "", other = ""] = [a?.fixture.file, b?.fixture.file];
    return one === other ? (a?.fixture.line ?? 0) - (b?.fixture.line ?? 0) : one < other ? -1 : 1;
  });
  const tallies = (head.rules ?? []).map(({ name }) => ({
    rule: name,
    broken: inFileOrder.flatMap((trace) =>
      (trace.head?.example?.failures ?? []).flatMap(({ rule, message }) => (rule === name ? { trace, message } : [])),
    ),
  }));
  return tallies.sort((a, b) => b.broken.length - a.broken.length);
}

export function ruleNotices(comparison: Comparison): Prose[] {
  return ruleTallies(comparison).flatMap(({ rule, broken: { length } }) =>
    length === 0 ? [] : [prose`The rule ${rule} is broken by ${[plural(length, "trace")]}.`],
  );
}

export function tracesHeadline({ verdict, fixtures, head }: Comparison): string {
  const all = plural(fixtures.length, "trace");
  if (verdict === "pass") return `${all} checked: none breaks ${head.rules?.length === 1 ? "the rule" : "a rule"}`;
  const broken = fixtures.filter(({ head }) => head?.example?.failures.length).length;
  const errors = fixtures.filter(({ status }) => status === "error").length;
  const breaks = broken > 0 && `${broken} of ${all} ${broken === 1 ? "breaks" : "break"} a rule`;
  const unchecked = verdict === "error" && `Could not evaluate${errors > 0 ? ` ${errors} of ${all}` : ""}`;
  return [unchecked, breaks].filter(Boolean).join(" · ");
}
