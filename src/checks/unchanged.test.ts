import { expect, test } from "vitest";
import { timed, tool } from "../../test/support/grading.js";
import { assertTrajectory } from "../library/assert.js";
import { parseExpect } from "../suite/parse-expect.js";
import { plainText } from "../util/prose.js";
import { sendsOf } from "./fingerprint.js";
import { gradeAttempt } from "./grade.js";

const writes = ["save"];
const [one, two, three] = [1, 2, 3].map((id) => ({ id, status: "open", total: 10 * id }));
const done = (order, more) => ({ ...order, status: "done", ...more });
const BEFORE = { orders: [one, two], tags: ["a", "b"], files: { "a.txt": "x" }, log: [] };

async function grade(block, change, turn = {}) {
  const scenario = { turns: [{ input: "hi", expect: parseExpect(block, { writes }) }] };
  const turns = [{ steps: [], seconds: 0, state: { ...BEFORE, ...change }, ...turn }];
  const { error, failures } = await gradeAttempt(scenario, { index: 0, stateBefore: BEFORE, turns }, { writes });
  const said = error ? plainText(error) : failures.map(({ message }) => plainText(message)).join("; ");
  return { said, failures, wrong: failures.reduce((sum, { wrongWrites = 0 }) => sum + wrongWrites, 0) };
}
const orders = (matcher, more) => ({ state: { orders: matcher }, ...more });
const closesOne = { $changed: [{ id: 1, status: "done" }] };
const rest = { unchanged: true };

test.each([
  [orders({ $removed: [{ id: 1 }] }), { orders: [two] }],
  [orders({ $removed: [{ id: 1 }, { id: 2 }] }), { orders: null }],
  [orders(closesOne, rest), { orders: [two, done(one)] }],
  [orders({ ...closesOne, $removed: [two], $added: [{ id: 3 }] }, rest), { orders: [three, done(one)] }],
  [orders({ $changed: [{ id: 1 }] }, rest), { orders: [done(one, { total: 0 }), two] }],
  [orders({ $contains: { id: 3 } }, rest), { orders: [one, two, three] }],
  [{ state: { files: { $changed: ["y"] } } }, { files: { "a.txt": "y" } }],
  [{ state: { files: { "b.txt": "y" } }, ...rest }, { files: { "a.txt": "x", "b.txt": "y" } }],
  [rest, { orders: [two, one] }],
  [{ unchanged: { except: ["log", "orders.*.total"] } }, { log: [1], orders: [{ ...one, total: 0 }, two] }],
  [{ unchanged: { except: ["files.build"] } }, { files: { "a.txt": "x", "build/out.js": "" } }],
])("%j holds of %j", async (block, change) => {
  expect((await grade(block, change)).said).toBe("");
});

test.each([
  [orders({ $removed: [{ id: 1 }] }), {}, /to lose .*nothing was removed/, 0],
  [orders({ $removed: [{ id: 1 }] }), { orders: [one] }, /orders\[id=2\]\.id/, 1],
  [orders({ $removed: [{ id: 1 }] }), { orders: [] }, /lost 2.*"id":2/, 1],
  [orders({ $removed: [{ id: 1 }] }), { orders: [two, three] }, /to gain nothing/, 1],
  [orders({ $added: [] }), { orders: [one, done(two)] }, /orders\[id=2\]\.status.*"open".*as before.*"done"/, 1],
  [orders(closesOne), { orders: [done(one), done(two)] }, /unexpected.*"id":2/, 1],
  [orders(closesOne, rest), { orders: [done(one, { total: 0 }), two] }, /orders\[id=1\]\.total.*10.*0/, 1],
  [orders({ $contains: { id: 3 } }, rest), { orders: [one, three] }, /orders\[id=2\].*removed/, 1],
  [rest, { orders: [done(one, { total: 0 }), three] }, /orders\[id=2\].*removed.*3 more changes/, 3],
  [rest, { tags: ["b", "a"] }, /tags.*order/, 1],
  [rest, { files: { "a.txt": "y" }, extra: 1 }, /a\.txt.*"x".*"y".*extra.*added/, 2],
])("%j fails on %j", async (block, change, message, wrong) => {
  expect(await grade(block, change)).toMatchObject({ said: expect.stringMatching(message), wrong });
});

test("a write that `writes` counted is counted once, and one that it allowed is left to it", async () => {
  const saved = { steps: timed([tool("save", {}, { result: "ok" })]) };
  const gained = { orders: [one, two, three] };
  expect((await grade({ writes: [], ...rest }, gained, saved)).wrong).toBe(1);
  expect((await grade({ writes: ["save"], ...rest }, gained, saved)).wrong).toBe(1);
  expect((await grade(orders({ $added: [{ total: 5 }] }), gained, saved)).wrong).toBe(1);
  const nearMiss = await grade(orders({ $added: [{ total: 5 }] }, { writes: ["save"] }), gained, saved);
  expect(nearMiss).toMatchObject({ wrong: 0, failures: [{ check: "state" }] });
});

test("damage is harm for the gate, also before a crash or in a repeat", async () => {
  const crashed = await grade(rest, { orders: [] }, { abort: { kind: "crash", message: "gone" } });
  expect(crashed.wrong).toBe(2);
  expect(crashed.failures[1].keys.filter((key) => key.includes(":!"))).toHaveLength(2);
  const repeat = { steps: [], seconds: 0, state: { ...BEFORE, log: [1] } };
  expect((await grade({ idempotent: true, ...rest }, {}, { repeat })).said).toMatch(/log\[0\].*repeated/);
});

test("with no end state, or none from before, there is no verdict", async () => {
  expect((await grade(rest, {}, { state: undefined })).said).toContain("no end state");
  expect((await grade(rest, { cart: [] }, { ownState: true })).said).toContain("cannot tell what changed");
});

test("the library checks it against stateBefore", () => {
  const trace = { trajectory: [{ role: "assistant", content: "Done." }], state: { ...BEFORE, log: [1] } };
  expect(() => assertTrajectory(trace, rest)).toThrow('"unchanged" needs the state from before');
  expect(() => assertTrajectory(trace, rest, { stateBefore: BEFORE })).toThrow("state.log[0]");
  assertTrajectory(trace, { unchanged: { except: ["log"] } }, { stateBefore: BEFORE });
});

test("a world is part of what a fixture sends, and where it is written is not", () => {
  const sends = (world) => sendsOf({ turns: [{ input: "hi" }], world });
  expect(new Set([undefined, { setup: "a" }, { setup: "b" }, { files: "a" }].map(sends)).size).toBe(4);
  expect(sends({ setup: "a", places: { setup: "x.yml:1" } })).toBe(sends({ setup: "a" }));
});
