import { createHash } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import type { KeptTraffic } from "../../../model/run.js";
import type { NowSees } from "../../../model/trial.js";
import { prose } from "../../../util/prose.js";
import { wasAndIs } from "./difference.js";
import { unpackTraffic } from "./kept.js";
import { whatChanged } from "./now-sees.js";
import type { ModelRequest, ModelResponse } from "./recording-schema.js";
import { Replay, type ReplayOptions } from "./replay.js";

/** They switch on features of the model, so they are part of what it is asked. */
const FEATURE_HEADERS = ["anthropic-beta", "anthropic-version", "openai-beta"];

/** What decides a reply beside the request's body. */
export interface Circumstances {
  features: string;
  /** A hash, since the address may be a secret. Absent on this machine, where ports come and go, and with no key. */
  server?: string;
}

export function circumstancesOf(headers: IncomingHttpHeaders, upstream: URL | undefined): Circumstances {
  const features = FEATURE_HEADERS.filter((name) => headers[name]).map(
    (name) => `${name}: ${String(headers[name]).split(/ *, */).sort().join(", ")}`,
  );
  const isRemote = upstream && !/^(localhost|127\..*|\[::1\])$/.test(upstream.hostname);
  const server = isRemote ? createHash("sha256").update(upstream.host).digest("hex").slice(0, 16) : undefined;
  return { features: features.join("; "), server };
}

/** One trial's way through the traffic that the base kept. From the first request that differs, it answers no more. */
export class Reuse {
  nowSees?: NowSees;
  /** Whether a request went unanswered. */
  departed = false;
  /** The replies that were given, the simulated user's included. */
  given = 0;
  private readonly replay: Replay;

  constructor(
    private readonly kept: KeptTraffic,
    options: Omit<ReplayOptions, "file">,
  ) {
    this.replay = new Replay(unpackTraffic(kept), { ...options, file: "" });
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

  private changeIn({ features, server }: Circumstances): NowSees | undefined {
    const { kept } = this;
    if (!kept.features.includes(features)) {
      return { what: ["the request's header"], how: wasAndIs(kept.features[0] || undefined, features || undefined) };
    }
    const hasMoved = server !== undefined && kept.servers.length > 0 && !kept.servers.includes(server);
    return hasMoved ? { what: ["the model's server"], how: prose`is not the one that base asked` } : undefined;
  }
}
