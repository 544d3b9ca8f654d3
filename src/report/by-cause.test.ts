import { describe, expect, it } from "vitest";
import {
  BREAKS,
  bad,
  context,
  good,
  graded,
  many,
  PASSES,
  scenarioOf,
  scene,
  story,
  tool,
  trial,
  WAVERS,
} from "../../test/support/scenes.js";
import { plainText, prose } from "../util/prose.js";
import { annotationsOf } from "./annotations.js";
import { entriesByCause } from "./by-cause.js";
import { renderComment, renderSummary } from "./comment.js";
import { scoreOf } from "./score.js";
import { renderTerminal } from "./terminal.js";

const WRITES = ["refund"];

/** A new fixture, graded by the real checks, so that a change in their wording shows here. */
async function failing(id, block, calls, turn = {}, { input = "", ...more } = {}) {
  const scenario = scenarioOf(block, {}, WRITES);
  scenario.turns[0].input = input;
  return story(id, { scenario, head: [await graded(scenario, trial(calls, more, turn), WRITES)] });
}

async function entriesOf(...stories) {
  const { fixtures } = await scene(await Promise.all(stories));
  return entriesByCause(fixtures).map(({ fixtures, causes }) =>
    [fixtures.map(({ id }) => id).join(""), ...causes.map(({ message }) => plainText(message))].join(": "),
  );
}

const get = (args) => ({ calls: [{ tool: "get", args }] });
const ending = (kind, message) => ({ abort: { kind, message } });
const ANY = { calls: ["get"] };

describe("one cause", () => {
  it("is a tool that was never called, whatever asked for it", async () => {
    expect(
      await entriesOf(
        failing("a", get({ id: 1 }), []),
        failing("b", { ...get({ id: 2 }), before: [["get", "put"]] }, [tool("put")]),
        failing("c", { calls: ["put"] }, []),
      ),
    ).toEqual(["ab: never called get", "c"]);
  });

  it("is one argument of one tool, wrong in the same way", async () => {
    expect(
      await entriesOf(
        failing("a", get({ id: 1 }), [tool("get", { id: 7 })]),
        failing("b", get({ id: { $gte: 5 } }), [tool("find"), tool("get", { id: 2 })]),
        failing("c", get({ id: 1 }), [tool("get", {})]),
        failing("d", get({ id: 2 }), [tool("get", {})]),
        failing("e", get({ day: 1 }), [tool("get", { day: 7 })]),
        failing("f", { calls: [{ tool: "put", args: { id: 1 } }] }, [tool("put", { id: 7 })]),
      ),
    ).toEqual(["ab: called get, but id is wrong", "cd: called get, but id is missing", "e", "f"]);
  });

  it("is one forbidden tool, or one wrong write, and comes before a larger group", async () => {
    const refunds = (amount) => ({ writes: [{ tool: "refund", args: { amount } }] });
    expect(
      await entriesOf(
        ...["a", "b", "c"].map((id) => failing(id, ANY, [])),
        failing("d", { never: ["drop*"] }, [tool("dropUser", { id: 1 })]),
        failing("e", { never: ["dropUser"] }, [tool("get"), tool("dropUser", { id: 2 }), tool("dropUser")]),
        failing("f", { never: ["drop*"] }, [tool("dropTable")]),
        failing("g", refunds(1), [tool("refund", { amount: 10 })]),
        failing("h", refunds(2), [tool("refund", { amount: 20 })]),
      ),
    ).toEqual([
      "de: made a forbidden call: dropUser",
      "gh: made a wrong write: refund (amount is wrong)",
      "f",
      "abc: never called get",
    ]);
  });

  it("is one throw, but for the ids that the fixture sent", async () => {
    expect(
      await entriesOf(
        failing("a", ANY, [], ending("throw", "no order A-17"), { input: "Refund A-17" }),
        failing("b", ANY, [], ending("throw", "no order B-29"), { input: "Where is B-29?" }),
        failing("c", ANY, [], ending("throw", "HTTP 429")),
        failing("d", ANY, [], ending("throw", "HTTP 500")),
      ),
    ).toEqual(["ab: the agent threw: no order …", "c", "d"]);
  });

  it("is no crash whose log tells of another error", async () => {
    const crash = (id, log) => failing(id, ANY, [], ending("crash", "exit code 1"), { log });
    expect(
      await entriesOf(crash("a", "a\nKeyError: 'x'"), crash("b", "b\nKeyError: 'x'"), crash("c", "OSError: full")),
    ).toEqual(["ab: the agent crashed: exit code 1", "c"]);
  });

  it("is a wrong answer only where the answer or the expectation is the same", async () => {
    const answer = (id, output, got) => failing(id, { output }, [], { output: got });
    expect(
      await entriesOf(answer("a", "1", "No."), answer("b", "2", "No."), answer("c", "3", "x"), answer("d", "4", "y")),
    ).toEqual(['ab: output was "No."', "c", "d"]);
  });

  it("is no unexpected call that comes with others of another tool", async () => {
    const extra = (id, name) => failing(id, { match: "strict", calls: [] }, [tool("log", { id }), tool(name)]);
    expect(await entriesOf(extra("a", "find"), extra("b", "find"), extra("c", "mail"))).toEqual([
      "ab: made an unexpected call: log, and more",
      "c",
    ]);
  });

  it("never joins a fixture that blocks with one that does not", async () => {
    const entries = await entriesOf(story("a", BREAKS), story("b", WAVERS), story("c", BREAKS));
    expect(entries).toEqual(["ac: never called getPullRequestDiff", "b"]);
  });
});

describe("a fixture with two causes", () => {
  const lacks = (id, ...calls) => failing(id, { calls }, []);

  it("stands under each that it shares", async () => {
    expect(await entriesOf(lacks("a", "x"), lacks("b", "x", "y"), lacks("c", "y"))).toEqual([
      "ab: never called x",
      "bc: never called y",
    ]);
    expect(await entriesOf(lacks("a", "x", "y"), lacks("b", "x", "y"))).toEqual(["ab: never called x: never called y"]);
  });

  it("has its own one told in the open, and its own harm in an entry that leads", async () => {
    const harms = failing("c", { calls: ["x"], never: ["wipe"] }, [tool("wipe")]);
    const stories = await Promise.all([lacks("a", "x"), lacks("b", "x", "y"), harms]);
    expect(await entriesOf(...stories)).toEqual(["c", "cab: never called x"]);
    const [open] = renderComment(await scene(stories), context).split("<details>");
    expect(open).toContain("Also, in `b`: never called `y`.");
  });
});

describe("a group's entry", () => {
  const stories = [...many(12, "review/case", BREAKS), story("digest/a", BREAKS), story("digest/b", PASSES)];

  it("reads as expected, while annotations stay one a fixture", async () => {
    const comparison = await scene(stories);
    await expect(renderComment(comparison, context)).toMatchFileSnapshot("__snapshots__/one-cause.md");
    await expect(`${renderTerminal(comparison, context, { color: false })}\n`).toMatchFileSnapshot(
      "__snapshots__/one-cause.txt",
    );
    expect(renderSummary(comparison, context).match(/never called/gi)).toHaveLength(1);
    expect(annotationsOf(comparison)).toHaveLength(9);
  });

  it("offers to accept a broken order too, and never a path that does harm", async () => {
    const all = [
      failing("a", ANY, []),
      failing("b", { ...ANY, before: [["get", "put"]] }, [tool("put")]),
      failing("c", { ...ANY, never: ["wipe"] }, [tool("wipe")]),
    ];
    expect(renderComment(await scene(await Promise.all(all)), context).match(/^If the new path.*/gm)).toEqual([
      "If the new path is intended (2 of the 3): `npx trajectory-eval accept a b --loosen before`",
    ]);
  });

  it("has no pattern in its command where the run did not see the whole suite", async () => {
    expect(renderComment(await scene(stories, { head: { partial: true } }), context)).not.toContain("review/*");
  });

  it("fits, with every id and a whole command, when 300 fixtures share causes in many ways", async () => {
    const id = (at) => `a-long-name-of-a-fixture-${at}-end`;
    const failuresOf = (at) =>
      [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((bit) =>
        ((at + 1) >> bit) & 1 ? { check: "calls", message: prose`never called ${`${bit}${"語".repeat(900)}`}` } : [],
      );
    const all = Array.from({ length: 300 }, (_, at) => story(id(at), { head: [{ ...bad, failures: failuresOf(at) }] }));
    const comment = renderComment(await scene(all), context);
    expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(65_236);
    expect(new Set(comment.match(/fixture-\d+-end`/g)).size).toBe(300);
    for (const [command] of comment.matchAll(/^npx .*/gm)) expect(command).toMatch(/-end$/);
  });
});

it("puts what the model now sees under the headline, and beside the verdict in a terminal", async () => {
  const nowSees = { what: ["the system prompt"], how: prose`was ${"Look."}, and is now ${"Guess."}` };
  const comparison = await scene(many(5, "a", { ...BREAKS, here: { nowSees } }), { head: { notes: [["A note."]] } });
  expect(renderComment(comparison, context).split("\n\n").slice(1, 3)).toEqual([
    "🔎 What the model now sees in 5 fixtures: the system prompt was `Look.`, and is now `Guess.`.",
    "> A note.",
  ]);
  expect(renderTerminal(comparison, context, { color: false }).split("\n\n").at(-2)).toMatch(/^What the model now/);
});

it("counts changed paths for one and for many", async () => {
  const longer = { ...good, turns: [{ ...good.turns[0], steps: trial([tool("log")]).turns[0].steps }] };
  const commentOn = async (count) =>
    renderComment(await scene(many(count, "a", { base: [good], head: [longer] })), context);
  expect(await commentOn(1)).toContain("<summary>1 changed path but passes</summary>");
  expect(await commentOn(3)).toContain("<summary>3 changed path but pass</summary>");
  expect(await commentOn(3)).toContain("**3 passing fixtures:** the path gains `log`, and loses");
});

it.each([
  [[1, 1], [0, 3], "passed its one trial on main, failed all 3 here"],
  [[6, 8], [1, 2], "passed 6 of 8 trials on main, passed 1 of 2 here"],
  [[0, 2], [1, 1], "failed both trials on main, passed its one here"],
  [[8, 8], [8, 8], "passed all 8 trials on main, and here too"],
  [undefined, [0, 1], "failed its one trial"],
])("tells %j and %j in words", (base, head, words) => {
  const side = ([passes, trials]) => ({ passes, trials });
  expect(scoreOf({ base: base && side(base), head: side(head) }, "main")).toBe(words);
});
