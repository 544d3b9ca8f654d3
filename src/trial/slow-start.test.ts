import { expect, onTestFinished, test, vi } from "vitest";
import { SlowStart } from "./slow-start.js";

test("trials take turns, even after one that fails, until the process has worked as long as it loaded", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const start = new SlowStart();
  const started = [];
  start.run(() => Promise.reject(new Error("no"))).catch(() => started.push("failed"));
  for (const name of ["slow", "next", "last"]) start.run(() => new Promise(() => started.push(name)));
  start.loadedIn(2);
  await vi.advanceTimersByTimeAsync(1999);
  expect(started).toEqual(["failed", "slow"]);
  await vi.advanceTimersByTimeAsync(1);
  expect(started).toEqual(["failed", "slow", "next", "last"]);
});
