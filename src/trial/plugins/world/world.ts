import { resolve } from "node:path";
import type { AgentRequest } from "../../../model/agent-api.js";
import type { World } from "../../../model/world.schema.js";
import type { Hooks, RunOptions, StartPlugin, TrialContext } from "../../plugin.js";
import { WorldCommands } from "./commands.js";
import { copySeed, readFiles } from "./files.js";

/** Gives each trial of a fixture with a `world` its own, and reads the state from it. */
export const startWorld: StartPlugin = (options) => ({
  name: "world",
  appliesTo: ({ scenario }) => scenario.world !== undefined,
  forTrial: (trial) => hooksFor(trial.fixture.scenario.world as World, trial, options),
});

function hooksFor(world: World, { fixture, index, dir }: TrialContext, options: RunOptions): Hooks {
  const { state = {}, now = null, mocks, turns } = fixture.scenario;
  const commands = new WorldCommands(world, options);
  let request: AgentRequest = {
    fixture: fixture.id,
    input: turns[0]?.input ?? null,
    state,
    now,
    mocks: { ...mocks, ...turns[0]?.mocks },
    history: [],
    trial: index,
    turn: 0,
    dir: dir(),
  };
  return {
    async setUp() {
      if (world.folder !== undefined) await copySeed(resolve(options.suite.dir, world.folder), dir());
      await commands.run("setup", request);
    },
    beforeTurn(next) {
      request = { ...next, dir: dir() };
      return undefined;
    },
    readState() {
      if (world.probe !== undefined) return commands.probe(request);
      return world.files === undefined ? undefined : readFiles(dir(), world.places?.files ?? fixture.file);
    },
    async tearDown() {
      await commands.run("teardown", request);
      return undefined;
    },
  };
}
