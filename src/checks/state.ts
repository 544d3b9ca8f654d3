import { isMatcher } from "../model/pattern.js";
import { isObject, type Json } from "../util/json.js";
import { prose } from "../util/prose.js";
import { CannotEvaluate, type Check } from "./check.js";
import { describeDifference } from "./match/difference.js";
import { findDifference } from "./match/value.js";

export const state: Check = {
  name: "state",
  run({ expect: { state: pattern }, turn, stateBefore }) {
    if (pattern === undefined) return [];
    if (turn.state === undefined) {
      throw new CannotEvaluate(
        prose`the agent reported no end state. Keep it in ${"ctx.state"}, or answer with ${"{ trajectory, state }"}.`,
      );
    }
    // Each top-level key has its own verdict, so that one that was already wrong cannot hide another.
    const parts: [string | undefined, Json][] =
      isObject(pattern) && isObject(turn.state) && !isMatcher(pattern)
        ? Object.entries(pattern).map(([key, field]) => [key, { [key]: field as Json }])
        : [[undefined, pattern]];
    return parts.flatMap(([subject, part]) => {
      const difference = findDifference(part, turn.state, { mode: "superset", before: stateBefore, searchable: true });
      return difference ? [{ message: describeDifference(difference, "state"), subject }] : [];
    });
  },
};
