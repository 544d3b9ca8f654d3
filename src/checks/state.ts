import { isMatcher } from "../model/pattern.js";
import { isObject, type Json } from "../util/json.js";
import { prose } from "../util/prose.js";
import { CannotEvaluate, defineCheck } from "./check.js";
import { describeDifference } from "./match/difference.js";
import { findDifference } from "./match/value.js";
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
      const difference = findDifference(part, turn.state, { mode: "superset", before: stateBefore, searchable: true });
      return difference ? [{ message: describeDifference(difference, "state"), subject }] : [];
    });
  },
});
