import { createHash } from "node:crypto";
import { RECORDING_SUFFIX } from "../../../model/config.js";
import type { Fixture } from "../../../model/fixture.js";
import { parseStored } from "../../../model/stored.js";
import { asList } from "../../../trace/fields.js";
import { UserError } from "../../../util/errors.js";
import { isObject, type Json, type JsonObject, own, stringifyJson } from "../../../util/json.js";
import { withoutSuffixes } from "../../../util/paths.js";
import { type Exchange, type Recording, recordingSchema } from "./recording-schema.js";

const FORMAT = recordingSchema.shape.format.value;
const VERSION = 1;

/** Beside the fixture's file, and like it relative to the config's folder. Each fixture of a list has its own. */
export function recordingFileOf({ id, file }: Pick<Fixture, "id" | "file">): string {
  const stem = withoutSuffixes(file);
  if (`/${stem}`.endsWith(`/${id}`)) return stem + RECORDING_SUFFIX;
  // The digest keeps apart ids that differ only in what a file's name cannot show, case included.
  const slug = id
    .toLowerCase()
    .replace(/[^a-z\d_-]+/g, "-")
    .slice(0, 80);
  const digest = slug === id ? "" : `-${createHash("sha256").update(id).digest("hex").slice(0, 8)}`;
  return `${stem}.${slug}${digest}${RECORDING_SUFFIX}`;
}

/** A request that continues the one before is stored as what it adds, so that a prompt stands once in a diff. */
export function serializeRecording(fixture: string | undefined, exchanges: readonly Exchange[], indent = 2): string {
  const entries = exchanges.map(({ request: { endpoint, body }, response, ...rest }, index) => {
    const requestAdds = additions(exchanges[index - 1]?.request.body, body);
    return { ...rest, endpoint, ...(requestAdds ? { requestAdds } : { request: body }), response };
  });
  const recording: Recording = { format: FORMAT, version: VERSION, fixture, exchanges: entries };
  return `${stringifyJson(recording, indent)}\n`;
}

/** `label` is how errors name the file. */
export function parseRecording(source: string, label: string): Exchange[] {
  const remedy = 'Restore the file, or record it again with "run --record".';
  const words = { noun: "recording", ifDamaged: remedy, ifOther: remedy };
  const data = parseStored(source, label, { format: FORMAT, version: VERSION, schema: recordingSchema, ...words });
  let body: Json | undefined;
  return data.exchanges.map(({ endpoint, request, requestAdds, response, ...rest }, index) => {
    if (requestAdds === undefined) body = request;
    else if (isObject(body)) body = extend(body, requestAdds);
    else throw new UserError(`${label}: the recording is damaged at exchanges.${index}.requestAdds. ${remedy}`);
    return { ...rest, request: { endpoint, body }, response };
  });
}

function extend(body: JsonObject, adds: JsonObject): JsonObject {
  const lists = Object.entries(adds).map(([key, items]) => [key, [...asList(own(body, key)), ...asList(items)]]);
  return { ...body, ...Object.fromEntries(lists) };
}

function additions(before: Json | undefined, body: Json | undefined): JsonObject | undefined {
  if (!isObject(before) || !isObject(body)) return undefined;
  const tails = Object.entries(body)
    .map(([key, items]) => [key, asList(items).slice(asList(own(before, key)).length)] as const)
    .filter(([, items]) => items.length > 0);
  const adds = Object.fromEntries(tails);
  return tails.length > 0 && stringifyJson(extend(before, adds)) === stringifyJson(body) ? adds : undefined;
}
