// What a failure has in common with those of other fixtures: its message, less what is the fixture's own.
// Only known wordings lose anything, so a message of another shape is one cause with its exact repeats alone.

import type { FixtureComparison } from "../model/comparison.js";
import { definitionOf } from "../model/expectation.js";
import { isCall } from "../model/trajectory.js";
import { type Failure, stepsOf, type Trial } from "../model/trial.js";
import { stringifyJson } from "../util/json.js";
import { joinProse, type Prose, plainText, prose } from "../util/prose.js";
import { harmWord } from "./harm.js";
import { changesBetween, stopsOf } from "./path.js";

export interface Reading {
  /** Equal for one cause. */
  key: string;
  /** True of every fixture with this key. */
  summary: Prose;
}

/** One thing that is wrong with a fixture. */
export interface Symptom {
  /** In the fixture's own words. */
  message: Prose;
  /** The ways in which others may share it, the narrowest first. */
  readings: Reading[];
  /** Absent for an error, and for a path that changed and passes. */
  failure?: Failure;
}

/** In a template, `<0>` stands for the first name or value. */
type Rewrite = [pattern: RegExp, replacement: string];

const INCIDENTALS: Rewrite[] = [
  [/^turn \d+: |^missed a write: |^in reply \d+, |^expected [^:]* before [^:]*: (?=never called|called)/, ""],
  [/(?<=>)(?<!list it in <\d+>) with <\d+>/g, ""],
  [/, at step \d+(?: of turn \d+)?,|(?:, last)? at step \d+(?: of turn \d+)?/g, ""],
  [/^(made an unexpected call: .*), and \d+ more$/, "$1, and more"],
  [/, and \d+ more(?: like it)?$|, with \d+ more changes?$/, ""],
  [/^(gave no (?:output|reply)), but expected <\d+>$/, "$1"],
  [/^(expected it to end in an error), but it gave .*/, "$1, but it did not"],
  [/^(ran out of turns): .*/, "$1"],
  [/model request \d+/g, "a model request"],
  [/the recording <\d+> does not exist/, "the recording does not exist"],
];
const DIFFERENCE = /^(.*?)expected (?:(<\d+>) to be )?(.*), got (.*)$/;
const CHANGE = /^(.*?expected <\d+>)( to .*, but .*)$/;
/** These name a whole value, which can be wrong in unrelated ways. */
const WHOLES = ["output", "args", "result", "error", "state"];
const LIMITS: Record<string, string> = { toolCalls: "tool calls", modelCalls: "model calls", seconds: "time" };
/** A UUID, or a long run of letters and digits such as a request's id. */
const RANDOM_ID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|(?<![a-z\d])(?=[a-z]{0,99}\d)[a-z\d]{16,}/gi;
const TOKEN = /[\p{L}\p{N}_-]+/gu;

export function symptomsOf(fixture: FixtureComparison): Symptom[] {
  const trial = fixture.head?.example;
  if (trial === undefined) return [];
  if (trial.error) return [{ message: trial.error, readings: readingsOf(trial.error, fixture, lastErrorIn(trial)) }];
  if (trial.failures.length === 0) return fixture.changedPath ? pathChange(fixture, trial) : [];
  const failures = newsAmong(trial.failures, fixture.base?.example);
  // The failures of a stale recording are the parts of one sentence.
  const [stale, ...more] = failures.filter(({ check }) => check === "recording");
  return failures
    .filter((failure) => !more.includes(failure))
    .map((failure) => {
      const context = failure === stale ? more.map(({ message }) => plainText(message)).join("\n") : "";
      return { failure, message: failure.message, readings: failureReadings(failure, fixture, trial, context) };
    });
}

export function isHarm(failure: Failure): boolean {
  return harmWord(failure) !== undefined;
}

/** What base fails too is no cause of a fall. */
function newsAmong(failures: Failure[], base: Trial | undefined): Failure[] {
  const old = new Set(base?.failures.flatMap(({ keys = [] }) => keys));
  const news = failures.filter(({ keys }) => !keys?.length || keys.some((key) => !old.has(key)));
  return news.length > 0 ? news : failures;
}

function failureReadings(failure: Failure, fixture: FixtureComparison, trial: Trial, context: string): Reading[] {
  const { check, message, rule, subject, keys = [] } = failure;
  const definitions = keys
    .map(definitionOf)
    .join()
    .replace(/\d+\.#/g, "");
  if (rule !== undefined) return [reading(prose`broke the rule ${rule}`)];
  if (check === "limits" && subject) {
    const busiest = subject === "toolCalls" ? mostCalled(trial) : undefined;
    const how = busiest === undefined ? [] : prose`, with most going to ${busiest}`;
    return [reading(prose`went over the limit on ${[LIMITS[subject] ?? subject]}${how}`)];
  }
  if (check === "judge" && definitions) return [reading(["the judge finds the same rubric not met"], definitions)];
  // Graders in two folders may have one name.
  if (check === "grade") return readingsOf(message, fixture, definitions);
  // The message names only the first of the unexpected calls.
  if (/^made an unexpected call: .*, and \d+ more$/s.test(plainText(message))) {
    return readingsOf(
      message,
      fixture,
      keys
        .map((key) => key.split(":")[1])
        .sort()
        .join(),
    );
  }
  const crashed = check === "agent" && trial.turns.some(({ abort }) => abort?.kind === "crash");
  return readingsOf(message, fixture, crashed ? lastErrorIn(trial) : context);
}

function readingsOf(message: Prose, fixture: FixtureComparison, context: string): Reading[] {
  if (message.some((part) => typeof part === "string" && /<\d+>/.test(part))) return [reading(message, context)];
  const values: string[] = [];
  const whole = message.map((part) => (typeof part === "string" ? part : `<${values.push(part.code) - 1}>`)).join("");
  const template = INCIDENTALS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), whole);
  const filled = (text: string): Prose =>
    text.split(/<(\d+)>/).flatMap((piece, at): Prose => (at % 2 ? [{ code: values[Number(piece)] ?? "" }] : [piece]));
  /** The same field of any item. */
  const field = (slot: string): string => {
    const path = plainText(filled(slot)).replace(/\[(?:\d+|id=[^\]]*)\]/g, "[…]");
    return `<${values.push(path) - 1}>`;
  };
  const general = (slot: string): string => `<${values.push(withoutOwnIds(plainText(filled(slot)), fixture)) - 1}>`;
  const read = (...templates: string[]): Reading[] => templates.map((text) => reading(filled(text), context));

  const [, lead, place, wanted, got] = DIFFERENCE.exec(template) ?? [];
  if (lead !== undefined && got !== undefined) {
    const end = lead.endsWith("(") ? ")" : "";
    if (place === undefined || WHOLES.includes(plainText(filled(place)))) {
      const what = place ?? "it";
      const gave = `${lead}${what} was ${got}`;
      // Two errors are not one cause for having been meant as the same.
      const isError = lead.startsWith("threw") || plainText(filled(what)) === "error";
      const missed = isError ? [] : [`${lead}expected ${what} to be ${wanted}${end}`];
      return read(template, gave, `${lead}${what} was ${got.replace(/<\d+>/g, general)}`, ...missed);
    }
    const fault = got === `nothing${end}` ? "is missing" : wanted === "absent" ? "should be absent" : "is wrong";
    return read(`${lead}${field(place)} ${fault}${end}`);
  }
  const [, start, clauses] = CHANGE.exec(template) ?? [];
  if (start !== undefined && clauses !== undefined) {
    return read(start.replace(/<\d+>$/, field) + clauses.replace(/<\d+>/g, "…"));
  }
  const exact = reading(filled(template), context);
  const [, words, quoted] = /^(.*: )(<\d+>)$/.exec(template) ?? [];
  if (words === undefined || quoted === undefined || /(?:call|write|repeated): $/.test(words)) return [exact];
  return [exact, reading(filled(words + general(quoted)), withoutOwnIds(context, fixture))];
}

function reading(summary: Prose, context = ""): Reading {
  return { key: stringifyJson([plainText(summary), context]), summary };
}

/** An error's text without the ids that the fixture sent, or that differ every time. Other numbers may be what tells two errors apart. */
function withoutOwnIds(text: string, { head }: FixtureComparison): string {
  const sent = new Set(
    stringifyJson(head?.fixture.scenario.turns.map(({ input }) => input ?? null) ?? []).match(TOKEN),
  );
  return text
    .replace(RANDOM_ID, "…")
    .replace(TOKEN, (token) => (token.length > 2 && /\d/.test(token) && sent.has(token) ? "…" : token));
}

/** "Exited with code 1" says the same of any crash, so the log must agree too. */
function lastErrorIn({ log = "" }: Trial): string {
  return log.split("\n").findLast((line) => /^\s*[\w.]*(?:error|exception|fatal|panic)\b.{0,40}:/i.test(line)) ?? "";
}

/** The tool that has more than half of the calls, as in a loop. */
function mostCalled(trial: Trial): string | undefined {
  const names = stepsOf(trial).flatMap((step) => (isCall(step) && step.kind === "tool" ? step.name : []));
  const middle = names.toSorted()[names.length >> 1];
  return names.filter((name) => name === middle).length * 2 > names.length ? middle : undefined;
}

function pathChange({ base }: FixtureComparison, trial: Trial): Symptom[] {
  const changes = (base?.example && changesBetween(stopsOf(base.example), stopsOf(trial))) ?? [];
  const namesOf = (side: "added" | "removed"): Set<string> =>
    new Set(changes.flatMap((change) => (change[side] ? change.value.map(({ name }) => name) : [])).sort());
  const [added, removed] = [namesOf("added"), namesOf("removed")];
  const clause = (verb: string, names: string[]): Prose[] =>
    names.length > 0 ? [prose`${[verb]} ${joinProse(names.map((name) => prose`${name}`))}`] : [];
  const clauses = [
    ...clause(
      "gains",
      [...added].filter((name) => !removed.has(name)),
    ),
    ...clause(
      "loses",
      [...removed].filter((name) => !added.has(name)),
    ),
    ...clause(
      "differs at",
      [...added].filter((name) => removed.has(name)),
    ),
  ];
  const message = prose`the path ${joinProse(clauses, ", and ")}`;
  return clauses.length > 0 ? [{ message, readings: [reading(message)] }] : [];
}
