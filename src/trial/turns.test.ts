import { expect, test } from "vitest";
import { runTrial } from "./lifecycle.js";

/** An agent that adds each input to the state, takes 4 seconds, and throws on "bad". */
function book({ input, state }) {
  const abort = input === "bad" ? { kind: "throw", message: "refused" } : undefined;
  return { recorded: [], answer: abort ? undefined : "done", state: [...state, input], seconds: 4, abort };
}

async function play(scenario, reply = book) {
  const asked = [];
  const session = {
    async ask(request, secondsLeft) {
      asked.push({ ...request, secondsLeft });
      return reply(request);
    },
    end: async () => "printed",
  };
  const options = {
    driver: { open: () => session },
    plugins: [],
    timeoutSeconds: 60,
    signal: new AbortController().signal,
  };
  return { asked, ...(await runTrial({ id: "f", scenario: { state: [], ...scenario } }, 2, options)).attempt };
}

test("turns share one time-out, and each has its own mocks over the fixture's", async () => {
  const mocks = { a: { result: 1 }, b: { result: 1 } };
  const { asked } = await play({ mocks, turns: [{ input: 1, mocks: { b: { error: "down" } } }, { input: 2 }] });
  expect(asked).toMatchObject([
    { trial: 2, turn: 0, secondsLeft: 60, mocks: { a: { result: 1 }, b: { error: "down" } } },
    { trial: 2, turn: 1, secondsLeft: 56, mocks },
  ]);
});

test("only an expected throw lets later turns go on, with the state that it left", async () => {
  const expected = await play({ turns: [{ input: "bad", expect: { throws: true } }, { input: "next" }] });
  expect(expected.turns.map((turn) => turn.state)).toEqual([["bad"], ["bad", "next"]]);
  expect((await play({ turns: [{ input: "bad" }, { input: "next" }] })).turns).toHaveLength(1);
});

test("idempotent repeats a turn on its end state, and the repeat leaves no mark on the next", async () => {
  const { asked, turns } = await play({
    turns: [{ input: "a" }, { input: "b", expect: { idempotent: true } }, { input: "c" }],
  });
  expect(asked[2]).toEqual({ ...asked[1], state: ["a", "b"], secondsLeft: 52 });
  expect(turns[1].repeat.state).toEqual(["a", "b", "b"]);
  expect(asked[3].state).toEqual(["a", "b"]);
  expect(asked[3].history.map((message) => message.content)).toEqual(["a", "done", "b", "done"]);
});

test("an expected throw with no trace is an error only where calls are checked", async () => {
  const silent = () => ({ seconds: 0, abort: { kind: "throw", message: "refused" } });
  const errorWith = async (more) =>
    (await play({ turns: [{ input: 1, expect: { throws: true, ...more } }] }, silent)).error;
  expect(await errorWith({})).toBeUndefined();
  expect(await errorWith({ never: [{ kind: "tool", name: "book" }] })).toEqual([
    expect.stringContaining("left no trace"),
  ]);
});

test("an unreadable answer is an error that keeps the log", async () => {
  const attempt = await play({ turns: [{ input: 1 }] }, () => ({ answer: "Booked", seconds: 0 }));
  expect(attempt).toMatchObject({ turns: [], log: "printed", error: [expect.stringContaining("plain text")] });
});
