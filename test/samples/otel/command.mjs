import { json } from "node:stream/consumers";
import agent, { logging, provider } from "./agent.mjs";

const { input } = await json(process.stdin);
const answer = await agent(input);
console.log(typeof answer === "string" ? answer : JSON.stringify(answer));
await logging?.loggerProvider.shutdown();
if (input.mode !== "unflushed") await provider.shutdown();
