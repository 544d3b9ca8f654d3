import { expect, test } from "vitest";
import { isToolCall, outcomeOf } from "../model/trajectory.js";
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
  const read = (messages, text) => conversation.ownPart("returned trace", readTrace(messages), text);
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
  [
    "a summary and the rest",
    (history) => [user("So far: a booking"), ...history.slice(1), user("undo"), ...calls("cancel")],
  ],
  [
    "a summary and the calls",
    (history) => [says("So far: a booking"), ...history.slice(1, 3), user("undo"), ...calls("cancel")],
  ],
  ["the history with prefixes", (history) => [user("[Ann] hi"), ...history.slice(1), user("undo"), ...calls("cancel")]],
  [
    "the history with a note in it",
    (history) => [...history.slice(0, 3), user("Note"), ...history.slice(3), user("undo"), ...calls("cancel")],
  ],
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

test("a call before the input stays, unless an earlier turn made it and the trace quotes that turn", () => {
  expect(secondTurn("undo", () => [...calls("mail"), ...calls("book"), ...calls("load"), user("undo")]).tools).toEqual([
    "mail",
    "book",
    "load",
  ]);
  const summed = (history) => [user("So far"), ...history.slice(1), ...calls("book"), ...calls("mail"), user("undo")];
  expect(secondTurn("undo", summed).tools).toEqual(["book", "mail"]);
});

test.each([
  ["echoes the request", (asked) => [...asked, calls("book")[1], says("Booked")]],
  ["has only the run", () => [user("yes"), ...calls("book")]],
])("a call that ran a turn later was pending, where that turn %s", (_name, second) => {
  const conversation = new Conversation();
  const asked = [user("hi"), calls("book")[0]];
  const turns = [
    ["hi", asked],
    ["yes", second(asked)],
  ].map(([input, trace]) => {
    const turn = conversation.ownPart("returned trace", readTrace(trace), input);
    conversation.resume(turn);
    conversation.add(input, turn);
    return turn;
  });
  expect(turns.map(({ steps }) => steps.filter(isToolCall).map(outcomeOf))).toEqual([["pending"], ["ok"]]);
});
