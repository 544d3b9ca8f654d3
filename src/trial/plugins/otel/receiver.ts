import { quoted } from "../../../trace/spans/gaps.js";
import { UserError } from "../../../util/errors.js";
import { memo } from "../../../util/memo.js";
import type { Plugin, RunOptions, Seat } from "../../plugin.js";
import { ownSeat, type SeatContext, type SeatSpans, sharedSeat } from "./seats.js";
import { startOtlpServer } from "./server.js";
import { otelVariables } from "./variables.js";

/** Reads an agent's trajectory from the OpenTelemetry spans that it exports. */
export async function startOtelReceiver({ suite, env, signal }: RunOptions): Promise<Plugin | undefined> {
  if (!suite.config.otel) return undefined;
  const server = await startOtlpServer();
  let late: string | undefined;
  const context: SeatContext = {
    server,
    onLate(span, fixture) {
      late ??= `${fixture}: the call ${quoted(span.name)} came after the agent had answered, so its trial was graded without it. Await every call before answering.`;
    },
    onLateLog(fixture) {
      late ??= `${fixture}: the log event with a model's reply came late, so its trial was graded without it. Export logs within a second.`;
    },
  };
  const seats = new Map<Seat, SeatSpans>();
  const spansOf = (seat: Seat): SeatSpans => memo(seats, seat, () => (seat.shared ? sharedSeat : ownSeat)(context));
  return {
    name: "OpenTelemetry receiver",
    variables: (seat) => otelVariables(server.open(spansOf(seat).inbox), seat.shared, env),
    forTrial: ({ seat, fixture }) => spansOf(seat).forTrial(fixture.id),
    async close() {
      await server.close();
      // The verdict on that trial cannot be trusted, so neither can the run's.
      if (late !== undefined && !signal.aborted) throw new UserError(late);
    },
  };
}
