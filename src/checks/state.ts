import { isMatcher } from "../model/pattern.js";
import type { Turn } from "../model/trial.js";
import { isObject, type Json } from "../util/json.js";
import { prose } from "../util/prose.js";
import { CannotEvaluate, defineCheck, type Finding, type Scope } from "./check.js";
import { childOf, describeDifference } from "./match/difference.js";
import { failedFields, fieldsOf } from "./match/fields.js";
import { findDifferenceAfter } from "./match/flow.js";
import { harmParts } from "./match/parts.js";
import { countStrayItems } from "./match/stray-items.js";
import { pattern, readValuePattern } from "./written.js";

declare module "../model/fixture.schema.js" {
  interface Checks {
    state: Json;
  }
}

export const state = defineCheck({
  key: "state",
  schema: pattern.describe("The end state. Objects match partially, and lists by position and length."),
  read: (written, place) => readValuePattern(written, place, true),
  reads: () => ["state"],
  definitions: (wanted) => fieldsOf(wanted),
  grade: findWrongState,
  gradeAfterAbort: (wanted, scope) =>
    scope.turn.state === undefined || scope.turn.ownState
      ? []
      : findWrongState(wanted, scope).filter(({ wrongWrites }) => wrongWrites),
});

function findWrongState(wanted: Json, { turn, stateBefore, expect }: Scope): Finding[] {
  const actual = endStateOf(turn);
  // Each top-level key has its own verdict, so that one that was already wrong cannot hide another.
  const parts: [string | undefined, Json][] =
    isObject(wanted) && isObject(actual) && !isMatcher(wanted)
      ? Object.entries(wanted).map(([key, field]) => [key, { [key]: field as Json }])
      : [[undefined, wanted]];
  return parts.flatMap(([subject, part]): Finding[] => {
    const requireBefore = (matcher: string): void => {
      if (turn.ownState && !isStated(stateBefore, subject)) throw unknownBefore(matcher, subject);
    };
    const rules = { mode: "superset", before: stateBefore, searchable: true, requireBefore } as const;
    const difference = findDifferenceAfter(turn.past, part, actual, rules);
    if (difference === undefined) return [];
    const fails = failedFields(part, actual, rules, turn.past).map((of) => ({ of }));
    const message = describeDifference(difference, "state");
    const isKnown = !turn.ownState || isStated(stateBefore, subject);
    // Where `writes` lists the calls, it decides whether one with a wrong value was a wrong write.
    const strays = isKnown ? countStrayItems(part, stateBefore, actual, expect.writes !== undefined) : 0;
    if (strays === 0) return [{ message, subject, fails }];
    const by = subject ?? "state";
    return [{ message, subject: by, wrongWrites: strays, fails: [...fails, ...harmParts(null, by, strays)] }];
  });
}

export function endStateOf({ state }: Turn): Json {
  if (state !== undefined) return state;
  throw new CannotEvaluate(
    prose`the agent reported no end state. Keep it in ${"ctx.state"}, answer with ${"{ trajectory, state }"}, or read it with ${"world.probe"}.`,
  );
}

/** Whether the fixture says what this part of the world began as. `state: {}` says that all of it was empty. */
export function isStated(before: Json | undefined, key: string | undefined): boolean {
  if (key === undefined || !isObject(before)) return before !== undefined;
  return childOf(before, key) !== undefined || Object.keys(before).length === 0;
}

function unknownBefore(matcher: string, key: string | undefined): CannotEvaluate {
  const example = key === undefined ? "state: []" : `state: { ${key}: [] }`;
  return new CannotEvaluate(
    prose`${matcher} cannot tell new items from old: the agent reports a state of its own, and the fixture does not say what ${key ?? "state"} held before. Beside ${"input"}, list the items that it starts with, or write ${example} for none.`,
  );
}
