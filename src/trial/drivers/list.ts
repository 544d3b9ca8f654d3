import type { AgentConfig } from "../../model/config.js";
import type { Driver, DriverOptions } from "../session.js";
import { SlowStart } from "../slow-start.js";
import { TurnTaking } from "../turn-taking.js";
import { commandDriver } from "./command.js";
import { httpDriver } from "./http/driver.js";
import { moduleDriver } from "./module.js";
import { pythonDriver } from "./python.js";

type Kind = AgentConfig["kind"];

interface Pacer {
  loadedIn(seconds: number): void;
  /** A batch stands for `trials` of them. */
  run<Result>(trial: () => Promise<Result>, trials?: number): Promise<Result>;
}

interface DriverKind<Name extends Kind> {
  start(config: AgentConfig & { kind: Name }, options: DriverOptions): Driver;
  /** One process serves all trials, several at once. */
  shared?: true;
  /** Holds trials back from starting more processes, for as long as the first one is enough. */
  pacer?(fixtures: number): Pacer | undefined;
}

/** A smaller suite would save little, and more of its trials get a process that no other has used. */
const MANY_FIXTURES = 100;

const DRIVERS: { [Name in Kind]: DriverKind<Name> } = {
  module: { start: moduleDriver, pacer: (fixtures) => (fixtures < MANY_FIXTURES ? undefined : new TurnTaking()) },
  python: { start: pythonDriver, pacer: () => new SlowStart() },
  command: { start: commandDriver },
  url: { start: httpDriver, shared: true },
};

export function driverFor<Name extends Kind>(kind: Name): DriverKind<Name> {
  return DRIVERS[kind];
}
