import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { fetchModel } from "./http-client.js";

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

test("a model is reached through the proxy, and one on loopback directly", async () => {
  const port = await listening(createServer((_, reply) => reply.setHeader("connection", "close").end("hello")));
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(port, "127.0.0.1")).pipe(socket);
  });
  vi.stubEnv("http_proxy", `http://127.0.0.1:${await listening(proxy)}`).stubEnv("no_proxy", "other.test");
  onTestFinished(() => vi.unstubAllEnvs());
  for (const host of ["model.test:81", `127.0.0.1:${port}`]) {
    expect(await (await fetchModel(new URL(`http://${host}`), {})).text()).toBe("hello");
  }
  expect(tunnels).toEqual(["model.test:81"]);
});
