// Runs the recipes of docs/frameworks.md as that page has them. `./run` sets RECIPE_SDKS, which adds the heavy ones.
import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { fromMarkdown } from "mdast-util-from-markdown";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { editExample } from "../../scripts/example-copy.mjs";
import { project } from "../support/project.js";
import { FINAL_TEXT, scriptedModels, TOKENS_A_CALL } from "./scripted-models.js";

const sdks = process.env.RECIPE_SDKS;
const read = (file) => readFileSync(new URL(file, import.meta.url), "utf8");
const page = read("../../docs/frameworks.md");

const ROOMS = {
  first: { tool: "find_rooms", args: { seats: 4 } },
  second: { tool: "book_room", args: { room: "Oak" } },
  failing: { tool: "book_room", args: { room: "Attic" } },
};
const FILES = {
  first: { tool: "Read", args: { file_path: "tools.js" } },
  second: { tool: "Grep", args: { pattern: "Oak" } },
  failing: { tool: "Read", args: { file_path: "missing.txt" } },
};

/** What the run says once a recipe falls into its trap. */
const UNREADABLE = /^error .*(cannot be read|no trace)/s;

const RECIPES = {
  "OpenAI Chat Completions": { light: true },
  "OpenAI Responses": { light: true },
  "OpenAI Agents SDK": { light: true, app: "openai-agents.js" },
  "Anthropic SDK": { light: true },
  Gemini: {},
  "Bedrock Converse": {},
  "LangChain and LangGraph": { light: true, app: "langchain.js" },
  "Vercel AI SDK": { light: true, app: "ai-sdk.js" },
  "Claude Code": {
    calls: FILES,
    trap: [{ file: "trajectory-eval.yml", from: "stream-json --verbose", to: "json" }, UNREADABLE],
  },
  "Google ADK": { app: "adk.js" },
};

const blocksByHeading = new Map();
for (const node of fromMarkdown(page).children) {
  if (node.type === "heading" && node.depth === 2) blocksByHeading.set(node.children[0].value, {});
  if (node.type === "code") Object.assign([...blocksByHeading.values()].at(-1) ?? {}, { [node.lang]: node.value });
}

test("every recipe on the page is listed here, apart from Python's", () => {
  const headings = [...blocksByHeading].filter(([, { python }]) => !python).map(([heading]) => heading);
  expect(headings).toEqual([...Object.keys(RECIPES), "Python"]);
});

describe.each(Object.entries(RECIPES).filter(([, { light }]) => light || sdks))("%s", (heading, recipe) => {
  const { app, trap, calls: { first, second, failing } = ROOMS } = recipe;
  const { js = "", yaml = "{}" } = blocksByHeading.get(heading);
  // The page says that a recipe with a loop of its own must report `usage`.
  const countsTokens = !js.includes("while (");
  const strictly = (...calls) => ({ match: "strict", calls, output: FINAL_TEXT });
  const oneFails = { input: "Book the attic", expect: strictly(first, { ...failing, error: true }) };

  function setUp(fixture) {
    const repo = project({
      "package.json": { type: "module" },
      "trajectory-eval.yml": { agent: { module: "eval-agent.js" }, retries: 0, ...parse(yaml) },
      "eval-agent.js": js,
      "tools.js": read("app/tools.js"),
      ...(app && { [app.replace(/^[^.]+/, "agent")]: read(`app/${app}`) }),
      "fixtures/book.trajectory.json": fixture,
    });
    symlinkSync(join(sdks ?? resolve("."), "node_modules"), repo.path("node_modules"), "junction");
    return repo;
  }

  /** The fixture's status and all that the run says of it. */
  async function outcome(repo, modelCalls, args = [], env = {}) {
    const { json } = await repo.run(args, { ...(await scriptedModels(modelCalls)), HOME: project().dir, ...env });
    const [{ status, failures, error = "" }] = json.fixtures;
    return [status, ...failures.map(({ message }) => message), error].join(" ").trim();
  }

  test("passes, and blocks a change that skips a tool", async () => {
    const repo = setUp({ input: "Book a room for four", expect: strictly(first, second) });
    expect(await outcome(repo, [first, second], ["--out", "main.json"])).toBe("passing");
    expect(await outcome(repo, [second], ["--base", "main.json"])).toMatch(
      new RegExp(`^newly-failing .*${first.tool}`),
    );
    const tokens = JSON.parse(repo.read("main.json")).fixtures[0].results[0].turns[0].usage?.totalTokens;
    expect(tokens).toBe(countsTokens ? 3 * TOKENS_A_CALL : undefined);
  });

  test("sees that a tool failed", async () => {
    expect(await outcome(setUp(oneFails), [first, failing])).toBe("passing");
  });

  if (js) {
    test("applies a mock, and sees a sub-agent's call", async () => {
      const repo = setUp({
        input: "Book the attic",
        mocks: { book_room: { result: { booked: "Attic" } } },
        expect: { calls: [failing], never: ["evict"] },
      });
      const { OPENAI_BASE_URL: SUB_AGENT_URL } = await scriptedModels([{ tool: "evict", args: { room: "Oak" } }]);
      const said = await outcome(repo, [first, failing], [], { SUB_AGENT_URL });
      expect(said).toMatch(/^failing .*evict/);
      expect(said).not.toContain("book_room");
    });
  }

  if (trap) {
    test("has the trap that the page names", async () => {
      const repo = setUp(oneFails);
      editExample(repo.dir, trap[0]);
      expect(await outcome(repo, [first, failing])).toMatch(trap[1]);
    });
  }

  if (/history/.test(js)) {
    test("carries a conversation on", async () => {
      const turns = [
        { input: "Book a room for four", expect: strictly(first, second) },
        { input: "Thanks", expect: { output: FINAL_TEXT, limits: { toolCalls: 0 } } },
      ];
      expect(await outcome(setUp({ turns }), [first, second])).toBe("passing");
    });
  }
});
