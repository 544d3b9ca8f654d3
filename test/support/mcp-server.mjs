// An MCP server that uses every part of the protocol. Run as a program, it serves stdio.
import { appendFileSync } from "node:fs";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import * as types from "@modelcontextprotocol/sdk/types.js";

const said = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });
const tool = (name, more) => ({ name, inputSchema: { type: "object" }, ...more });
const outputSchema = { type: "object", properties: { id: { type: "number" }, paid: { type: "number" } } };
const PAGES = [
  ["count", "talk", "hang", "cancelled"].map((name) => tool(name)),
  [tool("get_order", { outputSchema }), ...["refund", "deny", "exit"].map((name) => tool(name))],
];

export function testServer() {
  const capabilities = { tools: {}, resources: {}, prompts: {}, logging: {} };
  const server = new Server({ name: "test-server", version: "1" }, { capabilities });
  let count = 0;
  let cancelled = 0;
  const tools = {
    count: () => said(++count),
    refund: () => said(++count),
    get_order: () => ({ ...said("real"), structuredContent: { id: 1, paid: 1 } }),
    deny: () => ({ content: [{ type: "text", text: "not allowed" }], isError: true }),
    exit() {
      console.error("out of memory");
      process.exit(3);
    },
    hang: ({ signal }) =>
      new Promise(() => (signal.aborted ? cancelled++ : signal.addEventListener("abort", () => cancelled++))),
    cancelled: () => said(cancelled),
    async talk({ _meta, sendNotification, requestId }) {
      const related = { relatedRequestId: requestId };
      await sendNotification({ method: "notifications/progress", params: { ..._meta, progress: 1 } });
      await sendNotification({ method: "notifications/message", params: { level: "info", data: "hello" } });
      const { roots } = await server.listRoots(undefined, related);
      const { model } = await server.createMessage({ messages: [], maxTokens: 1 }, related);
      const requestedSchema = { type: "object", properties: {} };
      const { action } = await server.elicitInput({ message: "Sure?", requestedSchema }, related);
      return said([roots[0].uri, model, action]);
    },
  };
  server.setRequestHandler(types.ListToolsRequestSchema, ({ params }) =>
    params?.cursor ? { tools: PAGES[1] } : { tools: PAGES[0], nextCursor: "2" },
  );
  server.setRequestHandler(types.CallToolRequestSchema, ({ params: { name } }, extra) => {
    if (!tools[name]) throw new types.McpError(types.ErrorCode.InvalidParams, `no tool ${name}`);
    return tools[name](extra);
  });
  server.setRequestHandler(types.ReadResourceRequestSchema, ({ params }) => ({ contents: [{ ...params, text: "a" }] }));
  server.setRequestHandler(types.ListPromptsRequestSchema, () => ({ prompts: [{ name: "greet" }] }));
  return server;
}

if (process.argv[2] === "stdio") {
  if (process.env.PIDS) appendFileSync(process.env.PIDS, `${process.pid}\n`);
  // It outlives its input, as many servers do.
  setInterval(() => {}, 1000);
  await testServer().connect(new StdioServerTransport());
}
