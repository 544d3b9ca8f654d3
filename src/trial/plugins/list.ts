import type { StartPlugin } from "../plugin.js";
import { startWorld } from "./world/world.js";

/** In the order in which their hooks run. Those that the config leaves off are never loaded. */
export const PLUGINS: readonly StartPlugin[] = [
  startWorld,
  async (run) => (run.suite.config.otel ? (await import("./otel/receiver.js")).startOtelReceiver(run) : undefined),
  async (run) => run.suite.config.models && (await import("./models/gateway.js")).startGateway(run),
  async (run) => run.suite.config.mcp && (await import("./mcp/plugin.js")).startMcpProxy(run),
];
