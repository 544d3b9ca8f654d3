// Runs on the true base commit, now, the fixtures that the gate will not block on a stored run's word alone.
import type { FixtureRun } from "../model/run.js";
import type { Trial } from "../model/trial.js";
import { UserError } from "../util/errors.js";
import { GitError } from "../util/git.js";
import { type Prose, plainText, prose } from "../util/prose.js";
import { clip } from "../util/text.js";
import { type BaseCommit, BaseWithoutSuite, notEvaluated, UnusableBase } from "./base-commit.js";
import { type AskBase, settingsOf } from "./evaluate.js";
import { runExactly } from "./sampling.js";

const LONGEST_CAUSE = 1500;

/** A base that cannot be run is never an error here: the answer's note says why, and the stored run decides. */
export function askerOf(base: BaseCommit): AskBase {
  return async (trials, head) => {
    try {
      return await base.use(async (run) => {
        const fixtures = await runExactly(run, trials);
        checkAnswered(fixtures, head.fixtures);
        const settings = settingsOf(run.suite, undefined);
        return { asked: { commit: run.commit, ids: [...trials.keys()], fixtures, settings }, notes: [] };
      });
    } catch (error) {
      if (error instanceof BaseWithoutSuite) return { notes: [error.reason] };
      if (error instanceof UnusableBase || error instanceof GitError) return { notes: [causeOf(error)] };
      throw error;
    }
  };
}

/** A failed command's message starts with the command and ends with its last words. */
export function causeOf({ message }: Error): Prose {
  if (message.length <= LONGEST_CAUSE) return [message];
  return [`${clip(message, LONGEST_CAUSE / 3)} ${message.slice((-2 * LONGEST_CAUSE) / 3).replace(/^\S*/, "")}`];
}

/** A base that fails for want of a key or of a provider would excuse whatever fails here. */
function checkAnswered(fixtures: readonly FixtureRun[], head: readonly FixtureRun[]): void {
  const crashesHere = new Set(head.flatMap(({ results }) => results.map(crashOf)));
  for (const { id, results } of fixtures) {
    const error = results.find((trial) => trial.error)?.error;
    if (error) throw notEvaluated(plainText(prose`${id}: ${error}`));
    if (results.some(({ outage }) => outage)) throw new UserError(`${id} met an outage of the model's provider.`);
    const crashes = results.map(crashOf);
    // The same crash on both sides is the base's own, and not the worktree's.
    if (crashes.length > 0 && crashes.every((crash) => crash !== undefined && !crashesHere.has(crash)))
      throw notEvaluated(`Every trial of ${id} crashed: ${crashes[0]}`);
  }
}

function crashOf({ failures }: Trial): string | undefined {
  const crash = failures.find(({ check }) => check === "agent");
  return crash && plainText(crash.message);
}
