// Holds a long value deflated, outside the heap and only once, behind a field that reads as any other does.
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { deflateSync, inflateSync } from "node:zlib";
import { type Json, parseJson } from "./json.js";
import { LIMITS } from "./limits.js";
import { memo } from "./memo.js";

/** A value's JSON text, deflated, and how many bytes that text has. */
export interface Pack {
  readonly bytes: Uint8Array;
  readonly size: number;
}

export type Packs = Readonly<Record<string, Pack>>;

const inUse = new Map<string, WeakRef<Pack>>();
const forgetting = new FinalizationRegistry<string>((key) => {
  if (inUse.get(key)?.deref() === undefined) inUse.delete(key);
});

export function packText(json: string): Pack {
  return packOf(deflateSync(json, { level: 4 }), Buffer.byteLength(json));
}

/** Equal contents give the same object. */
export function packOf(deflated: Uint8Array, size: number): Pack {
  const key = `${size} ${createHash("sha256").update(deflated).digest("base64")}`;
  const known = inUse.get(key)?.deref();
  if (known) return known;
  // A copy, since a small Buffer keeps a much larger one alive.
  const pack = { bytes: new Uint8Array(deflated), size };
  inUse.set(key, new WeakRef(pack));
  forgetting.register(pack, key);
  return pack;
}

/** It throws where the bytes are damaged, or hold more than they are said to. */
function unpack({ bytes, size }: Pack): Json {
  return parseJson(inflateSync(bytes, { maxOutputLength: size }).toString(), 2 * LIMITS.nesting);
}

const PACKS = Symbol("packs");
/** With one getter for each key, objects of the same keys share their layout. */
const getters = new Map<string, PropertyDescriptor>();

/** Adds a field for each pack. Every reading of one unpacks it afresh, and so does a spread of the holder. */
export function addPacks<Holder extends object>(holder: Holder, packs: Packs): Holder {
  for (const key of Object.keys(packs))
    Object.defineProperty(holder, key, memo(getters, key, getterOf.bind(null, key)));
  return Object.defineProperty(holder, PACKS, { value: packs });
}

export function packsOf(holder: object): Packs | undefined {
  return Reflect.get(holder, PACKS);
}

function getterOf(key: string): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: object): Json {
      return unpack(packsOf(this)?.[key] as Pack);
    },
  };
}
