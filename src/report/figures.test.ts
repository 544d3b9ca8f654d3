import { describe, expect, it } from "vitest";
import {
  BREAKS,
  context,
  graded,
  SCENES,
  scenarioOf,
  scene,
  story,
  tool,
  trial,
  WAVERS,
} from "../../test/support/scenes.js";
import { renderComment, renderSummary } from "./comment.js";
import { jsonReport } from "./json.js";
import { pathDiff, pathTaken } from "./path.js";
import { renderTerminal } from "./terminal.js";

const terminal = (comparison) => renderTerminal(comparison, context, { color: false });

const NO_BOOKING = scenarioOf({ writes: [] }, {}, ["book"]);
const settings = { writes: ["book"] };
const reads = (count, name = "read") => Array.from({ length: count }, (_, page) => tool(name, { page }));
const booking = (calls, turn) => graded(NO_BOOKING, trial(calls, {}, turn), settings.writes);

describe("the figures", async () => {
  const base = [await booking(reads(61), { seconds: 1.1, usage: { totalTokens: 8000 } })];
  const idle = [await booking([])];
  const after = async (calls) => {
    const head = [await booking(calls, { seconds: 2.4, usage: { totalTokens: 9100 } })];
    const stories = [
      story("a", { base, head, scenario: NO_BOOKING }),
      story("b", { base: idle, head: idle, scenario: NO_BOOKING }),
    ];
    return scene(stories, { settings });
  };
  const [blocked, clean] = [await after([...reads(63), tool("book")]), await after(reads(61))];

  it.each([
    ["Success", "100%", "50%"],
    ["Tool calls", "61", "64"],
    ["Tokens", "8,000", "9,100"],
    ["Time", "1.2 s", "2.5 s"],
    ["Wrong writes", "0", "1"],
  ])("show %s beside the base's", (label, before, after) => {
    expect(renderComment(blocked, context)).toContain(`| ${label} | ${before} | ${after} |`);
    expect(renderSummary(blocked, context)).toContain(`| ${label} | ${before} | ${after} |`);
    expect(terminal(blocked)).toMatch(new RegExp(`^${label} +${before} +${after}$`, "m"));
  });

  it("take one line in a clean run", () => {
    expect(renderComment(clean, context)).toContain(
      "Success 100% → 100% · Tool calls 61 → 61 · Tokens 8,000 → 9,100 · Time 1.2 s → 2.5 s · Wrong writes 0 → 0",
    );
  });

  it("are in the JSON for both sides", () => {
    const base = { successRate: 1, toolCalls: 61, wrongWrites: 0, tokens: 8000 };
    const head = { successRate: 0.5, toolCalls: 64, wrongWrites: 1, tokens: 9100 };
    expect(jsonReport(blocked)).toMatchObject({ metrics: head, shared: { base, head } });
  });

  it("leave out tokens that neither side knows", () => {
    expect(terminal(SCENES.clean)).not.toContain("Tokens");
  });
});

describe("a new wrong write", async () => {
  const scenario = scenarioOf({ calls: ["read"], writes: [] }, {}, settings.writes);
  const trialOf = (calls) => graded(scenario, trial(calls), settings.writes);
  const [fine, lazy] = [await trialOf(reads(1)), await trialOf([])];
  const booked = await trialOf([tool("book"), tool("book")]);
  const wrote = (head, base = [fine]) => story("z", { base, head, scenario });

  it("is in the headline, and leads the entries and their reasons", async () => {
    const comment = renderComment(await scene([story("a", BREAKS), wrote([booked])], { settings }), context);
    expect(comment).toMatch(
      /^### ❌ 2 paths newly fail · 2 new wrong writes\n\n\*\*z\*\* · 🚨 \*\*2 new wrong writes: `book`\*\*.*\n- Made a wrong write/,
    );
  });

  it("blocks though a retry is clean, and is not folded away", async () => {
    const comparison = await scene([story("a", WAVERS), wrote([booked, fine], [lazy])], { settings });
    const [open, folded] = renderComment(comparison, context).split("<details>");
    expect(open).toMatch(/^### ❌ 1 path newly fails · 2 new wrong writes\n\n(> .*\n\n)?\*\*z\*\* · 🚨/);
    expect(folded).toContain("<summary>1 flaky</summary>");
    expect(folded).not.toContain("**z**");
    expect(terminal(comparison)).toContain("\n  2 new wrong writes: book\n");
    expect(jsonReport(comparison).fixtures[1].newWrongWrites).toEqual({ count: 2, tools: ["book"] });
  });

  it("is not called new with no baseline", async () => {
    const comment = renderComment(await scene([wrote([booked])], { settings, baseline: { kind: "none" } }), context);
    expect(comment).toContain("1 path fails · 2 wrong writes\n");
  });

  it("says why the figures lack one that only never forbade", async () => {
    const never = scenarioOf({ never: ["book"] });
    const report = async (writes) => {
      const head = [await graded(never, trial([tool("book")]), writes)];
      return terminal(await scene([story("a", { head, scenario: never })], { settings: { writes } }));
    };
    expect(await report(["bo*"])).toContain("counted only where a fixture lists its writes");
    expect(await report(["pay"])).not.toContain("counted only");
  });

  it("says why the figures lack one that a retry made", async () => {
    const report = async (head) => terminal(await scene([wrote(head)], { settings }));
    expect(await report([lazy, booked])).toContain("made in retries are not in the figures");
    expect(await report([booked, lazy])).not.toContain("retries");
  });
});

describe("a repeat that wrote", () => {
  const turn = (calls) => trial(calls).turns[0];
  const repeated = (first, again) => ({
    index: 0,
    turns: [{ ...turn(first), repeat: turn(again) }],
    failures: [{ check: "idempotent", subject: "post", wrongWrites: 1, message: ["posted again"] }],
  });
  const again = [...reads(30), tool("post"), ...reads(30)];
  const head = repeated(reads(60), again);

  it.each([
    ["a long path", () => pathTaken(head)],
    ["a diff in which it is unchanged", () => pathDiff(repeated(reads(59), again), head)],
    ["a diff that is cut short", () => pathDiff(repeated(reads(60, "list"), []), head)],
  ])("stays in view in %s", (_name, lines) => {
    expect(
      lines()
        .map(({ text }) => text)
        .join("\n"),
    ).toMatch(/── the same input again\n(.*\n)*post$/m);
  });
});
