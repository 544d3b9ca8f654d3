import fc from "fast-check";
import { expect, test } from "vitest";
import { findDifference } from "../../checks/match/value.js";
import { chooseCase } from "../../checks/mock-choice.js";
import { parseFixtureFile } from "../../suite/fixture.js";
import { canonicalJson } from "../../util/json.js";
import { renderYaml } from "../render.js";
import { draftFixture } from "./draft.js";
import { fileNameOf, pathForGlob } from "./location.js";

const ID = "3f2b8c1e-9a47-4d10-b6a2-0c5e7d9f1a34";
const OTHER_ID = "aaaaaaaa-9a47-4d10-b6a2-0c5e7d9f1a34";
const user = (text) => ({ kind: "message", role: "user", text });
const reply = { kind: "model", name: "", start: 0, end: 0 };
const call = (name, args, more) => ({ kind: "tool", name, args, start: 0, end: 0, ...more });
const draft = (steps, options) => draftFixture(steps, { writes: [], mocks: true, secrets: {}, ...options });
const fits = (pattern, args) => findDifference(pattern, args, { mode: "superset" }) === undefined;

test("results become mocks: a sequence where they differ, errors too, and none for a malformed call", () => {
  const { fixture, notes } = draft([
    user("hi"),
    call("get", undefined, { rawArgs: "{", error: "bad JSON" }),
    call("get", { n: 1 }, { error: "503" }),
    ...[2, 3].map((n) => call("get", { n }, { result: '{"ok": true}', start: n, end: n })),
    ...[1, 2].map(() => call("ping", {}, { result: "pong" })),
    call("send", {}),
  ]);
  expect(fixture.mocks).toEqual({
    get: { sequence: [{ error: "503" }, { result: { ok: true } }] },
    ping: { result: "pong" },
  });
  expect(fixture.expect.calls[0]).toEqual({ tool: "get", args: { n: 1 }, error: true });
  expect(notes.join()).toMatch(/Mocked to fail.*: get.*Left out an attempt.*: get.*no result: send/);
});

test("each answered user message is a turn, with its own mocks and writes", () => {
  const steps = [reply, user("a"), user("b"), call("book", {}, { result: 1 }), user("c"), reply, user("bye")];
  expect(draft(steps, { writes: ["bo*"] }).fixture.turns).toEqual([
    {
      input: "a\n\nb",
      expect: { match: "ordered", calls: ["book"], writes: ["book"] },
      mocks: { book: { result: 1 } },
    },
    { input: "c", expect: { match: "strict", calls: [] } },
  ]);
});

test("made-up ids and times may change, and everything else may not", () => {
  const stable = { order_id: "A-1", day: "2026-10-28", amount: 1798216898 };
  const args = { ...stable, id: ID, requestId: "r1", sent_at: 1798216898, note: "at 2026-10-27T09:00:07Z (ok)" };
  const next = { ...stable, id: OTHER_ID, requestId: "r2", sent_at: 1, note: "at 2027-01-01T10:30:00.5+09:00 (ok)" };
  const [{ args: pattern }] = draft([user("hi"), call("createNote", args)]).fixture.expect.calls;
  expect(fits(pattern, next)).toBe(true);
  for (const key of [...Object.keys(stable), "id", "note"]) expect(fits(pattern, { ...next, [key]: "x" })).toBe(false);
});

test("an id from the input or a mock stays exact, unless the tool only echoed the agent's own", () => {
  const lastArgs = (steps, options) =>
    draft([...steps, call("get", { id: ID })], options).fixture.expect.calls.at(-1).args;
  const found = [user("hi"), call("a", {}, { result: { id: ID } })];
  expect(lastArgs([user(`Refund ${ID}.`)])).toEqual({ id: ID });
  expect(lastArgs(found)).toEqual({ id: ID });
  expect(fits(lastArgs(found, { mocks: false }), { id: OTHER_ID })).toBe(true);
  expect(fits(lastArgs([user("hi"), call("create", { id: ID }, { result: { id: ID } })]), { id: OTHER_ID })).toBe(true);
});

const argsOf = (steps, options) => draft([user("hi"), ...steps], options).fixture.expect.calls.at(-1).args;

test.each([
  ["book", { start: "2027-03-03T14:00" }],
  ["book", { slot: { at: "2027-03-03 14:00:00.000Z" }, last: "2027-03-03T23:59:59.999Z" }],
  ["remind", { due: "2027-03-03T14:07:31.412Z", at: 1804082400, time_ms: 1804082400000 }],
  ["log_dose", { timestamp: "2027-03-03T14:00:00Z" }],
  ["send", { to: [ID], text: "See you at 2027-03-03T14:00", thread_ts: "1804082417.000100" }],
  ["refund", { id: ID, charge_id: "ch_3MmlLrLkdIwHu7ix0", url: `/orders/${ID}` }],
  ["create_invoice", { customer_id: ID }],
  ["deleteObject", { key: ID }],
  ["approve", { request_id: "REQ-7" }],
  ["book_session", { session_id: "yoga-2" }],
  ["find_slots", { from: "2027-03-03T14:00" }],
])("what %s decided stays pinned: %j", (name, args) => {
  for (const writes of [[], ["*"]]) expect(argsOf([call(name, args)], { writes })).toEqual(args);
});

test.each([
  ["book", { created_at: "2027-03-03T14:00:00Z" }],
  ["book", { at: "2027-03-03T14:07:31.412Z" }],
  ["book", { timestamp: 1804082417123 }],
  ["cancel", { idempotencyKey: `cancel-${ID}` }],
  ["pay", { request_id: ID }],
  ["create_ticket", { ticket_id: ID }],
  ["list_events", { since: "2027-03-03T14:07:31Z" }],
])("what %s made up is loosened, and named: %j", (name, args) => {
  const { fixture, notes } = draft([user("hi"), call(name, args)]);
  expect(Object.keys(Object.values(fixture.expect.calls[0].args)[0])[0]).toMatch(/^\$(any|regex)$/);
  expect(notes[0]).toMatch(new RegExp(`^Loosened.*: ${name}.${Object.keys(args)[0]}`));
});

test("with real tools, a write keeps an id that it looked up, and not one that the run created", () => {
  const after = (name) =>
    argsOf([call(name, {}, { result: { id: ID } }), call("pay", { order_id: ID })], { mocks: false });
  expect(after("find_order")).toEqual({ order_id: ID });
  expect(fits(after("create_order"), { order_id: OTHER_ID })).toBe(true);
});

test("a failure that no mock repeats is refused, unless a later attempt made it good", () => {
  const [failed, fine] = [call("pay", {}, { error: "503" }), call("pay", {}, { result: 1 })];
  expect(() => draft([failed], { mocks: false })).toThrow(/pay failed \(503\).*leave out --no-mocks/);
  expect(() => draft([{ ...failed, outcome: "unknown" }])).toThrow("not known to have finished");
  expect(() => draft([{ ...failed, args: undefined, rawArgs: "{" }])).toThrow("no path to expect");
  expect(draft([fine, call("finish", {}, { outcome: "unknown" })]).fixture.expect.calls).toEqual(["pay"]);
  expect(draft([failed, fine], { mocks: false }).fixture.expect.calls).toEqual(["pay"]);
});

test("entries follow a call's outcome, namespace and source", () => {
  const steps = [
    call("pay", {}, { outcome: "pending" }),
    call("remove", {}, { namespace: "drafts", result: 1 }),
    call("helper", {}, { inner: true }),
    call("asked", {}, { onlyInTraffic: true, outcome: "unknown" }),
  ];
  expect(draft(steps, { writes: ["pay", "drafts.*"] }).fixture).toMatchObject({
    expect: { calls: [{ tool: "pay", pending: true }, "drafts.remove"], writes: ["drafts.remove"] },
    mocks: { remove: { result: 1 } },
  });
  const bare = draft([call("pay", {}, { outcome: "unknown", noResults: true })], { writes: ["pay"] });
  expect(bare.fixture.expect).toEqual({ match: "ordered", calls: ["pay"] });
});

test("a secret goes from every place where it stands, and the real arguments still fit", () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  const args = { password: "hunter2", command: `curl -u ${token} -d from-the-env`, filter: { $eq: token }, [token]: 1 };
  const steps = [
    user("Log in with hunter2"),
    call("login", args, { result: '{"accessToken": "opaque-session"}' }),
    call("get", {}, { error: "opaque-session has expired" }),
  ];
  const { fixture } = draft(steps, { secrets: { env: { API_KEY: "from-the-env" } } });
  expect(JSON.stringify(fixture)).not.toMatch(/hunter2|ghp_|from-the-env|opaque-session/);
  expect(fits(fixture.expect.calls[0].args, args)).toBe(true);
});

test("any value survives the file, and fits the pattern that was made from it", () => {
  const pieces = [..."\n\n  \t\r#:-'\"\\{[,*&!|>%@`a0é\u00a0\u2028\u0085\ufeff\0", "<<", "$regex", "$ref", "__proto__"];
  const traps = ["no", "null", "02134", "1.10", "1e3", "---", "...", "review PR #42", "a\n  b\n", "\ud800", ID];
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom(...pieces, ...traps), maxLength: 5 }),
    fc.constantFrom(...traps),
  );
  const number = fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.constant(2n ** 64n + 1n));
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      text,
      number,
      fc.constantFrom(null, true),
      fc.array(tie("json"), { maxLength: 3 }),
      fc.dictionary(text, tie("json"), { maxKeys: 3 }),
    ),
  }));
  const property = fc.property(text, json, (input, value) => {
    const { fixture } = draft([user(input), call("a", { value }, { result: [value] })]);
    const [{ scenario }] = parseFixtureFile(renderYaml(fixture, "A comment"), { file: "a.yml" });
    expect(scenario.turns[0].input).toBe(input);
    expect(canonicalJson(scenario.mocks.a.result)).toBe(canonicalJson([value]));
    expect(fits(scenario.turns[0].expect.calls[0].args, { value })).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 200) });
});

test.each([
  ["fixtures/**/*.trajectory.{yml,yaml,json}", "fixtures/shop/refund.trajectory.yml"],
  ["evals/*.json", "evals/shop-refund.json"],
  ["evals/**", "evals/shop/refund.yml"],
  ["apps/*/evals/case-*.@(yaml|yml)", "apps/imported/evals/case-shop-refund.yaml"],
  ["evals/all.yml", undefined],
  ["!evals/*.yml", undefined],
])("a new file for %s is %s", (glob, path) => {
  expect(pathForGlob(glob, "shop/refund")).toBe(path);
});

test("a file's name stays below its folder, in any script", () => {
  expect(["../../a b.otlp", "환불/주문", "..."].map(fileNameOf)).toEqual(["a-b-otlp", "환불/주문", "imported"]);
});

test("calls of one tool that were made together are mocked by their arguments", () => {
  const made = [{}, { city: "Oslo" }, { city: "Oslo", days: 3 }, { $ref: "x" }];
  const { fixture } = draft([user("hi"), ...made.map((args, result) => call("weather", args, { result }))]);
  expect(() => parseFixtureFile(renderYaml(fixture, "A comment"), { file: "a.yml" })).not.toThrow();
  const { weather } = fixture.mocks;
  const replyTo = (args) => weather.cases[chooseCase(weather, call("weather", args), []).case].result;
  expect(made.map(replyTo)).toEqual([0, 1, 2, 3]);
});
