import { isToolCall } from "../../../model/trajectory.js";
import { createRedactor, type Redactor, type RedactorOptions } from "../../../privacy/redact.js";
import { trafficRedactors } from "../../../privacy/traffic.js";
import { parseJson, stringifyJson } from "../../../util/json.js";
import { LIMITS } from "../../../util/limits.js";
import { groupBy } from "../../../util/lists.js";
import { memo } from "../../../util/memo.js";
import { type Prose, prose } from "../../../util/prose.js";
import { plural } from "../../../util/text.js";
import { BackgroundReplay, isLookUp } from "./background.js";
import { differences, fits } from "./difference.js";
import { MARK, Marks } from "./marks.js";
import { observe } from "./observe.js";
import type { Exchange, ModelRequest, ModelResponse } from "./recording-schema.js";
import { Sameness, type SamenessOptions } from "./sameness.js";

const MAX_DIFFERENCES = 5;
/** What code writes for a value that it has lost. */
const NOTHING = /^(|undefined|null|None)$/;

export interface ReplayOptions extends SamenessOptions {
  /** How messages name the recording. */
  file: string;
  secrets: RedactorOptions;
}

/** One trial's way through a recording. Each reply is given once, and only to the request that it answered. */
export class Replay {
  /** Why the recording does not fit. Only the first departure is told: any later one may follow from it. */
  stale: Prose[] = [];
  /** Whether a request went unanswered, so that the rest of the trial is not the agent's own path. */
  refused = false;
  /** The first such request, redacted, and the recorded one that is most like it. */
  departure?: { sent: ModelRequest; nearest?: ModelRequest };
  private readonly unused: Map<Exchange, ModelRequest>;
  /** Whether a reply was given with a mark in it, where the live agent got the real text. */
  gaveMark = false;
  /** Whether a request fitted with nothing in a secret's place, as on a fork. */
  lostSecret = false;
  /** By mark, what the agent has sent in its place. */
  private readonly secrets = new Map<string, Set<string>>();
  /** Each request that fitted a recorded body with marks, and that body. */
  private readonly filled = new Map<ModelRequest, ModelRequest["body"]>();
  private readonly background: BackgroundReplay;
  private readonly sameness: Sameness;
  private readonly byTurn: Map<string, Exchange[]>;
  private requests = 0;

  /** `recorded` is absent when there is no file. */
  constructor(
    private readonly recorded: readonly Exchange[] | undefined,
    private readonly options: ReplayOptions,
  ) {
    this.sameness = new Sameness(recorded ?? [], options);
    this.unused = new Map(recorded?.map((exchange) => [exchange, this.sameness.comparable(exchange.request)]));
    this.byTurn = groupBy(recorded ?? [], ({ during }) => during);
    this.background = new BackgroundReplay(recorded ?? [], this.unused);
  }

  /**
   * Requests made together may arrive in any order. Identical ones get their replies in the recorded order. A body
   * that could not be read where it was recorded, as zstd on an older Node, is known by its `digest`.
   */
  answer(during: string, request: ModelRequest, digest = request.body): ModelResponse | undefined {
    const { secrets } = this.options;
    const { sameness } = this;
    const lookedUp = this.background.answer(during, request);
    if (lookedUp) return this.withSecrets(sameness.upToDate(lookedUp));
    this.requests++;
    const candidates = (this.byTurn.get(during) ?? []).flatMap((exchange): [Exchange, ModelRequest][] => {
      const unused = this.unused.get(exchange);
      return unused ? [[exchange, unused]] : [];
    });
    const find = ({ endpoint, body }: ModelRequest): Exchange | undefined =>
      candidates.find(([, each]) => fits(each.endpoint, endpoint) && fits(each.body, body))?.[0];
    // As sent comes first: a word that is a secret here need not have been one where it was recorded.
    let sent = sameness.comparable(request);
    let match = find(sent) ?? find({ ...sent, body: digest });
    // A secret of several words fits a mark once one word stands in for it.
    const standIns = new Marks((count) => `[secret-${count}]`);
    if (match === undefined) {
      sent = sameness.comparable(
        redactRequest(request, createRedactor({ ...secrets, byKey: false, markOf: standIns.markOf })),
      );
      match = find(sent);
    }
    if (match) {
      const recorded = this.unused.get(match)?.body;
      let mayBeLost = false;
      fits(recorded, sent.body, (mark, text) => {
        this.filled.set(request, recorded);
        mayBeLost ||= NOTHING.test(text ?? "");
        if (text !== undefined && text !== mark)
          memo(this.secrets, mark, () => new Set<string>()).add(standIns.restore(text));
      });
      // Such a word may be what the mark hid, and is then redacted today too.
      if (mayBeLost) {
        fits(recorded, this.shown(request).body, (_, text) => {
          this.lostSecret ||= NOTHING.test(text ?? "");
        });
      }
      this.unused.delete(match);
      sameness.learn(match.request, request);
      return this.withSecrets(sameness.upToDate(this.background.replyTo(match)));
    }
    this.refused = true;
    if (this.departure === undefined) {
      const shown = this.shown(request);
      const [nearest] = candidates
        .filter(([, { endpoint }]) => fits(endpoint, shown.endpoint))
        .map(([, each]) => ({ request: each, differences: differences(each.body, shown.body) }))
        .sort((one, other) => one.differences.length - other.differences.length);
      this.departure = { sent: shown, nearest: nearest?.request };
      if (this.stale.length === 0) this.stale = this.explain(shown, nearest?.differences, candidates[0]?.[1].endpoint);
    }
    return undefined;
  }

  /** Replies left over matter: the traffic alone would show a call as made that the agent no longer runs. */
  requireAllUsed(during: string): void {
    const all = this.byTurn.get(during) ?? [];
    // How often an agent looks a response up is a matter of timing.
    const due = all.filter(({ request }) => !isLookUp(request));
    const made = due.filter((exchange) => !this.unused.has(exchange)).length;
    if (made === due.length || this.stale.length > 0) return;
    const count = prose`the agent made ${made} of its ${[plural(due.length, "model request")]}`;
    const unanswered = unansweredCalls(
      all.filter((exchange) => !this.unused.has(exchange)),
      during,
    );
    const detail = unanswered ? prose`, and never sent the result of ${unanswered}` : [];
    this.stale = [prose`the recording is stale: ${count}${detail}`];
  }

  /** Whether a word that is no secret stood in a mark's place. Only the whole `traffic` can tell, as it did when recorded. */
  sentPlainWord(traffic: readonly Exchange[]): boolean {
    if (this.filled.size === 0) return false;
    const { requests } = trafficRedactors(createRedactor(this.options.secrets), traffic);
    let found = false;
    for (const [request, recorded] of this.filled) {
      fits(recorded, this.sameness.comparable(redactRequest(request, requests)).body, (_, text) => {
        found ||= text?.search(MARK) === -1;
      });
    }
    return found;
  }

  /** Redacted as a recording is, so a secret that a key gives away is hidden wherever the request repeats it. */
  private shown(request: ModelRequest): ModelRequest {
    const { requests } = trafficRedactors(createRedactor(this.options.secrets), request);
    return this.sameness.comparable(redactRequest(request, requests));
  }

  /** A reply that repeats a secret gets it back from the requests, so that a tool receives it as it did when live. */
  private withSecrets(response: ModelResponse): ModelResponse {
    const recorded = stringifyJson(response);
    const text = recorded.replace(MARK, (mark) => {
      const [secret, another] = this.secrets.get(mark) ?? [];
      if (secret !== undefined && another === undefined) return JSON.stringify(secret).slice(1, -1);
      this.gaveMark = true;
      return mark;
    });
    return text === recorded ? response : (parseJson(text, 2 * LIMITS.nesting) as unknown as ModelResponse);
  }

  private explain(sent: ModelRequest, nearest: Prose[] | undefined, next: string | undefined): Prose[] {
    if (this.recorded === undefined) {
      return [prose`the agent asked a model, but the recording ${this.options.file} does not exist`];
    }
    const request = prose`model request ${this.requests}`;
    if (nearest === undefined) {
      const instead = next === undefined ? prose`is one more than it holds` : prose`is not in it; next was ${next}`;
      return [prose`the recording is stale: ${request}, to ${sent.endpoint}, ${instead}`];
    }
    const more = nearest.length - MAX_DIFFERENCES;
    const [first = [], ...rest] = nearest.slice(0, MAX_DIFFERENCES);
    return [
      prose`the recording is stale: in ${request}, ${first}`,
      ...rest.map((difference) => prose`also, ${difference}`),
      ...(more > 0 ? [prose`it differs in ${[plural(more, "more place")]}`] : []),
    ];
  }
}

export function redactRequest({ endpoint, body }: ModelRequest, redactor: Redactor): ModelRequest {
  return { endpoint: redactor.text(endpoint), body: body === undefined ? body : redactor.json(body) };
}

function unansweredCalls(exchanges: readonly Exchange[], during: string): string {
  const calls = observe(exchanges, during)?.steps.filter(isToolCall) ?? [];
  const open = calls.filter(({ result, error }) => result === undefined && error === undefined);
  return [...new Set(open.map(({ name }) => name))].join(", ");
}
