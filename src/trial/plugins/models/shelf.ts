import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Fixture } from "../../../model/fixture.js";
import type { Redactor } from "../../../privacy/redact.js";
import { trafficRedactors } from "../../../privacy/traffic.js";
import { UserError } from "../../../util/errors.js";
import { checkOutput, readTextFile, writeFileAtomically } from "../../../util/files.js";
import { LIMITS, MEBIBYTE } from "../../../util/limits.js";
import { parseRecording, recordingFileOf, serializeRecording } from "./recording.js";
import type { Exchange, ModelResponse } from "./recording-schema.js";
import { redactRequest } from "./replay.js";

/** Two fixtures would overwrite each other's replies. It takes near-identical ids in one folder. */
export function requireOwnRecordings(fixtures: readonly Fixture[]): void {
  const owners = new Map<string, string>();
  for (const fixture of fixtures) {
    const file = recordingFileOf(fixture);
    const other = owners.get(file);
    if (other !== undefined) {
      throw new UserError(`${file}: the fixtures "${other}" and "${fixture.id}" would share it. Change one id.`);
    }
    owners.set(file, fixture.id);
  }
}

/** Refuses a place where a recording could not be saved, before any reply is paid for. */
export function checkRecordingPaths(dir: string, fixtures: readonly Fixture[]): void {
  for (const fixture of fixtures) checkOutput(relative(".", resolve(dir, recordingFileOf(fixture))), "recording");
}

/** Nothing if the fixture has no recording. `dir` is the config's folder. */
export function loadRecording(dir: string, fixture: Fixture): Exchange[] | undefined {
  const file = recordingFileOf(fixture);
  const path = resolve(dir, file);
  return existsSync(path) ? parseRecording(readTextFile(path, LIMITS.traceBytes, file), file) : undefined;
}

export function saveRecording(dir: string, fixture: Fixture, exchanges: readonly Exchange[], redactor: Redactor): void {
  const file = recordingFileOf(fixture);
  const text = serializeRecording(fixture.id, redactExchanges(exchanges, redactor));
  if (Buffer.byteLength(text) > LIMITS.traceBytes) {
    throw new UserError(`${file}: larger than the limit of ${LIMITS.traceBytes / MEBIBYTE} MiB. Shorten the fixture.`);
  }
  writeFileAtomically(resolve(dir, file), text);
}

export function redactExchanges(exchanges: readonly Exchange[], redactor: Redactor): Exchange[] {
  const { requests, replies } = trafficRedactors(redactor, exchanges);
  return exchanges.map(({ during, folders, request, response }) => ({
    during,
    ...(folders && { folders }),
    request: redactRequest(request, requests),
    response: redactResponse(response, replies),
  }));
}

function redactResponse(response: ModelResponse, redactor: Redactor): ModelResponse {
  const { json, events, text } = response;
  if (events) return { ...response, events: events.map((event) => ({ ...event, data: redactor.json(event.data) })) };
  if (json !== undefined) return { ...response, json: redactor.json(json) };
  return { ...response, text: text && redactor.text(text) };
}
