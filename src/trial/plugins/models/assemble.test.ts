import { expect, test } from "vitest";
import { assembleChat } from "./assemble.js";

const piece = (index, id, name, text) => ({ index, id, function: { name, arguments: text } });

test.each([
  ["interleave", [piece(0, "a", "find", "{"), piece(1, "b", "book", "{}"), piece(0, null, null, "}")]],
  ["have no index", [piece(null, "a", "find", "{}"), piece(null, "b", "book", "{}")]],
  [
    "have an id only at first",
    [piece(null, "a", "find", "{"), piece(null, null, null, "}"), piece(null, "b", "book", "{}")],
  ],
  ["share an index", [piece(0, "a", "find", "{}"), piece(0, "b", "book", "{"), piece(0, null, null, "}")]],
  ["repeat their name", [piece(0, "a", "find", "{"), piece(0, "a", "find", "}"), piece(1, "b", "book", "{}")]],
  ["change their id", [piece(0, "a", "find", "{"), piece(0, "x", "", "}"), piece(1, "b", "book", "{}")]],
])("streamed calls that %s are each read once", (_, pieces) => {
  const { choices } = assembleChat(pieces.map((each) => ({ choices: [{ delta: { tool_calls: [each] } }] })));
  expect(choices[0].message.tool_calls).toEqual([
    { id: "a", function: { name: "find", arguments: "{}" } },
    { id: "b", function: { name: "book", arguments: "{}" } },
  ]);
});

test("two whole calls of one tool, with neither index nor id, stay two", () => {
  const tool_calls = [piece(null, "", "find", '{"n":1}'), piece(null, "", "find", '{"n":2}')];
  const { choices } = assembleChat([{ choices: [{ delta: { tool_calls } }] }]);
  expect(choices[0].message.tool_calls.map((call) => call.function.arguments)).toEqual(['{"n":1}', '{"n":2}']);
});
