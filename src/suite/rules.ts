import * as z from "zod";
import { limits } from "../checks/limits.js";
import { checkPattern } from "../checks/match/operands.js";
import { never } from "../checks/never.js";
import { replies } from "../checks/replies.js";
import { callList, pattern, readCalls } from "../checks/written.js";
import type { Rule } from "../model/fixture.js";
import { isObject, type Json, type JsonObject } from "../util/json.js";
import { type Place, quote } from "../util/place.js";
import { section, withoutUndefined } from "../util/shape.js";
import { readExpect } from "./expect.js";
import { ReferenceFiles } from "./reference.js";

const CHECKS = [never, limits, replies];
const CONDITIONS = ["after", "lastUser", "args"] as const;

export const rulesSchema = z
  .record(
    z.string(),
    section('in a rule, under "rules" in the config', {
      ...Object.fromEntries(CHECKS.map(({ key, schema }) => [key, schema.optional()])),
      when: z
        .union([...callList.element.options, callList.min(1)])
        .optional()
        .describe("The attempts that the rule is about, whatever their outcome."),
      after: callList.element.optional().describe("Each comes after a successful call like this."),
      lastUser: pattern.optional().describe("Each comes after a last user message like this."),
      args: pattern.optional().describe("Each has these arguments, which may use `$from` and `$seen`."),
    }),
  )
  .describe("By name, what every trial of every fixture is held to, over the whole conversation.");

/** Reads `rules`, which went through `checkShape`, and reports each that could never be broken. */
export function readRules(written: Json | undefined, place: Place): Rule[] | undefined {
  if (!isObject(written)) return undefined;
  return Object.entries(written).flatMap(([name, rule]) =>
    isObject(rule) ? readRule(name, rule, place.at(name)) : [],
  );
}

function readRule(name: string, written: JsonObject, place: Place): Rule {
  const { when, after, lastUser, args } = written;
  const checks = Object.fromEntries(
    Object.entries(written).filter(([key]) => CHECKS.some((check) => check.key === key)),
  );
  const hasChecks = Object.keys(checks).length > 0;
  const [condition] = CONDITIONS.filter((key) => written[key] !== undefined);
  if (place.sound && when === undefined && (condition || !hasChecks)) {
    const problem = condition
      ? `${quote(condition)} needs "when", to say which calls it is about.`
      : `the rule ${quote(name)} checks nothing.`;
    place.report(
      `${problem} Add "when" with "after", "lastUser" or "args"${condition ? "" : ', or add "never", "limits" or "replies"'}.`,
    );
  } else if (place.sound && when !== undefined && hasChecks) {
    place.at("when").report(`"when" does not apply to ${quote(Object.keys(checks).join())}. Make them two rules.`);
  } else if (place.sound && when !== undefined && condition === undefined) {
    place
      .at("when")
      .report('"when" alone checks nothing. Add "after", "lastUser" or "args", or write "never" to forbid the call.');
  }
  checkPattern(lastUser, place.at("lastUser"));
  checkPattern(args, place.at("args"));
  return withoutUndefined({
    name,
    line: place.line,
    expect: hasChecks ? readExpect(checks, place, { dir: ".", references: new ReferenceFiles() }) : undefined,
    when: when === undefined ? undefined : readCalls([when].flat(), place.at("when")),
    after: after === undefined ? undefined : readCalls([after], place.at("after"))?.[0],
    lastUser,
    args,
  });
}
