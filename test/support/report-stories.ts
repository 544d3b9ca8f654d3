// Stories for the tests of the HTML report. The real checks grade their trials, and the real store clips them.
import { gradeAttempt } from "../../src/checks/grade.js";
import { outlineOf } from "../../src/model/outline.js";
import { clipTrial } from "../../src/privacy/clipping.js";
import { parseExpect } from "../../src/suite/parse-expect.js";
import { prose } from "../../src/util/prose.js";
import { BREAKS, bad, good, PASSES, scenarioOf, story, tool, trial } from "./scenes.js";

const writes = ["book", "cancel"];
export const RULES = [
  { name: "look-first", line: 12, when: [{ kind: "tool", name: "cancel" }], after: { kind: "tool", name: "lookup" } },
];
const expects = (block) => parseExpect(block, { writes });
const turn = (calls, more) => trial(calls, {}, more).turns[0];
const talk = (turns, more) => ({ index: 0, turns, failures: [], ...more });

async function told(id, scenario, base, head, more = {}) {
  const grade = async (attempt) => clipTrial(await gradeAttempt(scenario, attempt, { writes, rules: RULES }), scenario);
  const [before, after] = await Promise.all([base, head].map((attempts) => Promise.all(attempts.map(grade))));
  return story(id, { base: before, head: after, scenario, ...more });
}

const [search, lookup] = [tool("search", { day: "Tue" }), tool("lookup", { booking: 7 })];
const book = (room) => tool("book", { room });
const BOOKS_A = { writes: [{ tool: "book", args: { room: "A" } }] };
const twoTurns = (first, second) => ({
  turns: [
    { input: "What is free?", expect: expects(first) },
    { input: "Book A.", expect: expects(second) },
  ],
});
const booksInTwo = talk([turn([search, lookup]), turn([book("A")])]);
const SEARCHES = scenarioOf({ calls: ["search"] });
const withState = (id, before, after) => {
  const attempt = trial([search], {}, { state: after });
  return told(id, { ...SEARCHES, state: before }, [attempt], [attempt]);
};
const reads = Array.from({ length: 150 }, (_, page) => tool("search", { page }));
const orders = (...ids) => ids.map((id) => ({ id, item: `item ${id}`, paid: true }));
const failedMark = { failed: ["0.agent"] };
const outage = { cause: prose`${"api.example.com"} answered 529` };
const forbidding = scenarioOf({ never: ["book"] });
const harmful = await gradeAttempt(forbidding, trial([search, book("B")]), { writes });
const harmless = await gradeAttempt(forbidding, trial([search]), { writes });
const HISTORY = [{}, {}, failedMark, {}, {}];
const delegating = trial([
  tool("delegate", { to: "researcher" }, { id: "d", agent: "planner", start: 0, end: 9 }),
  tool("browse", { url: "rooms" }, { id: "b", parent: "d", agent: "researcher", start: 1, end: 8 }),
  tool("authorize", {}, { parent: "b", agent: "researcher", inner: true, start: 2, end: 3 }),
  ...[
    tool("search", {}, { error: "503 Service Unavailable" }),
    tool("approve", { room: "A" }, { outcome: "pending" }),
    tool("notify", {}, { outcome: "unknown" }),
    tool("log", {}, { outcome: "unknown", noResults: true }),
  ].map((call, at) => ({ ...call, agent: "planner", start: 10 + at, end: 10 + at })),
]);
const said = (input, calls, output) => turn(calls, { input, output });
const opening = said("I want to drop a booking.", [], "Which one?");

export const STORIES = await Promise.all([
  told(
    "differs-by-trial",
    scenarioOf({ calls: ["search", "lookup"] }, { calls: 7 }),
    [trial([search, lookup])],
    [trial([lookup]), trial([search]), trial([search, lookup])],
    { description: "Both lookups come before an answer." },
  ),
  withState("state/shifted", { orders: orders(1, 2, 3) }, { orders: orders(2, 3, 4) }),
  withState("state/clipped", { orders: orders(1) }, { orders: orders(1), notes: "x".repeat(200_000) }),
  withState("state/unknown-before", undefined, { orders: orders(1) }),
  told(
    "throws-at-once",
    twoTurns({ calls: ["search"] }, BOOKS_A),
    [booksInTwo],
    [talk([turn([search], { abort: { kind: "throw", message: "rooms is undefined" } })])],
  ),
  told(
    "long-values",
    SEARCHES,
    [trial([search])],
    [trial([{ ...search, result: "r".repeat(9000) }], {}, { output: `${"o".repeat(9000)} the end` })],
  ),
  told(
    "wrong-write",
    twoTurns({ calls: ["search"] }, BOOKS_A),
    [booksInTwo],
    [talk([turn([search, lookup]), turn([book("A"), book("B"), book("C")])])],
  ),
  told(
    "wrong-write-as-on-base",
    scenarioOf(BOOKS_A, {}, writes),
    [trial([...reads, book("B"), ...reads])],
    [trial([...reads, book("B"), ...reads])],
  ),
  told("delegates", scenarioOf({ calls: ["delegate"] }), [delegating], [delegating]),
  told(
    "simulated",
    {
      user: { goal: "Cancel booking 7.", maxTurns: 4 },
      turns: [{ input: null }],
      expect: expects({ calls: ["cancel"] }),
    },
    [talk([opening, said("Number 7.", [lookup, tool("cancel", {})], "Done.")], { user: { ending: "goal-met" } })],
    [
      talk([opening, said("Number 7.", [tool("cancel", {})], "<b>Gone</b>, I think.")], {
        user: { ending: "gave-up" },
      }),
    ],
  ),
  story("model/sees", {
    ...BREAKS,
    here: { nowSees: { what: ["the system prompt"], how: prose`was ${"Be thorough"}, and is now ${"Be quick"}` } },
  }),
  story("model/reused", {
    base: [good],
    head: [{ ...good, models: "reused" }],
    here: { reuse: { failed: [], seconds: 1, standing: { passes: 1, trials: 1 } } },
  }),
  story("model/drifted", { ...BREAKS, here: { drifted: true } }),
  story("history", { ...PASSES, history: HISTORY, here: { history: undefined } }),
  story("outline", { base: [good], head: [outlineOf(good), outlineOf(bad)] }),
  story("void", {
    base: [harmless],
    head: [harmless],
    scenario: forbidding,
    here: {
      voided: [
        { ...harmless, outage, turns: [] },
        { ...harmful, outage },
      ],
    },
  }),
]);

/** It passes only because it no longer expects the call that was dropped. */
export const LOOSENED = story("loosened", {
  base: [good],
  head: [{ ...bad, failures: [] }],
  here: { scenario: scenarioOf({ calls: ["getPullRequest"] }) },
});
