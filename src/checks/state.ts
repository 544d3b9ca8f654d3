import { isMatcher } from "../model/pattern.js";
import { isObject, type Json } from "../util/json.js";
import { prose } from "../util/prose.js";
import { CannotEvaluate, defineCheck } from "./check.js";
import { childOf, describeDifference } from "./match/difference.js";
import { failedFields, fieldsOf } from "./match/fields.js";
import { findDifferenceAfter } from "./match/flow.js";
import { pattern, readValuePattern } from "./written.js";

declare module "../model/fixture.schema.js" {
  interface Checks {
    state: Json;
  }
}

export const state = defineCheck({
  key: "state",
  schema: pattern.describe("The end state. Objects match partially, and `$added` names a list's new items."),
  read: (written, place) => readValuePattern(written, place, true),
  reads: () => ["state"],
  definitions: (wanted) => fieldsOf(wanted),
  grade(wanted, { turn, stateBefore }) {
    if (turn.state === undefined) {
      throw new CannotEvaluate(
        prose`the agent reported no end state. Keep it in ${"ctx.state"}, or answer with ${"{ trajectory, state }"}.`,
      );
    }
    // Each top-level key has its own verdict, so that one that was already wrong cannot hide another.
    const parts: [string | undefined, Json][] =
      isObject(wanted) && isObject(turn.state) && !isMatcher(wanted)
        ? Object.entries(wanted).map(([key, field]) => [key, { [key]: field as Json }])
        : [[undefined, wanted]];
    return parts.flatMap(([subject, part]) => {
      const requireBefore = (): void => {
        if (turn.ownState && !isStated(stateBefore, subject)) throw unknownBefore(subject);
      };
      const rules = { mode: "superset", before: stateBefore, searchable: true, requireBefore } as const;
      const difference = findDifferenceAfter(turn.past, part, turn.state, rules);
      if (difference === undefined) return [];
      const fails = failedFields(part, turn.state, rules, turn.past).map((of) => ({ of }));
      return [{ message: describeDifference(difference, "state"), subject, fails }];
    });
  },
});

/** Whether the fixture says what this part of the world began as. `state: {}` says that all of it was empty. */
function isStated(before: Json | undefined, key: string | undefined): boolean {
  if (key === undefined || !isObject(before)) return before !== undefined;
  return childOf(before, key) !== undefined || Object.keys(before).length === 0;
}

function unknownBefore(key: string | undefined): CannotEvaluate {
  const example = key === undefined ? "state: []" : `state: { ${key}: [] }`;
  return new CannotEvaluate(
    prose`${"$added"} cannot tell new items from old: the agent reports a state of its own, and the fixture does not say what ${key ?? "state"} held before. Beside ${"input"}, list the items that it starts with, or write ${example} for none.`,
  );
}
