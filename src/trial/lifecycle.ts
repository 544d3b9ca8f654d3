import type { Fixture } from "../model/fixture.js";
import type { Attempt } from "../model/trial.js";
import { withCallIds } from "../trace/call-ids.js";
import { messageOf, UserError } from "../util/errors.js";
import { unlessAborted } from "../util/time.js";
import { LateCalls } from "./late-calls.js";
import type { Findings, Hooks, Plugin, Seat } from "./plugin.js";
import type { Evidence } from "./reconcile.js";
import type { Driver } from "./session.js";
import { type Ask, playTurns, type TurnOptions } from "./turns.js";

export interface TrialOptions extends TurnOptions {
  plugins: readonly Plugin[];
  driver: Driver;
  seat: Seat;
  fresh?: boolean;
  signal: AbortSignal;
}

export interface Played extends Omit<Findings, keyof Attempt> {
  attempt: Attempt;
  /** Adds to `attempt` the calls that started or ended after their turn, and says whether it changed. */
  foldLate?(): boolean;
}

type Part = [name: string, hooks: Hooks];

/** One trial's life: set up, play the turns, let go of the agent, tear down. It rejects once the signal aborts. */
export async function runTrial(fixture: Fixture, index: number, options: TrialOptions): Promise<Played> {
  const { plugins, driver, seat, signal } = options;
  const attempt: Attempt = { index, turns: [] };
  const parts: Part[] = [];
  const late = new LateCalls();
  const session = driver.open(fixture, options.fresh);
  if (session.warm) attempt.warm = true;

  const ask: Ask = async (request, secondsLeft) => {
    const headers: Record<string, string> = {};
    for (const [name, hooks] of parts) {
      const added = await unlessAborted(signal, () => blame(name, () => hooks.beforeTurn?.(request)));
      Object.assign(headers, added?.headers);
    }
    signal.throwIfAborted();
    const reply = await session.ask(request, secondsLeft, { headers });
    const left = secondsLeft - reply.seconds;
    const evidence: Evidence[] = [];
    for (const [name, hooks] of parts) {
      const seen = await unlessAborted(signal, () => blame(name, () => hooks.afterTurn?.(reply, left)));
      if (seen) evidence.push(seen);
    }
    return { reply, evidence };
  };

  try {
    try {
      for (const plugin of plugins) {
        signal.throwIfAborted();
        await blame(plugin.name, () => {
          const hooks = plugin.forTrial({ fixture, index, seat });
          // A set-up that fails half-way has something to tear down too.
          parts.push([plugin.name, hooks]);
          return hooks.setUp?.();
        });
      }
      await playTurns(ask, fixture, attempt, { ...options, late });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      attempt.error = [error.message];
    } finally {
      const log = await session.end();
      if (log !== "") attempt.log = log;
    }
    // A trial that was cut short by a cancellation says nothing about the agent.
    signal.throwIfAborted();
  } catch (error) {
    await tearDown(parts);
    throw error;
  }
  const { error, models, thrown, ...findings } = await tearDown(parts, attempt);
  signal.throwIfAborted();
  const cause = error ?? (findings.failures?.length ? undefined : attempt.error) ?? thrown;
  const ended: Attempt = { ...attempt, error: cause, models };
  const foldLate = (): boolean => {
    const changed = late.foldInto(ended);
    for (const turn of ended.turns.flatMap((turn) => [turn, turn.repeat ?? []].flat()))
      turn.steps = withCallIds(turn.steps);
    return changed;
  };
  foldLate();
  return { ...findings, attempt: ended, ...(late.mayCome && { foldLate }) };
}

async function tearDown(parts: readonly Part[], attempt?: Attempt): Promise<Findings & { thrown?: [string] }> {
  const all: Findings & { thrown?: [string] } = {};
  for (const [name, hooks] of parts.toReversed()) {
    try {
      const { failures = [], ...found } = (await blame(name, () => hooks.tearDown?.(attempt))) ?? {};
      const given = Object.entries(found).filter(([, value]) => value);
      Object.assign(all, Object.fromEntries(given), { failures: [...failures, ...(all.failures ?? [])] });
    } catch (error) {
      all.thrown ??= [messageOf(error)];
    }
  }
  return all;
}

/** Makes whatever a hook throws a `UserError`, which costs only its trial. */
async function blame<Value>(plugin: string, hook: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await hook();
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`the ${plugin} failed: ${messageOf(error)}`);
  }
}
