import type { Config, Suite } from "../model/config.js";
import type { FixtureRun } from "../model/run.js";
import { type Prose, prose } from "../util/prose.js";
import { plural } from "../util/text.js";

/** A mode from the command line, which needs no `models` key and wins over one. */
export type ModelsOverride = "record" | "live" | "replay";

export function withModels(suite: Suite, mode: ModelsOverride | undefined): Suite {
  // A live run of such a suite still keeps its traffic for the runs after it.
  if (mode === undefined || (mode === "live" && suite.config.models?.mode === "reuse")) return suite;
  const models = { ignoreFields: [], ignoreText: [], ...suite.config.models, mode };
  return { ...suite, config: { ...suite.config, models } };
}

/** A recording is one sample of the model, so more trials would only repeat it. */
export function hasOneSample({ models }: Config): boolean {
  return models?.mode === "replay" || models?.mode === "record";
}

/** What the user should know of a run that recorded or replayed. `written` is the config before any override. */
export function notesOnModels(
  written: Config,
  { models: override, trials = 1 }: { models?: ModelsOverride; trials?: number },
  fixtures: readonly FixtureRun[],
): Prose[] {
  if (override === undefined && hasOneSample(written) && trials > 1) {
    return [prose`Each fixture ran once, since a replay repeats itself. Add ${"--live"} to sample the model.`];
  }
  const reused = fixtures.filter(({ reuse }) => reuse).length;
  if (reused > 0 && trials > 1) {
    return [
      prose`${"--trials"} did not apply to ${[plural(reused, "fixture")]} on the base's model replies. Add ${"--live"} to sample the model.`,
    ];
  }
  const ran = fixtures.filter(({ results }) => results.length > 0);
  if (override !== "record") {
    const isIdle = ran.every(({ modelRequests }) => modelRequests?.live === 0 && modelRequests.reused === 0);
    const spentTokens = ran.some(({ results }) =>
      results.some(({ turns }) => turns.some(({ usage }) => usage?.totalTokens)),
    );
    if (written.models?.mode !== "reuse" || !isIdle || !spentTokens) return [];
    return [
      prose`No reply can be reused, since no model request reached the gateway. Have the agent take its base URL from ${"OPENAI_BASE_URL"} or ${"ANTHROPIC_BASE_URL"}.`,
    ];
  }
  const saved = ran.filter(({ results }) => results.some(({ models }) => models === "recorded")).length;
  if (saved === 0) {
    // An error gives its own cause.
    if (ran.some(({ results }) => results.some(({ error }) => error))) return [];
    return [
      prose`Nothing was recorded. The agent needs its key, and must take its base URL from ${"OPENAI_BASE_URL"} or ${"ANTHROPIC_BASE_URL"}.`,
    ];
  }
  const toReplay = hasOneSample(written) ? [] : prose` To replay them, set ${"models: replay"} in the config.`;
  return [
    prose`Recorded ${saved} of ${[plural(ran.length, "fixture")]}. Review the ${"*.recording.json"} files beside them, and commit them.${toReplay}`,
  ];
}
