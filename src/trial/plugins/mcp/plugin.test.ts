import { once } from "node:events";
import { createServer } from "node:http";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import * as types from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { testServer } from "../../../../test/support/mcp-server.mjs";
import { secretsOf } from "../../../privacy/secrets.js";
import { mergePaths } from "../../merge/merge.js";
import { startMcpProxy } from "./plugin.js";
import { resultOfMock } from "./results.js";

const STDIO = { command: "node test/support/mcp-server.mjs stdio" };
const env = { ...process.env, SHOP: "let-me-in-0123" };

async function httpServer() {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => "session" });
  await testServer().connect(transport);
  const server = createServer((request, response) => {
    if (request.headers["x-shop"] === env.SHOP) transport.handleRequest(request, response);
    else response.writeHead(401).end(`unknown key ${request.headers["x-shop"]}`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, headers: { "x-shop": `\${SHOP}` } };
}

async function trial(server, mocks = {}, timeout = 60) {
  const config = { mcp: [{ name: "shop", where: "c.yml:3: mcp.shop", ...server }], timeout, writes: ["refund"] };
  const plugin = await startMcpProxy({ suite: { dir: ".", config }, env, signal: new AbortController().signal });
  const hooks = plugin.forTrial({ dir: () => "." });
  await hooks.setUp();
  const { request } = await hooks.beforeTurn({ mocks });
  let ended: Promise<unknown> | undefined;
  const end = async () => {
    ended ??= hooks.tearDown({});
    return (await ended)?.error[0];
  };
  onTestFinished(end);
  async function connect(capabilities = {}, prepare = (_) => {}) {
    const client = new Client({ name: "agent", version: "1" }, { capabilities });
    prepare(client);
    onTestFinished(() => client.close());
    await client.connect(new StreamableHTTPClientTransport(new URL(request.mcp.shop.url)));
    const call = async (name, args, options) =>
      (await client.callTool({ name, arguments: args }, undefined, options)).content[0].text;
    return { client, call };
  }
  return { connect, end, seen: () => hooks.afterTurn() };
}

test.each([
  ["stdio", () => STDIO],
  ["HTTP", httpServer],
])("all but tool calls passes through to a server over %s, and calls are recorded", async (_, start) => {
  const { connect, seen, end } = await trial(await start());
  const heard = [];
  const { client, call } = await connect({ roots: {}, sampling: {}, elicitation: {} }, (own) => {
    own.setRequestHandler(types.ListRootsRequestSchema, () => ({ roots: [{ uri: "file:///a" }] }));
    own.setRequestHandler(types.ElicitRequestSchema, () => ({ action: "decline" }));
    const reply = { model: "m", role: "assistant", content: { type: "text", text: "" } };
    own.setRequestHandler(types.CreateMessageRequestSchema, () => reply);
    own.setNotificationHandler(types.LoggingMessageNotificationSchema, ({ params }) => void heard.push(params.data));
  });
  expect(client.getServerVersion().name).toBe("test-server");
  expect((await client.listTools()).nextCursor).toBe("2");
  expect((await client.listTools({ cursor: "2" })).tools[0].name).toBe("get_order");
  expect((await client.listPrompts()).prompts).toEqual([{ name: "greet" }]);
  expect((await client.readResource({ uri: "a:b" })).contents).toEqual([{ uri: "a:b", text: "a" }]);
  expect(await call("talk", {}, { onprogress: ({ progress }) => heard.push(progress) })).toBe(
    '["file:///a","m","decline"]',
  );
  expect(heard).toEqual([1, "hello"]);
  await call("deny");
  await expect(call("missing")).rejects.toThrow("no tool missing");
  await call("get_order", { id: 1 });
  expect(await call("count")).toBe("1");

  // A second connection finds the same server, and its requests' ids collide with the first one's.
  const second = await connect();
  expect(await second.call("count")).toBe("2");
  await expect(second.call("hang", {}, { timeout: 500 })).rejects.toThrow("timed out");
  const { path, declared } = await seen();
  expect(path.steps).toMatchObject([
    { name: "talk", namespace: "shop", outcome: "ok" },
    { outcome: "failed", error: "not allowed" },
    { outcome: "failed", error: expect.stringContaining("-32602") },
    { args: { id: 1 }, result: { id: 1, paid: 1 } },
    { result: "1" },
    { result: "2" },
    { name: "hang", outcome: "unknown" },
  ]);
  expect(declared).toEqual(expect.arrayContaining(["count", "shop.refund"]));
  await vi.waitFor(async () => expect(await second.call("cancelled")).toBe("1"));
  expect(await end()).toMatch(/^the call of cancelled came after the agent had answered/);
});

test("mocks answer under any of a tool's names, and only a tool that is no write runs when no case fits", async () => {
  const { connect, seen, end } = await trial(await httpServer(), {
    mcp__shop__get_order: { sequence: [{ result: { id: 7, paid: 5 } }, { error: "down" }] },
    count: { cases: [{ args: { a: 1 }, result: "mocked" }] },
    "shop.refund": { cases: [{ args: { id: 7 }, result: "done" }] },
  });
  const { client, call } = await connect();
  expect((await client.callTool({ name: "get_order" })).structuredContent).toEqual({ id: 7, paid: 5 });
  expect(await client.callTool({ name: "get_order" })).toEqual({
    content: [{ type: "text", text: "down" }],
    isError: true,
  });
  expect([await call("count", { a: 1 }), await call("refund", { id: 7 })]).toEqual(["mocked", "done"]);
  await call("refund", { id: 8 });
  expect(await call("count")).toBe("1");
  expect((await seen()).path.steps[0].otherNames).toEqual(["mcp__shop__get_order"]);
  expect(await end()).toMatch(/^no case of the mock of refund fits/);
});

test.each(["refnud", "shop.refnud", "shop_refnud", "shpo.refund", "Refund"])(
  "the misspelt mock %s does not let the real tool run",
  async (name) => {
    const { connect, end } = await trial(await httpServer(), { [name]: { result: "done" } });
    const { call } = await connect();
    await call("refund");
    expect(await call("count")).toBe("1");
    expect(await end()).toContain(`the mock "${name}" fits no tool`);
  },
);

test("a server that dies leaves its call unknown, and the trial an error", async () => {
  const { connect, seen, end } = await trial(STDIO);
  await expect((await connect()).call("exit")).rejects.toThrow("Connection closed");
  expect((await seen()).path.steps).toMatchObject([{ outcome: "unknown" }]);
  expect(await end()).toMatch(/failed during the trial: the server exited with code 3.*out of memory/);
});

test("a silent server is an error even if the agent never connects, and then no tool is declared", async () => {
  const { seen, end } = await trial({ command: 'node -e "process.stdin.resume()"' }, {}, 0.1);
  expect((await seen()).declared).toBeUndefined();
  expect(await end()).toMatch(/^c.yml:3: mcp.shop did not start: the server did not answer "initialize"/);
});

test("a header's secret is hidden in an error, and is one of the run's secrets", async () => {
  const server = { ...(await httpServer()), headers: { "x-shop": `\${SHOP}x` } };
  const error = await (await trial(server)).end();
  expect(error).toMatch(/did not start: .* answered 401 .*unknown key/);
  expect(error).not.toContain(env.SHOP);
  expect(secretsOf({ agent: { kind: "module" }, mcp: [server] }, env).values).toContain(env.SHOP);
});

test.each([
  ["hi", { content: { type: "string" } }, { content: "hi" }],
  [{ content: "hi" }, { content: { type: "string" } }, { content: "hi" }],
  [{ ok: true }, { content: { type: "string" } }, { content: '{"ok":true}' }],
  [[1], { result: { type: "array" } }, { result: [1] }],
  ['{"a":1}', { a: {}, b: {} }, { a: 1 }],
  [{ content: [{ type: "text", text: "hi" }] }, { content: { type: "string" } }, { content: "hi" }],
])("the mock %j fits an output schema", (result, properties, expected) => {
  expect(resultOfMock({ result }, { properties }).structuredContent).toEqual(expected);
});

const call = (name, more) => ({ kind: "tool", name, args: { path: "a" }, start: 0, end: 1, ...more });
const merged = (traced, proxied, source = "returned trace") =>
  mergePaths([
    { source, path: { steps: traced } },
    { source: "MCP traffic", path: { steps: proxied } },
  ]);

test.each(["mcp__files__write_file", "files_write_file", "mcp__fs__write_file", "fs-write_file"])(
  "a call that a trace shows as %s counts once, by both names",
  (name) => {
    expect(merged([call(name)], [call("write_file", { namespace: "files" })])).toMatchObject([
      { name: "write_file", namespace: "files", otherNames: [name] },
    ]);
  },
);

test("the agent's own tools stay apart from a server's, and still count when only model traffic shows them", () => {
  const steps = merged([call("read_file")], [call("write_file", { namespace: "files" })], "model traffic");
  expect(steps.map(({ name, onlyInTraffic }) => [name, onlyInTraffic])).toEqual([
    ["read_file", undefined],
    ["write_file", undefined],
  ]);
});
