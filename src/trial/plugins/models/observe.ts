import type { Trajectory } from "../../../model/trajectory.js";
import { TrajectoryBuilder } from "../../../trace/builder.js";
import { asText, at, toText } from "../../../trace/fields.js";
import { addTurn, type Turn } from "../../../trace/turns.js";
import { usageOf } from "../../../trace/usage.js";
import { UserError } from "../../../util/errors.js";
import { type Json, stringifyJson } from "../../../util/json.js";
import { clip } from "../../../util/text.js";
import { type Api, apiOf } from "./apis.js";
import { backgroundIdOf, isPending, responseIdIn } from "./background.js";
import { asModelReply } from "./exchange.js";
import { errorIn } from "./fault.js";
import type { Exchange, ModelRequest } from "./recording-schema.js";

/** One call of a model. In the background, it takes several exchanges. */
interface Asked {
  api: Api;
  request: ModelRequest;
  /** The turns in which it was asked, and in which the last of its reply came. */
  during: string;
  answeredDuring: string;
  events: Json[];
  /** Absent if the reply is none of this API's. */
  whole?: Json;
  error?: Json;
  /** It runs in the background, and has not been seen to finish. */
  isOpen?: boolean;
}

/** One turn's path, from a trial's traffic: calls as the replies ask for them, with the results that requests bring. */
export function observe(exchanges: readonly Exchange[], during: string): Trajectory | undefined {
  const builder = new TrajectoryBuilder();
  const seen = new Map<string, number>();
  const calls = modelCallsIn(exchanges).filter((call) => call.during === during || call.answeredDuring === during);
  const around = {
    requests: calls.map(({ request }) => request.body ?? null),
    replies: calls.map(({ whole }) => whole ?? null),
  };
  const replies: (Pick<Turn, "usage"> | undefined)[] = [];
  for (const { api, request, whole = null, error, ...asked } of calls) {
    const body = request.body ?? null;
    if (asked.during === during) for (const turn of newInput(api.input(body), seen)) addTurn(builder, turn);
    if (asked.answeredDuring !== during) continue;
    // The name that the agent asks for, which outlasts the dated one in the reply.
    const model = asText(at(body, "model"));
    const parts = api.reply(whole, around);
    if (error !== undefined) {
      builder.reply({ name: model }).error = clip(toText(at(error, "message") ?? error), 500);
      // A call that came before the error may have been run.
      addTurn(builder, { role: "tool", parts: parts ?? [] });
      replies.push(undefined);
    } else if (parts) {
      const usage = usageOf(at(whole, "usage"));
      addTurn(builder, { role: "assistant", model, parts, usage });
      replies.push({ usage });
    } else {
      throw new UserError(
        `the reply to ${request.endpoint} is not in the format of ${api.name}. Check that the base URL leads to a server for that API.`,
      );
    }
  }
  if (replies.length === 0) return undefined;
  const trajectory = builder.finish();
  // A sum that leaves out a call could pass a token limit that the run broke.
  return replies.some((reply) => reply && !reply.usage) ? { ...trajectory, usage: undefined } : trajectory;
}

/** The requests whose background responses were never seen to finish. */
export function unfinished(exchanges: readonly Exchange[]): ModelRequest[] {
  return modelCallsIn(exchanges).flatMap(({ isOpen, request }) => (isOpen ? [request] : []));
}

function modelCallsIn(exchanges: readonly Exchange[]): Asked[] {
  const calls: Asked[] = [];
  const background = new Map<string | undefined, Asked>();
  for (const exchange of exchanges) {
    const { during, request } = exchange;
    const api = apiOf(request.endpoint);
    if (api === undefined) continue;
    const response = asModelReply(exchange.response);
    const earlierId = responseIdIn(request.endpoint);
    const earlier = earlierId === undefined ? undefined : background.get(earlierId);
    // To look up a response that was finished already is to read history.
    const isNews = earlier ? earlier.isOpen : response.events !== undefined || isPending(response.json);
    if (earlierId !== undefined && (!isNews || response.status >= 400)) continue;

    const call = earlier ?? { api, request, during, answeredDuring: during, events: [] };
    if (!earlier) calls.push(call);
    call.answeredDuring = during;
    call.events = call.events.concat(response.events?.map(({ data }) => data) ?? []);
    call.whole = response.events ? api.assemble(call.events) : response.json;
    // Only the last event can have been cut in two.
    if (response.events?.slice(0, -1).some(({ data }) => asText(data)?.startsWith("{"))) call.whole = undefined;
    call.error = errorIn(response);
    const id = backgroundIdOf(exchange) ?? (isPending(response.json) ? asText(at(response.json, "id")) : undefined);
    call.isOpen = id !== undefined && isPending(call.whole);
    if (id !== undefined) background.set(id, call);
  }
  return calls;
}

/** Each request repeats the conversation so far. `seen` counts how often one request has held each part. */
function newInput(turns: readonly Turn[], seen: Map<string, number>): Turn[] {
  const lastReply = turns.findLastIndex(({ role }) => role === "assistant");
  const held = new Map<string, number>();
  return turns.flatMap(({ role, parts }, index) => {
    if (role === "assistant") return [];
    const fresh = parts.filter((part) => {
      const key = stringifyJson([role, part]);
      const count = (held.get(key) ?? 0) + 1;
      held.set(key, count);
      if (count <= (seen.get(key) ?? 0)) return false;
      seen.set(key, count);
      return !(role === "user" && "text" in part && index < lastReply);
    });
    return fresh.length > 0 ? [{ role, parts: fresh }] : [];
  });
}
