// Where in a trial its failures lie. Stored runs of every version say so in words alone: "at step 2 of turn 3".

import { type Call, isCall, mayHaveRun } from "../../model/trajectory.js";
import type { Failure, Trial } from "../../model/trial.js";
import { stringifyJson } from "../../util/json.js";
import { memo } from "../../util/memo.js";
import { plainText } from "../../util/prose.js";
import { harmWord } from "../harm.js";
import { clippedOf } from "./clipped.js";

export interface Blame {
  /** For each call that a failure is about, a few words on each fault. */
  calls: Map<Call, string[]>;
  /** The turns that failed, counted from 0. */
  turns: Set<number>;
}

/** The nearest call to an entry that got none has done no wrong. */
const PLACE = /(?<!nearest,) at step (\d+)(?: of turn (\d+))?/;
const OTHERS = /, and (\d+) more(?: like it)?$/;

export function blameIn(trial: Trial): Blame {
  const blame: Blame = { calls: new Map(), turns: new Set() };
  for (const failure of trial.failures) {
    if (failure.turn !== undefined) blame.turns.add(failure.turn);
    // A judge's words are a model's.
    const words = failure.check === "judge" ? "" : failure.message.filter((part) => typeof part === "string").join("");
    const [, step, turnNumber] = PLACE.exec(words) ?? [];
    if (step === undefined) continue;
    const turn = turnNumber === undefined ? (failure.turn ?? 0) : Number(turnNumber) - 1;
    const passes = trial.turns
      .slice(turn, turnNumber === undefined ? turn + 1 : undefined)
      .map((each) => (failure.check === "idempotent" ? each.repeat : each));
    const calls = passes.flatMap((pass) => pass?.steps.filter(isCall) ?? []);
    const first = callMeant(failure, calls, Number(step));
    if (first === undefined) continue;
    const later = calls.slice(calls.indexOf(first) + 1);
    blame.turns.add(turn);
    const count = Number(OTHERS.exec(words)?.[1] ?? 0);
    const alike = later.filter(
      (call) => call.name === failure.subject && (failure.check === "never" || mayHaveRun(call)),
    );
    // A failure names only its first call. The others are known when no later call of that tool can be innocent.
    const isKnown = count > 0 && alike.length === count;
    const fault = `${faultOf(failure, words)}${count > 0 && !isKnown ? `, first of ${count + 1}` : ""}`;
    for (const call of [first, ...(isKnown ? alike : [])]) memo(blame.calls, call, () => []).push(fault);
  }
  for (const [index, { steps }] of trial.turns.entries()) {
    if (steps.some((step) => isCall(step) && blame.calls.has(step))) blame.turns.add(index);
  }
  return blame;
}

/**
 * A check may number only some of the calls, and a stored trace may have lost its model calls. So the number must agree
 * with the name and the arguments that the failure quotes: no mark is better than one on the wrong call.
 */
function callMeant({ message }: Failure, calls: readonly Call[], step: number): Call | undefined {
  const place = message.findIndex((part) => typeof part === "string" && part.startsWith(" at step "));
  const quoted = message[place - 2] === " with " ? plainText(message.slice(place - 1, place)).replace(/…$/, "") : "";
  const fits = ({ name, args }: Call): boolean => {
    const isNamed = message.some((part) => typeof part !== "string" && part.code.includes(name.slice(0, 100)));
    if (!isNamed || quoted === "" || args === undefined || clippedOf(args)) return isNamed;
    const sent = stringifyJson(args);
    // A secret may be marked in the one otherwise than in the other.
    return sent.startsWith(quoted) || `${sent}${quoted}`.includes("[redacted]");
  };
  const numbered = calls[step - 1];
  if (numbered && (fits(numbered) || numbered.name === "") && (quoted === "" || numbered.kind === "tool"))
    return numbered;
  const others = calls.filter((call) => call.kind === "tool" && fits(call));
  return quoted !== "" && others.length === 1 ? others[0] : undefined;
}

function faultOf(failure: Failure, words: string): string {
  if (failure.rule !== undefined) return `broke the rule ${failure.rule}`;
  // A conversation's check does not count again a write that a turn's has counted.
  const isWrite = failure.check === "idempotent" || words.startsWith("made a wrong write");
  return harmWord(failure) ?? (isWrite ? "wrong write" : `fails ${failure.check}`);
}
