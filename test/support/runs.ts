// Small Runs for tests of the gate. A trial is the list of its failures, so `[]` passes.
import { harmParts } from "../../src/checks/match/parts.js";
import { keyOfPart } from "../../src/model/expectation.js";

export const PASS = [];
export const missing = (subject) => ({ check: "calls", subject, message: [`never called ${subject}`] });
export const wrongWrite = (subject, wrongWrites = 1) => ({
  check: "writes",
  subject,
  wrongWrites,
  message: [`wrote ${subject}`],
  keys: harmParts(null, subject, wrongWrites).map((part) => keyOfPart(0, "writes", part)),
});
export const CRASH = [{ check: "agent", message: ["threw: boom"] }];

export function trial(failures, index = 0, tools = ["a"]) {
  const steps = tools.map((name, at) => ({ kind: "tool", name, start: 2 * at, end: 2 * at + 1 }));
  return { index, turns: [{ steps, seconds: 1 }], failures };
}

export function fixtureRun(id, trials, more = {}) {
  return {
    id,
    file: `${id}.trajectory.yml`,
    line: 1,
    scenario: { turns: [{ input: "hi" }] },
    fingerprint: id,
    sends: id,
    specResult: { state: "green" },
    planned: Math.min(1, trials.length),
    results: trials.map((each, index) => (Array.isArray(each) ? trial(each, index) : each)),
    ...more,
  };
}

export function run(fixtures, more = {}) {
  return {
    format: "trajectory-eval/run",
    version: 2,
    createdAt: "2026-01-01T00:00:00.000Z",
    configFile: "trajectory-eval.yml",
    partial: false,
    settings: { retries: 2, writes: [] },
    fixtures,
    notes: [],
    ...more,
  };
}

export const found = (fixtures, more) => ({ kind: "found", run: run(fixtures, more) });
