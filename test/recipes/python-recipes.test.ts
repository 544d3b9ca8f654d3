// Runs the Python recipes of docs/frameworks.md whose frameworks each need an environment of their own.
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { renderAdapter } from "../../src/authoring/init/adapter.js";
import { PYTHON_FRAMEWORKS } from "../../src/authoring/init/python-frameworks.js";
import { project } from "../support/project.js";
import { followPythonTodos } from "../support/python-adapter.js";
import { FINAL_TEXT, scriptedModels } from "./scripted-models.js";

const environments = resolve(".tools-python/apart");
const isAbsent = !existsSync(environments) && process.env.FRAMEWORKS_PYTHON === undefined;
const skipIfAbsent = (skip) => skip(isAbsent, "the frameworks are not installed: run .ci/install-python-frameworks");
const read = (file) => readFileSync(new URL(file, import.meta.url), "utf8");
const page = read("../../docs/frameworks.md");
const recipeOf = (heading) => /```python\n([\s\S]*?)```/.exec(page.split(`\n## ${heading}\n`)[1])[1];
const linesOf = (code) => code.split("\n").flatMap((line) => line.replace(/ {2}#.*/, "").trim() || []);

const APPS = { CrewAI: "crewai", smolagents: "smolagents", LlamaIndex: "llama_index", AutoGen: "autogen" };
/** Added to the app, each swaps its agent for the other kind that the page says the recipe serves. */
const OTHER_KINDS = {
  smolagents: `
from smolagents import ChatMessage, CodeAgent, Model
class Coder(Model):
    def generate(self, *args, **kwargs):
        code = 'find_rooms(4); book_room(room="Attic"); final_answer("${FINAL_TEXT}")'
        return ChatMessage("assistant", f"<code>{code}</code>")
assistant = CodeAgent(tools=[tool(find_rooms), tool(book_room)], model=Coder())`,
  LlamaIndex: `
from llama_index.core.agent.workflow import AgentWorkflow
assistant = AgentWorkflow([assistant])`,
  AutoGen: `
from autogen_agentchat.teams import RoundRobinGroupChat
create_member = create_assistant
create_assistant = lambda: RoundRobinGroupChat([create_member()], max_turns=1)`,
};
/** Added to the app, each gives its agent a porter, who alone can evict, in the framework's own way. */
const SUB_AGENTS = {
  CrewAI: {
    delegation: { tool: "delegate_work_to_coworker", args: { task: "Evict", context: "Oak", coworker: "Porter" } },
    code: `
porter = Agent(role="Porter", goal="Clear rooms", backstory="Has the keys.", llm="gpt-4o-mini", tools=[tool(evict)])
booker.allow_delegation = True
crew = Crew(agents=[booker, porter], tasks=crew.tasks)`,
  },
  smolagents: {
    delegation: { tool: "porter", args: { task: "Evict" } },
    code: `
porter = ToolCallingAgent([tool(evict)], assistant.model, name="porter", description="Clears rooms.")
assistant = ToolCallingAgent([], assistant.model, managed_agents=[porter])`,
  },
  LlamaIndex: {
    delegation: { tool: "porter", args: { task: "Evict" } },
    code: `
async def porter(task: str) -> str:
    return str(await FunctionAgent(tools=[evict], llm=assistant.llm, streaming=False).run(task))
assistant = FunctionAgent(tools=[porter], llm=assistant.llm, streaming=False)`,
  },
  AutoGen: {
    delegation: { tool: "porter", args: { task: "Evict" } },
    code: `
from autogen_agentchat.tools import AgentTool
def create_assistant():
    model = OpenAIChatCompletionClient(model="gpt-4o-mini")
    return AssistantAgent("booker", model, tools=[AgentTool(AssistantAgent("porter", model, tools=[evict]))])`,
  },
};
const find = { tool: "find_rooms", args: { seats: 4 } };
const book = (room) => ({ tool: "book_room", args: { room } });
const strictly = (...calls) => ({ match: "strict", calls, output: FINAL_TEXT });

test.each([
  ...Object.keys(APPS).map((name) => [name, name]),
  ["LangChain and LangGraph", "LangGraph in Python"],
  ["OpenAI Agents SDK", "OpenAI Agents SDK in Python"],
  ["pydantic-ai", "pydantic-ai"],
  ["Google ADK", "Google ADK in Python"],
])("the recipe for %s has at most five lines, which are those that init writes", (name, heading) => {
  const lines = linesOf(recipeOf(heading));
  expect(lines.length).toBeLessThanOrEqual(5);
  const recipe = PYTHON_FRAMEWORKS.find((known) => known.name === name);
  const [, written] = followPythonTodos(renderAdapter({ language: "python", recipe })).split(/^"""$/m);
  const signature = lines.find((line) => line.includes("def agent"));
  expect(linesOf(written)).toEqual([signature, ...lines.filter((line) => line !== signature)]);
});

describe.each(Object.entries(APPS))("%s", (heading, app) => {
  /** Each fixture's status and failures. One process serves them all, as it does for users. */
  async function outcomes(fixtures, scripts, moreCode = "") {
    const agent = { python: "eval_agent.py", interpreter: join(environments, app, "bin/python") };
    const repo = project({
      "trajectory-eval.yml": { agent, trials: 1, retries: 0, concurrency: 1, timeout: 120 },
      "eval_agent.py": recipeOf(heading),
      "my_agent.py": read(`app/${app}_app.py`) + moreCode,
      "rooms.py": read("app/rooms.py"),
      ...Object.fromEntries(Object.entries(fixtures).map(([id, body]) => [`fixtures/${id}.trajectory.json`, body])),
    });
    const models = await scriptedModels(scripts);
    const { json } = await repo.run([], { ...models, OPENAI_API_BASE: models.OPENAI_BASE_URL, HOME: project().dir });
    expect(json.error).toBeUndefined();
    return Object.fromEntries(
      json.fixtures.map(({ id, status, failures, error = "" }) => [
        id,
        [status, ...failures.map(({ message }) => message), error].join(" ").trim(),
      ]),
    );
  }

  test("sees calls, failures, mocks and turns", { timeout: 240_000 }, async ({ skip }) => {
    skipIfAbsent(skip);
    const oak = { input: "Book the oak room", expect: strictly({ ...find, result: { rooms: ["Oak"] } }, book("Oak")) };
    const fixtures = {
      good: oak,
      skips: { ...oak, input: "Hurry" },
      fails: { input: "Book the attic", expect: strictly(find, { ...book("Attic"), error: true }) },
      mocked: {
        input: "Book the attic",
        mocks: { book_room: { result: { booked: "Attic" } } },
        expect: strictly(find, { ...book("Attic"), result: { booked: "Attic" } }),
      },
      "mocked-error": {
        ...oak,
        mocks: { book_room: { error: "closed today" } },
        expect: strictly(find, { ...book("Oak"), error: true }),
      },
      ...(heading !== "CrewAI" && {
        turns: { turns: [oak, { input: "Thanks", expect: { output: FINAL_TEXT, limits: { toolCalls: 0 } } }] },
      }),
    };
    const scripts = {
      "Book the oak room": [find, book("Oak")],
      "Book the attic": [find, book("Attic")],
      Hurry: [book("Oak")],
    };
    const said = await outcomes(fixtures, scripted(heading, scripts));
    const passing = Object.fromEntries(Object.keys(fixtures).map((id) => [id, "passing"]));
    expect(said).toEqual({ ...passing, skips: expect.stringMatching(/^failing .*find_rooms/) });
  });

  test("sees and mocks a sub-agent's calls", { timeout: 240_000 }, async ({ skip }) => {
    skipIfAbsent(skip);
    const { delegation, code } = SUB_AGENTS[heading];
    const evict = { tool: "evict", args: { room: "Oak" } };
    const fixtures = {
      mocked: {
        input: "Clear it",
        mocks: { evict: { result: "pretended" } },
        expect: { calls: [{ tool: delegation.tool }, { ...evict, result: "pretended" }], limits: { toolCalls: 2 } },
      },
      forbidden: { input: "Clear it", expect: { never: ["evict"] } },
    };
    const script = (request) => {
      const isPorter = request.tools?.some((tool) => tool.function.name === "evict");
      return scripted(heading, { "": [isPorter ? evict : delegation] })(request);
    };
    expect(await outcomes(fixtures, script, `\nfrom rooms import evict${code}`)).toEqual({
      mocked: "passing",
      forbidden: expect.stringMatching(/^failing .*evict/),
    });
  });

  if (OTHER_KINDS[heading]) {
    test("serves the other kind of agent", { timeout: 240_000 }, async ({ skip }) => {
      skipIfAbsent(skip);
      const calls = [find, book("Attic")];
      const mocked = {
        input: "Book the attic",
        mocks: { book_room: { result: "Booked." } },
        expect: strictly(...calls),
      };
      expect(await outcomes({ mocked }, calls, OTHER_KINDS[heading])).toEqual({ mocked: "passing" });
    });
  }
});

/** Picks the script by the first request of the conversation, so that a turn which forgets it has none. */
function scripted(heading, scripts) {
  return ({ messages }) => {
    const asked = messages.filter(({ role }) => role === "user").map(({ content }) => JSON.stringify(content));
    const calls = Object.entries(scripts).find(([input]) => asked[0].includes(input))?.[1] ?? [find];
    if (heading !== "smolagents") return calls;
    // smolagents sends each result as the user's text, and ends with a tool call.
    const results = JSON.stringify(messages.slice(1)).split(/Observation:|Now let's retry/).length - 1;
    return [calls[results] ?? { tool: "final_answer", args: { answer: FINAL_TEXT } }];
  };
}
