import { expect, test } from "vitest";
import { tool } from "../../test/support/grading.js";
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
  expect(seen).toEqual([false, false, true]);
});

test("a call that failed, has no result or was wrapped is left alone", () => {
  const mocks = { bill: { result: "queued" } };
  const real = tool("bill", {}, { result: "delivered" });
  expect(plainText(findIgnoredMock([real], mocks, []))).toMatch(/^the mock of bill was not applied.*ctx\.tool/);
  expect(findIgnoredMock([real], mocks, [real])).toBeUndefined();
  expect(findIgnoredMock([tool("bill"), { ...real, error: "denied" }], mocks, [])).toBeUndefined();
});
