import { expect, test } from "vitest";
import { readTrace } from "../src/trace/read.js";
import { tool, verdicts } from "./support/grading.js";
import { project } from "./support/project.js";
import { readTraceText } from "./support/traces.js";

const call = { id: "1", function: { name: "book", arguments: '{"room":"Café"}' } };
const MESSAGES = [
  { role: "user", content: "Book it" },
  { role: "assistant", tool_calls: [call] },
  { role: "tool", tool_call_id: "1", content: "ok" },
];
const app = (files, config = {}) =>
  project({
    "trajectory-eval.yml": { agent: { command: "node agent.cjs" }, fixtures: "evals/*", ...config },
    "agent.cjs": 'process.stdout.write(require("fs").readFileSync("answer"))',
    answer: MESSAGES,
    "evals/a.yml": "input: hi\nexpect: { calls: [book] }\n",
    ...files,
  });

test.each(["\r", "\r\n", "\n\n"])("JSON Lines may end in %j", (end) => {
  expect(readTraceText(MESSAGES.map((message) => JSON.stringify(message) + end).join(""))).toEqual(readTrace(MESSAGES));
});

test.each([2, "2", "STATUS_CODE_ERROR"])("a span with the status code %j failed", (code) => {
  const attributes = Object.entries({ "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "book" }).map(
    ([key, stringValue]) => ({ key, value: { stringValue } }),
  );
  const times = { startTimeUnixNano: "1", endTimeUnixNano: "2" };
  const spans = [{ traceId: "a", spanId: "b", name: "book", ...times, attributes, status: { code, message: "full" } }];
  expect(readTrace({ resourceSpans: [{ scopeSpans: [{ spans }] }] }).steps).toMatchObject([{ error: "full" }]);
});

test("a faulty message is named", () => {
  expect(() => readTrace([MESSAGES[0], { ...MESSAGES[1], role: "Assistant " }])).toThrow(
    'message 2 has the unknown role "Assistant ". Did you mean "assistant"?',
  );
  expect(() => readTrace([MESSAGES[0], { role: "assistant", tool_calls: [{ function: {} }] }])).toThrow(
    "at message 2, a tool call has no name",
  );
});

test("texts that look alike are told apart", async () => {
  const calls = [{ tool: "book", args: { room: "A\u00a01" } }];
  expect(await verdicts({ calls }, [tool("book", { room: "A 1" })])).toEqual([
    expect.stringContaining('"A\u00a01" (with the hidden character U+00A0), got "A 1"'),
  ]);
});

test.each([
  [
    "a pasted space in a name",
    { "evals/a.yml": "input: hi\nexpect:\n  never:\n    - book\u200b\n" },
    /a\.yml:4: .*U\+200B/,
  ],
  ["a comment in JSON", { "evals/b.json": '// note\n{\n"input": 1\n}' }, /b\.json:1: .*Remove the "\/\/"/],
  [
    "a broken reference",
    { "evals/a.yml": "input: hi\nexpect: { reference: ../ref.json }", "ref.json": "[\n{},\n]" },
    /a\.yml:2: .*ref\.json: not valid JSON \(line 3/,
  ],
  ["an answer in Latin-1", { answer: Buffer.from(JSON.stringify(MESSAGES), "latin1") }, /not UTF-8/],
])("%s is an error that names its cause", async (_, files, cause) => {
  const { code, json } = await app(files).run();
  expect(code).toBe(2);
  expect(json.error).toMatch(cause);
});

test("a stored run opens with its time in another zone", async () => {
  const scratch = app({});
  await scratch.run(["--out", "run.json"]);
  scratch.write({ "run.json": { ...JSON.parse(scratch.read("run.json")), createdAt: "2026-10-27T09:00:00+05:30" } });
  expect((await scratch.cli(["report", "run.json"])).code).toBe(0);
});
