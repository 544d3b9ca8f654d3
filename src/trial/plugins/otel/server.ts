import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { unzipSync } from "node:zlib";
import { decodeLogs, type LogEvent } from "../../../trace/spans/logs.js";
import { decodeExport, type Span } from "../../../trace/spans/span.js";
import { BODY_LIMIT, readBody } from "../../../util/body.js";
import { codeOf, messageOf } from "../../../util/errors.js";
import { parseJson } from "../../../util/json.js";
import { LIMITS } from "../../../util/limits.js";
import { within } from "../../../util/time.js";
import { decodeProtobuf } from "./protobuf.js";

const HOST = "127.0.0.1";
/** For a sender that stalls in the middle of an export. */
const UPLOAD_SECONDS = 5;

/** Where the exports to one address go. */
export interface Inbox {
  receive(spans: Span[], bytes: number): void;
  receiveLogs(logs: LogEvent[], bytes: number): void;
  refuse(problem: string): void;
}

export interface OtlpServer {
  /** Gives the inbox an OTLP endpoint of its own. */
  open(inbox: Inbox): string;
  /** Settles once what was sent to the inbox before this call has been delivered. */
  drain(inbox: Inbox): Promise<void>;
  close(): Promise<void>;
}

/** An OTLP/HTTP server on the loopback interface. It takes metrics too, and drops them. */
export async function startOtlpServer(): Promise<OtlpServer> {
  const inboxes = new Map<string, Inbox>();
  const uploads = new Map<Promise<void>, Inbox>();
  const server = createServer((request, response) => {
    const [, token = "", signal] = /^\/([\w-]+)\/+v1\/(traces|logs|metrics)$/.exec(request.url ?? "") ?? [];
    const inbox = inboxes.get(token);
    if (inbox === undefined || request.method !== "POST") response.writeHead(404).end();
    else if (signal === "metrics") request.resume().on("end", () => acknowledge(request, response));
    else {
      const upload = deliver(request, response, inbox, signal === "logs" ? "logs" : "spans").finally(() =>
        uploads.delete(upload),
      );
      uploads.set(upload, inbox);
    }
  });
  // An idle connection that we close may be one that an exporter is about to use.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, HOST).unref(), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    open(inbox) {
      const token = crypto.randomUUID();
      inboxes.set(token, inbox);
      return `http://${HOST}:${port}/${token}`;
    },
    async drain(inbox) {
      // Connections are taken in order, so the answer to a new one comes after earlier requests have been seen.
      const probe = connect(port, HOST).on("error", () => {});
      await new Promise((resolve) => probe.end("GET / HTTP/1.0\r\n\r\n").resume().on("close", resolve));
      const pending = [...uploads].flatMap(([upload, owner]) => (owner === inbox ? [upload] : []));
      await within(UPLOAD_SECONDS, Promise.all(pending));
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

async function deliver(
  request: IncomingMessage,
  response: ServerResponse,
  inbox: Inbox,
  signal: "spans" | "logs",
): Promise<void> {
  try {
    const body = await readExport(request);
    const exported = isJson(request) ? parseJson(new TextDecoder().decode(body)) : decodeProtobuf(body, signal);
    const logs = signal === "logs" ? decodeLogs(exported) : [];
    if (signal === "spans") inbox.receive(decodeExport(exported), body.length);
    else if (logs.length > 0) inbox.receiveLogs(logs, body.length);
    acknowledge(request, response);
  } catch (error) {
    const tooLarge = error instanceof TooLarge || codeOf(error) === "ERR_BUFFER_TOO_LARGE";
    const problem = tooLarge
      ? `an export of ${signal} is more than ${BODY_LIMIT}. Record less content.`
      : `an export of ${signal} cannot be read: ${messageOf(error)}. Send OTLP over HTTP, and let the export finish.`;
    inbox.refuse(problem);
    response.writeHead(tooLarge ? 413 : 400, { "content-type": "text/plain", connection: "close" }).end(problem);
  }
}

class TooLarge extends Error {}

async function readExport(request: IncomingMessage): Promise<Buffer> {
  if (Number(request.headers["content-length"]) > LIMITS.traceBytes) throw new TooLarge();
  const { bytes: body, tooLarge } = await readBody(request);
  if (tooLarge) throw new TooLarge();
  return /^(gzip|deflate)$/i.test(request.headers["content-encoding"] ?? "")
    ? unzipSync(body, { maxOutputLength: LIMITS.traceBytes })
    : body;
}

function isJson(request: IncomingMessage): boolean {
  return /^application\/json/i.test(request.headers["content-type"] ?? "");
}

function acknowledge(request: IncomingMessage, response: ServerResponse): void {
  if (isJson(request)) response.writeHead(200, { "content-type": "application/json" }).end("{}");
  else response.writeHead(200, { "content-type": "application/x-protobuf" }).end();
}
