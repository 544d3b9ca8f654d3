import { connect } from "node:net";
import type { UrlAgentConfig } from "../../../model/config.js";
import { codeOf, messageOf, UserError } from "../../../util/errors.js";
import { LogTail, lastLines } from "../../../util/log-tail.js";
import { describeExit, type Place, ProcessGroup } from "../../../util/process-group.js";
import { clip } from "../../../util/text.js";
import { stopwatch, TIME_UP, within } from "../../../util/time.js";
import type { AgentHeaders } from "./headers.js";
import { send, showUrl } from "./request.js";

const POLL_SECONDS = 0.05;
const CONNECT_MS = 1000;
/** GitHub ends a cancelled step after 7.5 seconds. */
const GRACE_SECONDS = 3;
/** A dying server drops its connections a moment before its exit is seen. */
const EXIT_NOTICE_SECONDS = 1;
const LAST_LINES = 10;
const LINE_CHARACTERS = 250;
const ERROR_LINE = /^\S*(error|exception|panic|fatal)/i;
const POSIX = process.platform !== "win32";

/** The server that `agent.start` runs, once for all trials. */
export class AgentServer {
  /** Each gets what the server prints from now on. */
  readonly listeners = new Set<LogTail>();
  private readonly log = new LogTail();
  private readonly stopping = new AbortController();
  private group?: ProcessGroup;
  private starting?: Promise<void>;
  private stopped?: Promise<void>;
  private lastWords?: string;
  private death?: UserError;

  constructor(
    private readonly config: UrlAgentConfig & { start: string },
    private readonly headers: AgentHeaders,
    private readonly place: Place,
  ) {}

  ready(): Promise<void> {
    this.starting ??= this.start();
    return this.starting;
  }

  /** After a failed request. Trials share the server, so its end cannot be held against any one of them. */
  async requireAlive(inFlight: readonly string[]): Promise<void> {
    const exit = this.group && (await within(EXIT_NOTICE_SECONDS, this.group.ended));
    if (exit === undefined || exit === TIME_UP) return;
    const during = `with a request open for ${[...new Set(inFlight)].sort().join(", ")}`;
    this.death ??= this.failure(`the server ${describeExit(exit)} ${during}. Make it answer 500 when the agent fails.`);
    throw this.death;
  }

  /** Asks first, so that `docker run` and its like can stop what they started elsewhere. */
  stop(): Promise<void> {
    this.stopping.abort();
    this.stopped ??= this.group && stopGently(this.group);
    return this.stopped ?? Promise.resolve();
  }

  private async start(): Promise<void> {
    const { url, start, startTimeout } = this.config;
    if ((await probePort(url)) === undefined) {
      throw new UserError(
        `agent.start: something already listens on ${new URL(url).host}, perhaps a server with an older build. Stop it, choose another port, or remove "start" to test that server.`,
      );
    }
    if (this.stopping.signal.aborted) return;
    const group = new ProcessGroup(outlastingTerm(start), [], {
      cwd: this.place.cwd,
      // Python holds back what it prints to a pipe.
      env: { PYTHONUNBUFFERED: "1", ...this.place.env },
      shell: true,
    });
    this.group = group;
    for (const stream of [group.child.stdout, group.child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => {
        for (const log of [this.log, ...this.listeners]) log.add(text);
      });
    }

    const elapsed = stopwatch();
    let obstacle = "no answer came";
    while (elapsed() < startTimeout) {
      const found = await within(startTimeout - elapsed(), Promise.race([this.probe(), group.ended]));
      if (found === undefined) return;
      if (typeof found === "string") obstacle = found;
      const exit = await within(POLL_SECONDS, group.ended);
      if (exit === TIME_UP) continue;
      const remedy = exit.code === 0 ? "Keep it in the foreground." : "Check that the command runs.";
      throw this.failure(`agent.start: the server ${describeExit(exit)} before it was ready. ${remedy}`);
    }
    await this.stop();
    throw this.failure(
      `agent.start: the server was not ready after ${startTimeout} s: ${obstacle}. Check the address, or raise agent.startTimeout.`,
    );
  }

  /** Why the server is not ready, if it is not. */
  private async probe(): Promise<string | undefined> {
    const { url, readyUrl } = this.config;
    if (readyUrl === undefined) return probePort(url);
    // The headers are meant for the agent's own origin.
    const headers = new URL(readyUrl).origin === new URL(url).origin ? this.headers.values : {};
    try {
      const { status } = await send(readyUrl, { method: "GET", headers, signal: this.stopping.signal });
      return status >= 200 && status < 300 ? probePort(url) : `${showUrl(readyUrl)} answered ${status}`;
    } catch (error) {
      return `${showUrl(readyUrl)} cannot be reached (${codeOf(error) ?? messageOf(error)})`;
    }
  }

  private failure(message: string): UserError {
    this.lastWords ??= tellingLine(this.headers.mask(this.log.take()));
    return new UserError(`${message} ${this.lastWords ? `It printed: ${this.lastWords}` : "It printed nothing."}`);
  }
}

/** The line that most likely names the cause. The trial keeps the rest of the log. */
function tellingLine(log: string): string {
  const lines = lastLines(log, LAST_LINES);
  return clip((lines.findLast((line) => ERROR_LINE.test(line)) ?? lines.at(-1) ?? "").trim(), LINE_CHARACTERS);
}

/** Why the port takes no connection, if it takes none. */
function probePort(url: string): Promise<string | undefined> {
  const { hostname, host, port, protocol } = new URL(url);
  return new Promise((resolve) => {
    const socket = connect({
      host: hostname.replace(/^\[|\]$/g, ""),
      port: Number(port || (protocol === "https:" ? 443 : 80)),
      timeout: CONNECT_MS,
    });
    const settle = (obstacle?: string): void => {
      socket.destroy();
      resolve(obstacle);
    };
    socket.on("connect", () => settle());
    for (const event of ["error", "timeout"]) socket.on(event, () => settle(`nothing listens on ${host}`));
  });
}

/** With the trap the shell outlasts SIGTERM, so the group is not killed while the server is still closing. */
export function outlastingTerm(command: string): string {
  return POSIX ? `trap : TERM; ${command}` : command;
}

export async function stopGently(group: ProcessGroup): Promise<void> {
  const { pid } = group.child;
  if (POSIX && group.alive && pid !== undefined) {
    try {
      process.kill(-pid, "SIGTERM");
    } catch {
      // The group is gone already.
    }
    await within(GRACE_SECONDS, group.ended);
  }
  await group.stop();
}
