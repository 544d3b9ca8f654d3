import { type Prose, prose } from "../util/prose.js";
import type { FixtureRun } from "./run.js";
import { isToolCall } from "./trajectory.js";

/** The one tool that the adapter from `init` calls, until the user has it call their agent. */
export const PLACEHOLDER_TOOL = "init_placeholder";

/** A check that is green on the placeholder must say so. It goes by the calls, so there is no flag to forget. */
export function notesOnPlaceholder(fixtures: readonly FixtureRun[]): Prose[] {
  const ranPlaceholder = fixtures.some(({ results }) =>
    results[0]?.turns[0]?.steps.some((step) => isToolCall(step) && step.name === PLACEHOLDER_TOOL),
  );
  if (!ranPlaceholder) return [];
  return [
    prose`This check guards nothing yet: it ran the placeholder that ${"init"} wrote, and not your agent. Follow the TODO in the adapter that the config's ${"agent"} names.`,
  ];
}
