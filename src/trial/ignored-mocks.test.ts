import { expect, test } from "vitest";
import { timed, tool } from "../../test/support/grading.js";
import { plainText } from "../util/prose.js";
import { findIgnoredMock } from "./ignored-mocks.js";

const ignored = (mock, result, name = "bill") =>
  findIgnoredMock([tool("bill", { id: 41 }, { result })], { [name]: mock }, []) !== undefined;
const BILL = { id: 41, payer: "Zoë O'Neil", total: 1200, paid: false };
const mcp = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }], isError: false });

test.each([
  [BILL, BILL],
  [BILL, JSON.stringify(JSON.stringify(BILL, null, 2))],
  [BILL, `{'id': 41, 'payer': "Zo\\xeb O'Neil", 'total': 1200.0, 'paid': False}`],
  [BILL, `Bill(id=41, payer='Zo\\u00eb O\\'Neil', total=1200, paid=False)`],
  [BILL, mcp(BILL)],
  [BILL, { type: "json", value: BILL }],
  [BILL, { payer: "Zoë O'Neil" }],
  [BILL, "Bill 41 comes to $1,200.00."],
  [mcp(BILL), BILL],
  [[{ id: 1 }, { id: 2 }], [{ id: 1 }]],
  ["one two three four five six seven eight nine ten", "one two three fo…"],
  ["서울", "도시는 서울입니다"],
  ["a\nb", '"a\\nb"'],
  [true, "True"],
  [null, "None"],
  [[], mcp([]).content],
  [BILL, ""],
])("the mock %j shows in %j", (result, recorded) => {
  expect(ignored({ result }, recorded)).toBe(false);
});

test.each([
  ["queued", "delivered as 81"],
  ["ok", "booked"],
  [7, 70],
  [BILL, { ...BILL, payer: "Ann" }],
  [BILL, mcp({ ...BILL, paid: true })],
  [BILL, "{'id': 41, 'total': 5}"],
  [BILL, "Bill 41 was sent"],
  [mcp("queued"), mcp("delivered")],
  [{ ok: true }, { ok: false }],
  [[], '["A"]'],
])("the mock %j is missing from %j", (result, recorded) => {
  expect(ignored({ result }, recorded)).toBe(true);
});

test("sequences, errors and wildcards are held to it too", () => {
  const mock = { sequence: [{ error: "ledger down" }, { result: "queued" }] };
  const seen = ["Error: ledger down", "queued", "delivered"].map((result) => ignored(mock, result, "b*"));
  expect(seen).toEqual([false, true, true]);
});

const got = (result, more = {}) => tool("job", {}, { result, ...more });
const [queued, running, done] = ["queued", "running", "done"].map((result) => got(result));
const failed = (error) => tool("job", {}, { error });

test.each([
  ["in order, with the last repeated", [queued, running, done, done], true],
  ["stopped early", [queued], true],
  ["made together", [[running, queued], done], true],
  ["by two sub-agents", [got("running", { parent: "a" }), got("queued", { parent: "b" })], true],
  ["after a denial, which may or may not have drawn one", [failed("denied"), queued, failed("denied"), done], true],
  ["always the first", [queued, queued], false],
  ["only the last", [done], false],
  ["one skipped", [queued, done], false],
  ["begun again", [queued, running, done, queued], false],
  ["the first twice, together", [[queued, queued]], false],
  ["the last twice, with too few before", [[queued, done, done]], false],
])("a sequence's replies: %s", (_, calls, isSound) => {
  const mocks = { job: { sequence: ["queued", "running", "done"].map((result) => ({ result })) } };
  const problem = findIgnoredMock(timed(calls), mocks, []);
  expect(problem && plainText(problem)).toEqual(isSound ? undefined : expect.stringContaining("not applied in order"));
});

test("a mocked error has its place in the order, and each case an order of its own", () => {
  const sequence = [{ error: "ledger down" }, { result: "done" }];
  const down = failed("Error: ledger down");
  const check = (calls, mock) => findIgnoredMock(timed(calls), { job: mock }, []);
  expect(check([down, done], { sequence })).toBeUndefined();
  expect(plainText(check([down, down], { sequence }))).toContain("call 2 got a reply");
  const cases = [{ args: { id: 1 }, sequence: structuredClone(sequence) }];
  expect(check([down, { ...down, args: { id: 1 } }, done], { cases, sequence })).toBeUndefined();
});

test("a call that failed, has no result or was wrapped is left alone", () => {
  const mocks = { bill: { result: "queued" } };
  const real = tool("bill", {}, { result: "delivered" });
  expect(plainText(findIgnoredMock([real], mocks, []))).toMatch(/^the mock of bill was not applied.*ctx\.tool/);
  expect(findIgnoredMock([real], mocks, [real])).toBeUndefined();
  expect(findIgnoredMock([tool("bill"), { ...real, error: "denied" }], mocks, [])).toBeUndefined();
});
