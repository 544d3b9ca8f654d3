import type { Progress } from "../model/progress.js";
import { stopwatch } from "../util/time.js";

const QUIET_SECONDS = 10;

/**
 * With a noisy model, most of a run may come after the last fixture's line. This passes events on, and counts the
 * trials that end after that line, now and then, so that the run does not look hung.
 */
export function withExtraTrials(progress: Progress): { progress: Progress; onTrial(): void } {
  let quiet: (() => number) | undefined;
  let trials = 0;
  return {
    progress(event) {
      if (event.kind === "fixture" && event.done === event.total) quiet = stopwatch();
      progress(event);
    },
    onTrial() {
      if (quiet === undefined) return;
      trials++;
      if (quiet() < QUIET_SECONDS) return;
      quiet = stopwatch();
      progress({ kind: "extra", trials });
    },
  };
}
