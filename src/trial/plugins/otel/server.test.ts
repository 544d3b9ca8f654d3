import { deflateSync, gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { LIMITS } from "../../../util/limits.js";
import { startOtlpServer } from "./server.js";

const server = await startOtlpServer();
afterAll(() => server.close());

async function post(body, headers, signal = "traces") {
  const seen = [];
  const url = server.open({ receive: (spans) => seen.push(spans), refuse: (problem) => seen.push(problem) });
  const { status } = await fetch(`${url}/v1/${signal}`, { method: "POST", body, headers });
  return { status, seen };
}

test.each([
  ["cut JSON", '{"resourceSpans": [', { "content-type": "application/json" }],
  ["cut protobuf", new Uint8Array([10, 50, 1]), { "content-type": "application/x-protobuf" }],
  ["false gzip", "plain", { "content-encoding": "gzip" }],
])("%s is refused, and the trial is told", async (_, body, headers) => {
  expect(await post(body, headers)).toEqual({ status: 400, seen: [expect.stringContaining("cannot be read")] });
});

test("an export that unpacks past the limit is refused", async () => {
  const body = gzipSync(Buffer.alloc(LIMITS.traceBytes + 1), { level: 1 });
  const { status, seen } = await post(body, { "content-encoding": "gzip" });
  expect([status, seen]).toEqual([413, [expect.stringContaining("128 MiB")]]);
});

test("metrics, and logs with no GenAI event, are accepted and dropped", async () => {
  expect(await post("x", {}, "metrics")).toEqual({ status: 200, seen: [] });
  const logs = JSON.stringify({ resourceLogs: [{ scopeLogs: [{ logRecords: [{ body: { stringValue: "up" } }] }] }] });
  expect(await post(logs, { "content-type": "application/json" }, "logs")).toEqual({ status: 200, seen: [] });
});

test("a deflated export is read", async () => {
  const spans = [{ name: "a", startTimeUnixNano: "1", endTimeUnixNano: "2" }];
  const body = deflateSync(JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] }));
  const headers = { "content-type": "application/json", "content-encoding": "deflate" };
  expect(await post(body, headers)).toMatchObject({ status: 200, seen: [[{ name: "a" }]] });
});
