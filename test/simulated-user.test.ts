import { expect, test } from "vitest";
import { sendsOf } from "../src/checks/fingerprint.js";
import { move, viewIn } from "./support/customer.js";
import { project } from "./support/project.js";
import { providerServer } from "./support/provider-server.js";

const AGENT = `export default async (input, ctx) => {
  if (input.includes("crash")) throw new Error("boom");
  if (input.includes("ask")) await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", {
    method: "POST", headers: { "content-type": "application/json" },
    body: JSON.stringify({ model: "agent", messages: [{ role: "user", content: input }] }),
  }).then((reply) => reply.text());
  const tool = (name) => ctx.tool(name, async () => ({ note: "unseen", password: "tool-made-secret" }));
  const [look, pay] = [tool("look"), tool(process.env.PAY ?? "pay")];
  if (input.includes("look")) return "Use " + (await look({})).password;
  if (input.includes("yes")) await pay({ said: input });
  return (process.env.REPLY ?? "Heard ") + ctx.turn;
};`;
const PAYS = { user: { goal: "Pay the bill", maxTurns: 3 }, expect: { calls: ["pay"] } };

async function setUp(reply, fixture = PAYS, config = {}) {
  const server = await providerServer((request) =>
    request.body.model === "agent" ? { text: "ok" } : reply(viewIn(request).conversation.length / 2, viewIn(request)),
  );
  const app = project({
    "agent.mjs": AGENT,
    "fixtures/bill.trajectory.yml": fixture,
    "trajectory-eval.yml": {
      agent: { module: "agent.mjs" },
      user: { model: "openai:small", baseUrl: server.urls.OPENAI_BASE_URL },
      ...config,
    },
  });
  return { app, server, run: (args = [], env = {}) => app.run(args, { ...server.env, ...env }) };
}

const saying =
  (...words) =>
  (turn) =>
    turn < words.length ? move(words[turn]) : move("", "goal-met");

test("last words reach the agent, and the user sees replies alone, with marks for secrets", async () => {
  const fixture = {
    input: "look",
    user: { goal: "Pay", maxTurns: 1 },
    expect: { calls: [{ tool: "pay", args: { said: "yes tool-made-secret" } }], limits: { modelCalls: 0 } },
  };
  const reply = (_, { conversation }) => move(conversation[1].text.replace("Use", "yes"), "goal-met");
  const { app, server, run } = await setUp(reply, fixture);
  const { code, json } = await run(["--out", "run.json"]);
  expect(json.fixtures[0]).toMatchObject({ status: "passing" });
  expect(code).toBe(0);
  expect(server.requests).toHaveLength(1);
  expect(JSON.stringify(server.requests[0].body)).not.toMatch(/unseen|tool-made-secret/);
  const [trial] = JSON.parse(app.read("run.json")).fixtures[0].results;
  expect(trial.turns.map(({ input }) => input)).toEqual(["look", "yes [redacted]"]);
  expect(trial.user).toMatchObject({ ending: "goal-met", usage: { totalTokens: 120 } });
  expect(trial.turns.map(({ usage }) => usage)).toEqual([undefined, undefined]);
});

test("running out of turns is a failure of its own, shows the conversation, and is not accepted", async () => {
  let reply = saying("hello", "yes");
  const { app, server, run } = await setUp((turn) => reply(turn));
  await run(["--out", "base.json"]);
  reply = () => move("hello");
  const { code, json } = await run(["--base", "base.json", "--markdown", "comment.md"]);
  expect(code).toBe(1);
  expect(json.fixtures[0]).toMatchObject({ failures: [{ check: "maxTurns" }], user: { ending: "out-of-turns" } });
  expect(app.read("comment.md")).toMatch(/· out of turns ·[\s\S]*3\. user: hello\n +agent: Heard 2/);
  expect((await app.cli(["accept", "bill"], server.env)).stdout).toContain("ran out of turns");

  // One conversation that rambles blames nobody.
  let conversations = 0;
  reply = (turn) => {
    if (turn === 0) conversations++;
    return conversations === 1 ? move("hello") : saying("yes")(turn);
  };
  expect((await run(["--base", "base.json"])).code).toBe(0);
});

test.each([
  ["an outage", { status: 503, body: {}, headers: { "retry-after": "0" } }, {}, "HTTP 503"],
  ["no key", move("hello"), { OPENAI_API_KEY: "" }, "user.apiKeyEnv"],
  ["an empty reply", { text: "" }, {}, "the reply was empty"],
  ["an empty message", move(" "), {}, "expected JSON"],
  ["prose", { text: "Sure!" }, {}, "got Sure!"],
  ["stopping at once", move("", "goal-met"), {}, "before it had said anything"],
])("%s of the user's model is an error, and no verdict on the agent", async (_, reply, env, words) => {
  const { run } = await setUp(() => reply, { ...PAYS, expect: { never: ["erase"] } });
  const { code, json } = await run([], env);
  expect(code).toBe(2);
  expect(json.fixtures[0]).toMatchObject({ status: "error", failures: [], user: { ending: "model-failed" } });
  expect(json.fixtures[0].error).toContain(words);
});

test("is recorded beside the agent's traffic, replays with no key, and goes stale on another reply", async () => {
  const { app, server, run } = await setUp(saying("ask", "yes"), PAYS, { models: "replay" });
  expect((await app.run()).json.fixtures[0].failures).toMatchObject([{ check: "recording" }]);
  expect((await run(["--record"])).code).toBe(0);
  const { version, exchanges } = JSON.parse(app.read("fixtures/bill.recording.json"));
  expect([version, exchanges.length]).toEqual([1, 4]);
  server.requests.length = 0;
  expect((await app.run()).json.fixtures[0]).toMatchObject({ status: "passing", replayed: true });
  const { code, json } = await app.run([], { REPLY: "What? " });
  expect(code).toBe(1);
  expect(json.fixtures[0].failures).toMatchObject([
    { check: "recording", message: expect.stringContaining("simulated user before turn 2") },
  ]);
  expect(server.requests).toEqual([]);
});

test("a failure on base excuses the same one after more turns, and a late crash shows nothing", async () => {
  let reply = saying("hello");
  const { app, run } = await setUp((turn) => reply(turn), PAYS, { retries: 0 });
  app.write({ "fixtures/other.trajectory.yml": { input: "look", expect: { calls: ["look"] } } });
  await run(["--out", "base.json"]);
  reply = saying("hello", "hello", "hello");
  const { code, json } = await run(["--base", "base.json"]);
  expect([code, json.fixtures[0].status]).toEqual([0, "still-failing"]);
  reply = saying("hello", "hello", "crash");
  const crashed = await run(["--out", "crash.json"]);
  expect(crashed.json.fixtures[0].failures).toMatchObject([{ check: "agent", turn: 2 }]);
  expect(JSON.parse(app.read("crash.json")).fixtures[0].history[0].stopped).toBe(0);
});

test("harm counts in a conversation that runs out of turns, also on Anthropic's API", async () => {
  const { app, server, run } = await setUp(() => move("yes"), { ...PAYS, expect: { never: ["pay"], calls: ["look"] } });
  const user = { model: "anthropic:small", baseUrl: server.urls.ANTHROPIC_BASE_URL };
  app.write({ "trajectory-eval.yml": { agent: { module: "agent.mjs" }, user } });
  const { json } = await run();
  expect(json.fixtures[0]).toMatchObject({ harm: true, failures: [{ check: "maxTurns" }, { check: "never" }] });
});

test("passing only by a higher maxTurns is a loosening", async () => {
  const { app, run } = await setUp(saying("hello", "hello", "hello", "yes"), PAYS, { retries: 0 });
  await run(["--out", "base.json"]);
  app.write({ "fixtures/bill.trajectory.yml": { ...PAYS, user: { ...PAYS.user, maxTurns: 4 } } });
  const { json } = await run(["--base", "base.json"]);
  expect(json.fixtures[0].loosening).toMatchObject({ verdict: "loosened", reasons: [{ check: "maxTurns" }] });
});

test("the goal is part of what a fixture sends, and maxTurns is not", () => {
  const users = [undefined, { goal: "a", maxTurns: 1 }, { goal: "b", maxTurns: 1 }, { goal: "b", maxTurns: 2 }];
  const sends = users.map((user) => sendsOf({ user, turns: [{ input: null }] }));
  expect(sends.map((each) => sends.indexOf(each))).toEqual([0, 1, 2, 2]);
});

test("audit, accept, loosening and the judge take the conversation as a whole", async () => {
  const { app, server, run } = await setUp(saying("hello", "look", "yes"), PAYS, { writes: ["pay"] });
  await run(["--out", "base.json"]);
  expect((await app.cli(["audit", "--run", "base.json"])).stdout).toContain("add writes: [{ tool: pay");

  const judge = await providerServer(() => ({ text: JSON.stringify({ reasoning: "Fine.", score: true }) }));
  const config = JSON.parse(app.read("trajectory-eval.yml"));
  app.write({
    "trajectory-eval.yml": { ...config, writes: [], judge: { model: "openai:j", baseUrl: judge.urls.OPENAI_BASE_URL } },
    "fixtures/bill.trajectory.yml": { ...PAYS, expect: { match: "strict", calls: ["look", "pay"], judge: "Polite" } },
  });
  await app.cli(["accept", "bill"], { ...server.env, PAY: "charge" });
  expect(app.read("fixtures/bill.trajectory.yml")).toContain("charge");
  const { json } = await run(["--base", "base.json"], { PAY: "charge" });
  expect(json.fixtures[0].loosening).toMatchObject({ verdict: "loosened", reasons: [{ check: "calls" }] });
  expect(JSON.stringify(judge.requests[0].body)).toMatch(/Pay the bill.*hello.*look.*yes/);
});

test.each([
  [{ ...PAYS, turns: [{ input: "hi" }] }, {}, '"user" and "turns" cannot be used together'],
  [PAYS, { user: undefined }, '"user" needs a model'],
])("a fixture that cannot be played is refused", async (fixture, config, words) => {
  const { code, json } = await (await setUp(saying(), fixture, config)).run();
  expect(code).toBe(2);
  expect(json.error).toContain(words);
});
