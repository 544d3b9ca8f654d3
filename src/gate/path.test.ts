import { expect, test } from "vitest";
import { timed, tool } from "../../test/support/grading.js";
import { changedPath } from "./path.js";

const trials = (...calls) => [{ index: 0, failures: [], turns: [{ steps: timed(calls), seconds: 0 }] }];

test.each([
  [[tool("pay", {}, { outcome: "pending" })], true],
  [[tool("pay", {}, { outcome: "unknown", error: "timed out" })], true],
  [[tool("pay", {}, { namespace: "bank" })], true],
  [[tool("pay", {}, { outcome: "unknown", noResults: true })], false],
  [[tool("pay"), tool("helper", {}, { inner: true }), tool("asked", {}, { onlyInTraffic: true })], false],
])("from a call that succeeds, %j is another path: %s", (calls, changed) => {
  expect(changedPath(trials(...calls), trials(tool("pay")))).toBe(changed);
});
