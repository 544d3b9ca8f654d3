import type { Check, Evidence } from "../../checks/check.js";
import { looksBack } from "../../checks/match/flow.js";
import type { CallPattern, Expect } from "../../model/fixture.js";
import { isMatcher } from "../../model/pattern.js";
import { type Call, isCall, isNamed } from "../../model/trajectory.js";
import { stepsOf, type Trial } from "../../model/trial.js";
import { REDACTED } from "../../privacy/redact.js";
import { isObject, type Json, own as ownField, stringifyJson } from "../../util/json.js";
import { nameMatches } from "../../util/text.js";

/** What redaction and clipping leave in the place of what they took. */
const MARKS = [REDACTED, " [clipped from "];

/**
 * Whether a stored value that the check would compare is not the real one, in the base's fixture or in the trial.
 * A clipped tool result, the usual case, touches no check.
 */
export function restsOnAlteredValues(check: Check, expects: readonly Expect[], trial: Trial): boolean {
  if (trial.outline) return true;
  const values = expects.map((expect) => expect[check.key]);
  if (stringifyJson(values).includes(REDACTED)) return true;
  const entries = check.entries && values.flatMap((value) => check.entries?.(value) ?? []);
  const kinds = new Set(values.flatMap((value) => check.reads(value)));
  // Results and messages are clipped as a rule, and that does not mark the trial.
  const suspect = [...kinds].filter((kind) => trial.altered || kind === "results" || kind === "messages");
  const evidence = stringifyJson(suspect.map((kind) => evidenceOf(kind, trial, entries)));
  return MARKS.some((mark) => evidence.includes(mark));
}

/** Whether the names of the calls are the real ones, so that a missing or extra call shows whatever became of the values. */
export function keepsNames(entries: readonly CallPattern[], trial: Trial): boolean {
  return ![...entries, ...stepsOf(trial).filter(isCall)].some(({ name }) => name.includes(REDACTED));
}

/** Equal apart from redacted words. Which of a fixture's words are redacted depends on what its trials showed. */
export function equalApartFromSecrets(one: string, other: string): boolean {
  const [words = [], others = []] = [one, other].map((text) => text.split(/[\s",]+|(?<=":)/));
  const fits = (word: string, at: number): boolean => word === others[at] || `${word} ${others[at]}`.includes(REDACTED);
  return one === other || (words.length === others.length && words.every(fits));
}

/** A password beside the arguments that an entry names does not touch it. */
function comparedPart(pattern: Json | undefined, args: Json | undefined): unknown {
  if (pattern === undefined) return null;
  if (!isObject(pattern) || isMatcher(pattern) || !isObject(args)) return args;
  return [Object.keys(args), Object.keys(pattern).map((key) => ownField(args, key))];
}

function evidenceOf(kind: Evidence, trial: Trial, entries: readonly CallPattern[] | undefined): unknown[] {
  const calls = stepsOf(trial).filter(isCall);
  if (kind === "path") return calls.map(({ name, agent }) => [name, agent]);
  if (kind === "results") {
    const isRead = (call: Call): boolean =>
      !entries?.some(({ result }) => result !== undefined) ||
      entries.some(
        ({ name, result, args }) =>
          (result !== undefined && isNamed(call, name)) || looksBack([args ?? null, result ?? null]),
      );
    return calls.filter(isRead).map((call) => "result" in call && call.result);
  }
  if (kind === "messages") return stepsOf(trial).map((step) => "text" in step && step.text);
  if (kind === "state") return [trial.stateBefore, ...trial.turns.flatMap((turn) => [turn.state, turn.repeat?.state])];
  if (kind !== "arguments") return kind === "repeat" ? [] : trial.turns.map((turn) => turn[kind]);
  return calls.map((call) => {
    const own = entries?.filter(({ name }) => nameMatches(name, call.name));
    return [
      own === undefined ? call.args : own.map(({ args }) => comparedPart(args, call.args)),
      (own?.some(({ error }) => error !== undefined && error !== true) ?? true) && call.error,
    ];
  });
}
