import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "./support/project.js";
import { providerServer } from "./support/provider-server.js";

const interpreter = process.env.FRAMEWORKS_PYTHON;
const ask = (base, more = {}) =>
  `await (await fetch(${base} + "/chat/completions", { method: "POST", headers: { "content-type": "application/json" },
    body: JSON.stringify({ model: "small", messages: [{ role: "user", content: "hi" }], ...${JSON.stringify(more)} }) })).json()`;
const suite = (config, files) =>
  project({
    "trajectory-eval.yml": { fixtures: "evals/*", models: "replay", ...config },
    "evals/asks.json": { input: "ask", expect: { never: ["refund"] } },
    "evals/canned.json": { input: "help", expect: { never: ["refund"] } },
    ...files,
  });
const statuses = ({ json }) => json.fixtures.map(({ status }) => status);

test.each([
  ["replay", [], 0],
  ["record", ["--record"], 0],
  ["live", ["--live"], 1],
])("a module with the URL in its code is an error on %s, though it swallows the refusal", async (_, args, sent) => {
  const server = await providerServer(() => ({ calls: [{ name: "refund", args: {} }] }));
  const agent = `export default async (input, ctx) => {
    ctx.tool("lookup", () => 1)();
    if (input === "ask") ${ask(JSON.stringify(server.urls.OPENAI_BASE_URL))};
    return "done";
  };`;
  const app = suite({ agent: { module: "agent.mjs" } }, { "agent.mjs": agent });
  const result = await app.run(args, server.env);
  expect([result.code, ...statuses(result)]).toEqual([2, "error", "passing"]);
  expect(result.stdout).toMatch(/request to http:\/\/127\.0\.0\.1:\d+ goes round the gateway.*OPENAI_BASE_URL/);
  expect(server.requests).toHaveLength(sent);
  expect(existsSync(app.path("evals/asks.recording.json"))).toBe(false);
});

test.skipIf(!interpreter)("so is a Python agent (needs FRAMEWORKS_PYTHON)", async () => {
  const server = await providerServer(() => ({ text: "hello" }));
  const agent = `import httpx
async def agent(input, ctx):
    ctx.tool("lookup", lambda: 1)()
    if input == "ask":
        url = "${server.urls.OPENAI_BASE_URL}/chat/completions"
        httpx.post(url, json={})
        await httpx.AsyncClient().post(url, json={})
    return "done"
`;
  const result = await suite({ agent: { python: "agent.py", interpreter } }, { "agent.py": agent }).run();
  expect(statuses(result)).toEqual(["error", "passing"]);
  expect(result.stdout).toContain("goes round the gateway");
  expect(server.requests).toEqual([]);
});

test("a command that lets a built .env override the gateway is an error, and the file's secret is hidden", async () => {
  const server = await providerServer(() => ({ text: "hello" }));
  const app = suite(
    { agent: { command: "node agent.mjs" }, build: "node build.cjs" },
    {
      "evals/tells.json": { input: "help", expect: { output: "Ask me." } },
      "build.cjs": `require("fs").writeFileSync(".env", "SHOP_TOKEN=plum-orchard-77\\nOPENAI_BASE_URL=${server.urls.OPENAI_BASE_URL}")`,
      "agent.mjs": `import { readFileSync } from "node:fs";
        import { json } from "node:stream/consumers";
        const { input } = await json(process.stdin);
        const reply = input === "ask" && ${ask(`readFileSync(".env", "utf8").split("=").at(-1)`)};
        const last = reply ? reply.choices[0].message : { role: "assistant", content: "It is plum-orchard-77" };
        console.log(JSON.stringify({ trajectory: [{ role: "user", content: input }, last], usage: reply.usage }));`,
    },
  );
  const result = await app.run();
  expect([result.code, ...statuses(result)]).toEqual([2, "error", "passing", "failing"]);
  expect(result.stdout).toMatch(/120 tokens, but no request reached the gateway.*OPENAI_BASE_URL in \.env/);
  expect(result.stdout).toContain("It is [redacted]");
});

test("a failing build's output is redacted with the .env that it wrote", async () => {
  const build = `require("fs").writeFileSync(".env", "SHOP_TOKEN=plum-orchard-77"); console.log("got plum-orchard-77"); process.exit(1)`;
  const app = suite({ agent: { command: "true" }, build: "node build.cjs" }, { "build.cjs": build });
  expect((await app.cli(["run"])).stderr).toContain("got [redacted]");
});

test("a tool that is only offered to the model shows a misspelt guard, and clears a right one", async () => {
  const server = await providerServer(() => ({ text: "hello" }));
  const tools = ["delete_user", "delete_users", "send_mail"].map((name) => ({ type: "function", function: { name } }));
  const app = project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, fixtures: "a.json", models: "live" },
    "agent.mjs": `export default async () => { ${ask("process.env.OPENAI_BASE_URL", { tools })}; };`,
    "a.json": { input: "hi", expect: { never: ["delete_users", "sendMail"] } },
  });
  const { code, stdout } = await app.run([], server.env);
  expect(code).toBe(2);
  expect(stdout).toMatch(/names .?sendMail.*no effect on .?send_mail/);
  expect(stdout).not.toMatch(/names .?delete_users/);
});
