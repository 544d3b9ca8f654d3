import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Fixture } from "../../../model/fixture.js";
import type { Attempt } from "../../../model/trial.js";
import { createRedactor, type RedactorOptions, withValues } from "../../../privacy/redact.js";
import { at, toText } from "../../../trace/fields.js";
import { UserError } from "../../../util/errors.js";
import type { Json } from "../../../util/json.js";
import { type Prose, prose } from "../../../util/prose.js";
import { clip } from "../../../util/text.js";
import type { Findings } from "../../plugin.js";
import { apiOf } from "./apis.js";
import { withoutIdlePolls } from "./background.js";
import { asModelReply } from "./exchange.js";
import { errorIn } from "./fault.js";
import { foldersIn } from "./folders.js";
import { Marks } from "./marks.js";
import { recordingFileOf } from "./recording.js";
import type { Exchange, Folders } from "./recording-schema.js";
import { redactRequest } from "./replay.js";
import { loadRecording, saveRecording } from "./shelf.js";
import type { Traffic } from "./traffic.js";
import { isOfUser } from "./user-traffic.js";

/** Saves a trial's traffic, unless something went wrong in it. A recording costs money, so none is ever removed. */
export function record(
  fixture: Fixture,
  attempt: Attempt,
  { exchanges, gap, keys, bypassHint }: Traffic,
  { dir, secrets, folders }: { dir: string; secrets: RedactorOptions; folders: Folders },
  ofUser: readonly Exchange[] = [],
): Findings | undefined {
  const known = withValues(secrets, keys);
  const redactor = createRedactor({ ...known, markOf: new Marks().markOf });
  const notRecorded = (why: Prose): Findings => ({ error: prose`nothing was recorded: ${why}` });
  if (gap) return notRecorded([redactor.text(gap)]);
  const file = recordingFileOf(fixture);
  const hasOld = existsSync(resolve(dir, file));
  const aborts = attempt.turns.flatMap((turn) => turn.abort ?? turn.repeat?.abort ?? []);
  if (attempt.error || attempt.outage || aborts.some(({ kind }) => kind !== "throw" || exchanges.length === 0))
    return undefined;
  const onlyUserAsks = ofUser.length > 0 && oldExchanges(dir, fixture)?.every(isOfUser) !== false;
  if (exchanges.length === 0 && !onlyUserAsks) {
    // An agent that caught its own failure, such as a missing key, looks the same as one that needs no model.
    const hint = bypassHint ? `${bypassHint}. ` : "";
    const why = prose`the agent asked no model, so ${file} was kept. Check that it has its key. ${[hint]}If it no longer needs a model, delete the file`;
    return hasOld ? notRecorded(why) : undefined;
  }
  const refusal = lastRefusal(exchanges);
  if (hasOld && refusal !== undefined && isGood(dir, fixture)) {
    const words = clip(redactor.text(toText(at(refusal, "message") ?? refusal)), 200);
    return notRecorded(
      prose`the provider refused the last request (${words}), so ${file} was kept. To record the refusal, delete the file first`,
    );
  }
  const { expect, turns } = fixture.scenario;
  const mayThrow = [expect, ...turns.map((turn) => turn.expect)].some((each) => each?.throws !== undefined);
  // The throw is the trial's failure, and explains itself.
  if (hasOld && aborts.length > 0 && !mayThrow) return undefined;
  saveRecording(dir, fixture, forStorage(exchanges, ofUser, known, folders), redactor);
  return { models: "recorded" };
}

/** What a replay needs, each request with the folders that it names. */
export function forStorage(
  exchanges: readonly Exchange[],
  ofUser: readonly Exchange[],
  secrets: RedactorOptions,
  folders: Folders,
): Exchange[] {
  // A folder whose name holds a secret is compared as that secret is.
  const plain = createRedactor(secrets);
  return [...ofUser, ...withoutIdlePolls(exchanges)].map((each) => ({
    ...each,
    folders: foldersIn(each.request, folders) && foldersIn(redactRequest(each.request, plain), folders),
  }));
}

/** What the provider said against the last model call, or against the last request if it got no further. */
function lastRefusal(exchanges: readonly Exchange[]): Json | undefined {
  const last = exchanges.findLast(({ request }) => apiOf(request.endpoint)) ?? exchanges.at(-1);
  return last && errorIn(asModelReply(last.response));
}

function isGood(dir: string, fixture: Fixture): boolean {
  const old = oldExchanges(dir, fixture);
  return old !== undefined && lastRefusal(old) === undefined;
}

function oldExchanges(dir: string, fixture: Fixture): Exchange[] | undefined {
  try {
    return loadRecording(dir, fixture);
  } catch (error) {
    // Recording again is the remedy for a damaged file.
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
