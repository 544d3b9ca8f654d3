import { expect, onTestFinished, test, vi } from "vitest";
import { TurnTaking } from "./turn-taking.js";

/** Plays trials that wait so long, four at a time, and gives when two first ran at once. */
async function firstOverlap(waits, { loadMs = 0, isIdle = true } = {}) {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const turns = new TurnTaking(() => (isIdle ? Date.now() : 0));
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const loaded = sleep(loadMs).then(() => turns.loadedIn());
  const left = [...waits];
  let [running, ended] = [0, 0];
  const overlaps = [];
  const trial = async (ms) => {
    if (++running > 1) overlaps.push(Date.now());
    await loaded;
    await sleep(ms);
    running--;
    if (++ended === 2) throw new Error("a trial that rejects holds up no other");
  };
  const lane = async () => {
    while (left.length > 0) await turns.run(trial.bind(null, left.shift())).catch(() => {});
  };
  const lanes = Promise.all([lane(), lane(), lane(), lane()]);
  await vi.runAllTimersAsync();
  await lanes;
  expect(ended).toBe(waits.length);
  return overlaps[0];
}

const times = (count, ms) => Array(count).fill(ms);

test("an agent that answers at once keeps to one process", async () => {
  expect(await firstOverlap(times(300, 1), { loadMs: 100 })).toBeUndefined();
});

test("our own work is not held against the agent", async () => {
  expect(await firstOverlap(times(8, 200), { isIdle: false })).toBeUndefined();
});

test.each([
  ["waits for a model", times(8, 200), 0, 50],
  ["waits a little each time", times(100, 5), 0, 80],
  ["is slow to load", times(8, 1), 3000, 260],
  ["hangs after many quick trials", [...times(300, 1), 60_000, 1], 0, 350],
])("an agent that %s soon gets the full concurrency", async (_, waits, loadMs, latest) => {
  expect(await firstOverlap(waits, { loadMs })).toBeLessThanOrEqual(latest);
});
