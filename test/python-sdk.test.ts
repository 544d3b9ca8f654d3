import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { modelServer } from "./support/model-server.js";
import { project } from "./support/project.js";

const interpreter = process.env.FRAMEWORKS_PYTHON;

function suite(file, fixtures, agent = {}) {
  return project({
    "trajectory-eval.yml": {
      agent: { python: "agent.py", interpreter, ...agent },
      concurrency: 1,
      trials: 1,
      retries: 0,
    },
    "agent.py": readFileSync(`test/python-worker/${file}`, "utf8"),
    ...Object.fromEntries(Object.entries(fixtures).map(([id, fixture]) => [`fixtures/${id}.trajectory.yml`, fixture])),
  });
}
const envOf = (server) => ({ OPENAI_BASE_URL: server.baseUrls.openai, OPENAI_API_KEY: "sk-test" });

describe.skipIf(!interpreter)("a python agent with real SDKs (needs FRAMEWORKS_PYTHON)", () => {
  test("a swallowed outage is void, a sub-agent's call is seen, and SDK and pydantic objects can be wrapped", async () => {
    const call = { id: "c", type: "function", function: { name: "wipe", arguments: "{}" } };
    const wipes = { choices: [{ index: 0, message: { role: "assistant", tool_calls: [call] } }] };
    const server = await modelServer(({ body }, index) => {
      if (index === 0) return { status: 503, body: { error: { message: "busy" } } };
      return body.tools ? { body: wipes } : { text: "hello" };
    });
    const calls = [{ tool: "total" }, { tool: "get_order" }];
    const { json } = await suite("sdk.py", {
      a: { input: "swallows", expect: { output: "hello" } },
      b: { input: "delegates", expect: { never: ["wipe"] } },
      c: { input: "wraps", mocks: { get_order: { result: { cents: 7 } } }, expect: { output: "hello 7", calls } },
    }).run([], envOf(server));
    expect(json.fixtures).toMatchObject([
      { status: "passing" },
      { failures: [{ check: "never" }] },
      { status: "passing" },
    ]);
  });

  test("is recorded and replayed through the gateway", async () => {
    const server = await modelServer(() => ({ text: "hello" }));
    const recorded = suite("sdk.py", { a: { input: "swallows", expect: { output: "hello" } } });
    expect((await recorded.run(["--record"], envOf(server))).code).toBe(0);
    recorded.write({ "trajectory-eval.yml": { agent: { python: "agent.py", interpreter }, models: "replay" } });
    expect((await recorded.run()).json.fixtures).toMatchObject([{ status: "passing", replayed: true }]);
    expect(server.requests).toHaveLength(1);
  });

  test("each turn's spans are flushed, and one that is left open is an error", async () => {
    const fixtures = Object.fromEntries(
      ["first", "second", "unended"].map((tool) => [tool, { input: tool, expect: { calls: [tool] } }]),
    );
    const { json } = await suite("spans.py", fixtures, { otel: true }).run();
    expect(json.fixtures.map(({ status }) => status)).toEqual(["passing", "passing", "error"]);
  });
});
