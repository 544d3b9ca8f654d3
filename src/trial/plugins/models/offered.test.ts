import { expect, test } from "vitest";
import { offeredTools } from "./offered.js";

test.each([
  ["openai POST /chat/completions", { tools: [{ function: { name: "a" } }, { custom: { name: "b" } }] }, ["a", "b"]],
  ["openai POST /chat/completions", { functions: [{ name: "a" }] }, ["a"]],
  ["anthropic POST /messages", { tools: [{ name: "a", input_schema: {} }] }, ["a"]],
  ["openai POST /responses", { tools: [{ type: "namespace", name: "crm", tools: [{ name: "a" }] }] }, ["a", "crm.a"]],
  ["openai POST /responses", { tools: [{ type: "mcp", server_label: "s", allowed_tools: ["a"] }] }, ["a", "s.a"]],
  ["openai POST /responses", { tools: [{ type: "mcp", server_label: "s" }, { type: "web_search" }] }, []],
  ["openai POST /assistants", { tools: [{ function: { name: "a" } }] }, []],
])("%s with %j offers %j", (endpoint, body, names) => {
  expect(offeredTools([{ endpoint, body }])).toEqual(names);
});
