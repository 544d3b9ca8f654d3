import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { ModelsConfig, Suite } from "../../../model/config.js";
import type { Fixture } from "../../../model/fixture.js";
import type { Attempt, Failure } from "../../../model/trial.js";
import { createRedactor } from "../../../privacy/redact.js";
import { secretsOf } from "../../../privacy/secrets.js";
import { messageOf, UserError } from "../../../util/errors.js";
import { memo } from "../../../util/memo.js";
import { type Prose, prose } from "../../../util/prose.js";
import type { Capture, Lane } from "../../capture.js";
import { ignoring } from "./ignore.js";
import { Marks } from "./marks.js";
import { laneEnv, readRoute, upstreamOf } from "./providers.js";
import { recordingFileOf } from "./recording.js";
import { readAll, refuse, relay } from "./relay.js";
import { Replay } from "./replay.js";
import { loadRecording, requireOwnRecordings, saveRecording } from "./shelf.js";
import { Traffic, type TurnWatch } from "./traffic.js";

export interface Settlement {
  attempt: Attempt;
  /** Why the recording does not fit. */
  stale: Failure[];
  /** Whether what the agent did is its own path, and not its way of coping with a refused request. */
  gradable: boolean;
  /** What the replay changed, which may be why a check fails. */
  caveat?: Prose;
}

export interface Gateway extends Capture {
  /** Called once a trial is over. It saves the recording, or says how the replay went. */
  settle(fixture: Fixture, attempt: Attempt): Settlement;
}

const GAVE_MARK = prose`; a replayed reply held ${"[redacted]"} for a secret that no request gave back. If the path depends on it, narrow ${"redact"} and record again`;

/** A loopback server that stands between an agent and its model providers. */
export async function startGateway(models: ModelsConfig, suite: Suite, env: NodeJS.ProcessEnv): Promise<Gateway> {
  const { dir, config } = suite;
  if (config.agent.kind === "url" && config.agent.start === undefined) {
    throw new UserError(
      'model traffic cannot be recorded or replayed for a server that is already running. Set "agent.start" in the config, so that it starts with the address of the gateway.',
    );
  }
  requireOwnRecordings(suite.fixtures);
  const replaying = models.mode === "replay";
  const secrets = secretsOf(config, env);
  const replayOptions = { withoutIgnored: ignoring(models), secrets };
  const trials = new Map<string, Traffic>();
  const lanes = new Map<string, TurnWatch | undefined>();

  async function serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const route = readRoute(incoming.url ?? "");
    if (route === undefined || !lanes.has(route.lane)) return refuse(outgoing, 404, "no such address");
    const watch = lanes.get(route.lane);
    if (watch) return watch.serve(route, incoming, outgoing);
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

  function trafficOf(fixture: Fixture, index: number): Traffic {
    const key = `${index} ${fixture.id}`;
    const replay = (): Replay =>
      new Replay(loadRecording(dir, fixture), { ...replayOptions, file: recordingFileOf(fixture) });
    return memo(trials, key, () => new Traffic(env, replaying ? replay() : undefined));
  }

  function openLane(): Lane {
    const lane = randomUUID();
    lanes.set(lane, undefined);
    let free: Promise<void> = Promise.resolve();
    return {
      env: laneEnv(`${origin}/${lane}`, env, replaying),
      async watch(request, fixture) {
        const watch = trafficOf(fixture, request.trial).watch(request);
        // Nothing in a model request names its trial, so the trials of a shared lane take turns.
        const before = free;
        let leave: () => void;
        free = new Promise((resolve) => {
          leave = resolve;
        });
        await before;
        lanes.set(lane, watch);
        return {
          finish: watch.finish,
          release() {
            watch.release();
            lanes.set(lane, undefined);
            leave();
          },
        };
      },
    };
  }

  /** A trial that was cut short leaves the old recording as it is. */
  function record(fixture: Fixture, attempt: Attempt, { exchanges, faults, keys }: Traffic): Attempt {
    const redactor = createRedactor({ ...secrets, values: [...secrets.values, ...keys], markOf: new Marks().markOf });
    const [fault] = faults.values();
    if (fault) return { ...attempt, error: prose`nothing was recorded: ${[redactor.text(fault)]}` };
    const aborts = attempt.turns.flatMap((turn) => turn.abort ?? turn.repeat?.abort ?? []);
    if (attempt.error || aborts.some(({ kind }) => kind !== "throw" || exchanges.length === 0)) return attempt;
    saveRecording(dir, fixture, exchanges, redactor);
    return exchanges.length > 0 ? { ...attempt, models: "recorded" } : attempt;
  }

  return {
    openLane,
    settle(fixture, attempt) {
      const key = `${attempt.index} ${fixture.id}`;
      const traffic = trials.get(key);
      trials.delete(key);
      const plain: Settlement = { attempt, stale: [], gradable: true };
      if (traffic && models.mode === "record") return { ...plain, attempt: record(fixture, attempt, traffic) };
      if (traffic?.replay === undefined) return plain;
      const [fault] = traffic.faults.values();
      if (fault) return { ...plain, attempt: { ...attempt, error: [fault] } };
      const stale = traffic.replay.stale.map((message): Failure => ({ check: "recording", message }));
      if (stale.length === 0 && traffic.exchanges.length === 0) return plain;
      const replayed: Attempt = { ...attempt, models: "replayed" };
      if (stale.length === 0)
        return { ...plain, attempt: replayed, caveat: traffic.replay.gaveMark ? GAVE_MARK : undefined };
      return { attempt: { ...replayed, error: undefined }, stale, gradable: !traffic.replay.refused && !attempt.error };
    },
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
