import type { Suite } from "../model/config.js";
import type { Progress } from "../model/progress.js";
import { stopOwnTracing } from "../privacy/own-tracing.js";
import { createPrivacy, type Privacy } from "../privacy/privacy.js";
import { secretsOf } from "../privacy/secrets.js";
import type { AgentOptions } from "../trial/start.js";

/** What every step of a run needs from whoever started it. */
export interface RunContext {
  /** For the build, the unit tests and the agent. */
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  progress: Progress;
  /** `progress` also hears of each step and log line. */
  verbose?: boolean;
}

/** One suite's run. Its secrets are gathered here and passed down. */
export interface SuiteRun extends RunContext, Pick<AgentOptions, "spare"> {
  suite: Suite;
  privacy: Privacy;
}

export function openRun(suite: Suite, { env, signal, progress, verbose }: RunContext): SuiteRun {
  return {
    suite,
    env: stopOwnTracing(env),
    signal,
    progress,
    verbose,
    privacy: createPrivacy(secretsOf(suite.config, env, suite.dir)),
  };
}
