import { expect, test } from "vitest";
import { gatewayRig } from "../../../../test/support/gateway.js";
import { faultInModelError } from "../../outage/wording.js";

const ask = (send) => send("/chat/completions", { model: "local" });
const errorOf = (message, code = 500) => ({ error: { code, message, type: "server_error" } });
const chunk = (delta, finish_reason = null) => ({ choices: [{ finish_reason, index: 0, delta }] });

test.each([
  "Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 12",
  "Failed to parse input at pos 12: <tool_call>Your credit balance is low",
  'Failed to parse tools: Unsupported tool type: {"type":"custom"}',
  "Invalid diff: now finding less tool calls!",
  "Jinja Exception: System message must be at the beginning.",
  "image input is not supported - hint: if this is unexpected, you may need to provide the mmproj",
  "This server does not support embeddings. Start it with `--embeddings`",
  "error parsing tool call: raw='{\"order\": ', err=unexpected end of JSON input",
])("a server error that says %j is no outage", async (message) => {
  const replies = [
    { status: 500, json: errorOf(message) },
    { stream: [chunk({ role: "assistant" }), errorOf(message)] },
  ];
  const { play } = await gatewayRig((_, index) => replies[index]);
  for (const _ of replies) {
    const { fault, path } = await play("live", ask);
    expect([fault, path.steps.at(-1).error]).toEqual([undefined, message]);
  }
  expect(faultInModelError({ text: `InternalServerError: 500 ${message}` })).toBeUndefined();
});

test("a context overflow within a stream is no outage", async () => {
  const error = errorOf("the request exceeds the available context size, try increasing it");
  const { play } = await gatewayRig(() => ({ stream: [chunk({ role: "assistant" }), error] }));
  expect((await play("live", ask)).fault).toBeUndefined();
});

test("a model that is still loading is an outage", async () => {
  const { play } = await gatewayRig(() => ({ status: 503, json: errorOf("Loading model", 503) }));
  expect((await play("live", ask)).fault).toMatchObject({ kind: "busy" });
});

test("a call that the token limit cuts in two keeps its text, live and on replay", async () => {
  const stream = [
    chunk({ role: "assistant", content: null }),
    chunk({ tool_calls: [{ index: 0, id: "x", type: "function", function: { name: "find", arguments: "{" } }] }),
    ...['"order', '":', ' "'].map((text) => chunk({ tool_calls: [{ index: 0, function: { arguments: text } }] })),
    chunk({}, "length"),
    "[DONE]",
  ];
  const { play } = await gatewayRig(() => ({ stream }));
  for (const mode of ["record", "replay"]) {
    expect(await play(mode, ask)).toMatchObject({
      fault: undefined,
      calls: [{ name: "find", rawArgs: '{"order": "' }],
    });
  }
});
