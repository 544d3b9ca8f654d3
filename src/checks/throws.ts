import type { Json } from "../util/json.js";
import { prose } from "../util/prose.js";
import { defineCheck } from "./check.js";
import { describeDifference, show } from "./match/difference.js";
import { checkErrorPattern } from "./match/operands.js";
import { findErrorDifference } from "./match/value.js";
import { errorPattern } from "./written.js";

declare module "../model/fixture.schema.js" {
  interface Checks {
    throws: Json;
  }
}

export const throws = defineCheck({
  key: "throws",
  schema: errorPattern.describe("The run must end in an error: true for any, a part of its message, or a matcher."),
  read(written, place, { block }) {
    if (!place.sound || written === false) return undefined;
    checkErrorPattern(written, place);
    if (block.output !== undefined) {
      place.report('"throws" and "output" cannot both hold: a run that throws has no output. Keep one.');
    }
    return written;
  },
  reads: () => ["abort"],
  fixtureOnly: "a trace does not show a throw. Use your test runner's own assertion.",
  grade(wanted, { turn: { abort, output } }) {
    if (abort === undefined) return [{ message: prose`expected it to end in an error, but it gave ${show(output)}` }];
    const difference = findErrorDifference(wanted, abort.message);
    return difference ? [{ message: prose`threw another error: ${describeDifference(difference)}` }] : [];
  },
});
