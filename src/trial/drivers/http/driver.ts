import { isUtf8 } from "node:buffer";
import type { AgentRequest } from "../../../model/agent-api.js";
import type { UrlAgentConfig } from "../../../model/config.js";
import { parseTraceText } from "../../../trace/read.js";
import { BODY_LIMIT } from "../../../util/body.js";
import { codeOf, messageOf, UserError } from "../../../util/errors.js";
import { isObject, type Json, stringifyJson } from "../../../util/json.js";
import { LogTail } from "../../../util/log-tail.js";
import type { Place } from "../../../util/process-group.js";
import { clip } from "../../../util/text.js";
import { stopwatch, TIME_UP, within } from "../../../util/time.js";
import { faultInAnyError, retryAfterIn } from "../../outage/wording.js";
import { claimsTrace } from "../../reconcile.js";
import type { Driver, Reply, Session } from "../../session.js";
import { type AgentHeaders, resolveHeaders } from "./headers.js";
import { type Incoming, send, showUrl } from "./request.js";
import { AgentServer } from "./server.js";

const BROKEN_OFF = new Set<unknown>(["ECONNRESET", "EPIPE"]);
const BODY_CHARACTERS = 300;
const ERROR_CHARACTERS = 4000;

/** Posts each request to one server, which it starts first if the config says how. */
export function httpDriver(config: UrlAgentConfig, place: Place): Driver {
  const headers = resolveHeaders(config.headers, place.env);
  const { url, start } = config;
  const server = start === undefined ? undefined : new AgentServer({ ...config, start }, headers, place);
  /** The fixture that each open request is for. */
  const inFlight = new Map<AbortController, string>();
  let closed = false;

  const ask: Session["ask"] = async (request: AgentRequest, secondsLeft, added) => {
    await server?.ready();
    if (closed) throw new UserError("the run was cancelled.");
    const cancel = new AbortController();
    inFlight.set(cancel, request.fixture);
    const elapsed = stopwatch();
    let incoming: Incoming | typeof TIME_UP;
    try {
      const sending = send(url, {
        method: "POST",
        headers: {
          "content-type": "application/json",
          accept: "application/json",
          ...headers.values,
          ...added?.headers,
        },
        body: stringifyJson(request),
        signal: cancel.signal,
      });
      incoming = await within(secondsLeft, sending);
    } catch (error) {
      const seconds = elapsed();
      await server?.requireAlive([...inFlight.values()]);
      if (BROKEN_OFF.has(codeOf(error))) {
        return {
          seconds,
          abort: { kind: "crash", message: "the server closed the connection before it had answered" },
        };
      }
      const remedy = server ? "Check that the server keeps listening" : "Start the server, or set agent.start";
      throw new UserError(
        `${showUrl(url)} cannot be reached (${codeOf(error) ?? messageOf(error)}). ${remedy}, and check agent.url.`,
      );
    } finally {
      inFlight.delete(cancel);
      cancel.abort();
    }
    const seconds = elapsed();
    if (incoming === TIME_UP) return { seconds, abort: { kind: "timeout", message: "" } };
    return { seconds, ...readResponse(incoming, showUrl(url), headers) };
  };

  return {
    open(_fixture, _fresh, onlooker) {
      const log = new LogTail(onlooker && ((text) => onlooker.log(headers.mask(text))));
      server?.listeners.add(log);
      return {
        ask,
        async end() {
          // The log's pipes are read in the same turn of the event loop as the answer, in any order.
          await new Promise(setImmediate);
          server?.listeners.delete(log);
          return headers.mask(log.take());
        },
      };
    },
    async close() {
      closed = true;
      for (const cancel of inFlight.keys()) cancel.abort();
      await server?.stop();
    },
  };
}

function readResponse(
  { status, statusName, bytes, tooLarge, retryAfter }: Incoming,
  url: string,
  headers: AgentHeaders,
): Omit<Reply, "seconds"> {
  if (tooLarge) throw new UserError(`${url} sent more than ${BODY_LIMIT}. Shorten its trace.`);
  const body = new TextDecoder().decode(bytes);
  const answer = isUtf8(bytes) ? parse(body) : new UserError("it is not UTF-8 text");
  if (status >= 200 && status < 300) {
    if (!(answer instanceof UserError)) return { answer };
    // Plain text is still the output of an agent whose path a plugin saw.
    return {
      answer: body.trim() || undefined,
      unreadable: `the answer from ${url} cannot be read: ${headers.mask(answer.message)}. Send the trace as JSON.`,
    };
  }
  const answered = `answered ${status} ${statusName}`.trim();
  const fields = answer instanceof UserError || !isObject(answer) ? undefined : answer;
  const said = typeof fields?.error === "string" ? fields.error : body;
  const excerpt = clip(headers.mask(said).replace(/\s+/g, " ").trim(), BODY_CHARACTERS);
  const header = (name: string): unknown => name === "retry-after" && retryAfter;
  const thrown = { text: said.slice(0, ERROR_CHARACTERS), retryAfter: retryAfterIn(header, Date.now()) };
  // A server may pass its provider's status on.
  if (status < 500 && !faultInAnyError(thrown))
    throw new UserError(`${url} ${answered}. ${remedyFor(status)}${excerpt && ` It said: ${excerpt}`}`);
  return {
    answer: claimsTrace(fields) ? fields : undefined,
    thrown,
    abort: { kind: "throw", message: `the server ${answered}${excerpt && `: ${excerpt}`}` },
  };
}

function parse(body: string): Json | UserError {
  try {
    return parseTraceText(body);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

function remedyFor(status: number): string {
  if (status < 400) return "Redirects are not followed: put the final address in agent.url, with any closing slash.";
  if (status === 401 || status === 403) return "Check agent.headers, and the variables that it names.";
  if (status === 404 || status === 405) return "Check that agent.url names a route that takes POST.";
  if (status === 429) return 'Lower "concurrency", or raise the server\'s rate limit.';
  return "The route must take the whole request as JSON, and answer 500 when the agent fails.";
}
