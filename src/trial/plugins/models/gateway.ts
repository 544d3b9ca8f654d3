import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Fixture } from "../../../model/fixture.js";
import type { Attempt, Failure } from "../../../model/trial.js";
import { createRedactor } from "../../../privacy/redact.js";
import { messageOf, UserError } from "../../../util/errors.js";
import { prose } from "../../../util/prose.js";
import type { Findings, Plugin, RunOptions } from "../../plugin.js";
import { ignoring } from "./ignore.js";
import { Marks } from "./marks.js";
import { gatewayVariables, readRoute, upstreamOf } from "./providers.js";
import { recordingFileOf } from "./recording.js";
import { readAll, refuse, relay } from "./relay.js";
import { Replay } from "./replay.js";
import { loadRecording, requireOwnRecordings, saveRecording } from "./shelf.js";
import { Traffic, type TurnTraffic } from "./traffic.js";

const GAVE_MARK = prose`; a replayed reply held ${"[redacted]"} for a secret that no request gave back. If the path depends on it, narrow ${"redact"} and record again`;

/** A loopback server that stands between an agent and its model providers. */
export async function startGateway({ suite, env, secrets }: RunOptions): Promise<Plugin | undefined> {
  const { dir, config } = suite;
  const { models } = config;
  if (models === undefined) return undefined;
  if (config.agent.kind === "url" && config.agent.start === undefined) {
    throw new UserError(
      'model traffic cannot be recorded or replayed for a server that is already running. Set "agent.start" in the config, so that it starts with the address of the gateway.',
    );
  }
  requireOwnRecordings(suite.fixtures);
  const replaying = models.mode === "replay";
  const replayOptions = { withoutIgnored: ignoring(models), secrets };
  /** By seat, the turn that is under way, and the end of the last one that waits. */
  const seats = new Map<string, { turn?: TurnTraffic; free?: Promise<void> }>();

  async function serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const route = readRoute(incoming.url ?? "");
    const seat = route && seats.get(route.seat);
    if (route === undefined || seat === undefined) return refuse(outgoing, 404, "no such address");
    if (seat.turn) return seat.turn.serve(route, incoming, outgoing);
    if (replaying) return refuse(outgoing, 400, "a request made outside a trial has no recording");
    await relay(upstreamOf(route, env), incoming, await readAll(incoming), outgoing, new AbortController().signal);
  }

  const server = createServer((incoming, outgoing) => {
    serve(incoming, outgoing).catch((error) => refuse(outgoing, 400, messageOf(error)));
  });
  // Closing an idle connection just as a client reuses it would fail a request by chance.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** A trial that was cut short leaves the old recording as it is. */
  function record(fixture: Fixture, attempt: Attempt, { exchanges, faults, keys }: Traffic): Findings | undefined {
    const values = [...(secrets.values ?? []), ...keys];
    const redactor = createRedactor({ ...secrets, values, markOf: new Marks().markOf });
    const [fault] = faults.values();
    if (fault) return { error: prose`nothing was recorded: ${[redactor.text(fault)]}` };
    const aborts = attempt.turns.flatMap((turn) => turn.abort ?? turn.repeat?.abort ?? []);
    if (attempt.error || aborts.some(({ kind }) => kind !== "throw" || exchanges.length === 0)) return undefined;
    saveRecording(dir, fixture, exchanges, redactor);
    return exchanges.length > 0 ? { models: "recorded" } : undefined;
  }

  return {
    name: "model gateway",
    variables({ id }) {
      seats.set(id, {});
      return gatewayVariables(`${origin}/${id}`, env, replaying);
    },
    forTrial({ fixture, seat: { id } }) {
      const file = recordingFileOf(fixture);
      const replay = replaying ? new Replay(loadRecording(dir, fixture), { ...replayOptions, file }) : undefined;
      const traffic = new Traffic(env, replay);
      const seat = seats.get(id) ?? {};
      let leave: (() => void) | undefined;
      function endTurn(): void {
        if (leave === undefined) return;
        seat.turn?.abort();
        seat.turn = undefined;
        leave();
        leave = undefined;
      }
      return {
        async beforeTurn(request) {
          // Nothing in a model request names its trial, so the trials of a shared seat take turns.
          const before = seat.free;
          seat.free = new Promise((resolve) => {
            leave = resolve;
          });
          await before;
          seat.turn = traffic.startTurn(request);
        },
        afterTurn: (reply, secondsLeft) => seat.turn?.finish(reply, secondsLeft).finally(endTurn),
        tearDown(attempt) {
          endTurn();
          if (attempt && replay) return judgeReplay(attempt, traffic, replay);
          return attempt && models.mode === "record" ? record(fixture, attempt, traffic) : undefined;
        },
      };
    },
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function judgeReplay(attempt: Attempt, { faults, exchanges }: Traffic, replay: Replay): Findings | undefined {
  const [fault] = faults.values();
  if (fault) return { error: [fault] };
  const failures = replay.stale.map((message): Failure => ({ check: "recording", message }));
  // After a refused request, what the agent did is only its way of coping.
  if (failures.length > 0) return { models: "replayed", failures, ungradable: replay.refused || !!attempt.error };
  return exchanges.length > 0 ? { models: "replayed", caveat: replay.gaveMark ? GAVE_MARK : undefined } : undefined;
}
