import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { startAgent } from "./start.js";

const node = (code) => `"${process.execPath}" -e "${code}"`;
const ANSWERS = node("console.log(JSON.stringify(process.env.SEAT))");
const HANGS = node("setInterval(() => {}, 1000)");
const fixture = { id: "a", scenario: { turns: [{ input: "hi" }] } };
const path = { steps: [{ kind: "tool", name: "seen", start: 0, end: 1 }] };
const fail = () => {
  throw new TypeError("broken");
};

/** Starts a command agent with two made-up plugins. `hooks` are the second one's, in trial 0. */
async function start(command, hooks = {}, timeout = 30) {
  const calls = [];
  const plugin = (name, own) => () => ({
    name,
    variables: ({ id }) => ({ SEAT: id }),
    forTrial: ({ index }) => ({
      setUp: () => void calls.push(`${name} setUp`),
      beforeTurn: () => void calls.push(`${name} beforeTurn`),
      afterTurn() {
        calls.push(`${name} afterTurn`);
        return { source: "spans", path };
      },
      async tearDown(attempt) {
        await sleep(5);
        calls.push(`${name} tearDown${attempt ? "" : ", given up"}`);
      },
      ...(index === 0 && own),
    }),
    close: async () => void calls.push(`${name} close`),
  });
  const cancel = new AbortController();
  const suite = { dir: ".", config: { agent: { kind: "command", command }, timeout } };
  const starters = [plugin("one"), () => undefined, plugin("two", hooks)];
  const agent = await startAgent({ suite, env: process.env, secrets: {}, signal: cancel.signal }, starters);
  onTestFinished(agent.close);
  return { agent, calls, cancel, run: async (index = 0) => (await agent.runTrial(fixture, index)).attempt };
}

test("hooks run in the list's order, tear-down in reverse, and their evidence makes the path", async () => {
  const { run, calls } = await start(ANSWERS);
  expect((await run()).turns[0].steps).toMatchObject(path.steps);
  expect(calls.join(", ")).toBe(
    "one setUp, two setUp, one beforeTurn, two beforeTurn, one afterTurn, two afterTurn, two tearDown, one tearDown",
  );
});

test("trials that run at once have a seat each, and a later one reuses one", async () => {
  const { run } = await start(ANSWERS);
  const seats = (await Promise.all([run(0), run(1)])).map(({ turns }) => turns[0].output);
  expect(seats[0]).not.toBe(seats[1]);
  expect(seats).toContain((await run(2)).turns[0].output);
});

test.each(["setUp", "beforeTurn", "afterTurn", "tearDown"])("a throw in %s costs only its trial", async (hook) => {
  const { run, calls } = await start(ANSWERS, { [hook]: fail });
  expect((await run()).error).toEqual(["the two failed: broken"]);
  expect(calls.at(-1)).toBe("one tearDown");
  expect(calls.includes("two tearDown")).toBe(hook !== "tearDown");
  expect((await run(1)).error).toBeUndefined();
});

test.each([
  ["throw", node("process.exit(1)"), 30],
  ["timeout", HANGS, 0.1],
])("tear-down runs after the agent's %s", async (kind, command, timeout) => {
  const { run, calls } = await start(command, {}, timeout);
  expect((await run()).turns[0].abort.kind).toBe(kind);
  expect(calls.slice(-2)).toEqual(["two tearDown", "one tearDown"]);
});

test.each([
  ["the agent", {}],
  ["a hook", { beforeTurn: () => new Promise(() => {}) }],
])("a cancellation while %s hangs tears down before the plugins close", async (_, hooks) => {
  const { agent, run, calls, cancel } = await start(HANGS, hooks);
  const rejected = expect(run()).rejects.toThrow("cancelled");
  await vi.waitFor(() => expect(calls).toContain("one beforeTurn"));
  cancel.abort(new Error("cancelled"));
  await agent.close();
  expect(calls.slice(-4)).toEqual(["two tearDown, given up", "one tearDown, given up", "one close", "two close"]);
  await rejected;
});
