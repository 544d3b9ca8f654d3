import { setMaxListeners } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AgentRequest } from "../../../model/agent-api.js";
import type { Mocks } from "../../../model/fixture.js";
import type { Attempt, ModelRequests } from "../../../model/trial.js";
import { asList, at } from "../../../trace/fields.js";
import { UserError } from "../../../util/errors.js";
import { stringifyJson } from "../../../util/json.js";
import { plainText } from "../../../util/prose.js";
import { within } from "../../../util/time.js";
import { FaultLog, type ProviderFault } from "../../outage/fault-log.js";
import type { Evidence } from "../../reconcile.js";
import { CallBudget } from "../../runaway.js";
import type { Reply } from "../../session.js";
import { apiOf } from "./apis.js";
import { backgroundIdOf, isPending, responseIdIn } from "./background.js";
import { bypassInReply, bypassInTurn, type GatewayPlace, USE_GATEWAY } from "./bypass.js";
import { digestOf, readRequestJson } from "./exchange.js";
import { errorIn, faultOf } from "./fault.js";
import { observe, unfinished } from "./observe.js";
import { offeredTools } from "./offered.js";
import { PROVIDERS, type Route, variableOfPlaceholder, withoutVersion } from "./providers.js";
import type { Exchange, ModelRequest, ModelResponse } from "./recording-schema.js";
import { keysIn, type Relayed, readAll, refuse, relay, respond } from "./relay.js";
import type { Replay } from "./replay.js";
import { type Circumstances, circumstancesOf, type Reuse } from "./reuse.js";
import type { Upstreams } from "./upstream.js";
import { Waiting } from "./waiting.js";

const NOTHING_SEEN = "the agent reported no trace, and no chat request reached the gateway.";
const UNFINISHED =
  "the agent never fetched the end of a background response, so the tools that it called are unknown. Poll it until it is finished, or cancel it.";

export interface TurnTraffic {
  finish(reply: Reply, secondsLeft: number): Promise<Evidence>;
  abort(): void;
  serve(route: Route, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void>;
}

type Arrival = Omit<Exchange, "response"> & { response?: ModelResponse };

/** A request that has no whole answer, and why. */
interface Gap {
  arrival: Arrival;
  why: string;
  fault?: ProviderFault;
}

/** Where a trial's replies come from. With neither `replay` nor `reuse`, all requests are passed on. */
export interface Sources {
  upstreams: Upstreams;
  replay?: Replay;
  /** What it does not answer is passed on, unless the trial is `dry`. */
  reuse?: Reuse;
  dry?: boolean;
}

/** The model traffic of one trial. */
export class Traffic {
  /** What the agent sent in its headers to identify itself. */
  readonly keys = new Set<string>();
  readonly requests: ModelRequests = { live: 0, reused: 0 };
  readonly circumstances: Circumstances[] = [];
  readonly waiting = new Waiting();
  /** The variable whose key a request lacked, where only a live call could have answered it. */
  missingKey?: string;
  /** Whether a worker saw a request to a model that is not behind the gateway, so that these are not all. */
  asksElsewhere = false;
  /** Of the latest turn. */
  private faults = new FaultLog();
  /** By request. A retry that is answered clears the entry. */
  private readonly gaps = new Map<string, Gap>();
  /** Why the gateway would not serve a request. The agent may swallow that, so it is the trial's error. */
  private refusal?: string;
  /** In order of arrival. */
  private readonly arrived: Arrival[] = [];
  private readonly turnsSeen = new Set<number>();
  /** What a worker saw of a request that went round the gateway. */
  private bypass?: string;
  /** The turns with no request, and their mocks. Not those with the recorder, whose models may be fakes. */
  private readonly silentTurns = new Map<number, Mocks>();

  constructor(
    private readonly sources: Sources,
    private readonly place: GatewayPlace,
    private readonly onRunaway?: (limit: string) => void,
  ) {}

  get exchanges(): Exchange[] {
    return this.arrived.filter(isAnswered);
  }

  /** Why the exchanges are not all that a replay would need. */
  get gap(): string | undefined {
    return this.gaps.values().next().value?.why;
  }

  get bypassHint(): string | undefined {
    return this.sources.upstreams.bypassHint;
  }

  /** Why the trial as a whole cannot be judged. */
  problemOf({ error, turns }: Attempt): string | undefined {
    const [reported] = [...this.silentTurns].flatMap(
      ([turn, mocks]) => (turns[turn] && bypassInTurn(turns[turn], mocks)) ?? [],
    );
    // A later turn may report the tokens of the whole conversation.
    const bypass = this.bypass ?? (this.arrived.length === 0 ? reported : undefined);
    if (bypass && !this.place.isOptional)
      return `${bypass}. ${USE_GATEWAY}.${this.bypassHint ? ` ${this.bypassHint}.` : ""}`;
    if (this.refusal || error || turns.some((turn) => turn.abort ?? turn.repeat?.abort)) return this.refusal;
    // A stored prompt may bring tools too.
    const hasTools = ({ body }: ModelRequest): boolean => asList(at(body, "tools")).length > 0 || !!at(body, "prompt");
    return unfinished(this.exchanges).some(hasTools) ? (this.gap ?? UNFINISHED) : undefined;
  }

  startTurn({ turn, mocks }: AgentRequest): TurnTraffic {
    const isRepeat = this.turnsSeen.has(turn);
    const during = `turn ${turn + 1}${isRepeat ? ", repeated" : ""}`;
    this.turnsSeen.add(turn);
    this.faults = new FaultLog();
    const arrivedBefore = this.arrived.length;
    const pending: Promise<void>[] = [];
    const over = new AbortController();
    setMaxListeners(0, over.signal);
    const budget = new CallBudget(this.onRunaway);
    return {
      serve: async (route, incoming, outgoing) => {
        if (!budget.spend(1, 0)) return refuse(outgoing, 400, `the agent passed the limit of ${budget.passed}`);
        const served = this.serve(during, route, incoming, outgoing, over.signal, budget).catch((error) => {
          // A client that hung up while it was sending has asked for nothing.
          if (error instanceof UserError) this.refusal ??= `the gateway refused a model request: ${error.message}`;
          throw error;
        });
        pending.push(served);
        return served;
      },
      finish: async (reply, secondsLeft) => {
        await within(secondsLeft, Promise.allSettled(pending));
        over.abort();
        await within(1, Promise.allSettled(pending));
        this.asksElsewhere ||= reply.modelOrigins?.some((origin) => origin !== this.place.origin) === true;
        this.bypass ??= bypassInReply(reply, this.place, pending.length > 0);
        if (pending.length === 0 && !reply.recorded && !isRepeat) this.silentTurns.set(turn, mocks);
        return { ...this.evidence(reply, during, this.arrived.slice(arrivedBefore)), fault: this.faults.last };
      },
      abort: () => over.abort(),
    };
  }

  private evidence(reply: Reply, during: string, arrived: readonly Arrival[]): Evidence {
    const source = "model traffic";
    try {
      if (!reply.abort) this.sources.replay?.requireAllUsed(during);
      this.sources.reuse?.endTurn(during);
      // Only the look-up of a background response reaches into earlier turns.
      const looksBack = arrived.some(({ request }) => responseIdIn(request.endpoint) !== undefined);
      const path = observe(looksBack ? this.exchanges : arrived.filter(isAnswered), during);
      const missing = this.gap ?? `${NOTHING_SEEN} ${this.bypassHint ?? USE_GATEWAY}.`;
      if (path === undefined) return { source, missing };
      const declared = offeredTools(arrived.filter((each) => each.during === during).map(({ request }) => request));
      return { source, path, ...(declared.length > 0 && { declared }) };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { source, unreadable: `the agent's model traffic cannot be read: ${error.message}` };
    }
  }

  private async serve(
    during: string,
    route: Route,
    incoming: IncomingMessage,
    outgoing: ServerResponse,
    signal: AbortSignal,
    budget: CallBudget,
  ): Promise<void> {
    const bytes = await readAll(incoming);
    budget.spend(0, bytes.length);
    const { "content-type": type, "content-encoding": encoding } = incoming.headers;
    const endpoint = `${route.provider} ${incoming.method} ${withoutVersion(route.path)}`;
    const [json, digest] = [readRequestJson(bytes, encoding), digestOf(bytes, type)];
    if (json === undefined && encoding && bytes.length > 0 && apiOf(endpoint)) {
      throw new UserError(
        `its body is not JSON in the encoding "${encoding}". Use gzip, deflate or br, or zstd with Node 22.15 or later`,
      );
    }
    const arrival: Arrival = { during, request: { endpoint, body: json === undefined ? digest : json } };
    this.arrived.push(arrival);
    const { upstreams, replay, reuse, dry } = this.sources;
    const keys = keysIn(incoming);
    const missingKey = keys.map(variableOfPlaceholder).find(Boolean);
    const url = replay || missingKey ? undefined : upstreams.urlOf(route, keys);
    const around = circumstancesOf(incoming.headers, url);
    this.circumstances.push(around);
    arrival.response =
      replay?.answer(during, arrival.request, digest) ?? reuse?.answer(during, arrival.request, digest, around);
    if (arrival.response) {
      this.requests.reused++;
      return respond(outgoing, arrival.response);
    }
    if (replay) return refuse(outgoing, 400, replay.stale.map(plainText).join("; "));
    this.missingKey ??= missingKey;
    if (url === undefined || dry) return refuse(outgoing, 400, "the base's run has no reply to this request");
    this.requests.live++;
    for (const key of keys) this.keys.add(key);
    const succeed = this.faults.begin();
    const relayed = await this.waiting.during(relay(url, incoming, bytes, outgoing, signal));
    budget.spend(0, relayed.size ?? 0);
    if (this.note(arrival, route, relayed)) succeed();
  }

  /** Keeps what came of a request, and says whether it shows that the provider works. */
  private note(arrival: Arrival, { provider }: Route, relayed: Relayed): boolean {
    const { during, request } = arrival;
    const { response, givenUp } = relayed;
    const key = stringifyJson([during, request]);
    const fault = faultOf(request.endpoint, relayed, Date.now());
    const id = response && backgroundIdOf({ ...arrival, response });
    const retried = this.gaps.get(key);
    // A background stream is taken up where it broke off. Any other attempt is made void by its retry.
    if (retried && (id === undefined || id !== idOf(retried))) retried.arrival.response = undefined;
    if (fault || givenUp || response === undefined) {
      // What did arrive of a reply may hold calls.
      const isBegun = response && response.status < 400 && (response.events ?? response.json) !== undefined;
      if (isBegun) arrival.response = response;
      const why = fault
        ? `${request.endpoint} ${fault.what}. ${remedyFor(fault, provider)}`
        : `the agent gave up waiting for ${request.endpoint}`;
      this.gaps.set(key, { arrival, why, fault });
      if (fault) this.faults.fail({ ...fault, keyVariable: PROVIDERS[provider].keyVariable });
      return false;
    }
    arrival.response = response;
    this.gaps.delete(key);
    if (errorIn(response) !== undefined) return false;
    if (isPending(response.json)) return retried !== undefined;
    for (const [other, gap] of this.gaps) if (id !== undefined && idOf(gap) === id) this.gaps.delete(other);
    return retried !== undefined || apiOf(request.endpoint) !== undefined;
  }
}

function isAnswered(arrival: Arrival): arrival is Exchange {
  return arrival.response !== undefined;
}

function idOf({ arrival: { during, request, response = { status: 200 } } }: Gap): string | undefined {
  return backgroundIdOf({ during, request, response });
}

function remedyFor({ kind }: ProviderFault, provider: Route["provider"]): string {
  if (kind === "key") return `Check ${PROVIDERS[provider].keyVariable}`;
  return kind === "credit" ? "The account is out of credit" : "Try again later";
}
