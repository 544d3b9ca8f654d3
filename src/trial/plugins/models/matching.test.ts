import fc from "fast-check";
import { expect, test } from "vitest";
import { stringifyJson } from "../../../util/json.js";
import { plainText } from "../../../util/prose.js";
import { differences, fits } from "./difference.js";
import { withoutFields } from "./ignore.js";
import { gatewayVariables, PROVIDERS, readRoute } from "./providers.js";
import { parseRecording, recordingFileOf, serializeRecording } from "./recording.js";
import { readEvents, writeEvents } from "./stream.js";
import { Upstreams } from "./upstream.js";

const told = (recorded, sent) => differences(recorded, sent).map(plainText);
const json = fc.json({ maxDepth: 3 }).map((text) => JSON.parse(text));

test("a request that does not fit always has a difference to show", () => {
  const shows = (recorded, sent) => {
    expect(differences(recorded, sent).length === 0).toBe(fits(recorded, sent));
  };
  fc.assert(fc.property(json, json, shows), { seed: 1 });
  fc.assert(fc.property(fc.array(fc.nat(2)), fc.array(fc.nat(2)), shows), { seed: 1 });
});

test("differences name what went, what came and what changed", () => {
  const tool = (name) => ({ type: "function", function: { name } });
  expect(
    told({ tools: ["a", "b", "c"].map(tool), seed: 1, n: 1 }, { tools: ["b", "c", "d"].map(tool), n: "1" }),
  ).toEqual(["tools no longer has a", "tools now also has d", "seed is gone; it was 1", 'n was 1, and is now "1"']);
  const around = (word) => ({ system: `${"x".repeat(5000)} ${word} ${"y".repeat(5000)}` });
  expect(told(around("kind"), around("harsh"))).toEqual([expect.stringMatching(/^system was …x{29} kind y{29}…, and/)]);
});

test.each([
  ["key [redacted] here", "key other-key here", true],
  ["key [redacted] here", "key  here", true],
  ["key [redacted]", "key other-key and a new rule", false],
  ['{"key":"[redacted]"}', '{"key":"a","admin":"yes"}', false],
  ["a[redacted]a", "a", false],
])("%s against %s fits: %s", (recorded, sent, expected) => {
  expect(fits(recorded, sent)).toBe(expected);
});

test.each([
  ["messages[*].name", { messages: [{ name: "a" }] }, { messages: [{}] }],
  ["messages.0", { messages: ["a", "b"] }, { messages: ["b"] }],
  ["**.at", { at: 1, messages: [{ content: '{"at": 2, "id": 3}' }] }, { messages: [{ content: '{"id":3}' }] }],
  ["at", { inner: { at: 1 } }, { inner: { at: 1 } }],
])("ignoring the field %s", (field, body, left) => {
  expect(withoutFields(body, [field], (text) => text)).toEqual(left);
});

test("a stream's pieces are joined, but not those of two calls, of a name, or of audio", () => {
  const call = (index, fields) => ({ data: { choices: [{ delta: { tool_calls: [{ index, function: fields }] } }] } });
  const apart = [
    call(0, { name: "a", arguments: "" }),
    call(0, { name: "a", arguments: "" }),
    { data: { type: "response.audio.delta", delta: "QQ==" } },
    { data: { type: "response.audio.delta", delta: "QQ==" } },
    call(1, { arguments: "{}" }),
  ];
  const text = writeEvents([...apart, call(0, { arguments: "{" }), call(0, { arguments: "}" }), { data: "[DONE]" }]);
  expect(readEvents(`: comment\n\n${text}`.replaceAll("\n", "\r\n"))).toEqual([
    ...apart,
    call(0, { arguments: "{}" }),
    { data: "[DONE]" },
  ]);
});

test("any series of requests survives being stored", () => {
  const body = fc.oneof(json, fc.record({ messages: fc.array(fc.nat(1), { maxLength: 3 }), n: fc.nat(1) }));
  const survives = (bodies) => {
    const exchanges = bodies.map((body) => ({
      during: "",
      request: { endpoint: "", body },
      response: { status: 200 },
    }));
    expect(stringifyJson(parseRecording(serializeRecording("a", exchanges), "a"))).toBe(stringifyJson(exchanges));
  };
  fc.assert(fc.property(fc.array(body), survives), { seed: 1 });
});

test.each([
  ["book/late", "evals/book/late.recording.json"],
  ["by-a-day", "evals/book/late.by-a-day.recording.json"],
  ["../../Up", expect.stringMatching(/^evals\/book\/late\.-up-[\da-f]{8}\.recording\.json$/)],
])("the recording of %s lies beside its fixture", (id, file) => {
  expect(recordingFileOf({ id, file: "evals/book/late.trajectory.yml" })).toEqual(file);
});

test.each([
  ["OPENAI_BASE_URL", "/responses", {}, "https://api.openai.com/v1/responses"],
  ["OPENAI_BASE_URL", "/models?a=1", { OPENAI_BASE_URL: "http://own.test/llm/" }, "http://own.test/llm/models?a=1"],
  ["ANTHROPIC_BASE_URL", "/v1/messages", { ANTHROPIC_BASE_URL: "" }, "https://api.anthropic.com/v1/messages"],
  ["ANTHROPIC_BASE_URL", "/messages", {}, "https://api.anthropic.com/v1/messages"],
])("the address behind %s and %s", (variable, path, env, upstream) => {
  const route = readRoute(gatewayVariables("/seat", env, false)[variable] + path);
  expect(new Upstreams({ dir: ".", env, files: [], providers: PROVIDERS }).urlOf(route, []).href).toBe(upstream);
});
