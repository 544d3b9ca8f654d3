import * as z from "zod";
import type { Defaults } from "../model/config.js";
import type { Mocks } from "../model/fixture.js";
import { hasFault } from "../model/mock.js";
import { isObject, type Json } from "../util/json.js";
import { type Place, quote } from "../util/place.js";
import { section, text, withoutUndefined } from "../util/shape.js";
import { nameMatches } from "../util/text.js";
import { mocksSchema, readMocks } from "./mocks.js";

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?$/;

export const defaultsSchema = section('under "defaults" in the config', {
  now: text.optional().describe("The time for each fixture that gives none, in ISO 8601."),
  state: z.unknown().optional().describe("The state of each fixture that gives none."),
  mocks: mocksSchema.describe("Mocks for every fixture. A fixture's own win."),
}).describe("The `now`, `state` and `mocks` of every fixture. Its own replace them, mocks by name.");

/** It is whole only if no problem was added. */
export function readDefaults(block: Json | undefined, place: Place): Defaults | undefined {
  if (!isObject(block)) return undefined;
  const now = place.at("now").sound ? (block.now as string | undefined) : undefined;
  checkTime(now, place.at("now"));
  return withoutUndefined({ now, state: block.state, mocks: readMocks(block.mocks, place.at("mocks")) });
}

/** They become part of each fixture, so that to edit them is to edit what the fixtures send. */
export function withDefaults(own: Defaults, defaults: Defaults = {}): Defaults {
  return {
    state: own.state === undefined ? defaults.state : own.state,
    now: own.now ?? defaults.now,
    mocks: mergeMocks(own.mocks, defaults.mocks),
  };
}

function mergeMocks(own: Mocks | undefined, defaults: Mocks | undefined): Mocks | undefined {
  if (defaults === undefined) return own;
  // The closest name answers a call, so a default must make way for a fixture's wider pattern too.
  const inherited = Object.entries(defaults)
    .filter(([name]) => !Object.keys(own ?? {}).some((pattern) => nameMatches(pattern, name)))
    .map(([name, mock]) => [name, hasFault(mock) ? { ...mock, byDefault: true } : mock]);
  return inherited.length === 0 ? own : { ...own, ...Object.fromEntries(inherited) };
}

export function checkTime(now: string | undefined, place: Place): void {
  if (now === undefined || isTime(now)) return;
  place.report(`"now" is not an ISO 8601 time: ${quote(now)}. Write it like 2026-10-27T09:00:00+09:00.`);
}

function isTime(time: string): boolean {
  const day = ISO_TIME.exec(time)?.[1];
  // Date takes 30 February for a day in March.
  return day !== undefined && !Number.isNaN(Date.parse(time)) && new Date(day).toJSON()?.startsWith(day) === true;
}
