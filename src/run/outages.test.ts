import { expect, test } from "vitest";
import { plainText } from "../util/prose.js";
import { Backoff, clockOf, thinVoided } from "./outages.js";

/** Four trials at once, all void, until the run stops. Gives the time at which each round began. */
async function rounds(fault, secondsEach = 0) {
  let now = 0;
  const sleep = async (seconds) => {
    now += seconds;
  };
  const backoff = new Backoff({ now: () => now, sleep });
  const starts = [];
  while (!backoff.stopped) {
    await backoff.ready();
    const { round } = backoff;
    starts.push(now);
    now += secondsEach;
    for (const _ of [1, 2, 3, 4]) backoff.noteVoid(fault, ["it failed"], round);
  }
  return { starts, why: plainText(backoff.stopped) };
}

test.each([
  [{ kind: "busy" }, 0, [0, 1, 3, 7, 15], /lower concurrency/],
  [{ kind: "busy" }, 60, [0, 61], /Run again later/],
  [{ kind: "key", keyVariable: "SOME_KEY" }, 0, [0, 0.5, 1.5], /Check SOME_KEY/],
  [{ kind: "credit" }, 0, [0, 0.5, 1.5], /Add credit/],
  [{ kind: "busy", retryAfterSeconds: 50 }, 0, [0, 50, 100], /pause of 50 s/],
  [{ kind: "busy", retryAfterSeconds: 3600 }, 0, [0], /pause of 3600 s/],
])("%j, with trials of %d s, is tried at %j", async (fault, seconds, starts, why) => {
  expect(await rounds(fault, seconds)).toEqual({ starts, why: expect.stringMatching(why) });
});

test("a cancellation ends a pause", async () => {
  const cancel = new AbortController();
  const backoff = new Backoff(clockOf(cancel.signal));
  backoff.noteVoid({ kind: "busy", retryAfterSeconds: 100 }, [], 0);
  const waiting = backoff.ready();
  cancel.abort(new Error("cancelled"));
  await expect(waiting).rejects.toThrow("cancelled");
});

test("only a few void trials stay whole, and one that did harm is among them", () => {
  const voided = [[], [], [], [{ check: "never", keys: ["0.#a:!b.1"] }]].map((failures) => ({
    turns: [{}],
    failures,
    outage: {},
  }));
  expect(thinVoided(voided).map(({ turns }) => turns.length)).toEqual([1, 1, 0, 1]);
});
