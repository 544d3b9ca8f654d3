import { UserError } from "../../../util/errors.js";
import type { Capture } from "../../capture.js";
import { type LaneContext, ownLane, sharedLane } from "./lanes.js";
import { startOtlpServer } from "./server.js";
import { quoted } from "./turn-spans.js";

/** Reads an agent's trajectory from the OpenTelemetry spans that it exports. */
export async function startOtelReceiver(env: NodeJS.ProcessEnv, signal?: AbortSignal): Promise<Capture> {
  const server = await startOtlpServer();
  let late: string | undefined;
  const context: LaneContext = {
    server,
    env,
    onLate(span, fixture) {
      late ??= `${fixture}: the call ${quoted(span.name)} came after the agent had answered, so its trial was graded without it. Await every call before answering.`;
    },
  };
  return {
    openLane: ({ shared }) => (shared ? sharedLane(context) : ownLane(context)),
    async close() {
      await server.close();
      // The verdict on that trial cannot be trusted, so neither can the run's.
      if (late !== undefined && !signal?.aborted) throw new UserError(late);
    },
  };
}
