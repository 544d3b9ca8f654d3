import { expect, test } from "vitest";
import { NotStarted } from "../trial/session.js";
import { TrialQueue } from "./trial-queue.js";

const pause = () => new Promise(setImmediate);

/** Runs a job for each letter, of which `b` may be batched. It gives the batch that each got, and the most lanes at once. */
async function play(letters, concurrency, { size = 3, turnsDown = () => false } = {}) {
  let [batches, most] = [0, 0];
  const running = new Set();
  const queue = new TrialQueue(concurrency, { takesBatches: () => size > 0, withBatch: (use) => use(++batches, size) });
  const jobs = [...letters].map((letter, at) =>
    queue.run(async (batch) => {
      const lane = batch ?? Symbol();
      most = Math.max(most, running.add(lane).size);
      await pause();
      running.delete(lane);
      if (turnsDown(at, batch)) throw new NotStarted();
      return batch ?? "-";
    }, letter === "b"),
  );
  return { got: (await Promise.all(jobs)).join(""), most };
}

test("neighbours share a batch, which takes one place of the concurrency", async () => {
  expect(await play("bbbbxbb", 1)).toEqual({ got: "1112-33", most: 1 });
  expect(await play("bbbbbbbbbx", 2)).toEqual({ got: "111222333-", most: 2 });
});

test("an agent that takes no batch gets its trials singly", async () => {
  expect(await play("bbbbb", 2, { size: 0 })).toEqual({ got: "-----", most: 2 });
});

test("a job that its batch did not start runs next", async () => {
  expect((await play("bbbbbb", 1, { turnsDown: (at, batch) => at > 0 && batch === 1 })).got).toBe("122233");
});

test("a job that rejects holds up no other", async () => {
  const queue = new TrialQueue(1, { takesBatches: () => false });
  const jobs = [queue.run(() => Promise.reject("no"), false), queue.run(async () => "yes", false)];
  expect(await Promise.allSettled(jobs)).toMatchObject([{ reason: "no" }, { value: "yes" }]);
});
