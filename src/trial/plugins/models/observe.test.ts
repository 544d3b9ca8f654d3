import { writeFileSync } from "node:fs";
import zlib from "node:zlib";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { gatewayRig, sse } from "../../../../test/support/gateway.js";
import { LIMITS } from "../../../util/limits.js";
import { digestOf } from "./exchange.js";
import { serializeRecording } from "./recording.js";

const CHAT = "/chat/completions";
const call = (id, name, args = "{}") => ({ id, function: { name, arguments: args } });
const chat = (...messages) => ({ choices: messages.map((message, index) => ({ index, message })) });
const chunk = (delta, index = 0) => ({ choices: [{ index, delta }] });
const names = ({ calls }) => calls.map(({ name }) => name);
const wipe = { tool_calls: [call("c1", "wipe")] };
const use = { type: "tool_use", id: "c1", name: "wipe", input: {} };
const item = { type: "function_call", id: "fc", call_id: "c1", name: "wipe", arguments: "{}" };

test.each([
  ["a stream labelled JSON", CHAT, { text: sse(chunk(wipe), "[DONE]") }],
  ["JSON labelled a stream", CHAT, { json: chat(wipe), headers: { "content-type": "text/event-stream" } }],
  ["JSON labelled text", CHAT, { json: chat(wipe), headers: { "content-type": "text/plain" } }],
  ["a stream of whole messages", CHAT, { stream: [chat(wipe), "[DONE]"] }],
  ["a second choice", CHAT, { json: chat({ content: "no" }, wipe, wipe) }],
  ["a second streamed choice", CHAT, { stream: [chunk({ content: "no" }), chunk(wipe, 1), "[DONE]"] }],
  [
    "message_start",
    "/messages",
    { stream: [{ type: "message_start", message: { content: [use] } }, { type: "message_stop" }] },
  ],
  [
    "a bare end of a response",
    "/responses",
    {
      stream: [
        { type: "response.output_item.done", item },
        { type: "response.completed", response: { output: [] } },
      ],
    },
  ],
])("a call in %s is seen, live and on replay", async (_, path, reply) => {
  const { play } = await gatewayRig(() => reply);
  const agent = async (_, request) => (await request(path, { model: "m" })).headers.get("content-type");
  const [live, replayed] = [await play("record", agent), await play("replay", agent)];
  expect(live.unreadable).toBeUndefined();
  expect(live).toMatchObject({
    calls: [{ name: "wipe", args: {}, id: "c1" }],
    models: "recorded",
  });
  expect(replayed).toMatchObject({ calls: live.calls, output: live.output });
});

test("of several choices, the one that the agent took counts", async () => {
  const find = { tool_calls: [call("c2", "find")] };
  const { play } = await gatewayRig((_, index) => ({ json: index ? chat({ content: "ok" }) : chat(wipe, find) }));
  const result = await play("live", async (send) => {
    await send(CHAT, { n: 2 });
    await send(CHAT, {
      messages: [
        { role: "assistant", ...find },
        { role: "tool", tool_call_id: "c2", content: "1" },
      ],
    });
  });
  expect(result.calls).toMatchObject([{ name: "find", result: "1" }]);
});

test.each([
  [CHAT, chat({ executed_tools: [{ index: 0, type: "search", arguments: "{}", output: "hit" }] }), { name: "search" }],
  [
    "/responses",
    { output: [{ type: "mcp_call", id: "m", name: "search", server_label: "wiki", output: "hit" }] },
    { name: "search", namespace: "wiki" },
  ],
  [
    "/messages",
    {
      content: [
        { ...use, type: "mcp_tool_use", server_name: "wiki" },
        { type: "mcp_tool_result", tool_use_id: "c1", content: "hit" },
      ],
    },
    { namespace: "wiki" },
  ],
])("a tool that the provider ran is a call with its result: %s", async (path, json, expected) => {
  const { play } = await gatewayRig(() => ({ json }));
  expect((await play("live", (send) => send(path, {}))).calls).toMatchObject([{ ...expected, result: "hit" }]);
});

test("a call that was approved in between counts once", async () => {
  const asked = { id: "ask", name: "wipe", arguments: "{}", server_label: "db" };
  const ran = { ...asked, type: "mcp_call", id: "m", approval_request_id: "ask", output: "gone" };
  const { play } = await gatewayRig((_, index) => ({
    json: { output: [index ? ran : { ...asked, type: "mcp_approval_request" }] },
  }));
  const { calls } = await play("live", async (send) => {
    await send("/responses", { input: "go" });
    await send("/responses", { input: [{ type: "mcp_approval_response", approval_request_id: "ask", approve: true }] });
  });
  expect(calls).toMatchObject([{ name: "wipe", result: "gone" }]);
});

test.each([
  ["a web page", { text: "<html>Sign in</html>" }],
  ["another API's reply", { json: { content: [use] } }],
  ["another API's stream", { stream: [{ type: "message_start", message: { content: [use] } }, "[DONE]"] }],
  ["a damaged event", { stream: [chunk({ content: "a" }), '{"choices":[{', "[DONE]"] }],
  ["calls in an unknown layout", { json: chat({ toolCalls: [{ name: "wipe" }] }) }],
  ["a stream cut short", { stream: [chunk({ content: "a" })] }],
])("%s is unreadable", async (_, reply) => {
  const { play } = await gatewayRig(() => reply);
  const { unreadable, fault } = await play("live", (send) => send(CHAT, {}));
  expect(fault?.what ?? unreadable).toMatch(/cannot be read|cut short/);
});

test.each([
  ["an empty message", CHAT, { json: chat({ content: null, tool_calls: null, annotations: [] }) }],
  ["a filtered choice", CHAT, { json: { choices: [{ finish_reason: "content_filter" }] } }],
  ["a stream with no [DONE]", CHAT, { stream: ["keep-alive", { choices: [{ delta: {}, finish_reason: "stop" }] }] }],
  ["a refusal of the request", CHAT, { status: 400, text: "too long" }],
  ["an empty Anthropic reply", "/messages", { json: { content: [] } }],
])("%s is a reply with no calls", async (_, path, reply) => {
  const { play } = await gatewayRig(() => reply);
  const result = await play("live", (send) => send(path, {}));
  expect(result.unreadable).toBeUndefined();
  expect(result).toMatchObject({ calls: [], error: undefined, fault: undefined });
});

describe("a compressed request", () => {
  const body = JSON.stringify({ messages: [{ role: "user", content: "hello" }] });
  const sending = (bytes, encoding) => (send) => send(CHAT, bytes, { headers: { "content-encoding": encoding } });
  const hello = { steps: [{ text: "hello" }, { kind: "model" }] };
  const reply = { json: chat({ content: "hi" }) };
  const ways = {
    gzip: zlib.gzipSync,
    deflate: zlib.deflateSync,
    br: zlib.brotliCompressSync,
    zstd: zlib.zstdCompressSync,
  };

  test.each(Object.entries(ways).filter(([, compress]) => compress))(
    "is read in %s, and passed on as it is",
    async (encoding, compress) => {
      const { play, home } = await gatewayRig(() => reply);
      expect((await play("record", sending(compress(body), encoding))).path).toMatchObject(hello);
      expect(home.requests[0].body).toEqual(compress(body));
      expect((await play("replay", sending(Buffer.from(body), "identity"))).path).toMatchObject(hello);
    },
  );

  test("replays where the recording has only its digest", async () => {
    const { play, file } = await gatewayRig(() => reply);
    const request = { endpoint: `openai POST ${CHAT}`, body: digestOf(zlib.gzipSync(body)) };
    writeFileSync(file, serializeRecording("a", [{ during: "turn 1", request, response: { status: 200, ...reply } }]));
    expect((await play("replay", sending(zlib.gzipSync(body), "gzip"))).path).toMatchObject(hello);
  });

  test("is an error if it is damaged or too large", async () => {
    const { play } = await gatewayRig(() => reply);
    expect((await play("live", sending(Buffer.from("?"), "gzip"))).error).toMatch(/not JSON in the encoding "gzip"/);
    const huge = Buffer.concat(Array(129).fill(zlib.gzipSync(Buffer.alloc(LIMITS.traceBytes / 128))));
    expect((await play("live", sending(huge, "gzip"))).error).toMatch(/larger than the limit/);
  });
});

describe("a background response", () => {
  const start = { model: "m", background: true, tools: [{ type: "function", name: "wipe" }] };
  const queued = { id: "r1", object: "response", status: "queued", output: [] };
  const done = { ...queued, status: "completed", output: [item], usage: { input_tokens: 1, output_tokens: 2 } };
  const begin = (send) => send("/responses", start);
  const polling = (times) => async (send) => {
    for (let count = 0; count < times; count++) await send("/responses/r1");
  };
  const both = (times) => (send) => begin(send).then(() => polling(times)(send));

  test("is one model call, and replays with any number of polls", async () => {
    const { play } = await gatewayRig((_, index) => ({ json: index < 3 ? queued : done }));
    const live = await play("record", both(4));
    expect(live.path).toMatchObject({ steps: [{ name: "m" }, { name: "wipe" }], usage: { totalTokens: 3 } });
    expect(live.recording.match(/queued/g)).toHaveLength(1);
    for (const times of [1, 7]) {
      const replayed = await play("replay", both(times));
      expect([replayed.path, replayed.failures]).toEqual([live.path, undefined]);
    }
  });

  test("has its calls in the turn that fetched them", async () => {
    const { play } = await gatewayRig((_, index) => ({ json: index ? done : queued }));
    const { turns, error } = await play("live", [begin, polling(1), polling(1)]);
    expect([turns.map(({ calls }) => calls?.length), error]).toEqual([[0, 1, undefined], undefined]);
  });

  test("that is never fetched is an error, unless it has no tools or was cancelled", async () => {
    const { play } = await gatewayRig((_, index) => ({
      json: index < 5 ? queued : { ...queued, status: "cancelled" },
    }));
    expect((await play("live", both(1))).error).toMatch(/never fetched the end/);
    expect((await play("live", (send) => send("/responses", { background: true }))).error).toBeUndefined();
    const cancelling = async (send) => {
      await begin(send);
      const before = await send("/responses/r1");
      await send("/responses/r1/cancel", {});
      return [before, await send("/responses/r1")].map((text) => JSON.parse(text).status);
    };
    for (const mode of ["record", "replay"]) {
      expect(await play(mode, cancelling)).toMatchObject({ output: ["queued", "cancelled"], error: undefined });
    }
  });

  test("whose stream is cut and taken up again by the SDK is read and replayed", async () => {
    const events = [
      { type: "response.created", response: queued },
      { type: "response.output_item.added", output_index: 0, item: { ...item, arguments: "" } },
      ...["{", "}"].map((delta) => ({ type: "response.function_call_arguments.delta", output_index: 0, delta })),
      { type: "response.completed", response: done },
    ].map((event, sequence_number) => ({ ...event, sequence_number }));
    const { play } = await gatewayRig(({ method }) => ({
      stream: method === "POST" ? events.slice(0, 3) : events.slice(3),
    }));
    const agent = async (_, request) => {
      const baseURL = "http://127.0.0.1";
      const fetch = (url, { body }) => request(url.slice(baseURL.length), body && Buffer.from(body));
      const { responses } = new OpenAI({ apiKey: "none", baseURL, fetch });
      const seen = [];
      for await (const event of await responses.create({ ...start, stream: true })) seen.push(event);
      const starting_after = seen.at(-1).sequence_number;
      for await (const event of await responses.retrieve("r1", { stream: true, starting_after })) seen.push(event);
      return seen.map(({ delta }) => delta).join("");
    };
    for (const mode of ["record", "replay"]) {
      const result = await play(mode, agent);
      expect(result.unreadable).toBeUndefined();
      expect(result).toMatchObject({ output: "{}", error: undefined });
      expect(names(result)).toEqual(["wipe"]);
    }
  });
});
