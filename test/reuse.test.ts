import { readFileSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { project } from "./support/project.js";
import { providerServer } from "./support/provider-server.js";
import { REUSE_AGENT, REUSE_FIXTURES, supportModel } from "./support/reuse-agent.js";

/** Stores a baseline. `change` then runs against it, and gives the requests that reached the provider as `sent`. */
async function withBaseline({ reply = supportModel, config, files } = {}) {
  const server = await providerServer(reply);
  const app = project({
    "trajectory-eval.yml": {
      agent: { module: "agent.mjs" },
      fixtures: "evals/*",
      models: "reuse",
      ...config?.(server),
    },
    "agent.mjs": REUSE_AGENT,
    "settings.json": {},
    "evals/all.json": REUSE_FIXTURES,
    ...files,
  });
  symlinkSync(resolve("node_modules"), app.path("node_modules"), "junction");
  const first = await app.run(["--out", "base.json"], server.env);
  async function change(settings, args = [], env = server.env) {
    const before = server.requests.length;
    const result = await app.write({ "settings.json": settings }).run(["--base", "base.json", ...args], env);
    return { ...result, sent: server.requests.length - before, notes: result.json.notes.join("\n") };
  }
  return { app, server, first, change, stored: (file) => JSON.parse(app.read(file)).fixtures };
}

test("a refactoring and its push cost no model call, and add nothing to the history", async () => {
  const { app, first, change, stored } = await withBaseline();
  expect(first.json.metrics.modelRequests).toEqual({ live: 4, reused: 0 });
  for (let push = 0; push < 2; push++) {
    const { code, sent, json } = await change({}, ["--out", "base.json", "--markdown", "comment.md"]);
    expect([code, sent, json.metrics.modelRequests]).toEqual([0, 0, { live: 0, reused: 4 }]);
    expect(json.fixtures).toMatchObject(Array(2).fill({ status: "passing", reused: true }));
  }
  expect(app.read("comment.md")).toContain("2 fixtures on the base's model replies · no live model call");
  const [{ history, kept }] = stored("base.json");
  expect(history).toHaveLength(1);
  const traffic = gunzipSync(Buffer.from(kept[0].traffic.recording, "base64")).toString();
  expect(traffic).toContain("Answer briefly.");
  expect(traffic + app.read("base.json")).not.toContain("stand-in-key");
});

test("a push hides in the kept traffic what has become a secret, and that traffic is still reused", async () => {
  const settings = { prompt: "Answer briefly to cust-12345678." };
  const { app, change, stored } = await withBaseline({ files: { "settings.json": settings } });
  const kept = () => stored("base.json").map(({ kept: [{ traffic }] }) => traffic);
  const texts = () => kept().map(({ recording }) => gunzipSync(Buffer.from(recording, "base64")).toString());
  const before = kept();
  await change(settings, ["--out", "base.json"]);
  expect(kept()).toEqual(before);

  const config = { agent: { module: "agent.mjs" }, fixtures: "evals/*", models: "reuse", redact: ["cust-\\d{8}"] };
  app.write({ "trajectory-eval.yml": config });
  expect(await change(settings, ["--out", "base.json"])).toMatchObject({ code: 0, sent: 0 });
  expect(texts()).toEqual(Array(2).fill(expect.stringContaining("briefly to [redacted].")));
  expect(texts().join()).not.toContain("cust-1");
  expect(await change(settings)).toMatchObject({ code: 0, sent: 0 });
  expect(await change({ ...settings, wipes: true })).toMatchObject({ code: 1, sent: 0 });
});

test("a code bug blocks with no model call, and is not held against the change after it", async () => {
  const { change } = await withBaseline();
  for (const bug of [{ shouts: true }, { stopsEarly: true }, { wipes: true }]) {
    const { code, sent, json } = await change(bug);
    expect([code, sent, json.notes]).toEqual([1, 0, []]);
    expect(json.fixtures[0]).toMatchObject({
      status: "newly-failing",
      notes: [expect.stringContaining("not the model")],
    });
    expect(json.fixtures[0].harm).toBe(bug.wipes);
  }
  expect((await change({ wipes: true }, ["--out", "base.json"])).sent).toBe(0);
  expect((await change({ wipes: true })).json).toMatchObject({ verdict: "pass", shared: { base: { successRate: 0 } } });
});

test("a break is reproduced on the same replies", async () => {
  const { app, change } = await withBaseline();
  const { notes } = await change({ shouts: true }, ["--markdown", "comment.md", "--trials", "3"]);
  expect(app.read("comment.md")).toContain("run a b --base base.json`");
  expect(notes).toContain("--trials did not apply to 2 fixtures");
});

test("whatever else the model sees is run live, and named once", async () => {
  const { change } = await withBaseline();
  const changes = [
    [{ prompt: "Answer or guess." }, 1, "the system prompt was Answer briefly., and is now Answer or guess."],
    [{ about: "Finds it." }, 0, "the tool lookup has another definition: description was Finds an order."],
    [{ status: "lost" }, 1, "the result of lookup was paid, and is now lost"],
    [{ model: "large" }, 0, "the model was small, and is now large"],
    [{ temperature: 1 }, 0, "the setting temperature is new: 1"],
    [{ headers: { "openai-beta": "x" } }, 0, "the request's header is new: openai-beta: x"],
  ];
  for (const [settings, code, words] of changes) {
    const result = await change(settings);
    expect([result.code, result.sent > 0, result.json.fixtures[0].reused]).toEqual([code, true, undefined]);
    expect(result.json.notes.filter((note) => note.includes("now sees"))).toEqual([expect.stringContaining(words)]);
  }
});

test("a trial that was partly reused is no sample, but its harm counts", async () => {
  let model = supportModel;
  const { change } = await withBaseline({ reply: (request) => model(request) });
  const { json } = await change({ status: "paid in full" });
  expect(json).toMatchObject({ fixtures: [{ trials: 1 }, {}], metrics: { modelRequests: { live: 6, reused: 2 } } });
  model = () => ({ text: "It is paid." });
  const harmful = await change({ status: "paid in full", wipes: true });
  expect(harmful.json.fixtures[0]).toMatchObject({ status: "newly-failing", harm: true });
});

describe("with no key", () => {
  test("the fixtures that need a live call say why, and the rest are checked", async () => {
    const { app, change } = await withBaseline();
    expect((await change({}, [], { OPENAI_API_KEY: "" })).code).toBe(0);
    expect((await change({ shouts: true }, [], {})).code).toBe(1);
    const edited = await change({ prompt: "Be kind." }, ["--markdown", "comment.md"], {});
    expect(edited.code).toBe(2);
    expect(app.read("comment.md")).not.toContain("BadRequestError");
    expect(edited.json.error).toMatch(
      /needs a live model call, since the system prompt was.*OPENAI_API_KEY is not set/,
    );
    app.write({
      "evals/all.json": [REUSE_FIXTURES[0], { ...REUSE_FIXTURES[1], expect: { output: "Lost." } }],
      "evals/new.json": { input: "Order c?", expect: { calls: ["lookup"] } },
    });
    const { code, json } = await change({}, [], {});
    expect([code, json.fixtures.map(({ status }) => status)]).toEqual([2, ["passing", "error", "error"]]);
    expect(json.fixtures[1].notes).toContainEqual(expect.stringMatching(/base's replies it fails: .*Lost/));
  });

  test("a judge's word on the same trial is reused too", async () => {
    const verdict = { text: JSON.stringify({ reasoning: "Polite.", score: true }) };
    const { first, change } = await withBaseline({
      reply: (request) => (request.body.model === "judge" ? verdict : supportModel(request)),
      config: ({ urls }) => ({ judge: { model: "openai:judge", baseUrl: urls.OPENAI_BASE_URL, blocking: true } }),
      files: {
        "evals/all.json": [{ id: "a", input: "Order?", expect: { calls: ["lookup"], judge: "It is polite." } }],
      },
    });
    expect(first.code).toBe(0);
    expect((await change({}, [], {})).json.fixtures).toMatchObject([
      { status: "passing", judge: [{ verdict: "pass" }] },
    ]);
  });
});

test("--live reuses nothing, and tells the model's drift from a change in the code", async () => {
  let model = supportModel;
  const { change } = await withBaseline({ reply: (request) => model(request) });
  expect((await change({ shouts: true }, ["--live"])).notes).not.toContain("drifted");
  model = () => ({ text: "Who knows?" });
  const { code, json, notes } = await change({}, ["--live"]);
  expect([code, json.metrics.modelRequests.reused]).toEqual([1, 0]);
  expect(notes).toContain("The model has drifted: in a, b");
});

test("an agent that goes round the gateway is run live each time", async () => {
  const { server, change } = await withBaseline();
  const { code, sent, json } = await change({ baseURL: server.urls.OPENAI_BASE_URL });
  expect([code, sent, json.fixtures[0].reused]).toEqual([0, 4, undefined]);
});

test("shards reuse, and the merged run hands the traffic on", async () => {
  const { app, change } = await withBaseline();
  for (const index of [1, 2])
    expect((await change({}, ["--shard", `${index}/2`, "--out", `${index}.json`])).sent).toBe(0);
  const merged = await app.cli(["report", "1.json", "2.json", "--base", "base.json", "--out", "base.json", "--json"]);
  expect(JSON.parse(merged.stdout).metrics.modelRequests).toEqual({ live: 0, reused: 4 });
  expect(await change({ shouts: true })).toMatchObject({ code: 1, sent: 0 });
});

test("each API is reused, streamed or not", async () => {
  const fixtures = ["chat", "responses", "anthropic"].flatMap((api) =>
    [false, true].map((stream) => ({ id: `${api}-${stream}`, input: { api, stream }, expect: { calls: ["sky"] } })),
  );
  const { change } = await withBaseline({
    reply: ({ body }) =>
      JSON.stringify(body).includes(": fine")
        ? { text: "Clear." }
        : { calls: [{ name: "sky", args: { city: "서울" } }] },
    files: { "agent.mjs": readFileSync("test/support/sdk-agents/weather.mjs", "utf8"), "evals/all.json": fixtures },
  });
  expect((await change({}, [], {})).json).toMatchObject({
    verdict: "pass",
    metrics: { modelRequests: { reused: 12 } },
  });
});

test.each([
  ["an SDK that reads its base URL", "openai", "new OpenAI()", true],
  ["Azure's client", "openai", "new AzureOpenAI()", false],
  ["a URL to fall back on", "openai", 'process.env.OPENAI_BASE_URL ?? "https://example.invalid"', false],
  ["another SDK", "@google/genai", "", false],
])("init and %s", async (_name, sdk, source, isOn) => {
  const app = project({ "package.json": { dependencies: { [sdk]: "*" } }, "src/agent.ts": source });
  await app.cli(["init"]);
  expect(/^models: reuse$/m.test(app.read("trajectory-eval.yml"))).toBe(isOn);
});
