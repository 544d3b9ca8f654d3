import { randomUUID } from "node:crypto";
import type { McpServerConfig } from "../../../model/config.js";
import { messageOf } from "../../../util/errors.js";
import type { Place } from "../../../util/process-group.js";
import { stopwatch, TIME_UP, within } from "../../../util/time.js";
import {
  type Answer,
  CONNECTION_CLOSED,
  isResponse,
  type Message,
  type Request,
  type RequestId,
  type Sdk,
  type Tool,
} from "./messages.js";
import { connect, type Upstream } from "./upstream.js";

/** A server that has used up the trial's time to start still gets this long. */
const LEAST_SECONDS = 1;
const MAX_PAGES = 1000;

/** `lost` marks an answer that we made up, since the server gave none. */
export type Settle = (answer: Answer, lost?: boolean) => void;

/** One real server for one trial. It is one session, however often the agent connects, so it keeps its state. */
export class Server {
  /** Why the trial cannot be evaluated. */
  problem?: string;
  /** Takes the server's own requests and notifications. */
  onMessage?: (message: Message) => void;
  /** The answer to the first `initialize`. */
  greeting?: Promise<Answer>;
  private readonly upstream: Upstream;
  private readonly waiting = new Map<RequestId, Settle>();
  private readonly usedIds = new Set<RequestId>();
  private readonly age = stopwatch();
  private listing?: Promise<Tool[]>;
  private started = false;
  private initialized = false;
  private gone = false;
  private closed = false;

  constructor(
    private readonly sdk: Sdk,
    readonly config: McpServerConfig,
    place: Place,
    private readonly timeoutSeconds: number,
  ) {
    this.upstream = connect(sdk, config, place, {
      receive: (message) => this.receive(message),
      lose: (how) => this.lose(how),
    });
  }

  /** Gives the id that the server sees, which is the request's own unless another connection has used that. */
  request(request: Request, settle: Settle): RequestId {
    const id = this.usedIds.has(request.id) ? randomUUID() : request.id;
    this.usedIds.add(id);
    this.waiting.set(id, settle);
    if (this.gone) this.giveUp(id);
    else {
      this.upstream.send({ ...request, id }).catch((error) => {
        // A server may refuse to be initialized twice, and the relay then makes do with its first answer.
        if (!(request.method === "initialize" && this.started)) this.fail(messageOf(error));
        this.giveUp(id);
      });
    }
    return id;
  }

  /** Passes on a notification or a response. */
  async tell(message: Message): Promise<void> {
    if ("method" in message && message.method === "notifications/initialized") this.initialized = true;
    // If the server is gone, the next request shows it.
    if (!this.gone) await this.upstream.send(message).catch(() => {});
  }

  greet(request: Request): Promise<Answer> {
    const answered = new Promise<Answer>((resolve) => this.request(request, resolve)).then((answer) => {
      if ("result" in answer) {
        this.started = true;
        this.upstream.agreeOn?.(String(answer.result.protocolVersion));
      } else if (!this.started) this.fail(`refused to initialize (${answer.error.message})`);
      return answer;
    });
    this.greeting ??= answered;
    return answered;
  }

  /** Settles once the server has started, or `problem` says why not. It is greeted in our name if no client has come. */
  async ready(): Promise<Answer | undefined> {
    const clientInfo = { name: "trajectory-eval", version: "1" };
    const params = { protocolVersion: this.sdk.LATEST_PROTOCOL_VERSION, capabilities: {}, clientInfo };
    const greeting = this.greeting ?? this.greet(ownRequest("initialize", params));
    const answer = await within(Math.max(this.timeoutSeconds - this.age(), LEAST_SECONDS), greeting);
    if (answer === TIME_UP) this.lose(`did not answer "initialize" within the "timeout" of ${this.timeoutSeconds} s`);
    if (answer === TIME_UP || !this.started) return undefined;
    if (!this.initialized) await this.tell({ jsonrpc: "2.0", method: "notifications/initialized" });
    return answer;
  }

  /** All of its tools, whether or not the agent has asked for them. */
  tools(): Promise<Tool[]> {
    this.listing ??= this.listTools();
    return this.listing;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.lose("was stopped");
    await this.upstream.close();
  }

  private async listTools(): Promise<Tool[]> {
    const tools: Tool[] = [];
    let cursor: unknown;
    if (!(await this.ready())) return tools;
    for (let page = 0; page < MAX_PAGES && (page === 0 || cursor); page++) {
      const asked = new Promise<Answer>((resolve) => this.request(ownRequest("tools/list", { cursor }), resolve));
      const answer = await within(this.timeoutSeconds, asked);
      if (answer === TIME_UP) this.fail(`did not list its tools within ${this.timeoutSeconds} s`);
      // A server of resources or prompts alone has no such method.
      if (answer === TIME_UP || "error" in answer || !Array.isArray(answer.result.tools)) break;
      tools.push(...answer.result.tools.filter((tool) => typeof tool?.name === "string"));
      cursor = answer.result.nextCursor;
    }
    return tools;
  }

  private receive(message: Message): void {
    if (isResponse(message)) {
      if (message.id !== undefined) this.settle(message.id, message);
      return;
    }
    if (message.method === "notifications/tools/list_changed") this.listing = undefined;
    this.onMessage?.(message);
  }

  private settle(id: RequestId, answer: Answer, lost?: boolean): void {
    const settle = this.waiting.get(id);
    this.waiting.delete(id);
    settle?.(answer, lost);
  }

  private giveUp(id: RequestId): void {
    this.settle(id, { error: { code: CONNECTION_CLOSED, message: "Connection closed" } }, true);
  }

  private lose(how: string): void {
    this.fail(how);
    this.gone = true;
    for (const id of [...this.waiting.keys()]) this.giveUp(id);
  }

  private fail(how: string): void {
    if (this.closed) return;
    const when = this.started ? "failed during the trial" : "did not start";
    this.problem ??= `${this.config.where} ${when}: the server ${how}. ${this.upstream.advice()}`;
  }
}

function ownRequest(method: string, params: Request["params"]): Request {
  return { jsonrpc: "2.0", id: randomUUID(), method, params };
}
