import { expect, test } from "vitest";
import { pathDiff, pathTaken } from "./path.js";
import { renderTrajectory } from "./trace.js";

const stepsOf = (...calls) =>
  calls.map((call, at) => ({ kind: "tool", args: {}, start: 2 * at, end: 2 * at + 1, ...call }));
const trialOf = (steps) => ({ turns: [{ steps }], failures: [] });
const steps = stepsOf(
  { name: "ask", id: "1", agent: "Desk" },
  { name: "pay", parent: "1", agent: "Billing", outcome: "pending" },
  { name: "log", inner: true, outcome: "unknown" },
  { name: "mail", namespace: "post", outcome: "unknown", error: "too slow" },
);

test("a path says which calls wait, are unknown, are inner or are a sub-agent's", () => {
  expect(pathTaken(trialOf(steps)).map(({ text }) => text)).toEqual([
    "ask {}",
    "pay {} (by Billing, within ask) → pending: awaits approval",
    "log {} (inner) → unknown: no result",
    "mail {} → unknown: too slow",
  ]);
});

test("a call that no longer finishes is a change, unless its trace records no results", () => {
  const diff = (more) =>
    pathDiff(trialOf(stepsOf({ name: "pay" })), trialOf(stepsOf({ name: "pay", outcome: "unknown", ...more })));
  expect(diff({}).map(({ mark }) => mark)).toEqual(["-", "+"]);
  expect(diff({ noResults: true })).toBeUndefined();
});

test("show says the same, and counts them", () => {
  const text = renderTrajectory({ steps }, { color: false });
  for (const part of ["pay {} (by Billing, within ask)", "→ pending", "post.mail", "1 pending · 2 unknown"]) {
    expect(text).toContain(part);
  }
});
