import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import { tools as described, runTool } from "./tools.js";

export const tools = described.map(({ parameters, ...each }) =>
  tool((args) => runTool(each.name, args), { ...each, schema: parameters }),
);

export const agent = createAgent({
  model: new ChatOpenAI({ model: "gpt-5-mini", configuration: { baseURL: process.env.OPENAI_BASE_URL } }),
  tools,
});
