import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/trial/plugins/mcp/bridge.ts
import { request } from "node:http";
function fail(cause) {
  process.stderr.write(`trajectory-eval: no MCP proxy answers (${cause}). Use the "mcp" of this trial's request.
`);
  process.exit(1);
}
request(process.argv[2] ?? "", { agent: false, headers: { connection: "upgrade", upgrade: "mcp-stdio" } }).on("upgrade", (_, socket, head) => {
  socket.setNoDelay().unshift(head);
  process.stdin.pipe(socket).pipe(process.stdout);
  socket.on("error", () => {
  }).on("close", () => process.stdout.write("", () => process.exit()));
  process.stdout.on("error", () => process.exit());
}).on("response", ({ statusCode }) => fail(`status ${statusCode}`)).on("error", ({ message }) => fail(message)).end();
