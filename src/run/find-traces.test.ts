import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { tracesIn } from "./find-traces.js";
import { readTraceFile } from "./trace-file.js";

const dir = mkdtempSync(join(tmpdir(), "find-traces-"));
afterAll(() => rmSync(dir, { recursive: true }));
const path = join(dir, "log.jsonl");
const write = (...values) => writeFileSync(path, values.map((value) => JSON.stringify(value)).join("\n"));

// Longer than one read, so that a line and a character are cut.
const said = { role: "user", content: "환".repeat(50_000) };
const atif = { schema_version: "ATIF-v1.4", agent: { name: "a" }, steps: [{ source: "user", message: "Hi" }] };
const span = (spanId, parentSpanId) => ({
  traceId: "ab".repeat(16),
  spanId: spanId.repeat(16),
  parentSpanId: parentSpanId?.repeat(16),
  name: "execute_tool get",
  startTimeUnixNano: "1",
  endTimeUnixNano: "2",
  attributes: Object.entries({ "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "get" }).map(
    ([key, stringValue]) => ({ key, value: { stringValue } }),
  ),
});
const batch = (...spans) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });

test.each([
  ["lists of messages", [said], [1, 2]],
  ["objects that hold them", { messages: [said] }, [1, 2]],
  ["ATIF trajectories", atif, [1, 2]],
  ["whole trees of spans", batch(span("1"), span("2", "1")), [1, 2]],
  ["messages", said, [undefined]],
  ["batches of spans", batch(span("2", "1"), span("3", "1")), [undefined]],
])("lines that are %s", (_, value, lines) => {
  write(value, value);
  expect([...tracesIn(path)].map(({ line }) => line)).toEqual(lines);
});

test("one line of a log is read by its number, which a whole log is asked for", () => {
  write({ messages: [{ ...said, content: "first" }] }, { messages: [said] });
  expect(readTraceFile(`${path}:2`).steps[0].text).toBe(said.content);
  expect(() => readTraceFile(`${path}:3`)).toThrow("no such line");
  expect(() => readTraceFile(path)).toThrow("log.jsonl:1");
});

test("a collector's batches are split into conversations", () => {
  const inTrace = (id, each, attributes = each.attributes) => ({ ...each, traceId: id.repeat(32), attributes });
  const session = (stringValue) => [{ key: "session.id", value: { stringValue } }];
  const call = (id) => inTrace(id, span("2", "1"));
  const root = (id, attributes = []) => inTrace(id, { ...span("1"), name: "handle" }, attributes);
  write(
    batch(call("a"), call("b"), call("c")),
    batch(root("a", session("s")), root("b"), root("c", session("s")), root("d")),
  );
  const counts = [...tracesIn(path)].map(({ line }) => readTraceFile(`${path}:${line}`).steps.length);
  expect(counts).toEqual([2, 1]);
});

test.each([
  ["a list of runs", (runs) => runs],
  ["an Inspect log", (runs) => ({ samples: runs.map((run) => ({ ...run, epoch: 1, target: "" })) })],
])("%s is taken apart", (_, layout) => {
  const file = join(dir, "runs.json");
  const runs = ["one", "two"].map((content) => ({ messages: [{ role: "user", content }] }));
  writeFileSync(file, JSON.stringify(layout(runs), null, 2));
  const read = [...tracesIn(file)].map(({ line }) => readTraceFile(`${file}:${line}`).steps);
  expect(read).toMatchObject([[{ text: "one" }], [{ text: "two" }]]);
});
