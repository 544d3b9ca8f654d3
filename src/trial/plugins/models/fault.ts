import { asList, at, toText } from "../../../trace/fields.js";
import type { Json } from "../../../util/json.js";
import type { ProviderFault } from "../../outage/fault-log.js";
import { isBadRequest, isUnusable, kindByStatus, retryAfterIn } from "../../outage/wording.js";
import { apiOf } from "./apis.js";
import { asModelReply } from "./exchange.js";
import type { ModelResponse } from "./recording-schema.js";
import type { Relayed } from "./relay.js";

/** The types and codes of an error that the same request would meet again. */
const OWN_DOING = /invalid_|context_length|_policy|content_filter|image_|^(400|404|413|422)$/;

/** Whether what came back is the provider's fault. Nothing for a good reply, or for a refusal of the request itself. */
export function faultOf(endpoint: string, relayed: Relayed, now: number): ProviderFault | undefined {
  const { response, headers, broken, givenUp } = relayed;
  if (givenUp) return undefined;
  if (response === undefined) return { kind: "connection", what: `could not be completed: ${broken}` };
  const { status } = response;
  const api = apiOf(endpoint);
  const reply = api || status >= 400 ? asModelReply(response) : undefined;
  const error = reply && errorIn(reply);
  if (error !== undefined) {
    const kind = kindOf(status, error);
    const what = status >= 400 ? `was answered with status ${status}` : "was answered with an error";
    return kind && { kind, what, retryAfterSeconds: headers && retryAfterIn((name) => headers.get(name), now) };
  }
  const events = (reply ?? response).events?.map(({ data }) => data);
  const isCut = api && events ? !api.hasEnded(events) : broken !== undefined || reply?.text === "";
  return isCut ? { kind: "cut", what: "got a reply that was cut short" } : undefined;
}

/** What a reply says went wrong, by its status, in its body or in one of its events. */
export function errorIn({ status, json, events, text }: ModelResponse): Json | undefined {
  for (const { event, data } of events ?? [{ event: undefined, data: json ?? null }]) {
    const places = [data, at(data, "response"), ...asList(at(data, "choices"))];
    const error = places.map((place) => at(place, "error")).find(Boolean);
    if (error) return error;
    if (event === "error" || at(data, "type") === "error") return data;
    if (places.some((place) => at(place, "status") === "failed" || at(place, "finish_reason") === "error")) {
      return "the reply failed";
    }
  }
  return status >= 400 ? (json ?? text ?? "") : undefined;
}

function kindOf(status: number, error: Json): ProviderFault["kind"] | undefined {
  const words = toText(error);
  if (isUnusable(words)) return undefined;
  const kind = kindByStatus(status, words);
  if (kind || status >= 400 || isBadRequest(words)) return kind;
  return ["type", "code"].some((key) => OWN_DOING.test(String(at(error, key)))) ? undefined : "busy";
}
