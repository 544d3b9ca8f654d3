import type { Mocks } from "../../model/fixture.js";
import { everyReplyOf, messageOfFault } from "../../model/mock.js";
import { precedes, type Step, succeeded } from "../../model/trajectory.js";
import type { Attempt } from "../../model/trial.js";
import type { Evidence } from "../reconcile.js";
import type { Reply } from "../session.js";
import type { ProviderFault } from "./fault-log.js";
import { faultInAnyError, faultInModelError } from "./wording.js";

/** A time-out is the provider's doing once this share of the time went on getting past its faults. */
const LOST_SHARE = 0.25;

/** The fault that keeps a turn from showing what the agent does. `steps` is the turn's path, if it has one. */
export function findFault(
  reply: Reply,
  evidence: readonly Evidence[],
  steps: readonly Step[],
  mocks: Mocks,
): ProviderFault | undefined {
  const { abort, fault: inWorker, seconds } = reply;
  const inTraffic = evidence.find(({ fault }) => fault)?.fault;
  // A worker also sees a fallback to a provider that the gateway does not serve.
  const fellBack = inWorker?.recovered && inWorker.what === inTraffic?.what;
  const seen = [fellBack ? undefined : inTraffic, inWorker].filter((fault) => fault !== undefined);
  const open = seen.find(({ recovered }) => !recovered);
  if (open) return open;

  const thrown = abort && (reply.thrown ?? { text: abort.message });
  const inThrow = thrown && !isMocked(thrown.text, mocks) ? faultInAnyError(thrown) : undefined;
  if (inThrow) return inThrow;
  if (seen.length > 0) {
    return seen.find(({ secondsLost }) => abort?.kind === "timeout" && secondsLost >= seconds * LOST_SHARE);
  }
  // The recorder's calls were judged above, on more than their words.
  const hasRecorded = reply.recorded?.some(({ kind }) => kind === "model");
  const spans = evidence.find(({ source }) => source === "spans")?.path?.steps;
  return faultInSteps(spans ?? (hasRecorded ? [] : steps), mocks);
}

function faultInSteps(steps: readonly Step[], mocks: Mocks): ProviderFault | undefined {
  const calls = steps.filter((step) => step.kind === "model");
  if (!calls.some(({ error }) => error)) return undefined;
  const lastGood = calls.findLast(succeeded);
  return calls
    .filter((call) => lastGood === undefined || !precedes(call, lastGood))
    .map(({ error }) => (error && !isMocked(error, mocks) ? faultInModelError({ text: error }) : undefined))
    .findLast((fault) => fault !== undefined);
}

function isMocked(text: string, mocks: Mocks): boolean {
  return Object.values(mocks)
    .flatMap(everyReplyOf)
    .some((reply) => "error" in reply && reply.error !== "" && text.includes(messageOfFault(reply.error)));
}

export function outageOf({ kind, what, retryAfterSeconds }: ProviderFault): NonNullable<Attempt["outage"]> {
  const reason = kind === "credit" ? ", for lack of credit" : "";
  return { cause: [`a model request ${what}${reason}`], retryAfter: retryAfterSeconds };
}
