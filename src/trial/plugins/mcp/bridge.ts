// What a client that only speaks stdio starts in place of a server. It joins its standard streams to the proxy's URL.
import { request } from "node:http";

function fail(cause: string): void {
  process.stderr.write(`trajectory-eval: no MCP proxy answers (${cause}). Use the "mcp" of this trial's request.\n`);
  process.exit(1);
}

request(process.argv[2] ?? "", { agent: false, headers: { connection: "upgrade", upgrade: "mcp-stdio" } })
  .on("upgrade", (_, socket, head) => {
    socket.setNoDelay().unshift(head);
    process.stdin.pipe(socket).pipe(process.stdout);
    // An error is followed by "close".
    socket.on("error", () => {}).on("close", () => process.stdout.write("", () => process.exit()));
    process.stdout.on("error", () => process.exit());
  })
  .on("response", ({ statusCode }) => fail(`status ${statusCode}`))
  .on("error", ({ message }) => fail(message))
  .end();
