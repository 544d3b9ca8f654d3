import * as z from "zod";
import type { CallPattern } from "../model/fixture.js";
import { precedes } from "../model/trajectory.js";
import { prose } from "../util/prose.js";
import { defineCheck, type Finding } from "./check.js";
import { alignCalls } from "./match/align.js";
import { type CallRules, findMismatch, missingEvidence, type NumberedCall, numberCalls } from "./match/call.js";
import { keyOf } from "./match/candidates.js";
import { describeCall, withArgs } from "./match/explain.js";
import { callList, readByEntries, readCalls, storedCalls } from "./written.js";

const RULES: CallRules = { argsMatch: "superset" };

declare module "../model/fixture.schema.js" {
  interface Checks {
    before: CallPattern[][];
  }
}

/** Both calls occur, and the first has succeeded before the second begins for the first time, however that one ends. */
export const before = defineCheck({
  key: "before",
  schema: z
    .array(callList.min(2))
    .min(1)
    .describe("Lists of calls. In each, every call occurs, and succeeds before the next begins."),
  stored: z.array(storedCalls),
  read: (written, place) =>
    Array.isArray(written) ? written.map((chain, index) => readCalls(chain, place.at(index)) ?? []) : undefined,
  reads: (chains) => readByEntries(chains.flat()),
  entries: (chains) => chains.flat(),
  definitions: (chains) =>
    chains.flatMap((chain) => chain.slice(1).map((second, at) => nameOfPair(chain[at] as CallPattern, second))),
  grade(chains, { turn }) {
    const calls = numberCalls(turn.steps);
    return chains.flatMap((chain) =>
      chain.slice(1).flatMap((second, index) => checkPair(chain[index] as CallPattern, second, calls)),
    );
  },
});

function nameOfPair(first: CallPattern, second: CallPattern): string {
  return `${keyOf(first)} → ${keyOf(second)}`;
}

function checkPair(first: CallPattern, second: CallPattern, calls: readonly NumberedCall[]): Finding[] {
  const find = (assumeUnrecorded: boolean): [NumberedCall | undefined, NumberedCall | undefined] => {
    const rules = { ...RULES, assumeUnrecorded };
    const [earlier] = calls.filter((call) => !findMismatch(first, call, rules)).sort((a, b) => a.end - b.end);
    const attempt = (doubtFits: boolean): NumberedCall | undefined =>
      calls.find((call) => call !== earlier && !findMismatch(second, call, { ...rules, anyOutcome: true, doubtFits }));
    // A call that only may be the second can come too early, but cannot show that the second was made.
    return [earlier, attempt(false) && attempt(true)];
  };
  const holds = ([a, b]: ReturnType<typeof find>): boolean => a !== undefined && b !== undefined && precedes(a, b);
  const [earlier, later] = find(false);
  const assumed = find(true);
  if (holds([earlier, later]) !== holds(assumed)) {
    const [call, entry] = assumed[0] === earlier ? [assumed[1], second] : [assumed[0], first];
    throw missingEvidence(call as NumberedCall, entry);
  }
  if (holds([earlier, later])) return [];

  const subject = nameOfPair(first, second);
  const place = { subject, line: first.line, fails: [{ of: subject }] };
  const wanted = prose`expected ${withArgs(first)} before ${withArgs(second)}`;
  if (earlier && later) {
    const how = precedes(later, earlier) ? "came first" : "began before it ended";
    return [{ ...place, message: prose`${wanted}, but ${describeCall(later)} ${[how]}` }];
  }
  const [reason] = alignCalls(earlier ? [first, second] : [first], calls, "superset", RULES);
  return [{ ...place, message: reason ? prose`${wanted}: ${reason.message}` : wanted }];
}
