import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Attempt } from "../../../model/trial.js";
import { readDotenvFiles } from "../../../privacy/dotenv.js";
import { messageOf, UserError } from "../../../util/errors.js";
import { foldersUpToRoot } from "../../../util/paths.js";
import { GATEWAY_VARIABLE } from "../../drivers/worker/protocol.js";
import type { Findings, Plugin, RunOptions } from "../../plugin.js";
import { judgeReplay, judgeReuse } from "./findings.js";
import { packTraffic, repackTraffic } from "./kept.js";
import { gatewayVariables, PROVIDERS, placeholdersFor, readRoute } from "./providers.js";
import { record } from "./record.js";
import { recordingFileOf } from "./recording.js";
import type { Folders } from "./recording-schema.js";
import { keysIn, readAll, refuse, relay } from "./relay.js";
import { Replay } from "./replay.js";
import { Reuse } from "./reuse.js";
import { loadRecording, requireOwnRecordings } from "./shelf.js";
import { Traffic, type TurnTraffic } from "./traffic.js";
import { Upstreams } from "./upstream.js";
import { UserTraffic } from "./user-traffic.js";

/** A loopback server that stands between an agent and its model providers. */
export async function startGateway(
  { suite, env, secrets, baseKeys = [] }: RunOptions,
  providers = PROVIDERS,
): Promise<Plugin | undefined> {
  const { dir, config } = suite;
  const { models } = config;
  if (models === undefined) return undefined;
  if (config.agent.kind === "url" && config.agent.start === undefined) {
    throw new UserError(
      'model traffic cannot be reused, recorded or replayed for a server that is already running. Set "agent.start" in the config, so that it starts with the address of the gateway.',
    );
  }
  const [replaying, keeping] = [models.mode === "replay", models.mode === "reuse"];
  if (!keeping) requireOwnRecordings(suite.fixtures);
  const project = realpathSync(dir);
  const checkout = foldersUpToRoot(project).at(-1);
  const files = readDotenvFiles(dir);
  const upstreams = new Upstreams({ dir, env, files, providers });
  const variables = [env, ...files.map((file) => file.variables)];
  /** By seat, the turn that is under way, and the end of the last one that waits. */
  const seats = new Map<string, { turn?: TurnTraffic; free?: Promise<void> }>();

  async function serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const route = readRoute(incoming.url ?? "");
    const seat = route && seats.get(route.seat);
    if (route === undefined || seat === undefined) return refuse(outgoing, 404, "no such address");
    if (seat.turn) return seat.turn.serve(route, incoming, outgoing);
    if (replaying) return refuse(outgoing, 400, "a request made outside a trial has no recording");
    const url = upstreams.urlOf(route, keysIn(incoming));
    await relay(url, incoming, await readAll(incoming), outgoing, new AbortController().signal);
  }

  const server = createServer((incoming, outgoing) => {
    serve(incoming, outgoing).catch((error) => refuse(outgoing, 400, messageOf(error)));
  });
  // Closing an idle connection just as a client reuses it would fail a request by chance.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const takesAll = replaying || models.mode === "record";

  return {
    name: "model gateway",
    variables({ id }) {
      seats.set(id, {});
      return {
        ...gatewayVariables(`${origin}/${id}`, env, replaying),
        ...(keeping && placeholdersFor(baseKeys, variables)),
        [GATEWAY_VARIABLE]: takesAll ? origin : "",
      };
    },
    forTrial({ fixture, seat: { id }, madeDir, onRunaway, reusing }) {
      const file = recordingFileOf(fixture);
      const today = (): Folders => ({ trial: madeDir(), project, checkout });
      const source = replaying
        ? { ignored: models, today, secrets, file, recorded: loadRecording(dir, fixture) }
        : undefined;
      const replay = source && new Replay(source.recorded, source);
      const reuse = reusing && new Reuse(reusing.kept.traffic, { ignored: models, today, secrets, variables });
      const sources = { upstreams, replay, reuse, dry: reusing?.dry };
      const user = new UserTraffic(config.user && `${config.user.provider}:${config.user.model}`, source, sources);
      const traffic = new Traffic(sources, { origin, takesAll, isOptional: keeping }, onRunaway);
      const seat = seats.get(id) ?? {};
      let leave: (() => void) | undefined;
      function endTurn(): void {
        if (leave === undefined) return;
        seat.turn?.abort();
        seat.turn = undefined;
        leave();
        leave = undefined;
      }
      function findingsOf(attempt: Attempt): Findings | undefined {
        const folders = today();
        const problem = traffic.problemOf(attempt);
        if (problem) return { error: [problem] };
        if (replay) return judgeReplay(attempt, traffic, replay, user);
        reuse?.endTrial([...user.exchanges, ...traffic.exchanges]);
        if (keeping) {
          const packing = [traffic, user.exchanges, { secrets, folders, variables }] as const;
          return judgeReuse(traffic, sources, () =>
            reusing && reuse?.given ? repackTraffic(reusing.kept.traffic, ...packing) : packTraffic(...packing),
          );
        }
        return models?.mode === "record"
          ? record(fixture, attempt, traffic, { dir, secrets, folders }, user.exchanges)
          : undefined;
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
        askUser: (view, live) => user.ask(view, live),
        tearDown(attempt) {
          endTurn();
          if (attempt === undefined) return undefined;
          return { modelRequests: traffic.requests, ...findingsOf(attempt) };
        },
      };
    },
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
