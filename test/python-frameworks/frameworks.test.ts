// Runs the Python adapters of docs/frameworks.md as that page has them, with the real frameworks.
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fromMarkdown } from "mdast-util-from-markdown";
import { describe, expect, test } from "vitest";
import { FINAL_TEXT, scriptedModels, TOKENS_A_CALL } from "../recipes/scripted-models.js";
import { project } from "../support/project.js";

const interpreter = resolve(process.env.FRAMEWORKS_PYTHON ?? ".tools-python/bin/python");
const isAbsent = !existsSync(interpreter) && process.env.FRAMEWORKS_PYTHON === undefined;
const skipIfAbsent = (skip) => skip(isAbsent, "the frameworks are not installed: run .ci/install-python-frameworks");
const read = (file) => readFileSync(new URL(file, import.meta.url), "utf8");

function adapterUnder(heading) {
  const nodes = fromMarkdown(read("../../docs/frameworks.md")).children;
  const start = nodes.findIndex((node) => node.type === "heading" && node.children[0].value === heading);
  return nodes.slice(start).find((node) => node.lang === "python").value;
}

const CALLS = {
  find: { tool: "find_rooms", args: { seats: 4 } },
  oak: { tool: "book_room", args: { room: "Oak" } },
  attic: { tool: "book_room", args: { room: "Attic" } },
  nowhere: { tool: "book_room", args: {} },
  porter: { tool: "ask_porter", args: { request: "do:evict" } },
  evict: { tool: "evict", args: { room: "Oak" } },
  pay: { tool: "pay", args: { cents: 500 } },
  sign: { tool: "sign", args: {} },
  delegate: { tool: "ask_porter", args: { input: "do:evict" } },
  delegatePay: { tool: "ask_porter", args: { input: "do:pay" } },
  typed: { tool: "final_result", args: { room: "Oak" } },
  handoff: { tool: "transfer_to_manager", args: {} },
};
const { find, oak, attic, evict, pay, sign } = CALLS;

/** The model makes the calls that the user's messages name. */
function script({ messages, input, contents }) {
  const said = JSON.stringify((messages ?? input ?? contents).filter(({ role }) => role === "user"));
  return [...said.matchAll(/do:(\w+)/g)].map(([, name]) => CALLS[name]);
}

const strictly = (...calls) => ({ match: "strict", calls });
const pausesItself = { "pauses-itself": { input: "do:sign", expect: strictly({ ...sign, pending: true }) } };

const FRAMEWORKS = {
  "LangGraph in Python": { app: "langgraph_app.py", own: pausesItself },
  "OpenAI Agents SDK in Python": {
    app: "agents_app.py",
    delegation: "do:delegate",
    own: {
      "hands-off": { input: "do:handoff do:evict", expect: { calls: [{ ...evict, agent: "manager" }] } },
      "sub-agent-pauses": {
        input: "do:delegatePay",
        expect: {
          calls: [
            { tool: "ask_porter", pending: true },
            { ...pay, pending: true },
          ],
        },
      },
    },
  },
  "pydantic-ai": { app: "pydantic_ai_app.py", own: pausesItself },
  "Google ADK in Python": { app: "adk_app.py", own: pausesItself },
};

const sound = (delegation) => ({
  books: { input: "do:find do:oak", expect: { ...strictly({ ...find, result: "Oak" }, oak), output: FINAL_TEXT } },
  "tool-fails": { input: "do:attic", expect: strictly({ ...attic, error: "no such room" }) },
  mocked: {
    input: "do:find do:attic",
    mocks: { find_rooms: { result: "Attic" }, book_room: { result: { booked: "Attic" } } },
    expect: strictly({ ...find, result: "Attic" }, { ...attic, result: { booked: "Attic" } }),
  },
  "mocked-error": {
    input: "do:oak",
    mocks: { book_room: { error: "calendar is down" } },
    expect: { ...strictly({ ...oak, error: "calendar is down" }), output: FINAL_TEXT },
  },
  "sub-agent-mocked": {
    input: delegation,
    mocks: { evict: { result: "pretended" } },
    expect: { calls: [{ tool: "ask_porter" }, { ...evict, result: "pretended" }], limits: { toolCalls: 2 } },
  },
  pauses: { input: "do:pay", expect: strictly({ ...pay, pending: true }) },
  "mock-hides-no-bad-call": {
    input: "do:nowhere",
    mocks: { book_room: { result: "booked" } },
    expect: strictly({ tool: "book_room", error: true }),
  },
  resumes: {
    mocks: { pay: { result: "pretended" } },
    turns: [
      { input: "do:pay", expect: strictly({ ...pay, pending: true }) },
      { input: "approve", expect: { ...strictly({ ...pay, result: "pretended" }), output: FINAL_TEXT } },
    ],
  },
  // The model would look for rooms again if the second turn came without the first one's result.
  converses: {
    turns: [
      { input: "do:find", expect: strictly(find) },
      { input: "do:oak", expect: strictly(oak) },
    ],
  },
});

/** Hands the input "approve" to the app's own `approve`, and any other to the adapter. */
const APPROVING = `

from my_agent import approve
from inspect import isawaitable
adapter = agent

async def agent(input, ctx):
    answer = approve(agent, ctx) if input == "approve" else adapter(input, ctx)
    agent.last = await answer if isawaitable(answer) else answer
    return agent.last
`;

const allPassing = (fixtures) => Object.fromEntries(Object.keys(fixtures).map((id) => [id, "passing"]));

/** Gives each fixture's status, and all that the run says of it. */
async function run(files, fixtures) {
  const repo = project({
    // One process, since importing a framework takes longer than all its fixtures.
    "trajectory-eval.yml": { agent: { python: "eval_agent.py", interpreter }, retries: 0, concurrency: 1 },
    ...files,
    ...Object.fromEntries(Object.entries(fixtures).map(([id, each]) => [`fixtures/${id}.trajectory.json`, each])),
  });
  const { json } = await repo.run(["--out", "run.json"], { ...(await scriptedModels(script)), HOME: project().dir });
  const said = json.fixtures.map(({ id, status, failures, error = "" }) => [
    id,
    [status, ...failures.map(({ message }) => message), error].join(" ").trim(),
  ]);
  return { repo, said: Object.fromEntries(said) };
}

describe.each(Object.entries(FRAMEWORKS))("%s", (heading, { app, own, delegation = "do:porter" }) => {
  const adapter = adapterUnder(heading);

  test("has an adapter of at most five lines", () => {
    expect(adapter.split("\n").filter(Boolean).length).toBeLessThanOrEqual(5);
  });

  async function check(skip, code) {
    skipIfAbsent(skip);
    const good = { ...sound(delegation), ...own };
    // Only one fails, since each failure is tried again in a fresh process.
    const fixtures = { ...good, forbidden: { input: delegation, expect: { never: ["evict"] } } };
    const { repo, said } = await run(
      { "eval_agent.py": code + APPROVING, "my_agent.py": read(`apps/${app}`) },
      fixtures,
    );
    expect(said).toEqual({
      ...allPassing(good),
      forbidden: expect.stringMatching(/^failing .*evict/),
    });
    const books = JSON.parse(repo.read("run.json")).fixtures.find(({ id }) => id === "books");
    expect(books.results[0].turns[0].usage.totalTokens).toBe(3 * TOKENS_A_CALL);
    // Two replies to the agent, and two to its sub-agent.
    const delegated = JSON.parse(repo.read("run.json")).fixtures.find(({ id }) => id === "sub-agent-mocked");
    expect(delegated.results[0].turns[0].usage.totalTokens).toBe(4 * TOKENS_A_CALL);
  }

  test("passes what is sound and fails what is broken", ({ skip }) => check(skip, adapter));

  if (adapter.includes(".invoke(")) {
    const awaiting = adapter.replace("def ", "async def ").replace(/return (.*)\.invoke\(/, "return await $1.ainvoke(");
    test("does so with ainvoke too", ({ skip }) => check(skip, awaiting));
  }
});

test("agents of other shapes, in one process", async ({ skip }) => {
  skipIfAbsent(skip);
  const once = { input: "do:oak", expect: strictly({ ...oak, result: "really booked" }) };
  const mocked = {
    input: "do:oak",
    mocks: { book_room: { result: "pretended" } },
    expect: strictly({ ...oak, result: "pretended" }),
  };
  const fixtures = {
    hand_built_graph: mocked,
    tool_class: once,
    wrapped_twice: once,
    borrowed_tool: once,
    hand_built_tool: mocked,
    typed_in_and_out: { ...mocked, input: "do:oak do:typed", expect: { calls: [oak], output: { room: "Oak" } } },
    transfers: { ...mocked, expect: strictly({ tool: "transfer_to_agent" }, { ...oak, agent: "booker" }) },
  };
  const { said } = await run({ "eval_agent.py": read("apps/shapes.py") }, fixtures);
  expect(said).toEqual(allPassing(fixtures));
});
