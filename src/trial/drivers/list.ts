import type { AgentConfig } from "../../model/config.js";
import type { Driver, DriverOptions } from "../session.js";
import { commandDriver } from "./command.js";
import { httpDriver } from "./http/driver.js";
import { moduleDriver } from "./module.js";
import { pythonDriver } from "./python.js";

type Kind = AgentConfig["kind"];

interface DriverKind<Name extends Kind> {
  start(config: AgentConfig & { kind: Name }, options: DriverOptions): Driver;
  /** One process serves all trials, several at once. */
  shared?: true;
  /** A process may take longer to load than its trials take to run. */
  slowToLoad?: true;
}

const DRIVERS: { [Name in Kind]: DriverKind<Name> } = {
  module: { start: moduleDriver },
  python: { start: pythonDriver, slowToLoad: true },
  command: { start: commandDriver },
  url: { start: httpDriver, shared: true },
};

export function driverFor<Name extends Kind>(kind: Name): DriverKind<Name> {
  return DRIVERS[kind];
}
