import type { Run } from "../model/run.js";
import { type Prose, prose } from "../util/prose.js";
import { sizesOf } from "./sizes.js";
import { samplingOf, type Terms } from "./terms.js";

/** Names each setting that decides a verdict and has changed, and each number that was too small to be taken as written. */
export function notesOnSettings(head: Run, base: Run | undefined, terms: Terms): Prose[] {
  const raised = new Map<string, Prose>();
  for (const fixture of head.fixtures) {
    const sizes = sizesOf(fixture, terms);
    for (const key of sizes.raised) {
      const size = key === "trials" ? sizes.trials : sizes.cap;
      raised.set(
        key,
        prose`This suite is noisy, and ${key} is too small to bound false alarms, so it was raised to ${size}.`,
      );
    }
  }
  if (terms.noisy && terms.trials === 1) {
    raised.set(
      "one",
      prose`This suite is noisy, so with ${"trials: 1"} the check can block by chance. Remove that key to bound it.`,
    );
  }
  return [...(base ? changesFrom(base, head) : []), ...raised.values()];
}

function changesFrom(base: Run, head: Run): Prose[] {
  const valuesOf = (run: Run): Record<string, unknown> => {
    const { trials, alpha } = samplingOf(run);
    const { retries, toolError } = run.settings;
    // Version 1 does not say whether one trial was asked for, or was only the default.
    return { trials: base.settings.sampling && trials, alpha: base.settings.sampling && alpha, retries, toolError };
  };
  const effects: Record<string, string> = {
    trials: "",
    alpha: " The higher one decides for this change.",
    retries: " The fewer decide for this change.",
    toolError: " For this change, a trial must pass under both.",
  };
  const [before, now] = [valuesOf(base), valuesOf(head)];
  const shown = (value: unknown): Prose => (value === undefined ? ["none"] : prose`${String(value)}`);
  return Object.entries(effects)
    .filter(([key]) => before[key] !== now[key])
    .map(
      ([key, effect]) =>
        prose`The config's ${key} changed from ${shown(before[key])} to ${shown(now[key])}.${[effect]}`,
    );
}
