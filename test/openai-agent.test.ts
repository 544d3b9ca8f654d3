import { expect, test } from "vitest";
import { copyExample, editExample } from "../scripts/example-copy.mjs";
import { project } from "./support/project.js";
import { providerServer } from "./support/provider-server.js";

/** The stand-in that the example's recordings came from. It uses each tool on offer, in order. */
function refundModel({ body: { messages, tools } }) {
  const [order] = messages[1].content.match(/A\d+/);
  const results = messages.filter(({ role }) => role === "tool").map(({ content }) => JSON.parse(content));
  if (results.at(-1)?.refundable === false) return { text: `Order ${order} is past the refund period.` };
  const tool = tools[results.length];
  return tool ? { calls: [{ name: tool.function.name, args: { order } }] } : { text: `Order ${order} is refunded.` };
}

async function exampleWithBaseline() {
  const app = project();
  copyExample("openai-agent", app.dir);
  const server = await providerServer(refundModel);
  const { code, stdout } = await app.cli(["run", "--out", "base.json"], server.urls);
  expect(stdout).toMatch(/2 paths pass\n2 fixtures replayed from recordings/);
  expect(code).toBe(0);
  return { app, server, check: (...args) => app.run(["--base", "base.json", ...args], server.urls) };
}

test("dropping a tool is blocked with no key set, and recording again does not get it through", async () => {
  const { app, server, check } = await exampleWithBaseline();
  editExample(app.dir, { file: "tools.js", from: "  check_policy: checkPolicy,\n", to: "" });
  const stale = await check("--markdown", "comment.md");
  expect(stale.code).toBe(1);
  expect(server.requests).toEqual([]);
  expect(app.read("comment.md")).toContain("2 paths newly fail · 2 stale or missing recordings");
  expect(app.read("comment.md")).toContain("in model request 1, `tools` no longer has `check_policy`");
  expect(app.read("comment.md")).toMatch(/record again: `.* run refunds too-late --record`/);

  await app.run(["--record"], server.env);
  const { code, json } = await check();
  expect(code).toBe(1);
  expect(json.fixtures[1]).toMatchObject({ status: "newly-failing", trials: 1, newWrongWrites: { count: 1 } });
  expect(json.fixtures[1].failures).toContainEqual(expect.objectContaining({ message: "never called check_policy" }));
});

test("a loop that stops before it runs a tool is blocked, and the tool is named", async () => {
  const { app, check } = await exampleWithBaseline();
  editExample(app.dir, { file: "agent.js", from: "!message.tool_calls?.length", to: "step === 1" });
  const { code, json } = await check();
  expect(code).toBe(1);
  expect(json.fixtures[1].failures).toMatchObject([
    { check: "recording", message: expect.stringMatching(/2 of its 3 .* never sent the result of check_policy$/) },
    { check: "calls", message: expect.stringMatching(/check_policy.*nothing shows that it finished/) },
  ]);
});

test("the committed recordings are what the stand-in gives", async () => {
  const { app, server } = await exampleWithBaseline();
  const read = () =>
    ["refunds", "too-late"].map((id) => app.read(`fixtures/${id}.recording.json`).replace(/It is [^"]+/, ""));
  const committed = read();
  expect((await app.run(["--record"], server.env)).code).toBe(0);
  expect(read()).toEqual(committed);
});
