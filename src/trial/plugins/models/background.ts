// With `background: true`, a response is made by one request, and looked up by others until it is finished.

import { asText, at } from "../../../trace/fields.js";
import type { Json } from "../../../util/json.js";
import { asModelReply } from "./exchange.js";
import type { Exchange, ModelRequest, ModelResponse, StreamEvent } from "./recording-schema.js";

const FOLLOW_UP = /^openai (?:GET \S*\/responses\/([^/?]+)|POST \S*\/responses\/([^/?]+)\/cancel)(?:\?|$)/;

/** The response that a request looks up or cancels. */
export function responseIdIn(endpoint: string): string | undefined {
  const [, lookedUp, cancelled] = FOLLOW_UP.exec(endpoint) ?? [];
  return lookedUp ?? cancelled;
}

/** A poll, or a stream that is taken up again. */
export function isLookUp({ endpoint }: ModelRequest): boolean {
  return endpoint.startsWith("openai GET ") && responseIdIn(endpoint) !== undefined;
}

export function isPending(response: Json | undefined): boolean {
  return ["queued", "in_progress"].includes(asText(at(response, "status")) ?? "");
}

/** The id of the response that an exchange starts in the background, looks up or cancels. */
export function backgroundIdOf({ request, response }: Exchange): string | undefined {
  if (at(request.body, "background") !== true) return responseIdIn(request.endpoint);
  const { json, events } = asModelReply(response);
  return asText(at(json ?? events?.map(({ data }) => at(data, "response")).find(Boolean), "id"));
}

/** A poll that found the response unfinished is worth nothing beside the next. */
export function withoutIdlePolls(exchanges: readonly Exchange[]): Exchange[] {
  const next = new Map<string | undefined, Exchange>();
  const kept = exchanges.toReversed().filter((exchange) => {
    const { during, request, response } = exchange;
    const id = responseIdIn(request.endpoint);
    const later = next.get(id);
    next.set(id, exchange);
    const isRepeated = later?.during === during && later.request.endpoint === request.endpoint;
    return !(isLookUp(request) && isRepeated && isPending(response.json));
  });
  return kept.reverse();
}

/** Answers look-ups from what a recording knows of a response, since their number and cursors depend on timing. */
export class BackgroundReplay {
  private readonly ids: Map<Exchange, string | undefined>;

  /** `unused` is shared with the replay of all other requests. */
  constructor(
    private readonly recorded: readonly Exchange[],
    private readonly unused: Map<Exchange, unknown>,
  ) {
    this.ids = new Map(recorded.map((exchange) => [exchange, backgroundIdOf(exchange)]));
  }

  answer(during: string, request: ModelRequest): ModelResponse | undefined {
    if (!isLookUp(request)) return undefined;
    const id = responseIdIn(request.endpoint);
    const query = new URLSearchParams(request.endpoint.split("?")[1]);
    const events = query.get("stream") === "true" ? this.streamOf(id) : [];
    if (events.length > 0) {
      const after = Number(query.get("starting_after") ?? -1);
      return { status: 200, events: events.filter((event) => numberOf(event) > after) };
    }
    const about = this.about(id).filter((exchange) => exchange.during === during);
    // What was found after a cancellation is not given before it.
    const end = about.findIndex((exchange) => !isLookUp(exchange.request) && this.unused.has(exchange));
    const polls = about
      .slice(0, end === -1 ? undefined : end)
      .filter((each) => each.request.endpoint === request.endpoint);
    const poll = polls.find((exchange) => this.unused.has(exchange)) ?? polls.at(-1);
    if (poll) this.unused.delete(poll);
    return poll?.response;
  }

  /** A stream that broke off and was taken up again is given whole, since a break cannot be replayed. */
  replyTo(exchange: Exchange): ModelResponse {
    const { response } = exchange;
    const id = this.ids.get(exchange);
    return id !== undefined && response.events ? { ...response, events: this.streamOf(id) } : response;
  }

  private about(id: string | undefined): Exchange[] {
    return this.recorded.filter((exchange) => this.ids.get(exchange) === id);
  }

  private streamOf(id: string | undefined): StreamEvent[] {
    let whole: StreamEvent[] = [];
    for (const { response } of this.about(id)) {
      const { events = [] } = response;
      const [first] = events;
      if (first) whole = [...whole.filter((event) => numberOf(event) < numberOf(first)), ...events];
      // A stream that reached its end needs no other.
      if (events.some(({ data }) => at(data, "response") && !isPending(at(data, "response")))) break;
    }
    return whole;
  }
}

function numberOf({ data }: StreamEvent): number {
  return Number(at(data, "sequence_number") ?? Number.POSITIVE_INFINITY);
}
