import type { Fixture } from "../model/fixture.js";
import type { Attempt } from "../model/trial.js";
import { UserError } from "../util/errors.js";
import type { Evidence } from "./reconcile.js";
import type { Reply } from "./session.js";
import { type Ask, playTurns, type TurnOptions } from "./turns.js";

type Answered = Awaited<ReturnType<Ask>>;

/** All that came back in one trial, so that it can be read again under other options without running the agent. */
export class Transcript {
  readonly answers: Answered[] = [];

  /** Gives the same answer, with a `reread` that brings late calls here too. */
  add(reply: Reply, evidence: Evidence[]): Answered {
    const kept = { ...reply };
    this.answers.push({ reply: kept, evidence });
    const reread = (): Reply["recorded"] => {
      const recorded = kept.reread?.();
      kept.recorded = recorded ?? kept.recorded;
      return recorded;
    };
    // Reading a reply adds to its abort's message.
    return { reply: { ...reply, abort: reply.abort && { ...reply.abort }, reread: reply.reread && reread }, evidence };
  }

  /** `index` is the number that the agent was given. */
  replayer(fixture: Fixture, ended: Attempt, index: number, options: TurnOptions): () => Promise<Attempt> {
    return () => this.replay(fixture, { ...ended, index }, options);
  }

  private async replay(fixture: Fixture, { index, stateBefore }: Attempt, options: TurnOptions): Promise<Attempt> {
    const attempt: Attempt = { index, turns: [], stateBefore };
    const left = [...this.answers];
    const ask: Ask = async () => {
      const next = left.shift();
      if (next === undefined) throw new UserError("the agent did not run all of the fixture's turns");
      return next;
    };
    try {
      await playTurns(ask, fixture, attempt, options);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      attempt.error = [error.message];
    }
    return attempt;
  }
}
