import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import clock from "undici/lib/util/timers.js";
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

test("HTTPS_PROXY is asked for a tunnel, except to a host in NO_PROXY", async () => {
  const port = await listening(createServer((_, reply) => reply.end("hello")));
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  const address = `http://127.0.0.1:${await listening(proxy)}`;
  // 0.0.0.0 leads to the server above, yet is not taken for loopback.
  const variables = { HTTPS_PROXY: address, HTTP_PROXY: address, NO_PROXY: "0.0.0.0" };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name.toLowerCase(), undefined).stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(fetchModel(new URL("https://model.test"), {})).rejects.toThrow();
  expect(await (await fetchModel(new URL(`http://0.0.0.0:${port}`), {})).text()).toBe("hello");
  expect(tunnels).toEqual(["model.test:443"]);
});

test("a model may take more than 300 s to start its reply, and again to end it", async () => {
  const wait = () => {
    // The first tick only starts a timer that is new.
    for (const milliseconds of [1000, 400_000]) clock.tick(milliseconds);
  };
  const server = createServer();
  const answer = fetchModel(new URL(`http://127.0.0.1:${await listening(server)}`), {});
  const [, reply] = await once(server, "request");
  wait();
  reply.write("hel");
  const response = await answer;
  wait();
  reply.end("lo");
  expect(await response.text()).toBe("hello");
});
