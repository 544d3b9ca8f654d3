import type { Framework, KnownFramework } from "./project.js";

const RECORDS = "`ctx.tools` records the framework's tool calls, and applies mocks.";
const RETURN_ALL = `Return the whole result. ${RECORDS}`;
const LOOP = [
  "from my_agent import run_agent, tools",
  "return run_agent(input, {name: ctx.tool(name, tool) for name, tool in tools.items()})",
];
const WRAP = "`ctx.tool` applies mocks.";

const LANGGRAPH: Framework = {
  name: "LangChain and LangGraph",
  advice: RETURN_ALL,
  code: [
    "from uuid import uuid4",
    "from my_agent import graph",
    'messages = [*ctx.history, {"role": "user", "content": input}]',
    'return ctx.tools(graph).invoke({"messages": messages}, {"configurable": {"thread_id": str(uuid4())}})',
  ],
};

/** LlamaIndex and LangChain often only supply tools to another framework, and most bring a provider's SDK along. */
export const PYTHON_FRAMEWORKS: KnownFramework[] = [
  {
    name: "CrewAI",
    packages: ["crewai"],
    advice: `Name the inputs as your tasks do. ${RECORDS}`,
    code: [
      "import os",
      'os.environ.update(CREWAI_DISABLE_TELEMETRY="true", CREWAI_TRACING_ENABLED="false")',
      "from my_agent import crew",
      'return ctx.tools(crew.copy()).kickoff(inputs={"request": input}).raw',
    ],
  },
  { ...LANGGRAPH, packages: ["langgraph"] },
  {
    name: "OpenAI Agents SDK",
    packages: ["openai-agents"],
    advice: RETURN_ALL,
    code: [
      "from agents import RunConfig, Runner, SQLiteSession",
      "from my_agent import assistant",
      'agent.session = agent.session if ctx.turn else SQLiteSession("trial")',
      "return await Runner.run(ctx.tools(assistant), input, session=agent.session, run_config=RunConfig(tracing_disabled=True))",
    ],
  },
  {
    name: "pydantic-ai",
    packages: ["pydantic-ai", "pydantic-ai-slim"],
    advice: RETURN_ALL,
    code: [
      "from my_agent import assistant",
      "history = agent.last.all_messages() if ctx.turn else None",
      "agent.last = await ctx.tools(assistant).run(input, message_history=history)",
      "return agent.last",
    ],
  },
  {
    name: "Google ADK",
    packages: ["google-adk"],
    advice: RETURN_ALL,
    code: [
      "from google.adk.runners import InMemoryRunner",
      "from my_agent import root_agent",
      "agent.runner = agent.runner if ctx.turn else InMemoryRunner(agent=root_agent)",
      "return await ctx.tools(agent.runner).run_debug(input, quiet=True)",
    ],
  },
  {
    name: "smolagents",
    packages: ["smolagents"],
    advice: RECORDS,
    code: ["from my_agent import assistant", "return ctx.tools(assistant).run(input, reset=ctx.turn == 0)"],
  },
  {
    name: "AutoGen",
    packages: ["autogen-agentchat", "autogen-ext"],
    advice: RECORDS,
    code: [
      "from my_agent import create_assistant",
      "agent.assistant = agent.assistant if ctx.turn else create_assistant()",
      "result = await ctx.tools(agent.assistant).run(task=input)",
      "return result.messages[-1].to_text()",
    ],
  },
  {
    name: "LlamaIndex",
    packages: ["llama-index", "llama-index-core"],
    advice: RECORDS,
    code: [
      "from llama_index.core.memory import ChatMemoryBuffer",
      "from my_agent import assistant",
      "agent.memory = agent.memory if ctx.turn else ChatMemoryBuffer(token_limit=100_000)",
      "return str(await ctx.tools(assistant).run(input, memory=agent.memory))",
    ],
  },
  { ...LANGGRAPH, packages: ["langchain", "langchain-core"] },
  {
    name: "Anthropic SDK",
    packages: ["anthropic"],
    advice: `Have your loop return all its messages. ${WRAP}`,
    code: LOOP,
  },
  {
    name: "Gemini",
    packages: ["google-genai"],
    advice: `Have your loop return the chat's history. ${WRAP}`,
    code: LOOP,
  },
  {
    name: "OpenAI SDK",
    packages: ["openai"],
    advice: `Have your loop return all its messages or items. ${WRAP}`,
    code: LOOP,
  },
];

export const PYTHON_RECORDER: Framework = {
  name: "",
  advice: "`ctx.wrap` records an object's methods, and `ctx.tool` one function.",
  code: ["from my_agent import create_agent, tools", "return create_agent(ctx.wrap(tools)).run(input)"],
};
