import { createHash } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import type { KeptTraffic } from "../../../model/run.js";
import type { NowSees } from "../../../model/trial.js";
import { prose } from "../../../util/prose.js";
import { wasAndIs } from "./difference.js";
import { unpackTraffic, variablesHolding } from "./kept.js";
import { whatChanged } from "./now-sees.js";
import { variableOfPlaceholder } from "./providers.js";
import type { Exchange, ModelRequest, ModelResponse } from "./recording-schema.js";
import { keysIn } from "./relay.js";
import { Replay, type ReplayOptions } from "./replay.js";

/** They switch on features of the model, so they are part of what it is asked. */
const FEATURE_HEADERS = ["anthropic-beta", "anthropic-version", "openai-beta"];

/** What decides a reply beside the request's body. */
export interface Circumstances {
  features: string;
  /** A hash, since the address may be a secret. Absent on this machine, where ports come and go, and with no key. */
  server?: string;
  /** Never stored. */
  keys: string[];
}

export interface ReuseOptions extends Omit<ReplayOptions, "file"> {
  /** The environment, and each `.env` file. */
  variables: readonly NodeJS.ProcessEnv[];
}

export function circumstancesOf(headers: IncomingHttpHeaders, upstream: URL | undefined): Circumstances {
  const features = FEATURE_HEADERS.filter((name) => headers[name]).map(
    (name) => `${name}: ${String(headers[name]).split(/ *, */).sort().join(", ")}`,
  );
  const isRemote = upstream && !/^(localhost|127\..*|\[::1\])$/.test(upstream.hostname);
  const server = isRemote ? createHash("sha256").update(upstream.host).digest("hex").slice(0, 16) : undefined;
  return { features: features.join("; "), server, keys: keysIn({ headers }) };
}

/** One trial's way through the traffic that the base kept. From the first request that differs, it answers no more. */
export class Reuse {
  nowSees?: NowSees;
  /** Whether a request went unanswered. */
  departed = false;
  /** The replies that were given, the simulated user's included. */
  given = 0;
  private readonly replay: Replay;
  private lacksSecrets = false;

  constructor(
    private readonly kept: KeptTraffic,
    private readonly options: ReuseOptions,
  ) {
    const exchanges = unpackTraffic(kept);
    this.replay = new Replay(exchanges ?? [], { ...options, file: "" });
    if (exchanges) return;
    // An error would also stop the push that mends the baseline.
    this.departed = true;
    this.nowSees = { what: ["the baseline's model traffic"], how: ["is damaged, so nothing can be compared with it"] };
  }

  answer(
    during: string,
    request: ModelRequest,
    digest?: ModelRequest["body"],
    around?: Circumstances,
  ): ModelResponse | undefined {
    if (this.departed) return undefined;
    const { replay } = this;
    const response = replay.answer(during, request, digest);
    const change = replay.departure
      ? whatChanged(replay.departure.nearest, replay.departure.sent)
      : around && this.changeIn(around);
    // A secret that only the model wrote is lost, so no reply can stand for the one that held it.
    this.departed = change !== undefined || replay.gaveMark;
    if (change) this.nowSees = change;
    if (this.departed) return undefined;
    this.given++;
    return response;
  }

  endTurn(during: string): void {
    if (this.departed) return;
    this.replay.requireAllUsed(during);
    if (this.replay.stale.length > 0)
      this.nowSees ??= { what: ["the agent"], how: ["makes fewer requests than on base"] };
  }

  endTrial(traffic: readonly Exchange[]): void {
    if (this.departed || this.nowSees || this.lacksSecrets || !this.replay.sentPlainWord(traffic)) return;
    this.departed = true;
    this.nowSees = { what: ["a redacted value"], how: ["is now a word that is no secret"] };
  }

  private changeIn({ features, server, keys }: Circumstances): NowSees | undefined {
    const { kept } = this;
    if (!kept.features.includes(features)) {
      return { what: ["the request's header"], how: wasAndIs(kept.features[0] || undefined, features || undefined) };
    }
    const hasMoved = server !== undefined && kept.servers.length > 0 && !kept.servers.includes(server);
    if (hasMoved) return { what: ["the model's server"], how: prose`is not the one that base asked` };
    // A fork lacks the other secrets too.
    this.lacksSecrets ||= keys.some(variableOfPlaceholder);
    if (this.lacksSecrets) return undefined;
    if (this.replay.lostSecret) return { what: ["a redacted value"], how: ["is now empty or missing"] };
    // Only the provider can tell whether another key works.
    const holders = variablesHolding(keys, this.options.variables);
    if (kept.hasOwnKey || holders.some((name) => kept.keyVariables.includes(name))) return undefined;
    return { what: ["the request's key"], how: prose`no longer comes from ${kept.keyVariables.join(" or ")}` };
  }
}
