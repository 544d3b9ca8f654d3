// The model traffic that a baseline keeps for reuse: a recording, compressed.
import { gunzipSync, gzipSync } from "node:zlib";
import type { KeptTraffic } from "../../../model/run.js";
import { createRedactor, type RedactorOptions, withValues } from "../../../privacy/redact.js";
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
  const known = withValues(secrets, keys);
  const text = redactedText(forStorage(exchanges, ofUser, known, folders), known);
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

/** For a trial that `kept` answered whole. It stays as it is, unless it holds what has since become a secret. */
export function repackTraffic(
  kept: KeptTraffic,
  traffic: Traffic,
  ofUser: readonly Exchange[],
  keeping: Keeping,
): KeptTraffic | undefined {
  const old = unpackTraffic(kept) ?? [];
  if (redactedText(old, withValues(keeping.secrets, traffic.keys)) === serializeRecording(undefined, old, 0))
    return kept;
  // New marks in the old text would collide with those that it has.
  const fresh = packTraffic(traffic, ofUser, keeping);
  return fresh && { ...kept, recording: fresh.recording };
}

function redactedText(exchanges: readonly Exchange[], secrets: RedactorOptions): string {
  const redactor = createRedactor({ ...secrets, markOf: new Marks().markOf });
  return serializeRecording(undefined, redactExchanges(exchanges, redactor), 0);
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
