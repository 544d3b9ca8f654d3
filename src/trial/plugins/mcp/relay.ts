import { isDeepStrictEqual } from "node:util";
import type { CallLog } from "./call-log.js";
import {
  type Answer,
  isRequest,
  isResponse,
  type Message,
  type Notification,
  type Request,
  type RequestId,
} from "./messages.js";
import type { ToolMocks } from "./mocks.js";
import type { Server } from "./server.js";

/** One connection of the agent's. `during` is its open request that a message belongs to. */
export interface Client {
  send(message: Message, during?: RequestId): void;
}

export interface Connection {
  receive(message: Message): void;
  close(): void;
}

interface OpenRequest {
  client: Client;
  request: Request;
  /** The id that the server knows it by. */
  sentAs?: RequestId;
}

const TOO_MANY_CALLS: Answer = {
  error: { code: -32603, message: "trajectory-eval: this turn has passed the limit on its calls" },
};

/** Carries messages between the agent's connections and one server. It only steps in for tool calls. */
export class Relay {
  /** Whether the agent has ever connected. */
  used = false;
  private readonly clients = new Set<Client>();
  private readonly open = new Set<OpenRequest>();
  /** Those that joined the session of an earlier one. */
  private readonly joiners = new Map<Client, { hasRoots: boolean }>();
  private greeted?: { as: unknown; answer: Promise<Answer> };

  constructor(
    readonly server: Server,
    private readonly mocks: ToolMocks,
    private readonly calls: CallLog,
  ) {
    server.onMessage = (message) => this.fromServer(message);
  }

  connect(client: Client): Connection {
    this.used = true;
    this.clients.add(client);
    let queue = Promise.resolve();
    return {
      receive: (message) => {
        // What is queued may be waiting for this very answer.
        if (isResponse(message)) return void this.server.tell(message);
        const step = isRequest(message) ? this.accept(client, message) : () => this.notify(client, message);
        // A call may wait for the list of tools, and its cancellation must not overtake it.
        queue = queue.then(step);
      },
      close: () => void this.clients.delete(client),
    };
  }

  /** Notes the request at once, and gives the step that sends it on. */
  private accept(client: Client, request: Request): () => Promise<void> {
    const entry: OpenRequest = { client, request };
    this.open.add(entry);
    const { name } = this.server.config;
    const call = request.method === "tools/call" ? this.calls.start(name, request) : undefined;
    const answer = (given: Answer, lost?: boolean): void => {
      this.open.delete(entry);
      if (call) this.calls.end(call, lost ? undefined : given);
      else if (request.method === "tasks/result" && !lost) this.calls.endTask(name, request.params?.taskId, given);
      client.send({ ...given, jsonrpc: "2.0", id: request.id } as Message);
    };
    return async () => {
      if (request.method === "tools/call" && !call) return answer(TOO_MANY_CALLS);
      if (request.method === "initialize") return answer(await this.greet(client, request));
      // Asked for now, since a server may be stuck in the call when the turn ends.
      if (call) await this.server.tools();
      const mocked = call && (await this.mocks.answer(this.server, call));
      if (mocked) answer(mocked);
      else entry.sentAs = this.server.request(request, answer);
    };
  }

  /** The server is greeted again only by a client that can do other things than the last one. */
  private async greet(client: Client, request: Request): Promise<Answer> {
    const { protocolVersion, capabilities } = request.params ?? {};
    const as = { protocolVersion, capabilities };
    const join = (answer: Promise<Answer>): Promise<Answer> => {
      this.joiners.set(client, { hasRoots: Boolean(Object(capabilities).roots) });
      return answer;
    };
    if (this.greeted && isDeepStrictEqual(this.greeted.as, as)) return join(this.greeted.answer);
    const first = this.server.greeting;
    const answer = this.server.greet(request).then((given) => (first && "error" in given ? join(first) : given));
    this.greeted = { as, answer };
    return answer;
  }

  private async notify(client: Client, message: Notification): Promise<void> {
    const joiner = this.joiners.get(client);
    if (message.method === "notifications/initialized" && joiner) {
      if (joiner.hasRoots) await this.server.tell({ jsonrpc: "2.0", method: "notifications/roots/list_changed" });
      return;
    }
    if (message.method !== "notifications/cancelled") return this.server.tell(message);
    const entry = [...this.open].find(
      (open) => open.client === client && open.request.id === message.params?.requestId,
    );
    // Another connection's request may have the id of one that is over.
    if (entry === undefined) return;
    this.open.delete(entry);
    await this.server.tell({ ...message, params: { ...message.params, requestId: entry.sentAs } });
  }

  private fromServer(message: Message): void {
    if (isResponse(message)) return;
    const open = [...this.open].filter(({ client, sentAs }) => sentAs !== undefined && this.clients.has(client));
    const token = message.method === "notifications/progress" ? message.params?.progressToken : undefined;
    const owner =
      token === undefined ? undefined : open.find(({ request }) => request.params?._meta?.progressToken === token);
    // Over stdio nothing says which request one of the server's own belongs to. The latest is the likeliest.
    const only = owner?.client ?? (isRequest(message) ? (open.at(-1)?.client ?? [...this.clients].at(-1)) : undefined);
    for (const client of only ? [only] : this.clients) {
      client.send(message, (owner ?? open.findLast((entry) => entry.client === client))?.request.id);
    }
  }
}
