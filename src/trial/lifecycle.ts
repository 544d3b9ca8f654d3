import type { Fixture } from "../model/fixture.js";
import type { Attempt } from "../model/trial.js";
import { messageOf, UserError } from "../util/errors.js";
import type { Json } from "../util/json.js";
import { stopwatch, unlessAborted } from "../util/time.js";
import { TrialFolder } from "./folder.js";
import { type Late, LateCalls } from "./late-calls.js";
import type { ProviderFault } from "./outage/fault-log.js";
import type { Findings, Hooks, Plugin, Reusing, RunOptions, Seat } from "./plugin.js";
import type { Evidence } from "./reconcile.js";
import { asRunaway } from "./runaway.js";
import type { Additions, Driver, Reply } from "./session.js";
import { Transcript } from "./transcript.js";
import { type Ask, playTurns, type TurnOptions } from "./turns.js";
import { type AskUser, repeatUser, simulateUser } from "./user.js";

export interface TrialOptions extends TurnOptions, Partial<Pick<RunOptions, "userModel" | "secrets">> {
  plugins: readonly Plugin[];
  driver: Pick<Driver, "open">;
  seat: Seat;
  fresh?: boolean;
  reusing?: Reusing;
  /** Given where the base's `toolError` differs. */
  base?: Pick<TurnOptions, "toolError">;
  signal: AbortSignal;
}

export interface Played extends Omit<Findings, keyof Attempt> {
  attempt: Attempt;
  /** Given where calls may still come. */
  late?: Late;
  /** Why the trial is void, if it is. */
  fault?: ProviderFault;
  /** The attempt as it stands now, with its results read as the base reads them. */
  underBaseToolError?(): Promise<Attempt>;
}

type Part = [name: string, hooks: Hooks];

/** One trial's life: set up, play the turns, let go of the agent, tear down. It rejects once the signal aborts. */
export async function runTrial(fixture: Fixture, index: number, options: TrialOptions): Promise<Played> {
  const { driver, seat, signal, reusing, timeoutSeconds, toolError, writes, onlooker } = options;
  // An agent may put its trial's number into what it asks.
  const attempt: Attempt = { index: reusing?.kept.trial ?? index, turns: [] };
  const folder = new TrialFolder();
  const plugins = options.plugins.filter((plugin) => plugin.appliesTo?.(fixture) !== false);
  // Tear-down goes from last to first, so the folder outlasts every plugin.
  const parts: Part[] =
    plugins.length === 0 ? [] : [["removal of the trial's folder", { tearDown: () => void folder.remove() }]];
  const late = new LateCalls();
  const transcript = options.base && new Transcript();
  let fault: ProviderFault | undefined;
  const session = driver.open(fixture, options.fresh, onlooker);
  if (session.warm) attempt.warm = true;
  let runaway: string | undefined;

  function onRunaway(limit: string): void {
    runaway ??= limit;
    session.interrupt?.();
  }

  /** Given once the plugins are set up, if one of them can tell. */
  let readState: (() => Promise<Json | undefined>) | undefined;

  const ask: Ask = async (request, secondsLeft) => {
    const all: Required<Additions> = { headers: {}, request: {}, variables: {} };
    for (const [name, hooks] of parts) {
      if (hooks.beforeTurn === undefined) continue;
      const added = await unlessAborted(signal, () => blame(name, () => hooks.beforeTurn?.(request)));
      Object.assign(all.headers, added?.headers);
      Object.assign(all.request, added?.request);
      Object.assign(all.variables, added?.variables);
    }
    if (folder.path !== undefined) {
      all.request.dir = folder.path;
      all.variables.TRAJECTORY_DIR = folder.path;
    }
    signal.throwIfAborted();
    const elapsed = stopwatch();
    let reply: Reply;
    try {
      reply = await session.ask(parts.length === 0 ? request : { ...request, ...all.request }, secondsLeft, all);
    } catch (error) {
      if (runaway === undefined || !(error instanceof UserError)) throw error;
      reply = { seconds: elapsed() };
    }
    runaway ??= reply.runaway;
    const left = runaway === undefined ? secondsLeft - reply.seconds : 0;
    let evidence: Evidence[] = [];
    for (const [name, hooks] of parts) {
      if (hooks.afterTurn === undefined) continue;
      const seen = await unlessAborted(signal, () => blame(name, () => hooks.afterTurn?.(reply, left)));
      if (seen) evidence.push(seen);
    }
    if (runaway !== undefined) ({ reply, evidence } = asRunaway(reply, evidence, runaway));
    if (attempt.stateBefore !== undefined && !reply.abort) await session.beforeProbe?.();
    if (readState) reply.probed = await readState();
    return transcript?.add(reply, evidence) ?? { reply, evidence };
  };

  const live: AskUser = async (view) => options.userModel?.(view, signal) ?? { problem: ["the config names none"] };
  const askUser: AskUser = (view) => parts.find(([, hooks]) => hooks.askUser)?.[1].askUser?.(view, live) ?? live(view);
  const speak = simulateUser(fixture.scenario, askUser, options.secrets ?? {});

  try {
    try {
      for (const plugin of plugins) {
        signal.throwIfAborted();
        await blame(plugin.name, () => {
          const hooks = plugin.forTrial({
            fixture,
            index,
            seat,
            reusing,
            dir: folder.make,
            madeDir: () => folder.path,
            onRunaway,
          });
          // A set-up that fails half-way has something to tear down too.
          parts.push([plugin.name, hooks]);
          return hooks.setUp?.();
        });
      }
      const [name = "", hooks] = parts.find((part) => part[1].readState) ?? [];
      readState = hooks && (() => unlessAborted(signal, () => blame(name, () => hooks.readState?.())));
      const stateBefore = readState && (await readState());
      if (stateBefore !== undefined) attempt.stateBefore = stateBefore;
      fault = await playTurns(ask, fixture, attempt, { timeoutSeconds, toolError, writes, onlooker, late, speak });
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
  const { error, models, modelRequests, nowSees, dropsLog, thrown, ...findings } = await tearDown(parts, attempt);
  signal.throwIfAborted();
  // An outage explains what a plugin finds missing, but no error of the agent's and no stale recording.
  if (attempt.error || thrown || findings.failures?.length) fault = undefined;
  const cause = fault ? undefined : (error ?? (findings.failures?.length ? undefined : attempt.error) ?? thrown);
  const ended: Attempt = {
    ...attempt,
    index,
    outage: fault && attempt.outage,
    error: cause,
    models,
    modelRequests,
    nowSees,
    ...(dropsLog && { log: undefined }),
  };
  // A stale recording is no failure of the user's model.
  if (ended.user?.ending === "model-failed" && !cause) ended.user = { ...ended.user, ending: "cut-short" };
  const afterwards = late.after(ended, transcript);
  const onBaseTerms = { timeoutSeconds, ...options.base, speak: speak && repeatUser(ended) };
  const underBaseToolError = transcript?.replayer(fixture, ended, attempt.index, onBaseTerms);
  return {
    ...findings,
    attempt: ended,
    fault,
    underBaseToolError,
    // A runaway has failed already, and `late` would hold on to all that it sent.
    late: runaway === undefined ? afterwards : undefined,
  };
}

async function tearDown(parts: readonly Part[], attempt?: Attempt): Promise<Findings & { thrown?: [string] }> {
  const all: Findings & { thrown?: [string] } = {};
  for (const [name, hooks] of parts.toReversed()) {
    if (hooks.tearDown === undefined) continue;
    try {
      const findings = await blame(name, () => hooks.tearDown?.(attempt));
      if (findings === undefined) continue;
      const { failures = [], ...found } = findings;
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
