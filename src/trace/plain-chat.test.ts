import fc from "fast-check";
import { expect, test } from "vitest";
import { openAiChat } from "./formats/openai-chat.js";
import { isPlainChat, plainChat } from "./plain-chat.js";
import { FORMATS } from "./read.js";

const text = fc.constantFrom("", "a", "ok", "function", '{"a":1}', '[{"type":"tool_use"}]', "Error: no", "<tool_call>");
const loose = fc.option(text);
const call = fc.record({
  id: text,
  type: fc.constant("function"),
  function: fc.record({ name: text.filter(Boolean), arguments: text }),
});
const fields = {
  role: fc.constantFrom("system", "developer", "user", "assistant", "tool"),
  content: loose,
  refusal: loose,
  name: loose,
  tool_call_id: loose,
  tool_calls: fc.array(call, { minLength: 1, maxLength: 2 }),
};
const chats = fc
  .array(fc.record(fields, { requiredKeys: ["role"] }), { minLength: 1, maxLength: 4 })
  .filter((messages) => messages.some((message) => message.tool_calls));

function claims(format, trace) {
  try {
    return format.read(trace) !== undefined;
  } catch {
    return true;
  }
}

test("a plain chat goes to the reader that would have been the first to claim it", () => {
  const agrees = fc.property(chats, (trace) => {
    expect(isPlainChat(trace)).toBe(true);
    expect(FORMATS.find((format) => claims(format, trace))?.name).toBe(openAiChat.name);
  });
  fc.assert(agrees, { seed: 15, numRuns: 1000 });
});

test("and is read as that reader reads it", () => {
  const outcome = (format, trace) => {
    try {
      return format.read(trace);
    } catch (error) {
      return error.message;
    }
  };
  const agrees = fc.property(chats, (trace) => {
    expect(outcome(plainChat, trace)).toEqual(outcome(openAiChat, trace));
  });
  fc.assert(agrees, { seed: 15, numRuns: 3000 });
});

const made = { id: "1", type: "function", function: { name: "a", arguments: "{}" } };
test.each([
  [[]],
  [[{ role: "user", content: "no call" }]],
  [[{ role: "assistant", tool_calls: [made], parts: [] }]],
  [[{ role: "assistant", tool_calls: [made], content: [{ type: "tool_use" }] }]],
  [[{ role: "assistant", tool_calls: [{ ...made, function: "a" }] }]],
])("%j is shown to every reader", (trace) => {
  expect(isPlainChat(trace)).toBe(false);
});
