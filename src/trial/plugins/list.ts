import type { StartPlugin } from "../plugin.js";
import { startGateway } from "./models/gateway.js";
import { startOtelReceiver } from "./otel/receiver.js";

/** In the order in which their hooks run. */
export const PLUGINS: readonly StartPlugin[] = [startOtelReceiver, startGateway];
