import { PassThrough, type Writable } from "node:stream";
import type { McpServerConfig } from "../../../model/config.js";
import { codeOf, messageOf } from "../../../util/errors.js";
import { LIMITS } from "../../../util/limits.js";
import { LogTail, lastLines } from "../../../util/log-tail.js";
import { describeExit, type Place, ProcessGroup } from "../../../util/process-group.js";
import { clip } from "../../../util/text.js";
import { TIME_UP, within } from "../../../util/time.js";
import { resolveHeaders } from "../../drivers/http/headers.js";
import { showUrl } from "../../drivers/http/request.js";
import { outlastingTerm, stopGently } from "../../drivers/http/server.js";
import type { Message, Sdk } from "./messages.js";

const GOODBYE_SECONDS = 0.5;
const LAST_LINES = 8;
const LINE_CHARACTERS = 250;

/** The way to a real server. */
export interface Upstream {
  /** A rejection's message goes on from "the server". */
  send(message: Message): Promise<void>;
  agreeOn?(protocolVersion: string): void;
  /** What it last said and what to check, as sentences. */
  advice(): string;
  close(): Promise<void>;
}

export interface Listener {
  receive(message: Message): void;
  /** The server is gone. `how` goes on from "the server". */
  lose(how: string): void;
}

export function connect(sdk: Sdk, config: McpServerConfig, place: Place, listener: Listener): Upstream {
  return "command" in config
    ? overStdio(sdk, config.command, place, listener)
    : overHttp(sdk, config, place.env, listener);
}

/** The SDK's own stdio client would leave the children of a shell or of `npx` running. */
function overStdio(sdk: Sdk, command: string, { cwd, env }: Place, listener: Listener): Upstream {
  const group = new ProcessGroup(outlastingTerm(command), [], { cwd, env, shell: true });
  const stdin = group.child.stdin as Writable;
  const log = new LogTail();
  let printed = "";
  log.follow(group.child.stderr);
  // Both ends of stdio frame messages alike, so this transport serves a client too.
  const transport = new sdk.StdioServerTransport(group.child.stdout ?? new PassThrough(), stdin, {
    maxBufferSize: LIMITS.traceBytes,
  });
  transport.onmessage = (message) => listener.receive(message);
  // Clients pass over a line that is no message, and so do we.
  transport.onerror = (error) => {
    if (error instanceof SyntaxError) log.add(`On standard output: ${error.message}\n`);
  };
  transport.onclose = () => listener.lose("sent a message that is too large");
  void transport.start();
  void group.ended.then((exit) => listener.lose(describeExit(exit)));
  return {
    // A write to a dead server never drains, and its exit says more.
    send: async (message) => void transport.send(message),
    advice() {
      printed += log.take();
      const lines = lastLines(printed, LAST_LINES).map((line) => clip(line.trim(), LINE_CHARACTERS));
      const words = lines.length > 0 ? `It printed: ${lines.join(" ")}` : "It printed nothing.";
      return `Check that its command runs in the config's folder, and serves MCP over stdio. ${words}`;
    },
    async close() {
      // In the protocol's order, so that `docker run` and its like can stop what they started elsewhere.
      stdin.end();
      if ((await within(GOODBYE_SECONDS, group.ended)) === TIME_UP) await stopGently(group);
    },
  };
}

function overHttp(
  sdk: Sdk,
  { url, headers, where }: Extract<McpServerConfig, { url: string }>,
  env: NodeJS.ProcessEnv,
  listener: Listener,
): Upstream {
  const { values, mask } = resolveHeaders(headers, env, where);
  const transport = new sdk.StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: values } });
  transport.onmessage = (message) => listener.receive(message);
  void transport.start();
  return {
    send: (message) =>
      transport.send(message).catch((error: Error) => {
        const status = codeOf(error);
        const said = clip(mask(messageOf(error.cause ?? error)).replace(/\s+/g, " "), LINE_CHARACTERS);
        const what = typeof status === "number" && status > 0 ? `answered ${status}` : "cannot be reached";
        throw new Error(`at ${showUrl(url)} ${what} (${said})`);
      }),
    agreeOn: (version) => transport.setProtocolVersion(version),
    advice: () => 'Check its "url" and "headers", and that it serves MCP over streamable HTTP.',
    async close() {
      await within(GOODBYE_SECONDS, Promise.allSettled([transport.terminateSession()]));
      await transport.close();
    },
  };
}
