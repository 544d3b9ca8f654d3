import { expect, test } from "vitest";
import { foldersIn } from "./folders.js";
import { Replay } from "./replay.js";

const endpoint = "openai POST /chat/completions";

/** Records `body` and `reply` in the folders `was`, and gives what a replay answers to `sent`. */
function replayed(body, sent, { reply = "fine", was = {}, today = {}, ignoreText = [] } = {}) {
  const request = { endpoint, body };
  const recorded = [{ during: "", folders: foldersIn(request, was), request, response: { status: 200, json: reply } }];
  const options = { file: "a", secrets: {}, ignored: { ignoreFields: [], ignoreText }, today: () => today };
  return new Replay(recorded, options).answer("", { endpoint, body: sent })?.json;
}

test.each([
  ["Chat Completions", (id, text) => ({ role: "tool", tool_call_id: id, content: text })],
  ["Messages", (id, text) => ({ type: "tool_result", tool_use_id: id, content: text })],
  ["Responses", (id, text) => ({ type: "function_call_output", call_id: id, output: text })],
])("in %s, results of calls made together may come in any order", (_, result) => {
  const [rain, cold, between] = [result("a", "rain"), result("b", "cold"), { role: "assistant" }];
  expect(replayed([rain, cold], [cold, rain])).toBe("fine");
  expect(replayed([rain, cold], [result("a", "cold"), result("b", "rain")])).toBeUndefined();
  expect(replayed([rain, between, cold], [cold, between, rain])).toBeUndefined();
});

test("a schema's required names have no order, and any other list has", () => {
  const schema = (required) => ({ properties: { inner: { properties: {}, required } } });
  expect(replayed(schema(["x", "y"]), schema(["y", "x"]))).toBe("fine");
  expect(replayed(schema(["x", "y"]), schema(["y"]))).toBeUndefined();
  expect(replayed({ required: ["x", "y"] }, { required: ["y", "x"] })).toBeUndefined();
});

const MOVED = {
  was: { trial: "/tmp/one", project: "/app/agent", checkout: "/app" },
  today: { trial: "/tmp/two", project: "/ci/repo (1)/agent", checkout: "/ci/repo (1)" },
};

test.each([
  ["Work in /tmp/one.", "Work in /tmp/two.", true],
  ['{"out":"a\\n/app/agent/x"}', '{"out":"a\\n/ci/repo (1)/agent/x"}', true],
  ["file:///app/docs", "file:///ci/repo (1)/docs", true],
  ["Open the route /app/login", "Open the route /app/login", true],
  ["Work in /tmp/one", "Work in /ci/repo (1)", false],
  ["/app/docs", "/ci/repo (1)/secrets", false],
  ["/apple", "/ci/repo (1)le", false],
])("in another checkout, %s against %s fits: %s", (recorded, sent, fits) => {
  expect(replayed(recorded, sent, MOVED) !== undefined).toBe(fits);
});

test("a reply names today's folder, unless the request still named the old one", () => {
  const reply = { arguments: '{"path":"/tmp/one/a.txt","route":"/app/login"}' };
  expect(replayed(["/tmp/one", "/app/login"], ["/tmp/two", "/app/login"], { ...MOVED, reply })).toEqual({
    arguments: '{"path":"/tmp/two/a.txt","route":"/app/login"}',
  });
});

test("each ignored id that a reply repeats becomes the one sent in its place, whatever the order of results", () => {
  const result = (id, content) => ({ content, tool_call_id: id });
  const [recorded, sent] = [
    [result("a", "job-1"), result("b", "job-2")],
    [result("b", "job-1"), result("a", "job-7")],
  ];
  const options = { ignoreText: ["job-\\d+"], reply: "job-2 after job-1, not job-12" };
  expect(replayed(recorded, sent, options)).toBe("job-1 after job-7, not job-12");
});
