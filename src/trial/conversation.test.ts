import { expect, test } from "vitest";
import { readTrace } from "../trace/read.js";
import { Conversation } from "./conversation.js";

const system = { role: "system", content: "Be brief." };
const user = (content) => ({ role: "user", content });
const says = (content, usage) => ({ role: "assistant", content, usage });
const calls = (name) => [
  { role: "assistant", content: "", tool_calls: [{ id: "1", function: { name, arguments: "{}" } }] },
  { role: "tool", tool_call_id: "1", content: "ok" },
];
const first = [system, user("hi"), ...calls("book"), says("Booked", { total_tokens: 10 })];

function secondTurn(input, messagesOf, firstTrace = first) {
  const conversation = new Conversation();
  const read = (messages, text) => conversation.withoutEcho({ ...readTrace(messages), seconds: 0 }, text);
  conversation.add("hi", read(firstTrace, "hi"));
  const turn = read(messagesOf(conversation.history), input);
  conversation.add(input, turn);
  const tools = turn.steps.filter((step) => step.kind === "tool").map((step) => step.name);
  return { ...turn, tools, history: conversation.history };
}

test.each([
  ["the history", (history) => [system, ...history, user("undo"), ...calls("cancel")]],
  ["the history, with no new user message", (history) => [...history, ...calls("cancel")]],
  ["a memory of its own", () => [...first, user("undo"), ...calls("cancel")]],
  ["the end of the history", (history) => [system, ...history.slice(1), user("undo"), ...calls("cancel")]],
  ["only the texts", () => [user("hi"), says("Booked"), user("undo"), ...calls("cancel")]],
  ["nothing", () => [user("undo"), ...calls("cancel")]],
])("an agent that repeats %s is judged on the new turn alone", (_name, messagesOf) => {
  const { tools, history } = secondTurn("undo", messagesOf);
  expect(tools).toEqual(["cancel"]);
  expect(history.filter(({ role }) => role === "user")).toEqual([user("hi"), user("undo")]);
});

test("doing the same again is not an echo", () => {
  expect(secondTurn("hi", () => first).tools).toEqual(["book"]);
  expect(secondTurn("hi", () => [...first, ...calls("mail")]).tools).toEqual(["book", "mail"]);
  expect(secondTurn("again", () => [...calls("book"), ...calls("mail")], calls("book")).tools).toEqual([
    "book",
    "mail",
  ]);
});

test("echoed tokens are not counted twice", () => {
  expect(secondTurn("undo", () => [...first, user("undo"), says("Done", { total_tokens: 3 })]).usage).toEqual({
    totalTokens: 3,
  });
});

test("call ids differ between turns, and results keep theirs", () => {
  const { history } = secondTurn("undo", () => calls("cancel"));
  const ids = history.flatMap((message) => message.tool_calls?.map(({ id }) => id) ?? []);
  expect(new Set(ids).size).toBe(2);
  expect(history.flatMap((message) => message.tool_call_id ?? [])).toEqual(ids);
});
