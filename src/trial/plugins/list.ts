import type { StartPlugin } from "../plugin.js";
import { startMcpProxy } from "./mcp/plugin.js";
import { startGateway } from "./models/gateway.js";
import { startOtelReceiver } from "./otel/receiver.js";
import { startWorld } from "./world/world.js";

/** In the order in which their hooks run. */
export const PLUGINS: readonly StartPlugin[] = [startWorld, startOtelReceiver, startGateway, startMcpProxy];
