import type { Suite } from "../model/config.js";
import type { Fixture } from "../model/fixture.js";
import type { Trial } from "../model/trial.js";
import { stopOwnTracing } from "../privacy/own-tracing.js";
import type { RunContext } from "./context.js";
import { buildAgent } from "./prepare.js";
import { withTrials } from "./trials.js";

/** Builds the agent and runs each fixture once, with no unit tests and no judge. The trials are not redacted. */
export async function runOnce(
  suite: Suite,
  fixtures: readonly Fixture[],
  { env, signal, progress }: RunContext,
): Promise<Map<Fixture, Trial>> {
  const context = { env: stopOwnTracing(env), signal, progress };
  const unjudged = { ...suite, config: { ...suite.config, judge: undefined } };
  const running = fixtures.filter(({ skip }) => skip === undefined);
  const trials = new Map<Fixture, Trial>();
  await buildAgent(suite, context);
  progress({ kind: "start", fixtures: running.length });
  await withTrials(
    unjudged,
    context,
    (runTrial) => Promise.all(running.map((fixture) => runTrial(fixture, 0))),
    (fixture, trial) => trials.set(fixture, trial),
  );
  return trials;
}
