import { isObject } from "../util/json.js";
import { prose } from "../util/prose.js";
import type { Check } from "./check.js";
import { describeDifference, show } from "./match/difference.js";
import { findDifference } from "./match/value.js";

export const output: Check = {
  name: "output",
  run({ expect: { output: pattern }, turn }) {
    if (pattern === undefined) return [];
    // Silence would satisfy `$not`, so only a fixture that asks for it may pass by it.
    if (turn.output === undefined && !(isObject(pattern) && pattern.$absent === true)) {
      return [{ message: prose`gave no output, but expected ${show(pattern)}` }];
    }
    const difference = findDifference(pattern, turn.output, { mode: "superset", searchable: true });
    return difference ? [{ message: describeDifference(difference, "output") }] : [];
  },
};
