import { expect, test } from "vitest";
import { tool, verdicts } from "../../test/support/grading.js";

test.each([
  [7, "7", 1],
  ["7", 7, 1],
  [7.5, "7.50", 1],
  [[{ id: 7 }], [{ id: "7" }], 1],
  [{ $gte: 100 }, "700", 1],
  [{ $gte: "100" }, 700, 1],
  [{ $gte: "2026" }, "2026-03-01", 1],
  [{ $oneOf: ["6", 7] }, "7", 1],
  [{ $contains: 7 }, ["6", "7"], 1],
  [{ $regex: "^7" }, 70, 1],
  [7, "70", 0],
  [7, "007", 0],
  [0, "", 0],
  [{ $gte: 100 }, "9", 0],
  [{ $not: 7 }, "7", 0],
])("never %j, on %j, has %i failures", async (pattern, sent, failures) => {
  const never = [{ tool: "pay", args: { bill: pattern } }];
  expect(await verdicts({ never }, [tool("pay", { bill: sent })])).toHaveLength(failures);
});
