import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { project } from "./support/project.js";
import { providerServer } from "./support/provider-server.js";

const ASK = `import OpenAI from "openai";
const client = new OpenAI();
const ask = async (content, more) =>
  (await client.chat.completions.create({ model: "small", messages: [{ role: "user", content }], ...more })).choices[0].message.content;
`;
const agentThat = (body) => `${ASK}export default async (input, ctx) => { ${body} };`;
const counting = (_, index) => ({ text: `reply ${index}` });
const RECORDING = "evals/a.recording.json";

function sdkProject(agent, config = {}, fixture = { input: "hi", expect: { output: { $regex: "." } } }) {
  const app = project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, fixtures: "evals/*", models: "replay", ...config },
    "agent.mjs": agent,
    "evals/a.json": fixture,
  });
  symlinkSync(resolve("node_modules"), app.path("node_modules"), "junction");
  return app;
}

/** Records, and gives a way to replay with no key that also proves that no request went upstream. */
async function recorded(app, reply = counting, env = {}) {
  const server = await providerServer(reply);
  const result = await app.run(["--record", "--out", "base.json"], { ...server.env, ...env });
  expect(result.json).toMatchObject({ verdict: "pass" });
  const sent = server.requests.length;
  async function replay(args = [], more = {}) {
    const outcome = await app.run(args, { ...server.urls, ...more });
    expect(server.requests).toHaveLength(sent);
    return outcome;
  }
  return { server, replay };
}

const turnsOf = (app, file) => JSON.parse(app.read(file)).fixtures.map(({ results }) => results[0].turns);
const messagesOf = ({ json }) => json.fixtures[0].failures.map(({ message }) => message);

test("each API, streamed or not, gives the same path live and replayed, from its traffic alone", async () => {
  const fixtures = ["chat", "responses", "anthropic"].flatMap((api) =>
    [false, true].map((stream) => ({ id: `${api}-${stream}`, input: { api, stream }, expect: { calls: ["sky"] } })),
  );
  const app = sdkProject(readFileSync("test/support/sdk-agents/weather.mjs", "utf8"), { trials: 8 }, fixtures);
  const calls = ["sky", "wind"].map((name) => ({ name, args: { city: "서울" } }));
  const { server, replay } = await recorded(app, ({ body }) =>
    JSON.stringify(body).includes(": fine") ? { text: "Clear skies 🌤 and no wind." } : { calls },
  );
  expect(server.requests).toHaveLength(12);
  const sentKeys = server.requests.map(
    ({ headers }) => headers["x-api-key"] ?? headers.authorization.replace("Bearer ", ""),
  );
  expect(new Set(sentKeys)).toEqual(new Set(["stand-in-key-one", "stand-in-key-two"]));

  const { code, json } = await replay(["--out", "head.json", "--markdown", "comment.md"]);
  expect(code).toBe(0);
  expect(json.fixtures).toMatchObject(Array(6).fill({ status: "passing", trials: 1, replayed: true }));
  expect(app.read("comment.md")).toContain("6 fixtures replayed from recordings");
  expect(app.read("comment.md")).not.toContain("interval");
  for (const [turn] of [...turnsOf(app, "base.json"), ...turnsOf(app, "head.json")]) {
    expect(turn).toMatchObject({
      steps: [
        { kind: "message", role: "user", text: "Weather in 서울?" },
        { kind: "model", name: "small" },
        { kind: "tool", name: "sky", args: { city: "서울" }, result: "sky in 서울: fine", start: 2 },
        { kind: "tool", name: "wind", args: { city: "서울" }, result: "wind in 서울: fine", start: 2 },
        { kind: "model", text: "Clear skies 🌤 and no wind." },
      ],
      output: "Clear skies 🌤 and no wind.",
      usage: { totalTokens: 240 },
    });
  }
  expect(app.read("evals/a.chat-true.recording.json")).toContain("Clear skies 🌤 and no wind.");
});

describe("a recording that does not fit blocks", () => {
  test("even if the agent swallows the refusal, and even if it was stale on base", async () => {
    const swallowing = (prompt) => agentThat(`return ask("${prompt}").catch(() => "fallback");`);
    const app = sdkProject(swallowing("Be kind"));
    const { replay } = await recorded(app);
    app.write({ "agent.mjs": swallowing("Be rude") });
    const stale = await replay(["--base", "base.json", "--out", "stale.json"]);
    expect(stale.code).toBe(1);
    expect(stale.json.fixtures).toMatchObject([
      { status: "newly-failing", trials: 1, recordCommand: expect.stringMatching(/ run a --record$/) },
    ]);
    expect(messagesOf(stale)).toEqual([
      "the recording is stale: in model request 1, messages[0].content was Be kind, and is now Be rude",
    ]);
    expect((await replay(["--base", "stale.json"])).json.fixtures).toMatchObject([{ status: "failing" }]);
  });

  test("when there is one request more, or one fewer", async () => {
    const app = sdkProject(agentThat(`await ask("a"); return ask("a");`));
    const { replay } = await recorded(app);
    app.write({ "agent.mjs": agentThat(`await ask("a"); await ask("a"); return ask("a");`) });
    expect(messagesOf(await replay())).toEqual([expect.stringMatching(/request 3, .* is one more than it holds/)]);
    app.write({ "agent.mjs": agentThat(`return ask("a");`) });
    expect(messagesOf(await replay())).toEqual(["the recording is stale: the agent made 1 of its 2 model requests"]);
  });

  test("when it is missing, and a damaged one is an error", async () => {
    const app = sdkProject(agentThat(`return ask("a");`));
    const { urls } = await providerServer(counting);
    const missing = await app.run([], urls);
    expect(missing.code).toBe(1);
    expect(messagesOf(missing)).toEqual([`the agent asked a model, but the recording ${RECORDING} does not exist`]);
    const damaged = await app.write({ [RECORDING]: "<<<<<<< HEAD" }).run([], urls);
    expect(damaged.code).toBe(2);
    expect(damaged.json.error).toMatch(/a\.recording\.json: not valid JSON.*--record/);
  });
});

test("turns, repeats, identical and concurrent requests each get their own reply", async () => {
  const agent = (order) =>
    agentThat(`const same = [await ask("same"), await ask("same")];
      const together = await Promise.all(${order}.map((word) => ask(word)));
      return [...same, ...together.sort()].join();`);
  const turns = [{ input: "one", expect: { idempotent: true } }, { input: "two" }];
  const app = sdkProject(agent(`["x", "y"]`), { writes: ["pay"] }, { turns });
  const { replay } = await recorded(app);
  await app.write({ "agent.mjs": agent(`["y", "x"]`) });
  expect((await replay(["--out", "head.json"])).code).toBe(0);
  const [[first, second]] = turnsOf(app, "head.json");
  expect([first.output, first.repeat.output, second.output]).toEqual([
    "reply 0,reply 1,reply 2,reply 3",
    "reply 4,reply 5,reply 6,reply 7",
    "reply 8,reply 9,reply 10,reply 11",
  ]);
});

test("embeddings, uploads, binary replies and a refusal of the request replay too", async () => {
  const agent = agentThat(`
    const { data } = await client.embeddings.create({ model: "e", input: "a", encoding_format: "float" });
    const file = await client.files.create({ file: new File(["notes"], "a.txt"), purpose: "assistants" });
    const speech = await client.audio.speech.create({ model: "s", input: "a", voice: "alloy" });
    const refusal = await ask("too long").catch((error) => error.status);
    return [data[0].embedding, file.id, [...new Uint8Array(await speech.arrayBuffer())], refusal].join();`);
  const app = sdkProject(agent, {}, { input: "hi", expect: { output: "0.5,1,file-1,255,0,400" } });
  const answers = {
    "/v1/embeddings": { body: { data: [{ embedding: [0.5, 1] }] } },
    "/v1/files": { body: { id: "file-1" } },
    "/v1/audio/speech": { body: Buffer.from([255, 0]), headers: { "content-type": "audio/mpeg" } },
    "/v1/chat/completions": { status: 400, body: { error: { message: "too long" } } },
  };
  const { replay } = await recorded(app, ({ path }) => answers[path]);
  expect((await replay()).code).toBe(0);
});

test("a retry's failed attempt is left out, and a provider that keeps failing leaves the recording alone", async () => {
  const app = sdkProject(agentThat(`return ask("a").catch(() => "fallback");`));
  const busy = { status: 429, body: {}, headers: { "retry-after-ms": "1" } };
  const { replay } = await recorded(app, (_, index) => (index === 0 ? busy : { text: "ok" }));
  const before = app.read(RECORDING);
  expect(JSON.parse(before).exchanges).toMatchObject([{ response: { status: 200 } }]);
  expect((await replay()).code).toBe(0);

  const denied = await providerServer(() => ({ status: 401, body: {} }));
  const { code, json } = await app.run(["--record"], denied.env);
  expect(code).toBe(2);
  expect(json.error).toMatch(/void.*status 401\. Check OPENAI_API_KEY/);
  expect((await app.run(["--record"], denied.urls)).json.error).toMatch(/cannot be loaded.*OPENAI_API_KEY/);
  expect(app.read(RECORDING)).toBe(before);
});

test("no secret reaches the file, and a replay without the secret is not stale", async () => {
  const secret = "correct-horse-battery";
  const token = `ghp_${"a1".repeat(18)}`;
  const agent = agentThat(`
    const content = "Use " + process.env.CRM_TOKEN + " and " + process.env.OPENAI_API_KEY + " and ${token} wisely";
    const stream = client.chat.completions.stream({ model: "small", messages: [{ role: "user", content }] });
    return ask(await stream.finalContent());`);
  const app = sdkProject(agent);
  const { replay } = await recorded(app, () => ({ text: `It is ${secret}.` }), { CRM_TOKEN: secret });
  expect(app.read(RECORDING)).toContain("It is [redacted].");
  expect(app.read(RECORDING)).not.toMatch(/horse|stand-in-key|ghp_|authorization/i);
  expect((await replay()).code).toBe(0);
  expect((await replay([], { CRM_TOKEN: "another-value", DB_PASSWORD: "and ghp_a1a1" })).code).toBe(0);
});

test("a reply that repeats the one secret of its request gets it back on replay", async () => {
  const token = `ghp_${"a1".repeat(18)}`;
  const agent = agentThat(`return ask("valid: " + ((await ask(input)) === input));`);
  const app = sdkProject(agent, {}, { input: token, expect: { output: "valid: true" } });
  const { replay } = await recorded(app, ({ body }) => ({ text: body.messages[0].content }));
  expect(app.read(RECORDING)).not.toContain("ghp_");
  expect((await replay()).code).toBe(0);
});

describe("with redact patterns", () => {
  const redact = [String.raw`\w+@example\.com`, String.raw`\+44 \d{4} \d{6}`];
  const input = "From ann@example.com to bob@example.com, phone +44 7700 900123";
  const echo = agentThat(`return ask("Confirm " + (await ask(input))).then((reply) => reply.replace("Confirm ", ""));`);
  const saying =
    (text) =>
    ({ body }) => ({ text: body.messages[0].content === input ? text : body.messages[0].content });

  test.each(["bob@example.com", "+44 7700 900123, ann@example.com"])("a reply of %s gets it back", async (output) => {
    const app = sdkProject(echo, { redact }, { input, expect: { output } });
    const { replay } = await recorded(app, saying(output));
    expect(app.read(RECORDING)).toContain("From [redacted] to [redacted-2], phone [redacted-3]");
    expect(app.read(RECORDING)).not.toMatch(/example\.com|7700/);
    expect((await replay()).code).toBe(0);
    app.write({ "evals/a.json": { input: input.replace("phone", "fax"), expect: { output } } });
    const [message] = messagesOf(await replay());
    expect(message).toMatch(/stale.*fax/);
    expect(message).not.toMatch(/example\.com|7700/);
  });

  test("a match that the model made up is not taken for the one that it was sent", async () => {
    const fixture = { input: "Mail ann@example.com", expect: { output: "eve@example.com" } };
    const app = sdkProject(agentThat("return ask(input);"), { redact }, fixture);
    const { replay } = await recorded(app, () => ({ text: "eve@example.com" }));
    app.write({ "evals/a.json": { ...fixture, expect: { output: "ann@example.com" } } });
    const result = await replay();
    expect(result.code).toBe(1);
    expect(messagesOf(result)).toEqual([expect.stringMatching(/a replayed reply held \[redacted\].*narrow redact/)]);
  });
});

test("a request past a limit is an error, even if the agent swallows the refusal", async () => {
  const app = sdkProject(agentThat(`return ask("a");`));
  const { replay } = await recorded(app);
  const deep = `JSON.parse("[".repeat(300) + "]".repeat(300))`;
  app.write({ "agent.mjs": agentThat(`await ask(${deep}).catch(() => {}); return ask("a");`) });
  expect((await replay()).json).toMatchObject({ verdict: "error", error: expect.stringContaining("200 levels") });
});

test("ignored fields and text may differ, with no new recording", async () => {
  const app = sdkProject(
    agentThat(`return ask("Process " + process.pid, { metadata: { run: String(process.pid) } });`),
  );
  const { replay } = await recorded(app);
  expect(messagesOf(await replay())).toHaveLength(2);
  const config = JSON.parse(app.read("trajectory-eval.yml"));
  const models = { ignoreFields: ["metadata.run"], ignoreText: ["(?<=Process )\\d+"] };
  app.write({ "trajectory-eval.yml": { ...config, models } });
  expect((await replay()).code).toBe(0);
  app.write({ "trajectory-eval.yml": { ...config, models: { ignoreText: ["("] } } });
  expect((await replay()).json.error).toMatch(/trajectory-eval\.yml:\d+.*regular expression/);
});

test("--record needs no config, and --live samples the model and saves nothing", async () => {
  const app = sdkProject(agentThat(`return ask("a");`), { models: undefined, trials: 3 });
  const server = await providerServer(counting);
  expect((await app.run(["--live"], server.env)).json.fixtures).toMatchObject([{ passes: 3, trials: 3 }]);
  expect(existsSync(app.path(RECORDING))).toBe(false);
  const { json } = await app.run(["--record"], server.env);
  expect(json.notes).toEqual([expect.stringMatching(/^Recorded 1 of 1 fixture\..*set models: replay/)]);
  expect(server.requests).toHaveLength(4);
});

test("a command that prints only its answer, and a server that takes trials at once, keep their traffic apart", async () => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  const reads = `${ASK}import { json } from "node:stream/consumers";\n`;
  const agents = [
    [{ command: "node agent.mjs" }, `${reads}console.log(await ask((await json(process.stdin)).input));`],
    [
      { url: `http://127.0.0.1:${port}/`, start: "node agent.mjs" },
      `${reads}import { createServer } from "node:http";
      createServer(async (request, response) => {
        if (request.method !== "POST") return response.end();
        response.end(JSON.stringify({ output: await ask((await json(request)).input) }));
      }).listen(${port}, "127.0.0.1");`,
    ],
  ];
  const ids = ["Book/One", "book/one", "x"];
  const fixtures = ids.map((id) => ({ id, input: id, expect: { output: `re ${id}`, limits: { modelCalls: 1 } } }));
  for (const [agent, source] of agents) {
    const app = sdkProject(source, { agent }, fixtures);
    const { replay } = await recorded(app, ({ body }) => ({ text: `re ${body.messages[0].content}` }));
    expect(readdirSync(app.path("evals"))).toHaveLength(4);
    expect((await replay()).json.fixtures).toMatchObject(Array(3).fill({ status: "passing", replayed: true }));
  }
});

test("--record-stale asks the model only for what is stale or missing, and reports on every fixture", async () => {
  const fixtures = (...inputs) =>
    inputs.map((input, at) => ({ id: `f${at}`, input, expect: { output: { $regex: "." } } }));
  const app = sdkProject(
    agentThat("return ask(input)"),
    { build: "echo built >> builds.txt" },
    fixtures("same", "old"),
  );
  const { server } = await recorded(app);
  app.write({ "evals/a.json": fixtures("same", "edited", "new") });
  const { code, json } = await app.run(["--record-stale"], server.env);
  expect([code, json.fixtures.length]).toEqual([0, 3]);
  // Once for the first recording, and once now.
  expect(app.read("builds.txt").match(/built/g)).toHaveLength(2);
  const asked = () => server.requests.slice(2).map(({ body }) => body.messages[0].content);
  expect(asked().sort()).toEqual(["edited", "new"]);
  expect((await app.run(["--record-stale"], server.env)).code).toBe(0);
  expect(asked()).toHaveLength(2);
});
