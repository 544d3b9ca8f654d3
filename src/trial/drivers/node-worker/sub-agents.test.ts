import http from "node:http";
import http2 from "node:http2";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { CallLog } from "../worker/call-log.js";
import { createRecorder } from "./recorder.js";
import { Recording } from "./recording.js";
import { watchSubAgents } from "./sub-agents.js";

watchSubAgents();

const CLIENTS = {
  fetch: async (url, body) => (await fetch(url, { method: "POST", body })).text(),
  http: (url, body) =>
    new Promise((done) => http.request(url, { method: "POST" }, (reply) => done(text(reply))).end(body)),
  async http2(url, body) {
    const session = http2.connect(url);
    await text(session.request({ ":method": "POST" }).end(Buffer.from(body)));
    session.close();
  },
};

/** The calls of a tool that runs `work`, whose model gives `replies` in turn. */
async function callsOf(client, replies, work, headers = {}) {
  const server = (client === "http2" ? http2 : http).createServer(async (request, response) => {
    await text(request);
    response.writeHead(200, headers).end(replies.shift());
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  onTestFinished(() => void server.close());
  const log = new CallLog({ turn: 0, mocks: {} });
  const ctx = createRecorder(new Recording({}, (event) => log.add(event)));
  const ask = (request) => CLIENTS[client](`http://127.0.0.1:${server.address().port}`, JSON.stringify(request));
  await ctx.tool("research", async () => work(ask, ctx))();
  await new Promise(setImmediate);
  return log.read().slice(1);
}

const json = JSON.stringify;
const sse = (...events) => events.map((event) => `data: ${json(event)}\n\n`).join("");
const args = { id: 7 };
const toolUse = { toolUseId: "c1", name: "drop", input: args };
const message = { role: "assistant", content: [{ toolUse }] };
const converse = json({ output: { message }, stopReason: "tool_use" });
const toolConfig = { tools: [{ toolSpec: { name: "drop" } }] };
const task = { role: "user", content: [{ text: "go" }] };
const call = { index: 0, id: "c1", type: "function", function: { name: "drop", arguments: json(args) } };
const chat = json({ object: "chat.completion", choices: [{ message: { role: "assistant", tool_calls: [call] } }] });
const gemini = json({
  candidates: [{ content: { role: "model", parts: [{ functionCall: { name: "drop", args } }] } }],
});

function frame(event) {
  const bytes = Buffer.concat([
    Buffer.alloc(15),
    Buffer.from(json({ contentBlockIndex: 0, ...event })),
    Buffer.alloc(4),
  ]);
  bytes.writeUInt32BE(bytes.length, 0);
  bytes.writeUInt32BE(3, 4);
  return bytes;
}
const frames = [
  { start: { toolUse: { toolUseId: "c1", name: "drop" } } },
  ...['{"id"', ":7}"].map((input) => ({ delta: { toolUse: { input } } })),
];

test.each([
  ["Chat Completions", "fetch", chat],
  [
    "a stream",
    "fetch",
    `data: ${json({ choices: [{ index: 0, delta: { tool_calls: [call] } }] })}\n\ndata: [DONE]\n\n`,
  ],
  [
    "Responses",
    "fetch",
    json({ object: "response", output: [{ type: "function_call", call_id: "c1", ...call.function }] }),
  ],
  [
    "Anthropic",
    "http",
    json({ type: "message", role: "assistant", content: [{ type: "tool_use", id: "c1", name: "drop", input: args }] }),
  ],
  [
    "an Anthropic stream",
    "fetch",
    sse(
      { type: "content_block_start", index: 0, content_block: { type: "tool_use", id: "c1", name: "drop", input: {} } },
      { type: "content_block_delta", index: 0, delta: { type: "input_json_delta", partial_json: json(args) } },
    ),
  ],
  [
    "a Responses stream",
    "fetch",
    sse({
      type: "response.output_item.done",
      output_index: 0,
      item: { type: "function_call", call_id: "c1", ...call.function },
    }),
  ],
  ["a Gemini stream", "fetch", sse(JSON.parse(gemini))],
  ["Gemini", "fetch", gemini],
  ["gzip", "http", gzipSync(chat), { "content-encoding": "gzip" }],
  ["Converse", "http2", converse],
  ["ConverseStream", "http2", Buffer.concat(frames.map(frame))],
])("a last call that the model never hears of again is seen: %s", async (_, client, reply, headers = {}) => {
  const calls = await callsOf(client, [reply], (ask) => ask({ messages: [task], toolConfig }), headers);
  expect(calls).toMatchObject([{ name: "drop", args, outcome: "unknown", onlyInTraffic: true }]);
});

test.each([false, true])("a sub-agent's call on Bedrock counts once (wrapped: %s)", async (wrapped) => {
  const calls = await callsOf("http2", [converse, "{}"], async (ask, ctx) => {
    await ask({ messages: [task], toolConfig });
    if (wrapped) ctx.tool("drop", () => "gone")(args);
    const answer = { role: "user", content: [{ toolResult: { toolUseId: "c1", content: [{ text: "gone" }] } }] };
    await ask({ messages: [task, message, answer], toolConfig });
  });
  expect(calls).toMatchObject([{ name: "drop", args, result: "gone" }]);
  expect(calls[0].onlyInTraffic).toBeUndefined();
});
