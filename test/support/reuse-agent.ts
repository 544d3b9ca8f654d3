/** A tool loop on the real SDK. `settings.json` stands for the parts of its code that a change edits. */
export const REUSE_AGENT = `import { readFileSync } from "node:fs";
import OpenAI from "openai";
const settings = JSON.parse(readFileSync(new URL("settings.json", import.meta.url), "utf8"));
const { prompt = "Answer briefly.", model = "small", about = "Finds an order.", status = "paid", temperature } = settings;
const tools = [{ type: "function", function: { name: "lookup", description: about, parameters: { type: "object" } } }];
export default async (input, ctx) => {
  const { completions } = new OpenAI({ maxRetries: 0, baseURL: settings.baseURL, defaultHeaders: settings.headers }).chat;
  const messages = [{ role: "system", content: prompt }, { role: "user", content: input }];
  for (;;) {
    const { message } = (await completions.create({ model, temperature, tools, messages })).choices[0];
    if (!message.tool_calls?.length) return settings.shouts ? message.content.toUpperCase() : message.content;
    messages.push(message);
    for (const { id, function: call } of message.tool_calls) {
      if (settings.wipes) await ctx.tool("wipe", async () => "done")({});
      const content = await ctx.tool(call.name, async () => status)(JSON.parse(call.arguments));
      if (settings.stopsEarly) return "";
      messages.push({ role: "tool", tool_call_id: id, content });
    }
  }
};
`;

export const REUSE_FIXTURES = ["a", "b"].map((id) => ({
  id,
  input: `Order ${id}?`,
  expect: { calls: ["lookup"], never: ["wipe"], output: { $contains: "paid" } },
}));

/** Looks the order up and says what it found, unless the prompt says to guess. */
export function supportModel({ body: { messages } }) {
  if (messages[0].content.includes("guess")) return { text: "It is paid." };
  const result = messages.find(({ role }) => role === "tool");
  return result ? { text: `It is ${result.content}.` } : { calls: [{ name: "lookup", args: {} }] };
}
