// Which of a run's values are packed when it is large, and how a stored run refers to them.
import { mapItems } from "../model/rewrite.js";
import type { FixtureRun, KeptTraffic } from "../model/run.js";
import type { Trial } from "../model/trial.js";
import { isObject, type Json, type JsonObject, own, roomAfter, stringifyJson } from "../util/json.js";
import { addPacks, type Pack, type Packs, packsOf, packText } from "../util/packed.js";
import { without } from "../util/shape.js";

/** A shorter text gains too little. */
const SHORTEST_PACKED = 512;

interface Layout {
  values?: readonly string[];
  /** The fields whose objects, or lists of them, have values of their own. */
  within?: Record<string, Layout>;
}

const PASS = {
  values: ["input", "output", "state"],
  within: { steps: { values: ["args", "rawArgs", "result", "text"] } },
};
const TRIAL = {
  values: ["stateBefore", "log"],
  within: { turns: { ...PASS, within: { ...PASS.within, repeat: PASS } } },
};
const TRAFFIC = { values: ["recording"] };
const KEPT = { within: { traffic: TRAFFIC } };
const SCENARIO = { values: ["state", "mocks"], within: { turns: { values: ["input", "mocks"] } } };
const FIXTURE = {
  within: { scenario: SCENARIO, results: TRIAL, voided: TRIAL, kept: KEPT, offered: KEPT },
};

/** The same trial to any reader, in a fraction of the memory. */
export function packedTrial(trial: Trial): Trial {
  return repacked(trial as Json, TRIAL, addPacks) as Trial;
}

export function packedTraffic(traffic: KeptTraffic): KeptTraffic {
  return repacked(traffic, TRAFFIC, addPacks) as KeptTraffic;
}

/** Each object that has long values lacks them, and has `packed`, which gives the number of each. */
export function withReferences(fixture: FixtureRun, numberOf: (pack: Pack) => number): Json {
  return repacked(fixture as unknown as Json, FIXTURE, (rest, packs) => ({
    ...rest,
    packed: Object.fromEntries(Object.entries(packs).map(([key, pack]) => [key, numberOf(pack)])),
  }));
}

/** Undoes `withReferences` in a fixture that is not yet known to be sound, and changes that fixture. */
export function resolveReferences(stored: Json, packAt: (reference: Json) => Pack): Json {
  const resolve = (node: Json, layout: Layout): Json => {
    if (Array.isArray(node)) return mapItems(node, (item) => resolve(item, layout));
    if (!isObject(node)) return node;
    const { values = [], within = {} } = layout;
    for (const key in within) if (node[key]) node[key] = resolve(node[key], within[key] as Layout);
    const { packed } = node;
    if (!isObject(packed)) return node;
    const keys = values.filter((key) => key in packed);
    const packs = Object.fromEntries(keys.map((key) => [key, packAt(packed[key] as Json)]));
    return addPacks(without(node, ["packed", ...keys]), packs);
  };
  return resolve(stored, FIXTURE);
}

/** `join` gets each object that has long values, as a copy without them. Parts with none are returned themselves. */
function repacked(node: Json, layout: Layout, join: (rest: JsonObject, packs: Packs) => JsonObject): Json {
  if (Array.isArray(node)) return mapItems(node, (item) => repacked(item, layout, join));
  if (!isObject(node)) return node;
  const { values = [], within = {} } = layout;
  const packs: Record<string, Pack> = {};
  for (const key of values) {
    const pack = own(packsOf(node), key) ?? packIfLong(node[key]);
    if (pack) packs[key] = pack;
  }
  const keys = Object.keys(packs);
  let rest = keys.length > 0 ? without(node, keys) : node;
  for (const key in within) {
    const inner = node[key] && repacked(node[key], within[key] as Layout, join);
    if (inner && inner !== node[key]) rest = { ...rest, [key]: inner };
  }
  return keys.length > 0 ? join(rest, packs) : rest;
}

function packIfLong(value: Json | undefined): Pack | undefined {
  return roomAfter(value, SHORTEST_PACKED) >= 0 ? undefined : packText(stringifyJson(value));
}
