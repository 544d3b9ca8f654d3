import type { AgentConfig } from "../model/config.js";
import type { Fixture } from "../model/fixture.js";
import type { Attempt } from "../model/trial.js";
import type { Place } from "../util/process-group.js";
import { type Capture, capturedDriver } from "./capture.js";
import { commandDriver } from "./drivers/command.js";
import { httpDriver } from "./drivers/http/driver.js";
import { resolveHeaders } from "./drivers/http/headers.js";
import { moduleDriver } from "./drivers/module.js";
import type { Driver } from "./session.js";
import { runTurns, type TurnOptions } from "./turns.js";

export interface Agent {
  /** The caller limits how many run at once. It rejects once the signal aborts or the agent is closed. */
  runTrial(fixture: Fixture, index: number): Promise<Attempt>;
  close(): Promise<void>;
}

export interface AgentOptions extends Place, Omit<TurnOptions, "signal"> {
  signal?: AbortSignal;
  /** They are closed with the agent. */
  captures?: readonly Capture[];
}

export async function startAgent(config: AgentConfig, options: AgentOptions): Promise<Agent> {
  const { signal, cwd, env, captures = [] } = options;
  signal?.throwIfAborted();
  const driver =
    captures.length === 0
      ? driverFor(config, options)
      : capturedDriver(captures, config.kind === "url", (addresses) =>
          driverFor(config, { cwd, env: { ...env, ...addresses } }),
        );
  const closing = new AbortController();
  const turnOptions: TurnOptions = { ...options, signal: closing.signal };

  function close(): Promise<void> {
    signal?.removeEventListener("abort", close);
    closing.abort(signal?.reason);
    return driver.close();
  }
  signal?.addEventListener("abort", close);

  return { runTrial: (fixture, index) => runTurns(driver.open(fixture), fixture, index, turnOptions), close };
}

function driverFor(config: AgentConfig, { cwd, env }: Place): Driver {
  switch (config.kind) {
    case "module":
      return moduleDriver(config, { cwd, env });
    case "command":
      return commandDriver(config.command, { cwd, env });
    case "url":
      return httpDriver(config, resolveHeaders(config.headers, env), { cwd, env });
  }
}
