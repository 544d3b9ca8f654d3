// The model traffic that a baseline keeps for reuse: a recording, compressed.
import { gunzipSync, gzipSync } from "node:zlib";
import type { KeptTraffic } from "../../../model/run.js";
import { createRedactor, type RedactorOptions } from "../../../privacy/redact.js";
import { LIMITS } from "../../../util/limits.js";
import { Marks } from "./marks.js";
import { forStorage } from "./record.js";
import { parseRecording, serializeRecording } from "./recording.js";
import type { Exchange, Folders } from "./recording-schema.js";
import { redactExchanges } from "./shelf.js";
import type { Traffic } from "./traffic.js";

export interface Keeping {
  secrets: RedactorOptions;
  folders: Folders;
  /** The environment, and each `.env` file. */
  variables: readonly NodeJS.ProcessEnv[];
}

/** Nothing if the traffic is past the limit of a recording. */
export function packTraffic(
  { exchanges, keys, circumstances, waiting }: Traffic,
  ofUser: readonly Exchange[],
  { secrets, folders, variables }: Keeping,
): KeptTraffic | undefined {
  const known = { ...secrets, values: [...(secrets.values ?? []), ...keys] };
  const redactor = createRedactor({ ...known, markOf: new Marks().markOf });
  const text = serializeRecording(
    undefined,
    redactExchanges(forStorage(exchanges, ofUser, known, folders), redactor),
    0,
  );
  if (Buffer.byteLength(text) > LIMITS.traceBytes) return undefined;
  const holders = circumstances.map((each) => variablesHolding(each.keys, variables));
  return {
    recording: gzipSync(text).toString("base64"),
    features: [...new Set(circumstances.map(({ features }) => features))],
    servers: [...new Set(circumstances.flatMap(({ server }) => server ?? []))],
    keyVariables: [...new Set(holders.flat())],
    hasOwnKey: holders.some(({ length }) => length === 0) || undefined,
    waited: waiting.seconds,
  };
}

export function variablesHolding(keys: readonly string[], variables: Keeping["variables"]): string[] {
  return variables
    .flatMap((each) => Object.entries(each))
    .flatMap(([name, value]) => (value?.trim() && keys.includes(value.trim()) && /^\w+$/.test(name) ? name : []));
}

/** Nothing if it is damaged. */
export function unpackTraffic({ recording }: KeptTraffic): Exchange[] | undefined {
  try {
    const text = gunzipSync(Buffer.from(recording, "base64"), { maxOutputLength: LIMITS.traceBytes }).toString();
    return parseRecording(text, "the baseline");
  } catch {
    return undefined;
  }
}
