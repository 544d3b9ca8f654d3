import { expect, test } from "vitest";
import { readResponse } from "./exchange.js";
import { parseRecording, serializeRecording } from "./recording.js";

test("every kind of reply is read as it was written", () => {
  const responses = [
    readResponse(200, "application/json", Buffer.from("null")),
    readResponse(200, "text/event-stream", Buffer.from('event: a\ndata: {"n":1}\n\ndata: [DONE]\n\n')),
    readResponse(404, 'text/plain;\tname="é"', Buffer.from("gone")),
    readResponse(200, "audio/mpeg", Buffer.from([255, 0])),
  ];
  const exchanges = responses.map((response, count) => ({
    during: "turn 1",
    request: { endpoint: "openai POST /responses", body: { input: Array(count).fill("hi") } },
    response,
  }));
  expect(parseRecording(serializeRecording("a", exchanges), "a.json")).toEqual(exchanges);
});

test.each(["\n", "\r\n", "\r"])("events are read with %j between lines, and no blank one at the end", (end) => {
  const text = [": note", "event: ping", "data: {}", "", "event: a", "data: x", "data: y", "", "data: z"].join(end);
  expect(readResponse(200, "text/event-stream", Buffer.from(text)).events).toEqual([
    { event: "a", data: "x\ny" },
    { data: "z" },
  ]);
});
