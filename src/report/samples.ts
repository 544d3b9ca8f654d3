// Builders for the tests of this folder.
import type { Comparison, FixtureComparison, Metrics, Side, Status } from "../model/comparison.js";
import { DEFAULT_CONFIG_FILE } from "../model/config.js";
import { type FixtureRun, RUN_FORMAT, RUN_VERSION, type Run } from "../model/run.js";
import type { Call, ToolCall } from "../model/trajectory.js";
import { passed, type Trial, tallyOf } from "../model/trial.js";
import type { Json } from "../util/json.js";
import { prose } from "../util/prose.js";
import type { ReportContext } from "./context.js";

export const context: ReportContext = { cli: "npx trajectory-eval", now: new Date("2026-10-27T12:00:00Z") };

export function tool(name: string, args?: Json, more: Partial<ToolCall> = {}): Call {
  return { kind: "tool", name, args, start: -1, end: -1, ...more };
}

/** Calls with no ticks of their own follow one another. */
export function trial(calls: Call[], more: Partial<Trial> = {}): Trial {
  const steps = calls.map((call, tick) => (call.start < 0 ? { ...call, start: tick, end: tick } : call));
  return { index: 0, turns: [{ steps, seconds: 0.1 }], failures: [], ...more };
}

export function side(id: string, results: Trial[], more: Partial<FixtureRun> = {}): Side {
  const fixture: FixtureRun = {
    id,
    file: `fixtures/${id}.trajectory.yml`,
    line: 1,
    scenario: { turns: [{ input: "" }] },
    fingerprint: "",
    specResult: { state: "unknown" },
    planned: 1,
    results,
    ...more,
  };
  return { ...tallyOf(results), fixture, example: results.find((result) => !passed(result)) ?? results[0] };
}

const pullRequest = { repo: "foo/bar", number: 34 };
const reviewer: Call = { kind: "model", name: "code-reviewer", start: -1, end: -1 };
export const good = trial([tool("getPullRequest", pullRequest), tool("getPullRequestDiff", pullRequest), reviewer]);
export const bad = trial([tool("getPullRequest", pullRequest), reviewer], {
  failures: [{ check: "calls", message: prose`never called ${"getPullRequestDiff"}`, line: 7 }],
});

export function compared(id: string, status: Status, more: Partial<FixtureComparison> = {}): FixtureComparison {
  const blocking = status === "newly-failing" || status === "failing";
  const [head, base] = [side(id, blocking ? [bad, bad, bad] : [good]), side(id, [good])];
  return { id, status, blocking, spec: "unknown", head, base, changedPath: false, notes: [], ...more };
}

export function run(more: Partial<Run> = {}): Run {
  return {
    format: RUN_FORMAT,
    version: RUN_VERSION,
    createdAt: "2026-10-27T09:30:00Z",
    commit: "9f3c2ab0000",
    configFile: DEFAULT_CONFIG_FILE,
    partial: false,
    settings: { retries: 2, writes: [] },
    fixtures: [],
    notes: [],
    ...more,
  };
}

export function comparison(fixtures: FixtureComparison[], more: Partial<Comparison> = {}): Comparison {
  const base: Metrics = {
    successRate: 1,
    successInterval: [0, 1],
    passAtK: [],
    passHatK: [1],
    toolCalls: 61,
    seconds: 1.2,
    wrongWrites: 0,
  };
  const verdict = fixtures.some(({ blocking }) => blocking) ? "blocked" : "pass";
  const metrics = verdict === "pass" ? base : { ...base, successRate: 11 / 12, passHatK: [11 / 12], toolCalls: 60 };
  return {
    verdict: fixtures.some(({ status }) => status === "error") ? "error" : verdict,
    errors: [],
    head: run(),
    baseline: { kind: "found", run: run({ commit: "41d07e60000", branch: "main" }) },
    storable: true,
    fixtures,
    metrics,
    shared: { fixtures: fixtures.length, base, head: metrics },
    notes: [],
    ...more,
  };
}

export function many(count: number, status: Status, more: Partial<FixtureComparison> = {}): FixtureComparison[] {
  return Array.from({ length: count }, (_, index) => compared(`${status}-${index}`, status, more));
}

const unloadable = trial([], {
  error: prose`could not load ${"dist/agent.js"}`,
  log: "\u001b[31mError: Cannot find module 'slack'\u001b[0m\r\n\tat dist/agent.js:1\r\n",
});
const booked = trial([tool("search", { day: "Tue" }, { error: "503" }), tool("book_room", { room: "A" })], {
  failures: [
    { check: "never", message: prose`called ${"book_room"}`, line: 9 },
    { check: "limits", message: prose`made 2 tool calls, over the limit of 1`, line: 11 },
  ],
  log: "falling back to room A",
});

export const SCENES = {
  "dropped-call": comparison([
    compared("digest/empty", "fixed", { base: side("digest/empty", [{ ...good, failures: bad.failures }]) }),
    compared("digest/weekly", "passing", { changedPath: true, base: side("digest/weekly", [trial([reviewer])]) }),
    compared("review-pr/reads-diff", "newly-failing", { spec: "green" }),
    ...many(10, "passing"),
  ]),
  clean: comparison(many(12, "passing")),
  "no-baseline": comparison([compared("book", "failing", { base: undefined, head: side("book", [booked]) })], {
    baseline: { kind: "absent", reason: prose`No run of ${"main"} is stored. Push to it to store one.` },
    head: run({ configFile: "apps/my bot/trajectory-eval.yml" }),
    shared: undefined,
  }),
  "shrunken-suite": comparison(
    [
      compared("greets", "passing", { change: "edited" }),
      compared("reviews", "flaky", { head: side("reviews", [bad, good]), spec: "green" }),
      compared("gone", "removed", { head: undefined }),
      compared("parked", "skipped", { head: side("parked", [], { skip: "waits for @octocat in #12" }) }),
    ],
    {
      baseline: {
        kind: "found",
        run: run({ commit: "41d07e60000", branch: "main", createdAt: "2026-10-20T00:00:00Z" }),
        standsInFor: { commit: "77aa01b0000", commitsBehind: 3 },
      },
    },
  ),
  "agent-error": comparison(["a", "b", "c"].map((id) => compared(id, "error", { head: side(id, [unloadable]) }))),
};
