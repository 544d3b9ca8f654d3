import type { Progress } from "../model/progress.js";

/** What every step of a run needs from whoever started it. */
export interface RunContext {
  /** For the build, the unit tests and the agent. */
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  progress: Progress;
}
