import type { Json } from "../util/json.js";
import { isObject } from "../util/json.js";
import { prose } from "../util/prose.js";
import { defineCheck } from "./check.js";
import { describeDifference, show } from "./match/difference.js";
import { failedFields, fieldsOf } from "./match/fields.js";
import { findDifferenceAfter } from "./match/flow.js";
import { pattern, readValuePattern } from "./written.js";

declare module "../model/fixture.schema.js" {
  interface Checks {
    output: Json;
  }
}

export const output = defineCheck({
  key: "output",
  schema: pattern.describe(
    "The final answer. Text must be equal unless you use a matcher, and objects match partially.",
  ),
  read: (written, place) => readValuePattern(written, place, false),
  reads: () => ["output"],
  definitions: (wanted) => fieldsOf(wanted),
  grade(wanted, { turn }) {
    // Silence would satisfy `$not`, so only a fixture that asks for it may pass by it.
    if (turn.output === undefined && !(isObject(wanted) && wanted.$absent === true)) {
      return [
        { message: prose`gave no output, but expected ${show(wanted)}`, fails: fieldsOf(wanted).map((of) => ({ of })) },
      ];
    }
    const rules = { mode: "superset", searchable: true } as const;
    const difference = findDifferenceAfter(turn.past, wanted, turn.output, rules);
    if (difference === undefined) return [];
    return [
      {
        message: describeDifference(difference, "output"),
        fails: failedFields(wanted, turn.output, rules, turn.past).map((of) => ({ of })),
      },
    ];
  },
});
