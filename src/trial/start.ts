import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import type { Config } from "../model/config.js";
import type { Fixture } from "../model/fixture.js";
import { compileRegex } from "../model/pattern.js";
import { driverFor } from "./drivers/list.js";
import { type Played, runTrial, type TrialOptions } from "./lifecycle.js";
import type { Plugin, Reusing, RunOptions } from "./plugin.js";
import { PLUGINS } from "./plugins/list.js";
import type { Batch, Driver, DriverOptions, Onlooker } from "./session.js";
import { asksOnce } from "./turns.js";

export interface Agent {
  /** The caller limits how many run at once. It rejects once the signal aborts or the agent is closed. */
  runTrial(fixture: Fixture, index: number, fresh?: boolean, reusing?: Reusing, batch?: Batch): Promise<Played>;
  /** Whether its trials can share a process with no pause between them. */
  fitsBatch(fixture: Fixture): boolean;
  /** Whether the agent answers so fast that it should get its trials in batches. */
  takesBatches(): boolean;
  /** Lends `use` a batch for up to `size` trials that fit one, unless the agent no longer takes it. */
  withBatch(use: (batch: Batch, size: number) => Promise<unknown>): Promise<void>;
  /** Gives the work that finished trials have queued up to a second. */
  drain(): Promise<void>;
  /** Between trials, ends the agent's processes, which frees their ports. The next trial starts them again. */
  rest(): Promise<void>;
  /** Ends the agent's processes, and settles once every trial is torn down. */
  close(): Promise<void>;
}

export interface AgentOptions extends RunOptions, Pick<DriverOptions, "spare"> {
  /** The settings of a baseline, whose `toolError` holds too. */
  base?: Pick<Config, "toolError">;
  onlookerFor?(fixture: Fixture, index: number): Onlooker;
}

type Seated = Pick<TrialOptions, "seat"> & { driver: Driver };

/** Starts the plugins that the config turns on. The agent's processes start with their first trial. */
export async function startAgent(options: AgentOptions, starters = PLUGINS): Promise<Agent> {
  const { suite, env, secrets, signal, spare } = options;
  const { agent, timeout: timeoutSeconds, toolError: pattern, writes } = suite.config;
  const toolError = compiled(pattern);
  const base =
    options.base && options.base.toolError !== pattern ? { toolError: compiled(options.base.toolError) } : undefined;
  const kind = driverFor(agent.kind);
  const pacer = "isolate" in agent && agent.isolate ? undefined : kind.pacer?.(suite.fixtures.length);
  const onLoaded = (seconds: number): void => pacer?.loadedIn(seconds);
  const plugins: Plugin[] = [];
  const seats: Seated[] = [];
  const idle: Seated[] = [];
  const running = new Set<Promise<Played>>();
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  /** Trials that run at once get a driver each, where a plugin tells their processes apart by their variables. */
  function addSeat(): Seated {
    const seat = { id: randomUUID(), shared: kind.shared === true || !plugins.some(({ variables }) => variables) };
    const variables = Object.assign({}, env, ...plugins.map((plugin) => plugin.variables?.(seat)));
    const seated = {
      seat,
      driver: kind.start(agent, { cwd: suite.dir, env: variables, secrets, writes, onLoaded, spare }),
    };
    seats.push(seated);
    return seated;
  }

  async function play(
    fixture: Fixture,
    index: number,
    fresh?: boolean,
    reusing?: Reusing,
    batch?: Batch,
  ): Promise<Played> {
    closing.signal.throwIfAborted();
    const seated = (idle[0]?.seat.shared ? idle[0] : idle.pop()) ?? addSeat();
    const trial = runTrial(fixture, index, {
      seat: seated.seat,
      driver: batch ?? seated.driver,
      fresh,
      reusing,
      onlooker: options.onlookerFor?.(fixture, index),
      plugins,
      secrets,
      userModel: options.userModel,
      timeoutSeconds,
      toolError,
      writes,
      base,
      signal: closing.signal,
    });
    running.add(trial);
    try {
      return await trial;
    } finally {
      running.delete(trial);
      if (!seated.seat.shared) idle.push(seated);
    }
  }

  /** A suite that is too small for a pacer has little to gain. */
  function batchSize(): number {
    return (pacer && idle[0]?.driver.batchSize?.()) ?? 0;
  }

  async function stop(): Promise<void> {
    signal.removeEventListener("abort", stop);
    closing.abort(signal.reason);
    await Promise.allSettled([...seats.map(({ driver }) => driver.close()), ...running]);
  }

  async function close(): Promise<void> {
    await stop();
    await Promise.all(plugins.map((plugin) => plugin.close?.()));
  }

  try {
    for (const start of starters) {
      const plugin = await start(options);
      if (plugin) plugins.push(plugin);
    }
    signal.throwIfAborted();
    idle.push(addSeat());
  } catch (error) {
    await close();
    throw error;
  }
  signal.addEventListener("abort", stop);

  return {
    runTrial: (fixture, index, fresh, reusing, batch) =>
      pacer && !batch
        ? pacer.run(() => play(fixture, index, fresh, reusing))
        : play(fixture, index, fresh, reusing, batch),
    // Onlookers and plugins follow one trial of a process at a time, and a conversation needs its process to itself.
    fitsBatch: (fixture) =>
      !options.onlookerFor &&
      asksOnce(fixture.scenario) &&
      plugins.every((plugin) => plugin.appliesTo?.(fixture) === false),
    takesBatches: () => batchSize() > 0,
    async withBatch(use) {
      await pacer?.run(async () => {
        const size = batchSize();
        const batch = size > 0 ? idle[0]?.driver.openBatch?.() : undefined;
        if (batch) await use(batch, size);
      }, batchSize());
    },
    async drain() {
      await Promise.all(seats.map(({ driver }) => driver.drain?.()));
    },
    async rest() {
      await Promise.allSettled(seats.map(({ driver }) => driver.close()));
      seats.length = 0;
      idle.splice(0, idle.length, addSeat());
    },
    close,
  };
}

function compiled(pattern: Config["toolError"]): TrialOptions["toolError"] {
  return typeof pattern === "string" ? compileRegex(pattern) : pattern;
}
