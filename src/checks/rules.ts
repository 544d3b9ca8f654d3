// The config's rules, which hold over the whole conversation of every trial. Breaking one is harm.
import { asUnlisted, keyOfPart } from "../model/expectation.js";
import type { CallPattern, Rule } from "../model/fixture.js";
import { ruleOf } from "../model/fixture.schema.js";
import { rewriterOf } from "../model/rewrite.js";
import { isCall } from "../model/trajectory.js";
import type { Failure } from "../model/trial.js";
import { type Json, stringifyJson } from "../util/json.js";
import { type Prose, prose } from "../util/prose.js";
import { toJson } from "../util/snapshot.js";
import { CannotEvaluate, type Scope } from "./check.js";
import { type CallRules, findMismatch, missingEvidence, type NumberedCall, numberCalls } from "./match/call.js";
import { show } from "./match/difference.js";
import { describeCall, reasonOf, withArgs } from "./match/explain.js";
import { harmParts } from "./match/parts.js";
import { findDifference } from "./match/value.js";
import { attemptsAt } from "./never.js";
import type { Looking } from "./past.js";
import { checksIn, storedExpect } from "./registry.js";
import { requireSight, toolNames } from "./unseen.js";

const RULES: CallRules = { argsMatch: "superset" };
const HOPEFUL: CallRules = { ...RULES, assumeUnrecorded: true };

/** Only a rule's first breach is put into words, which may take a look through the whole conversation. */
type Wording = () => Prose;

export const rewriteRule = rewriterOf(ruleOf(storedExpect));

/** What a rule says, whatever its name and place. */
export function contentOf(rule: Rule): Json {
  return (
    toJson(rewriteRule({ ...rule, name: "" }, (value, content) => (content === "line" ? undefined : value))) ?? null
  );
}

/** One failure for each rule that is broken. After an abort, `scope` is the part of the conversation that there is. */
export function gradeRules(rules: readonly Rule[], scope: Scope, stage: number, stopped: boolean): Failure[] {
  return rules.flatMap((rule) => {
    const { name, line } = rule;
    try {
      const [first, ...others] = breachesOf(rule, scope, stopped);
      if (first === undefined) return [];
      const more = others.length === 0 ? [] : prose`, and ${others.length} more like it`;
      const keys = harmParts(contentOf(rule), name, others.length + 1).map((part) =>
        asUnlisted(keyOfPart(stage, "rules", part)),
      );
      return {
        check: "rules",
        rule: name,
        subject: name,
        message: prose`broke the rule ${name}: ${first()}${more}`,
        keys,
      };
    } catch (error) {
      if (!(error instanceof CannotEvaluate)) throw error;
      const place = line === undefined ? [] : prose` (line ${line} of the config)`;
      throw new CannotEvaluate(prose`the rule ${name}${place} cannot be decided: ${error.reason}`);
    }
  });
}

function breachesOf(rule: Rule, scope: Scope, stopped: boolean): Wording[] {
  const { expect = {}, when = [] } = rule;
  // A rule says what must not happen, so a conversation with no reply breaks none on replies.
  const found = checksIn(expect).flatMap(([check, value]) => {
    const grade = stopped || check.key === "replies" ? check.gradeAfterAbort : check.grade;
    return grade?.(value, { ...scope, expect }) ?? [];
  });
  const attempts = when.length === 0 ? [] : attemptsAt(when, scope.turn.steps);
  const breaches = [
    ...found.map(
      ({ message }) =>
        () =>
          message,
    ),
    ...attempts.flatMap((call) => faultOf(rule, call)),
  ];
  if (breaches.length === 0 && !stopped) requireSight("when", toolNames(when), scope.turn.steps);
  return breaches;
}

function faultOf({ after, lastUser, args }: Rule, call: Looking<NumberedCall>): Wording[] {
  const why =
    (after && unprepared(after, call)) ??
    (lastUser === undefined ? undefined : unconfirmed(lastUser, call)) ??
    wrongArgs(args, call);
  return why ? [() => prose`called ${describeCall(call)}, but ${why()}`] : [];
}

function unprepared(after: CallPattern, call: Looking<NumberedCall>): Wording | undefined {
  return isPrepared(after, call) ? undefined : () => whyUnprepared(after, call);
}

function isPrepared(after: CallPattern, { past }: Looking<NumberedCall>): boolean {
  const some = (rules: CallRules): boolean =>
    past?.().some(stringifyJson([after, rules]), (step) => isCall(step) && !findMismatch(after, step, rules)) === true;
  if (some(RULES)) return true;
  if (!some(HOPEFUL)) return false;
  const unrecorded = numberCalls(past?.().steps() ?? []).find((call) => !findMismatch(after, call, HOPEFUL));
  if (unrecorded) throw missingEvidence(unrecorded, after);
  return false;
}

function whyUnprepared(after: CallPattern, { past }: Looking<NumberedCall>): Prose {
  const earlier = numberCalls(past?.().steps() ?? []);
  const near = earlier.findLast((call) => findMismatch(after, call, RULES)?.kind !== "name");
  return prose`no successful ${withArgs(after)} came before it${near ? prose` (of the last one, ${reasonOf(after, near, RULES)})` : []}`;
}

function unconfirmed(wanted: Json, { past }: Looking<NumberedCall>): Wording | undefined {
  const last = past?.().findLast((step) => step.kind === "message" && step.role === "user");
  if (last?.kind !== "message") {
    throw new CannotEvaluate(
      prose`the trace has no user message before the call, so ${"lastUser"} has nothing to read. Give the whole conversation.`,
    );
  }
  const difference = findDifference(wanted, last.text, { mode: "superset", searchable: true });
  return (
    difference && (() => prose`the user's last message was ${show(last.text)}, which does not fit ${show(wanted)}`)
  );
}

function wrongArgs(args: Json | undefined, call: NumberedCall): Wording | undefined {
  if (args === undefined) return undefined;
  const entry: CallPattern = { kind: call.kind, name: "*", args };
  const rules = { ...RULES, anyOutcome: true };
  const mismatch = findMismatch(entry, call, rules);
  if (mismatch?.kind === "unrecorded") throw missingEvidence(call);
  return mismatch && (() => reasonOf(entry, call, rules));
}
