import { prose } from "../util/prose.js";
import type { Check } from "./check.js";
import { describeDifference, show } from "./match/difference.js";
import { findErrorDifference } from "./match/value.js";

export const throws: Check = {
  name: "throws",
  run({ expect, turn: { abort, output } }) {
    if (expect.throws === undefined) return [];
    if (abort === undefined) return [{ message: prose`expected it to end in an error, but it gave ${show(output)}` }];
    const difference = findErrorDifference(expect.throws, abort.message);
    return difference ? [{ message: prose`threw another error: ${describeDifference(difference)}` }] : [];
  },
};
