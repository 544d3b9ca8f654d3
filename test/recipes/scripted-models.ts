import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createHttp2Server } from "node:http2";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const FINAL_TEXT = "All done.";
export const TOKENS_A_CALL = 120;

const count = (list, test) => list.flat().filter(test).length;

/** For each API: how many tool results a request holds, and the reply that makes `call` or ends the run. */
const APIS = [
  {
    path: /\/chat\/completions$/,
    results: ({ messages }) => count(messages, ({ role }) => role === "tool"),
    reply: (id, call) => ({
      id: `chatcmpl-${id}`,
      object: "chat.completion",
      created: 1,
      model: "scripted",
      choices: [
        {
          index: 0,
          finish_reason: call ? "tool_calls" : "stop",
          message: {
            role: "assistant",
            content: call ? null : FINAL_TEXT,
            tool_calls: call && [
              { id, type: "function", function: { name: call.tool, arguments: JSON.stringify(call.args) } },
            ],
          },
        },
      ],
      usage: { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 },
    }),
  },
  {
    path: /\/responses$/,
    results: ({ input }) => count(input, ({ type }) => type === "function_call_output"),
    reply: (id, call) => ({
      id: `resp_${id}`,
      object: "response",
      status: "completed",
      model: "scripted",
      output: [
        {
          id: `item_${id}`,
          status: "completed",
          ...(call
            ? { type: "function_call", call_id: id, name: call.tool, arguments: JSON.stringify(call.args) }
            : {
                type: "message",
                role: "assistant",
                content: [{ type: "output_text", text: FINAL_TEXT, annotations: [] }],
              }),
        },
      ],
      usage: { input_tokens: 100, output_tokens: 20, total_tokens: 120 },
    }),
  },
  {
    path: /\/v1\/messages(\?|$)/,
    results: ({ messages }) =>
      count(
        messages.map(({ content }) => content),
        ({ type }) => type === "tool_result",
      ),
    reply: (id, call) => ({
      id: `msg_${id}`,
      type: "message",
      role: "assistant",
      model: "scripted",
      content: [
        call ? { type: "tool_use", id, name: call.tool, input: call.args } : { type: "text", text: FINAL_TEXT },
      ],
      stop_reason: call ? "tool_use" : "end_turn",
      usage: { input_tokens: 100, output_tokens: 20 },
    }),
  },
  {
    path: /:generateContent$/,
    results: ({ contents }) =>
      count(
        contents.map(({ parts }) => parts),
        (part) => part.functionResponse,
      ),
    reply: (id, call) => ({
      responseId: id,
      candidates: [
        {
          finishReason: "STOP",
          content: {
            role: "model",
            parts: [call ? { functionCall: { name: call.tool, args: call.args } } : { text: FINAL_TEXT }],
          },
        },
      ],
      usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 20, totalTokenCount: 120 },
    }),
  },
  {
    path: /\/converse$/,
    results: ({ messages }) =>
      count(
        messages.map(({ content }) => content),
        (block) => block.toolResult,
      ),
    reply: (id, call) => ({
      output: {
        message: {
          role: "assistant",
          content: [call ? { toolUse: { toolUseId: id, name: call.tool, input: call.args } } : { text: FINAL_TEXT }],
        },
      },
      stopReason: call ? "tool_use" : "end_turn",
      usage: { inputTokens: 100, outputTokens: 20, totalTokens: 120 },
    }),
  },
];

function anthropicStream({ content: [block], stop_reason, usage, ...message }) {
  const [start, delta] = block.input
    ? [
        { ...block, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(block.input) },
      ]
    : [
        { ...block, text: "" },
        { type: "text_delta", text: block.text },
      ];
  return [
    { type: "message_start", message: { ...message, content: [], usage: { ...usage, output_tokens: 1 } } },
    { type: "content_block_start", index: 0, content_block: start },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason }, usage },
    { type: "message_stop" },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join("");
}

/**
 * Every provider's API on loopback, for one test. The model makes the next of `calls` for each result that it has been
 * sent, so a loop that drops a result never ends. `calls` may be a function of the request. Gives the variables that
 * point the SDKs at it.
 */
export async function scriptedModels(calls) {
  let replies = 0;
  async function handle(request, response) {
    const api = APIS.find(({ path }) => path.test(request.url));
    if (!api) return response.writeHead(404).end();
    const body = await json(request);
    const reply = api.reply(
      `call_${replies++}`,
      (typeof calls === "function" ? calls(body) : calls)[api.results(body)],
    );
    response.writeHead(200, { "content-type": body.stream ? "text/event-stream" : "application/json" });
    response.end(body.stream ? anthropicStream(reply) : JSON.stringify(reply));
  }
  const [origin, http2Origin] = await Promise.all(
    [createServer(handle), createHttp2Server(handle)].map(async (server) => {
      await once(server.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => void server.close());
      return `http://127.0.0.1:${server.address().port}`;
    }),
  );
  const keys = ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"];
  return {
    ...Object.fromEntries(keys.map((name) => [name, "not-a-real-key"])),
    OPENAI_BASE_URL: `${origin}/v1`,
    ANTHROPIC_BASE_URL: origin,
    GOOGLE_GEMINI_BASE_URL: origin,
    AWS_ENDPOINT_URL: http2Origin,
    AWS_REGION: "us-east-1",
    AWS_EC2_METADATA_DISABLED: "true",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
}
