import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { createRecorder } from "./recorder.js";
import { Recording } from "./recording.js";

function record(mocks = {}) {
  const events = [];
  return { events, ...createRecorder(new Recording(mocks, (event) => events.push(event))) };
}

test.each(["async (a) => a", "async function (a) { return a; }", "({ async get(a) { return a; } }).get"])(
  "a mock is a promise for %s, even compiled for an old target",
  async (source) => {
    const { code } = transformSync(`var fn = ${source};`, { target: "es2015" });
    const mocked = record({ get: { result: 1 } }).tool("get", new Function(`${code}; return fn;`)());
    await expect(mocked()).resolves.toBe(1);
  },
);

test("an SDK's own promise keeps its methods, and its end is recorded", async () => {
  class ApiPromise extends Promise {}
  const { tool, events } = record();
  const reply = tool("get", () => ApiPromise.resolve(1))();
  expect(reply).toBeInstanceOf(ApiPromise);
  await new Promise(setImmediate);
  expect(events.at(-1)).toMatchObject({ kind: "end", result: 1 });
});

test("a misspelt method is refused, since its calls would go unseen", () => {
  expect(() => record().wrap({ book() {} }, { only: ["bok"] })).toThrow('no method "bok"');
});

test("a map or list of tool objects is refused, since their calls would go unseen", () => {
  const tool = { id: "book", execute() {} };
  for (const tools of [{ tool }, [tool]]) expect(() => record().wrap(tools)).toThrow("Use ctx.tools");
  expect(
    record()
      .wrap({ rooms: [], count: () => 0 })
      .count(),
  ).toBe(0);
});
