import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AgentRequest } from "../../../model/agent-api.js";
import { UserError } from "../../../util/errors.js";
import { bypassProxy } from "../../../util/proxy.js";
import { unlessAborted } from "../../../util/time.js";
import { resolveHeaders } from "../../drivers/http/headers.js";
import { TrialFolder } from "../../folder.js";
import type { Hooks, Plugin, RunOptions, TrialContext } from "../../plugin.js";
import { CallLog } from "./call-log.js";
import { type Front, openFront } from "./front.js";
import type { Sdk } from "./messages.js";
import { ToolMocks } from "./mocks.js";
import { Relay } from "./relay.js";
import { Server } from "./server.js";

/** For calls that the agent did not wait for. */
const SETTLE_SECONDS = 1;

/** Puts each of the config's MCP servers behind a proxy that records calls and applies mocks. */
export async function startMcpProxy(options: RunOptions): Promise<Plugin | undefined> {
  const { suite, env } = options;
  if (!suite.config.mcp) return undefined;
  // A missing variable is said once, and not by every trial.
  for (const server of suite.config.mcp) if ("url" in server) resolveHeaders(server.headers, env, server.where);
  const sdk = await import("./mcp-sdk.js");
  return { name: "MCP proxy", variables: () => bypassProxy(env), forTrial: (trial) => hooksFor(sdk, options, trial) };
}

function hooksFor(sdk: Sdk, { suite, env, signal }: RunOptions, trial: TrialContext): Hooks {
  const { mcp: configs = [], timeout, writes } = suite.config;
  const servers: Server[] = [];
  const calls = new CallLog(trial.onRunaway);
  const mocks = new ToolMocks(servers, writes);
  // Not the trial's own, where the file would be part of the state.
  const folder = new TrialFolder();
  let relays: Relay[] = [];
  let front: Front | undefined;
  let request: Pick<AgentRequest, "mcp" | "mcpConfig"> = {};
  const problem = (): string | undefined => mocks.refusal ?? servers.find((server) => server.problem)?.problem;

  return {
    async setUp() {
      const place = { cwd: suite.dir, env: { ...env, TRAJECTORY_DIR: trial.dir() } };
      for (const config of configs) servers.push(new Server(sdk, config, place, timeout));
      relays = servers.map((server) => new Relay(server, mocks, calls));
      front = await openFront(sdk, relays);
      const { urlOf } = front;
      const bridge = fileURLToPath(new URL("./mcp-bridge.js", import.meta.url));
      const mcp = Object.fromEntries(
        relays.map((relay) => {
          const url = urlOf(relay);
          return [relay.server.config.name, { url, command: process.execPath, args: [bridge, url] }];
        }),
      );
      const mcpConfig = join(folder.make(), "mcp.json");
      writeFileSync(mcpConfig, JSON.stringify({ mcpServers: mcp }, null, 2));
      request = { mcp, mcpConfig };
    },
    beforeTurn({ mocks: turnMocks }) {
      const found = problem();
      if (found !== undefined) throw new UserError(found);
      calls.beginTurn();
      mocks.beginTurn(turnMocks);
      return { request };
    },
    async afterTurn() {
      await calls.settle(SETTLE_SECONDS);
      // An agent that never connects has shown nothing of its tools, which must not pass for "made no calls".
      const used = relays.filter((relay) => relay.used).map(({ server }) => server);
      const lists = used.map(async (server) =>
        (await server.tools()).flatMap(({ name }) => [name, `${server.config.name}.${name}`]),
      );
      const declared = used.length > 0 ? (await Promise.all(lists)).flat() : undefined;
      return { source: "MCP traffic", path: { steps: calls.take() }, arrivals: calls.clock.arrivals, declared };
    },
    async tearDown(attempt) {
      try {
        await front?.close();
        // Only now, so that the agent's own greeting is the first that a server gets.
        if (attempt && !problem())
          await unlessAborted(signal, () => Promise.all(servers.map((server) => server.ready())));
        const [late] = attempt?.error ? [] : calls.take();
        const error =
          problem() ??
          (late &&
            `the call of ${late.name} came after the agent had answered, so no check saw it. Await every call before answering.`);
        return error === undefined ? undefined : { error: [error] };
      } finally {
        await Promise.all(servers.map((server) => server.close()));
        folder.remove();
      }
    },
  };
}
