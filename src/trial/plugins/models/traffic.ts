import { setMaxListeners } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AgentRequest } from "../../../model/agent-api.js";
import { messageOf, UserError } from "../../../util/errors.js";
import { stringifyJson } from "../../../util/json.js";
import { plainText } from "../../../util/prose.js";
import { within } from "../../../util/time.js";
import type { Evidence } from "../../reconcile.js";
import type { Reply } from "../../session.js";
import { isPassingFault, readRequestBody } from "./exchange.js";
import { observe } from "./observe.js";
import { keyVariableOf, type Route, upstreamOf, withoutVersion } from "./providers.js";
import type { Exchange, ModelRequest, ModelResponse } from "./recording-schema.js";
import { readAll, refuse, relay, respond } from "./relay.js";
import type { Replay } from "./replay.js";

const KEY_HEADER = /authorization|api-?key|token|secret/;
const NOTHING_SEEN =
  "the agent reported no trace, and no chat request reached the gateway. Have its client take the base URL from OPENAI_BASE_URL or ANTHROPIC_BASE_URL.";

export interface TurnTraffic {
  finish(reply: Reply, secondsLeft: number): Promise<Evidence>;
  abort(): void;
  serve(route: Route, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void>;
}

/** The model traffic of one trial. It is replayed if there is a `replay`, and passed on if not. */
export class Traffic {
  /** What the agent sent in its headers to identify itself. */
  readonly keys = new Set<string>();
  /** By request, why it has no answer. A retry that succeeds clears the entry. */
  readonly faults = new Map<string, string>();
  /** In order of arrival. */
  private readonly arrived: (Omit<Exchange, "response"> & { response?: ModelResponse })[] = [];
  private readonly turnsSeen = new Set<number>();

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    readonly replay?: Replay,
  ) {}

  get exchanges(): Exchange[] {
    return this.arrived.filter((exchange): exchange is Exchange => exchange.response !== undefined);
  }

  startTurn({ turn }: AgentRequest): TurnTraffic {
    const during = `turn ${turn + 1}${this.turnsSeen.has(turn) ? ", repeated" : ""}`;
    this.turnsSeen.add(turn);
    const pending: Promise<void>[] = [];
    const over = new AbortController();
    setMaxListeners(0, over.signal);
    return {
      serve: (route, incoming, outgoing) => {
        const served = this.serve(during, route, incoming, outgoing, over.signal).catch((error) => {
          // A client that hung up while it was sending has asked for nothing.
          if (error instanceof UserError) this.faults.set(during, `a model request cannot be read: ${error.message}`);
          throw error;
        });
        pending.push(served);
        return served;
      },
      finish: async (reply, secondsLeft) => {
        await within(secondsLeft, Promise.allSettled(pending));
        over.abort();
        await within(1, Promise.allSettled(pending));
        return this.evidence(reply, during);
      },
      abort: () => over.abort(),
    };
  }

  private evidence(reply: Reply, during: string): Evidence {
    const source = "model traffic";
    try {
      if (!reply.abort) this.replay?.requireAllUsed(during);
      const path = observe(this.exchanges.filter((exchange) => exchange.during === during));
      const [fault] = this.faults.values();
      return path ? { source, path } : { source, missing: fault ?? NOTHING_SEEN };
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
  ): Promise<void> {
    const bytes = await readAll(incoming);
    const request: ModelRequest = {
      endpoint: `${route.provider} ${incoming.method} ${withoutVersion(route.path)}`,
      body: readRequestBody(bytes, incoming.headers["content-type"]),
    };
    const exchange: (typeof this.arrived)[number] = { during, request };
    this.arrived.push(exchange);
    if (this.replay) {
      exchange.response = this.replay.answer(during, request);
      if (exchange.response) respond(outgoing, exchange.response);
      else refuse(outgoing, 400, this.replay.stale.map(plainText).join("; "));
      return;
    }

    for (const [name, value] of Object.entries(incoming.headers)) {
      if (KEY_HEADER.test(name)) this.keys.add(String(value).replace(/^\w+ /, ""));
    }
    const key = stringifyJson([during, request]);
    try {
      const response = await relay(upstreamOf(route, this.env), incoming, bytes, outgoing, signal);
      if (response === undefined) this.faults.set(key, `the agent gave up waiting for ${request.endpoint}`);
      else if (isPassingFault(response.status)) this.faults.set(key, describeFault(route, request, response));
      else {
        exchange.response = response;
        this.faults.delete(key);
      }
    } catch (error) {
      const cause = messageOf(error instanceof Error && error.cause ? error.cause : error);
      const fault = error instanceof UserError ? cause : `${request.endpoint} could not be completed: ${cause}`;
      this.faults.set(key, fault);
      refuse(outgoing, error instanceof UserError ? 400 : 502, fault);
    }
  }
}

/** The reply's own words are left out, since a provider may quote the key. */
function describeFault({ provider }: Route, { endpoint }: ModelRequest, { status }: ModelResponse): string {
  const remedy = status === 401 || status === 403 ? `Check ${keyVariableOf(provider)}` : "Try again later";
  return `${endpoint} was answered with status ${status}. ${remedy}`;
}
