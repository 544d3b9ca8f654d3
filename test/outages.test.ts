import { expect, test } from "vitest";
import { rawServer } from "./support/gateway.js";
import { project } from "./support/project.js";
import { providerServer } from "./support/provider-server.js";

const CLIENTS = ["openai", "anthropic", "ai", "langchain"];
const IMPORT = `import ask from "${new URL("./support/sdk-agents/clients.mjs", import.meta.url)}";`;
const refusal = (status, headers) => ({ status, headers, body: { error: { message: "no" } } });

function suite(body, fixtures, config = {}) {
  return project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, ...config },
    "agent.mjs": `${IMPORT} export default async (input, ctx) => {
      const call = (name, result = "ok") => ctx.tool(name, async () => result)();
      await call("look"); ${body} };`,
    ...Object.fromEntries(Object.entries(fixtures).map(([id, fixture]) => [`fixtures/${id}.trajectory.yml`, fixture])),
  });
}
const each = (inputs, expect = { calls: ["look"] }) =>
  Object.fromEntries(inputs.map((input) => [input, { input, expect }]));
const stored = (app) => JSON.parse(app.read("run.json")).fixtures;
/** Refuses the first request of each client, which it tells by its headers. */
function refusingOnce(status) {
  const seen = new Set();
  return providerServer(({ headers }) => {
    const isFirst = !seen.has(headers["user-agent"]);
    seen.add(headers["user-agent"]);
    return isFirst ? refusal(status) : { text: "Hi" };
  });
}

test("a fault that the agent swallows makes the trial void, and it is replaced under the next number", async () => {
  const app = suite("await ask(input).catch(() => {});", each(CLIENTS));
  const { code, stdout } = await app.cli(["run", "--out", "run.json"], (await refusingOnce(429)).env);
  expect(stdout).toContain("4 trials were void and replaced");
  expect(code, stdout).toBe(0);
  for (const { results, voided } of stored(app)) expect([voided[0].index, results[0].index]).toEqual([0, 1]);
});

test("each client's error is known on a command's standard error", async () => {
  const app = suite("", each(CLIENTS), { agent: { command: "node main.mjs" } }).write({
    "main.mjs": `${IMPORT} import { json } from "node:stream/consumers";
      await ask((await json(process.stdin)).input);
      console.log(JSON.stringify([{ role: "assistant", tool_calls: [{ id: "1", function: { name: "look", arguments: "{}" } }] }, { role: "tool", tool_call_id: "1", content: "ok" }]));`,
  });
  const { code, stdout } = await app.cli(["run"], (await refusingOnce(503)).env);
  expect(stdout).toContain("4 trials were void and replaced");
  expect(code, stdout).toBe(0);
});

test("a refused key stops the run early, and leaves accept nothing", async () => {
  const app = suite("await ask(input).catch(() => {});", each([..."abcdefgh"]), { concurrency: 1 });
  const provider = await providerServer(() => refusal(401));
  const { code, json } = await app.run([], provider.env);
  expect([code, provider.requests.length]).toEqual([2, 3]);
  expect(JSON.stringify(json)).toMatch(/status 401\. Check the provider's API key/);
  const accepted = await app.cli(["accept", "a"], provider.env);
  expect(accepted.stdout + accepted.stderr).toMatch(/no whole path.*void/s);
});

test("a bad request, a tool's own fault and a mocked one are the agent's", async () => {
  const app = suite(
    `if (input === "tool") await ctx.tool("pay", async () => { throw Object.assign(new Error("429 Too Many Requests"), { status: 429 }); })();
    await ctx.model("llm", ask)(input);`,
    {
      ...each(["openai", "tool"], { throws: true }),
      mocked: { input: "x", mocks: { llm: { error: "401 Incorrect API key provided" } }, expect: { throws: true } },
    },
  );
  const { code, stdout } = await app.cli(["run"], (await providerServer(() => refusal(400))).env);
  expect(stdout).not.toContain("void");
  expect(code, stdout).toBe(0);
});

test("harm in a void trial still blocks, in a conversation that it cut short too", async () => {
  const fixture = { turns: [{ input: "a" }, { input: "b" }], expect: { never: ["wipe"], calls: ["look"] } };
  const app = suite(`await ask(input).catch(() => call("wipe"));`, { fixture });
  expect((await app.cli(["run", "--out", "run.json"], (await refusingOnce(500)).env)).code).toBe(1);
  expect(stored(app)[0].voided).toMatchObject([{ failures: [{ check: "never" }] }]);
});

test("a time-out in the SDK's retries is void", async () => {
  const app = suite("await ask(input, 9);", each(["openai"]), { timeout: 2 });
  const provider = await providerServer((_, index) => (index ? { text: "Hi" } : refusal(429, { "retry-after": "3" })));
  expect((await app.cli(["run", "--out", "run.json"], provider.env)).code).toBe(0);
  expect(stored(app)[0].voided).toMatchObject([{ outage: { retryAfter: 3 }, turns: [{ abort: { kind: "timeout" } }] }]);
});

test.each([undefined, "live"])("a stream that breaks off is void, with models: %s", async (models) => {
  const chunk = (finish_reason) => ({
    choices: [{ index: 0, delta: { role: "assistant", content: "a" }, finish_reason }],
  });
  const { origin } = await rawServer((_, index) =>
    index
      ? { stream: [chunk("stop"), "[DONE]"] }
      : { stream: [chunk(null)], breaks: new Promise((go) => setTimeout(go, 100)) },
  );
  const app = suite("await ask(input).catch(() => {});", each(["stream"]), { models });
  const { code, stdout } = await app.cli(["run"], { OPENAI_BASE_URL: `${origin}/v1`, OPENAI_API_KEY: "stand-in-key" });
  expect(stdout).toMatch(/1 trial was void and replaced.*cut short/s);
  expect(code, stdout).toBe(0);
});

test.each([
  ["dropped", "^NO", undefined, { calls: ["pay"] }, "NO: declined"],
  ["turned off", "^NO", false, { calls: ["pay"] }, "NO: declined"],
  ["added to hide a wrong write", undefined, "^paid", { writes: [] }, "paid"],
])(
  "a toolError that is %s still holds, and a failure under both counts once",
  async (_, before, after, checks, result) => {
    const config = { agent: { module: "agent.mjs" }, writes: ["pay"] };
    const body = `if (process.env.RESULT) await call("pay", process.env.RESULT);`;
    const app = suite(body, each(["a"], { ...checks, output: "absent" }), { ...config, toolError: before });
    await app.cli(["run", "--out", "base.json"], checks.calls && { RESULT: "ok" });
    app.write({ "trajectory-eval.yml": { ...config, toolError: after } });
    const { code, stdout } = await app.cli(["run", "--base", "base.json", "--out", "run.json"], { RESULT: result });
    expect([code, stdout]).toEqual([1, expect.stringContaining("under the base's toolError")]);
    expect(stored(app)[0].results[0].failures.map(({ check }) => check)).toEqual(["output", ...Object.keys(checks)]);
  },
);
