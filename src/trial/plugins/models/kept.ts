// The model traffic that a baseline keeps for reuse: a recording, compressed.
import { gunzipSync, gzipSync } from "node:zlib";
import type { KeptTraffic } from "../../../model/run.js";
import { createRedactor, type RedactorOptions } from "../../../privacy/redact.js";
import { UserError } from "../../../util/errors.js";
import { LIMITS } from "../../../util/limits.js";
import { Marks } from "./marks.js";
import { forStorage } from "./record.js";
import { parseRecording, serializeRecording } from "./recording.js";
import type { Exchange, Folders } from "./recording-schema.js";
import { redactExchanges } from "./shelf.js";
import type { Traffic } from "./traffic.js";

const LABEL = "the baseline's model traffic";

export interface Keeping {
  secrets: RedactorOptions;
  folders: Folders;
  /** The environment, and each `.env` file. */
  variables: readonly NodeJS.ProcessEnv[];
}

/** Nothing if the traffic is past the limit of a recording. */
export function packTraffic(
  { exchanges, keys, circumstances }: Traffic,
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
  const holders = variables.flatMap(Object.entries).filter(([, value]) => value?.trim() && keys.has(value.trim()));
  return {
    recording: gzipSync(text).toString("base64"),
    features: [...new Set(circumstances.map(({ features }) => features))],
    servers: [...new Set(circumstances.flatMap(({ server }) => server ?? []))],
    keyVariables: [...new Set(holders.map(([name]) => name).filter((name) => /^\w+$/.test(name)))],
  };
}

export function unpackTraffic({ recording }: KeptTraffic): Exchange[] {
  let text: string;
  try {
    text = gunzipSync(Buffer.from(recording, "base64"), { maxOutputLength: LIMITS.traceBytes }).toString();
  } catch {
    throw new UserError(`${LABEL} is damaged. Store the baseline again, or run with --live`);
  }
  return parseRecording(text, LABEL);
}
