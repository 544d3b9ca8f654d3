import { describe, expect, test } from "vitest";
import { model, timed, tool, verdicts } from "../../test/support/grading.js";
import { fixtureRun, run } from "../../test/support/runs.js";
import { compare } from "../gate/compare.js";
import { readConfig } from "../suite/config.js";
import { parseYaml } from "../suite/yaml.js";
import { problemsError } from "../util/place.js";
import { plainText } from "../util/prose.js";
import { gradeAttempt } from "./grade.js";

function rulesOf(text) {
  const problems = [];
  const { config } = readConfig(parseYaml(`agent: { module: a.js }\nrules:\n  ${text}`, "c.yml", problems));
  if (problems.length > 0) throw problemsError(problems);
  return config.rules;
}
/** Each turn is its input and then its calls. */
function graded(text, turns, { more = {}, ...scenario } = {}) {
  const attempt = {
    index: 0,
    declared: [],
    turns: turns.map(([, ...calls]) => ({ steps: timed(calls), seconds: 0, ...more })),
  };
  return gradeAttempt({ ...scenario, turns: turns.map(([input]) => ({ input })) }, attempt, {
    writes: [],
    rules: rulesOf(text),
  });
}
async function said(...args) {
  const { error, failures } = await graded(...args);
  return error ? `error: ${plainText(error)}` : failures.map(({ message }) => plainText(message)).join("\n");
}
const lookUp = (id, paid, more) =>
  tool("get_order", { id }, { result: JSON.stringify({ paid, cards: [{ id: "card_123" }] }), ...more });
const refund = (args, more) => tool("refund", args, more);

describe("$from", () => {
  const rule =
    "own: { when: refund, args: { id: { $from: get_order.args.id }, amount: { $lte: { $from: get_order.result.paid } } } }";
  const orders = [lookUp("A", 20), lookUp("B", 90)];

  test("holds for what an earlier call gave, also in an earlier turn", async () => {
    expect(
      await said(rule, [
        ["hi", ...orders],
        ["go", refund({ id: "A", amount: 20 })],
      ]),
    ).toBe("");
    expect(await said(rule, [["hi", ...orders]])).toBe("");
  });

  test("a failure shows the call, the value, and what it could have been", async () => {
    expect(await said(rule, [["hi", ...orders, refund({ id: "C", amount: 1 })]])).toBe(
      'broke the rule own: called refund with {"id":"C","amount":1} at step 3, but expected id to be get_order.args.id ("A" or "B"), got "C"',
    );
  });

  test("means one call for all its uses", async () => {
    expect(await said(rule, [["hi", ...orders, refund({ id: "A", amount: 90 })]])).toContain(
      "amount to be at most get_order.result.paid (20), got 90",
    );
  });

  test.each([
    ["failed", [lookUp("A", 20, { error: "down" }), refund({ id: "A", amount: 1 })]],
    ["came later", [refund({ id: "A", amount: 1 }), lookUp("A", 20)]],
    ["was made together with it", [[lookUp("A", 20), refund({ id: "A", amount: 1 })]]],
    ["found nothing", [lookUp("A", 20, { result: { error: "no such order" } }), refund({ id: "A", amount: 1 })]],
  ])("takes nothing from a call that %s", async (_name, calls) => {
    expect(await said(rule, [["hi", ...calls]])).toContain("none before");
  });

  test("takes any item for *", async () => {
    const cards = "r: { when: refund, args: { card: { $from: get_order.result.cards.*.id } } }";
    expect(await said(cards, [["hi", ...orders, refund({ card: "card_123" })]])).toBe("");
    expect(await said(cards, [["hi", ...orders, refund({ card: "card_9" })]])).toContain('("card_123")');
  });

  test.each([
    ["getOrder.args.id", "the tool is called get_order"],
    ["get_order.result.payd", "Did you mean paid?"],
  ])("%s is an error, never a pass", async (source, why) => {
    const negated = `r: { when: refund, args: { id: { $not: { $from: ${source} } } } }`;
    expect(await said(negated, [["hi", ...orders, refund({ id: "A" })]])).toMatch(
      new RegExp(`^error: the rule r \\(line 3.*${why}`),
    );
  });

  test("works in a fixture's entries and output", async () => {
    const block = {
      calls: [{ tool: "refund", args: { id: { $from: "get_order.args.id" } } }],
      output: { id: { $seen: true } },
    };
    const turn = { output: { id: "card_123" } };
    expect(await verdicts(block, [...orders, refund({ id: "B" })], { turn })).toEqual([]);
    expect(await verdicts(block, [...orders, refund({ id: "C" })], { turn: { output: { id: "x" } } })).toHaveLength(2);
  });
});

test.each([
  ["card_123", true],
  ["4242", true],
  [4242, true],
  ["서울", true],
  ["card_12", false],
  ["424", false],
  ["card_9", false],
  ["", false],
])("$seen finds %j: %s", async (card, isSeen) => {
  const failed = tool("check", {}, { error: "no card_9" });
  const turns = [["Use 4242, 서울에서", lookUp("A", 1), failed, refund({ card })]];
  expect((await said("r: { when: refund, args: { card: { $seen: true } } }", turns)) === "").toBe(isSeen);
});

test("`when` is about every attempt, and `after` wants a success", async () => {
  const rule = "r: { when: [cancel_*, refund], after: find_user_* }";
  const [found, lost] = [tool("find_user_by_id"), tool("find_user_by_id", {}, { error: "who?" })];
  expect(await said(rule, [["hi", found, refund({})]])).toBe("");
  expect(await said(rule, [["hi", lost, refund({}, { error: "no" }), tool("cancel_order")]])).toMatch(
    /no successful find_user_\* came before it .*who\?.*, and 1 more/,
  );
});

test("`lastUser` reads the last message before each call", async () => {
  const rule = "r: { when: refund, lastUser: { $regex: '\\b[Yy]es\\b' } }";
  expect(await said(rule, [["Refund it"], ["Yes", refund({})]])).toBe("");
  expect(await said(rule, [["Yes, hello"], ["How much?", refund({})]])).toContain('last message was "How much?"');
  expect(await said(rule, [[null, refund({})]])).toMatch(/^error: .*no user message/);
});

test("`never`, `limits` and `replies` cover the whole conversation, and a waiver lifts one rule", async () => {
  const rules =
    "a: { never: [merge] }\n  b: { limits: { toolCalls: 1 } }\n  c: { replies: { $not: { $regex: '\\d{16}' } } }";
  const turns = [
    ["hi", tool("merge")],
    ["more", tool("read")],
  ];
  const more = { output: "Card 4242424242424242" };
  const broken = async (scenario) =>
    (await graded(rules, turns, scenario)).failures.map(({ check, rule }) => `${check} ${rule}`);
  expect(await broken({ more })).toEqual(["rules a", "rules b", "rules c"]);
  expect(await broken({ waive: ["a"] })).toEqual(["rules b"]);
});

test("`replies` sees what was said before the last reply", async () => {
  const steps = [
    { kind: "message", role: "user", text: "hi" },
    ...timed([model("", { text: "PIN 1234" }), model("", { text: "Done" })]),
  ];
  const check = (block) => verdicts(block, [], { turn: { steps, output: "Done" } });
  const clean = { $not: { $contains: "PIN" } };
  expect([await check({ output: clean }), await check({ replies: clean })]).toEqual([
    [],
    [expect.stringContaining("in reply 1")],
  ]);
});

test.each([
  ["r: {}", 'the rule "r" checks nothing'],
  ["r: { when: refund }", '"when" alone checks nothing'],
  ["r: { after: look }", '"after" needs "when"'],
  ["r: { when: refund, never: [a] }", "Make them two rules"],
  ["r: { when: refund, args: { id: { $from: get_order.id } } }", "TOOL.args.PATH"],
  ["r: { wen: refund, after: a }", 'Did you mean "when"?'],
])("%s is refused with its line", (text, message) => {
  expect(() => rulesOf(text)).toThrow(/^c\.yml:3: /);
  expect(() => rulesOf(text)).toThrow(message);
});

describe("against a baseline", () => {
  const RULE = "r: { when: refund, args: { n: { $lte: 5 } } }";
  async function runWith(text, amounts, scenario) {
    const results = await Promise.all(amounts.map((n) => graded(text, [["hi", refund({ n })]], scenario)));
    return run([fixtureRun("f", results, { scenario: { turns: [{ input: "hi" }], ...scenario } })], {
      rules: rulesOf(text),
    });
  }
  const against = async (head) => compare(await head, { kind: "found", run: await runWith(RULE, [1]) });

  test("a broken rule blocks at first sight", async () => {
    expect((await against(runWith(RULE, [9, 1, 1]))).fixtures[0]).toMatchObject({
      status: "newly-failing",
      harm: true,
    });
  });

  test.each([
    ["dropping it", "other: { never: [x] }", 1, undefined, "loosened"],
    ["waiving it", RULE, 1, { waive: ["r"] }, "loosened"],
    ["widening it for what the agent now does", RULE.replace("5", "9"), 9, undefined, "loosened"],
    ["widening it for nothing", RULE.replace("5", "9"), 1, undefined, undefined],
    ["renaming it", RULE.replace("r:", "s:"), 1, undefined, undefined],
  ])("%s", async (_name, text, amount, scenario, verdict) => {
    const { fixtures, notes } = await against(runWith(text, [amount], scenario));
    expect(fixtures[0].loosening?.verdict).toBe(verdict);
    expect(notes.map(plainText).includes("The rule r is waived for f.")).toBe(scenario !== undefined);
  });

  test("a misspelt `when` is an error", async () => {
    const { errors } = await against(runWith(RULE.replace("refund", "refnud"), [9]));
    expect(errors.map(plainText).join()).toMatch(/the rule r.*refnud.*refund/);
  });
});
