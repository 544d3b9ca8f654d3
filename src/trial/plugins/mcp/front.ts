// The proxy's side toward the agent: streamable HTTP, and stdio by way of bridge.ts.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { LIMITS } from "../../../util/limits.js";
import { isRequest, isResponse, type Message, type RequestId, type Sdk } from "./messages.js";
import type { Relay } from "./relay.js";

export interface Front {
  urlOf(relay: Relay): string;
  close(): Promise<void>;
}

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Serves one trial, so a client that an agent kept from another trial finds nothing. */
export async function openFront(sdk: Sdk, relays: readonly Relay[]): Promise<Front> {
  // Other users of this machine can reach the port, and the proxy adds the config's credentials.
  const secret = randomUUID();
  const pathOf = (relay: Relay): string => `/${secret}/${relay.server.config.name}/mcp`;
  const relayFor = ({ url = "" }: IncomingMessage): Relay | undefined =>
    relays.find((relay) => pathOf(relay) === url.replace(/\/?(\?.*)?$/, ""));
  const sessions = new Map<string, Handler>();
  const sockets = new Set<Socket>();

  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    const relay = relayFor(request);
    const id = request.headers["mcp-session-id"];
    const handle = relay && (id ? sessions.get(String(id)) : httpSession(sdk, relay, sessions));
    if (handle) handle(request, response).catch(() => response.destroy());
    else response.writeHead(404).end();
  });
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.on("error", () => {}).on("close", () => sockets.delete(socket));
  });
  server.on("upgrade", (request, socket: Socket) => {
    const relay = request.headers.upgrade === "mcp-stdio" ? relayFor(request) : undefined;
    if (relay) stdioSession(sdk, relay, socket);
    else socket.end("HTTP/1.1 404 Not Found\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    urlOf: (relay) => `http://127.0.0.1:${port}${pathOf(relay)}`,
    async close() {
      const closed = once(server.close(), "close");
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}

function httpSession(sdk: Sdk, relay: Relay, sessions: Map<string, Handler>): Handler {
  /** What the server said while the client had no stream open. The SDK would drop it. */
  const held: Message[] = [];
  let listeners = 0;
  const send = (message: Message, during?: RequestId): void => {
    if (during === undefined && listeners === 0 && !isResponse(message)) held.push(message);
    // A client that has gone needs no answer.
    else transport.send(message, { relatedRequestId: during }).catch(() => {});
  };
  const release = (during?: RequestId): void => {
    for (const message of held.splice(0)) send(message, during);
  };
  const transport = new sdk.StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    maxRequestBodySize: LIMITS.traceBytes,
    onsessioninitialized(id) {
      const connection = relay.connect({ send });
      sessions.set(id, handle);
      transport.onclose = connection.close;
      transport.onmessage = (message) => {
        if (isRequest(message)) release(message.id);
        connection.receive(message);
      };
    },
  });
  const handle: Handler = (request, response) => {
    if (request.method === "GET") {
      // By then the transport has taken the stream.
      setImmediate(() => {
        if (response.closed) return;
        listeners++;
        response.on("close", () => listeners--);
        release();
      });
    }
    return transport.handleRequest(request, response);
  };
  return handle;
}

function stdioSession(sdk: Sdk, relay: Relay, socket: Socket): void {
  socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: mcp-stdio\r\n\r\n");
  const transport = new sdk.StdioServerTransport(socket, socket, { maxBufferSize: LIMITS.traceBytes });
  const unanswered = new Set<unknown>();
  // Like a real server, it answers what it was asked before its input ended.
  const endIfDone = (): void => {
    if (socket.readableEnded && unanswered.size === 0) socket.end();
  };
  const connection = relay.connect({
    send(message) {
      if (socket.writable) void transport.send(message);
      if (isResponse(message)) unanswered.delete(message.id);
      endIfDone();
    },
  });
  transport.onmessage = (message) => {
    if (isRequest(message)) unanswered.add(message.id);
    else if ("method" in message) unanswered.delete(message.params?.requestId);
    connection.receive(message);
  };
  transport.onclose = () => socket.destroy();
  socket.setMaxListeners(0).on("end", endIfDone).on("end", connection.close).on("close", connection.close);
  void transport.start();
}
