import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { startGateway } from "../../src/trial/plugins/models/gateway.js";
import { PROVIDERS } from "../../src/trial/plugins/models/providers.js";

export const sse = (...events) =>
  events.map((data) => `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`).join("");

/** A loopback server. `reply(request, index)` gives `{ status, headers }` with `json`, `stream` or `text`. */
export async function rawServer(reply) {
  const requests = [];
  const server = createServer(async (incoming, outgoing) => {
    const { url, method, headers } = incoming;
    const request = { url, method, headers, body: await buffer(incoming) };
    const { status = 200, json, stream, text, breaks, ...more } = reply(request, requests.push(request) - 1);
    outgoing.writeHead(status, { "content-type": stream ? "text/event-stream" : "application/json", ...more.headers });
    outgoing.write(text ?? (stream ? sse(...stream) : JSON.stringify(json ?? {})));
    if (breaks) await breaks.then(() => outgoing.destroy());
    else outgoing.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { requests, origin: `http://127.0.0.1:${server.address().port}` };
}

/** The gateway in this process, with `home`, a loopback server, in place of both providers' own addresses. */
export async function gatewayRig(reply, files = {}) {
  const dir = mkdtempSync(join(tmpdir(), "gateway-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
  const rig = { reply, file: join(dir, "a.recording.json"), play };
  const home = await rawServer((request, index) => rig.reply(request, index));
  const providers = Object.fromEntries(
    Object.entries(PROVIDERS).map(([name, settings]) => [name, { ...settings, home: `${home.origin}/v1` }]),
  );

  /** One trial, with a turn for each of `agents`. An agent gets `send(path, body, init)`, which gives the reply's text. */
  async function play(mode, agents, { env = {}, expect } = {}) {
    const fixture = { id: "a", file: "a.yml", scenario: { turns: [{ expect }] } };
    const config = { agent: { kind: "module" }, models: { mode, ignoreFields: [], ignoreText: [] } };
    const gateway = await startGateway({ suite: { dir, config, fixtures: [fixture] }, env, secrets: {} }, providers);
    const { OPENAI_BASE_URL, ANTHROPIC_BASE_URL } = gateway.variables({ id: "seat" });
    const request = (path, body, init) =>
      fetch((path.endsWith("/messages") ? ANTHROPIC_BASE_URL : OPENAI_BASE_URL) + path, {
        method: body ? "POST" : "GET",
        body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
        ...init,
      });
    const send = (...args) => request(...args).then((reply) => reply.text());
    const hooks = gateway.forTrial({ madeDir: () => undefined, fixture, seat: { id: "seat" } });
    const turns = [];
    for (const [turn, agent] of [agents].flat().entries()) {
      await hooks.beforeTurn({ turn, mocks: {} });
      const ending = await agent(send, request).then(
        (output) => ({ output }),
        ({ message }) => ({ abort: { kind: "throw", message } }),
      );
      const evidence = await hooks.afterTurn(ending, 5);
      turns.push({
        steps: [],
        ...ending,
        ...evidence,
        calls: evidence.path?.steps.filter(({ kind }) => kind === "tool"),
      });
    }
    const findings = hooks.tearDown({ turns });
    await gateway.close();
    const error = findings?.error?.map((part) => part.code ?? part).join("");
    const recording = existsSync(rig.file) ? readFileSync(rig.file, "utf8") : undefined;
    return { ...turns.at(-1), turns, ...findings, error, recording };
  }
  return Object.assign(rig, { home });
}
