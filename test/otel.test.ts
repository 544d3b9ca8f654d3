import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { project } from "./support/project.js";

const sample = (file) => fileURLToPath(new URL(`samples/otel/${file}`, import.meta.url));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Each fixture has an order of its own, so that a span in the wrong trial fails it. */
const fixture = (id, mode) => ({
  id,
  input: { order: id, mode },
  expect: {
    match: "strict",
    calls: [
      { model: "small" },
      { tool: "get_order", args: { order: id } },
      { tool: "notify", error: true },
      { tool: "refund", args: { order: id } },
    ],
    before: [["get_order", "refund"]],
    output: `Refunded ${id}`,
    limits: { tokens: 60 },
  },
});

async function shop(kind, fixtures, config = {}) {
  const port = await freePort();
  const agent = {
    module: { module: sample("agent.mjs") },
    command: { command: `node "${sample("command.mjs")}"` },
    url: { url: `http://127.0.0.1:${port}/`, start: `node "${sample("server.mjs")}"` },
  }[kind];
  const repo = project({
    "trajectory-eval.yml": { agent: { ...agent, otel: true }, retries: 0, concurrency: 3, ...config },
    "fixtures/shop.trajectory.json": fixtures,
  });
  const PORT = String(port);
  return { cli: (args) => repo.cli(args, { PORT }), run: (args, env) => repo.run(args, { PORT, ...env }) };
}

const statuses = ({ json }) => json.fixtures.map(({ status }) => status);

describe.each(["module", "command", "url"])("an instrumented %s agent", (kind) => {
  test("gates a regression, over protobuf and over gzipped JSON, with trials running at once", async () => {
    const ids = ["a", "b", "c", "d", "e"];
    const repo = await shop(
      kind,
      ids.map((id) => fixture(id)),
    );
    const base = await repo.run(["--out", "base.json"]);
    expect(base.json.fixtures.flatMap(({ failures }) => failures)).toEqual([]);
    expect([base.code, ...statuses(base)]).toEqual([0, ...ids.map(() => "passing")]);

    const env = { EXPORTER: "json", OTEL_EXPORTER_OTLP_COMPRESSION: "gzip", SKIP_LOOKUP: "1" };
    const head = await repo.run(["--base", "base.json"], env);
    expect([head.code, ...statuses(head)]).toEqual([1, ...ids.map(() => "newly-failing")]);
    expect(head.json.fixtures[0].failures[0].message).toMatch(/never called .?get_order/);
  });

  test("has the content of its log events read", async () => {
    const logged = (id) => ({
      id,
      input: { order: id },
      expect: { match: "strict", calls: [{ tool: "refund", args: { order: id } }] },
    });
    const repo = await shop(kind, ["a", "b"].map(logged));
    const result = await repo.run([], { LOGS: "1", EXPORTER: kind === "command" ? "json" : "protobuf" });
    expect(statuses(result), result.stdout).toEqual(["passing", "passing"]);
  });

  test("that reports for itself is held to its spans too, and need send none", async () => {
    const never = (mode) => ({ id: mode, input: { order: "a", mode }, expect: { never: ["notify"] } });
    const result = await (await shop(kind, [never("reports"), never("silent")])).run();
    expect(statuses(result), result.stdout).toEqual(["failing", "passing"]);
  });
});

test("a module's unawaited call counts in its own trial, and one that never ends is an error", async () => {
  const repo = await shop("module", [fixture("a", "unawaited"), fixture("b", "open"), fixture("c")], {
    concurrency: 1,
  });
  const result = await repo.run();
  expect(statuses(result)).toEqual(["failing", "error", "passing"]);
  expect(JSON.stringify(result.json.fixtures[0])).toContain("wipe");
  expect(JSON.stringify(result.json.fixtures[1])).toContain("still open");
});

test("a call that a finished trial makes during the next one stops the run, and names the first", async () => {
  const repo = await shop("module", [fixture("first", "leftover"), fixture("second")], { concurrency: 1 });
  const { code, stderr } = await repo.cli(["run"]);
  expect(code).toBe(2);
  expect(stderr).toContain('first: the call "execute_tool wipe" came after the agent had answered');
});

test("a server's call that ends after its answer is never green", async () => {
  const fixtures = [fixture("a", "unawaited"), ...["b", "c", "d", "e", "f"].map((id) => fixture(id))];
  const repo = await shop("url", fixtures, { concurrency: 1 });
  const { code, stdout, stderr } = await repo.cli(["run"]);
  expect(code).not.toBe(0);
  expect(stdout + stderr).toContain("wipe");
});

test("spans that an overloaded exporter drops are an error", async () => {
  const repo = await shop("module", [{ id: "a", input: { order: "a", mode: "flood" }, expect: { never: ["wipe"] } }]);
  expect(statuses(await repo.run())).toEqual(["passing"]);
  const dropped = await repo.run([], { PROCESSOR: "simple" });
  expect(statuses(dropped)).toEqual(["error"]);
  expect(dropped.stdout).toContain("never arrived");
});

test("a call that a sampler in the code drops is an error", async () => {
  const repo = await shop("module", [{ id: "a", input: { order: "a" }, expect: { never: ["notify"] } }]);
  const result = await repo.run([], { SAMPLE_OUT: "notify" });
  expect(statuses(result)).toEqual(["error"]);
  expect(result.stdout).toContain("a sampler dropped");
  expect(statuses(await repo.run([], { SAMPLE_OUT: "health" }))).toEqual(["failing"]);
});

test("a module that times out keeps the calls that it made", async () => {
  const repo = await shop("module", [fixture("a", "hang")], { timeout: 1 });
  const result = await repo.run();
  expect(result.json.fixtures[0].failures[0].message).toContain("still running");
  expect(result.json.metrics.toolCalls).toBe(3);
});

test("a command that exits with none or only some of its spans sent is an error, never zero calls", async () => {
  const never = (mode) => ({ id: mode, input: { order: "a", mode }, expect: { never: ["wipe"] } });
  const result = await (await shop("command", [never("quit"), never("unflushed")])).run();
  expect([result.code, ...statuses(result)]).toEqual([2, "error", "error"]);
  expect(JSON.stringify(result.json.fixtures[0])).toContain("calls may be missing");
  expect(JSON.stringify(result.json.fixtures[1])).toContain("sent no spans");
});

test("a url agent that we do not start cannot be told where to send spans", async () => {
  const repo = project({ "trajectory-eval.yml": { agent: { url: "http://127.0.0.1:1/", otel: true } } });
  expect(await repo.cli(["run"])).toMatchObject({ code: 2, stderr: expect.stringContaining('"otel" needs "start"') });
});
