import { expect, test } from "vitest";
import { findDifference } from "./value.js";

test.each([
  [{ $regex: "^Re" }, "Review", "A review"],
  [{ $contains: "view" }, "Review", "Revise"],
  [{ $contains: { id: 2 } }, [{ id: 1 }, { id: 2, more: true }], [{ id: 1 }]],
  [{ $oneOf: [1, { $gte: 5 }] }, 7, 3],
  [{ $gte: 6, $lte: 8 }, 6, 9],
  [{ $gte: 6 }, 7, "7"],
  [{ $lte: "2026-10-28" }, "2026-10-27", "2026-11-01"],
  [{ $any: true }, null, undefined],
  [{ $absent: true }, undefined, null],
  [{ $length: { $gte: 2 } }, [1, 2], [1]],
  [{ $unordered: [{ $gte: 1 }, 2] }, [2, 1], [1, 1]],
  [{ $not: { $contains: "error" } }, "fine", "an error"],
  [{ $literal: { $any: true } }, { $any: true }, 1],
  ["회의실".normalize("NFC"), "회의실".normalize("NFD"), "회의"],
  [
    [1, 2],
    [1, 2],
    [2, 1],
  ],
  [{}, { extra: 1 }, []],
  ["2026-10-28T14:00+09:00", "2026-10-28T05:00:00.000Z", "2026-10-28T05:00:00.000001Z"],
  ["2026-03-02T00:00Z", "2026-03-01T23:00-01", "2026-02-30T00:00Z"],
  [{ $oneOf: ["2026-10-28T14:00+09:00"] }, "2026-10-28T05:00Z", "2026-10-28T14:00"],
  [{ $unordered: [0.3, "2026-10-28T05:00Z"] }, ["2026-10-28T14:00+09:00", 0.1 + 0.2], ["2026-10-28T05:00", 0.3]],
  [{ $gte: "2026-10-28T13:00+09:00", $lte: "2026-10-28T17:00+09:00" }, "2026-10-28T05:00Z", "2026-10-28T14:00Z"],
  [{ $gte: "2026-10-28T13:00+09:00" }, "2026-10-30T00:00", "2026-10-28T14:00"],
  [{ $lte: "2026-10-28T13:00" }, "2026-10-27T23:00Z", "2026-10-27T23:01Z"],
  [{ $lte: "2026-10-28T17:00" }, "2026-10-28 17:00:00", "2026-10-28 23:00"],
  [{ $gte: "2026-10-28T13:00Z" }, "2026-10-28T13:00:00.1Z", "tomorrow"],
  [{ $gte: "2026-10-28" }, "2026-10-28T01:00+09:00", "2026-10-27T23:00+09:00"],
  [{ $not: "2026-10-28T14:00" }, "2026-10-30T14:00Z", "2026-10-28T14:00+09:00"],
  [{ $not: { $gte: "2026-10-28T18:00" } }, "2026-10-20T19:00Z", "2026-10-28T19:00Z"],
  [{ $not: { $gte: "100" } }, 99, 500],
  [30.11, 50.1 - 19.99, 30.12],
  [0, 0.1 + 0.2 - 0.3, 1e-18],
  [{ $lte: 0.3 }, 0.1 + 0.2, 0.300000000000001],
  [{ $gte: 0 }, 0.3 - 0.2 - 0.1, -1e-12],
  [1234567890123460, 1234567890123460, 1234567890123459.5],
  [9007199254740991, 9007199254740991, 9007199254740990],
  [{ $contains: "10 kg net" }, "10\u00a0kg n\u00adet", "10kg net"],
  [{ $not: { $contains: "refund" } }, "fund", "re\u200bfund"],
  [{ $not: { $contains: "\u200b" } }, "ab", "a\u200bb"],
  [{ $not: { $regex: "^a b$" } }, "ab", "\u200ea\u202fb\u2069"],
  [{ $regex: "^(?!.*refund)" }, "fund", "re\u2060fund"],
  [{ $regex: "10\u00a0kg" }, "10 kg", "10kg"],
  [{ $not: { $regex: "[\\u200b-\\u200f]" } }, "ab", "a\u200cb"],
])("%j takes %j and refuses %j", (pattern, fitting, other) => {
  expect(findDifference(pattern, fitting, { mode: "superset" })).toBeUndefined();
  expect(findDifference(pattern, other, { mode: "superset" })).toBeDefined();
});

test("an old item that is only spelt anew is not added", () => {
  const rules = { mode: "superset", before: [{ at: "2026-10-28T14:00+09:00", sum: 0.3 }] };
  expect(findDifference({ $added: [] }, [{ at: "2026-10-28T05:00Z", sum: 0.1 + 0.2 }], rules)).toBeUndefined();
  expect(findDifference({ $added: [] }, [{ at: "2026-10-28T14:00Z", sum: 0.3 }], rules)).toBeDefined();
});
