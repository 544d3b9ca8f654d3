import { expect, test, vi } from "vitest";
import { renderProgress } from "../report/progress.js";
import { withExtraTrials } from "./extra-trials.js";

const clock = vi.hoisted(() => ({ seconds: 0 }));
vi.mock("../util/time.js", () => ({
  stopwatch() {
    const started = clock.seconds;
    return () => clock.seconds - started;
  },
}));

test("trials after the last fixture's line are counted, at most every ten seconds", () => {
  const events = [];
  const { progress, onTrial } = withExtraTrials((event) => events.push(event));
  for (const done of [1, 2]) {
    progress({ kind: "fixture", done, total: 2 });
    for (let trial = 0; trial < 7; trial++) {
      clock.seconds += 4;
      onTrial();
    }
  }
  expect(events.slice(0, 2).map(({ done }) => done)).toEqual([1, 2]);
  expect(events.slice(2).map((event) => renderProgress(event, { color: false }))).toEqual([
    "3 more trials so far, to tell noise from change",
    "6 more trials so far, to tell noise from change",
  ]);
});
