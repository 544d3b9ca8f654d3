import type { Framework, KnownFramework } from "./project.js";

/** Stands for the import of `name` from the user's agent, whose form depends on the project. */
export const importOf = (name: string): string => `const { ${name} } = IMPORT_AGENT;`;

const CONVERSATION = '[...ctx.history, { role: "user", content: input }]';
const LOOP = [importOf("runAgent"), "return runAgent(input);"];
const LOOP_WITH_TOOLS = [
  importOf("runAgent, runTool"),
  "const run = (name, args) => ctx.tool(name, async (args) => runTool(name, args))(args);",
  "return runAgent(input, run); // calling tools through `run` applies mocks, and shows sub-agents",
];
const WRAP_TOOLS = "`ctx.tools` applies mocks, and shows sub-agents.";

/** Frameworks come before the providers' SDKs, which they often bring along. */
export const NODE_FRAMEWORKS: KnownFramework[] = [
  {
    name: "LangChain and LangGraph",
    packages: ["langchain", "@langchain/langgraph", "@langchain/core"],
    advice: `Return the graph's whole result. ${WRAP_TOOLS}`,
    code: [
      importOf("agent, tools"),
      "ctx.tools(tools);",
      `return agent.invoke({ messages: ${CONVERSATION} }, { signal: ctx.signal });`,
    ],
  },
  {
    name: "OpenAI Agents SDK",
    packages: ["@openai/agents"],
    advice: `Return the whole result. ${WRAP_TOOLS}`,
    code: [
      'const { run, setTracingDisabled } = await import("@openai/agents");',
      importOf("agent"),
      "ctx.tools(agent.tools);",
      "setTracingDisabled(true); // or each trial is uploaded to OpenAI's dashboard",
      "return run(agent, input, { signal: ctx.signal });",
    ],
  },
  {
    name: "Google ADK",
    packages: ["@google/adk"],
    advice: `Return every event. ${WRAP_TOOLS}`,
    code: [
      'const { InMemoryRunner } = await import("@google/adk");',
      importOf("agent"),
      "ctx.tools(agent.tools);",
      'const runner = new InMemoryRunner({ agent, appName: "eval" });',
      'const { id: sessionId, userId } = await runner.sessionService.createSession({ appName: "eval", userId: "eval" });',
      'const newMessage = { role: "user", parts: [{ text: input }] };',
      "const events = [];",
      "for await (const event of runner.runAsync({ userId, sessionId, newMessage })) events.push(event);",
      "return events;",
    ],
  },
  {
    name: "Vercel AI SDK",
    packages: ["ai"],
    advice: `Return the steps, as generateText() gives them too. ${WRAP_TOOLS}`,
    code: [
      importOf("agent"),
      "ctx.tools(agent.tools);",
      "const result = await agent.generate({ prompt: input, abortSignal: ctx.signal });",
      "return result.steps;",
    ],
  },
  {
    name: "Claude Code",
    packages: ["@anthropic-ai/claude-agent-sdk", "@anthropic-ai/claude-code"],
    advice: "Return every message that `query()` yields: the last one holds none of the calls.",
    code: LOOP,
  },
  {
    name: "Anthropic SDK",
    packages: ["@anthropic-ai/sdk"],
    advice: "Have your loop return all its messages, with `is_error: true` on a failed tool's result.",
    code: LOOP_WITH_TOOLS,
  },
  {
    name: "Gemini",
    packages: ["@google/genai"],
    advice: "Have your loop return `chat.getHistory()`, with `error` in a failed tool's response.",
    code: LOOP_WITH_TOOLS,
  },
  {
    name: "Bedrock Converse",
    packages: ["@aws-sdk/client-bedrock-runtime"],
    advice: 'Have your loop return all its messages, with `status: "error"` on a failed tool\'s result.',
    code: LOOP_WITH_TOOLS,
  },
  {
    name: "OpenAI SDK",
    packages: ["openai"],
    advice: "Have your loop return all its messages, or with the Responses API all its items.",
    code: LOOP_WITH_TOOLS,
  },
];

export const NODE_RECORDER: Framework = {
  name: "",
  advice: "`ctx.wrap` records an object's methods. For a framework's tool objects, use `ctx.tools`.",
  code: [importOf("createAgent, tools"), "return createAgent(ctx.wrap(tools)).run(input);"],
};
