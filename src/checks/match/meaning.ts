// When two spellings are one value. Fingerprints use `canonicalJson`, which knows none of this and must not change.
import { canonicalJson, isObject, type Json } from "../../util/json.js";

const TIME =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?:(:\d\d)(?:[.,](\d{1,12}))?)?(?: ?(Z|UTC|([+-])([01]\d)(?::?([0-5]\d))?))?$/i;
const DATE = /^\d{4}-\d\d-\d\d$/;
const DECIMAL = /^-?\d{1,100}(?:\.\d{1,100})?$/;
const HOUR = 3600;
/** Clocks run from 12 hours behind UTC to 14 ahead, in steps of a quarter of an hour. */
const ZONES = { behind: 12 * HOUR, ahead: 14 * HOUR, step: HOUR / 4 };
const DIGITS = 15;
const LARGEST_RESIDUE = 1e-9;
const RESIDUE_BITS = 8;

interface Time {
  /** Since 1970. A time with no offset is counted as if in UTC. */
  seconds: number;
  /** The digits after the point, less trailing zeros. */
  fraction: string;
  hasOffset: boolean;
}

/** `undefined` is doubt: it depends on something that the values do not say. */
export type Answer = boolean | undefined;

export function readTime(value: Json | undefined): Time | undefined {
  const parts = typeof value === "string" ? TIME.exec(value) : null;
  if (!parts) return undefined;
  const [, day, clock, second = ":00", fraction = "", offset, sign, hours = 0, minutes = 0] = parts;
  const written = `${day}T${clock}${second}`;
  const date = new Date(`${written}Z`);
  // Date takes 30 February for a day in March.
  if (!date.toJSON()?.startsWith(written)) return undefined;
  const ahead = (sign === "-" ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * 60);
  return { seconds: date.getTime() / 1000 - ahead, fraction: fraction.replace(/0+$/, ""), hasOffset: !!offset };
}

/** One text for all values that mean the same. */
export function valueKey(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(valueKey).join(",")}]`;
  if (isObject(value)) {
    const fields = Object.entries(value).map(([key, item]) => `${canonicalJson(key)}:${valueKey(item)}`);
    return `{${fields.sort().join(",")}}`;
  }
  const time = readTime(value);
  if (time) return `@${time.seconds}.${time.fraction}${time.hasOffset ? "Z" : ""}`;
  return canonicalJson(isNumber(value) ? withoutNoise(value) : value);
}

/** For plain values. */
export function isSame(a: Json, b: Json): Answer {
  if (valueKey(a) === valueKey(b)) return true;
  const [first, second] = [readTime(a), readTime(b)];
  if (!first || !second || first.hasOffset === second.hasOffset || first.fraction !== second.fraction) return false;
  const offset = first.hasOffset ? second.seconds - first.seconds : first.seconds - second.seconds;
  return offset % ZONES.step === 0 && offset >= -ZONES.behind && offset <= ZONES.ahead ? undefined : false;
}

/** Numbers compare with numbers, times with times, and other text in character order. */
export function isWithin(actual: Json | undefined, side: "$gte" | "$lte", bound: Json): Answer {
  const inOrder = <Value>(value: Value, limit: Value): [Value, Value] =>
    side === "$lte" ? [value, limit] : [limit, value];
  if (isNumber(actual) || isNumber(bound)) {
    const [low, high] = inOrder(actual, bound).map(numberIn);
    if (low === undefined || high === undefined || low > high) return false;
    return isNumber(actual) && isNumber(bound) ? true : undefined;
  }
  if (typeof actual !== "string" || typeof bound !== "string") return false;
  const limit = readTime(bound);
  if (limit) {
    const time = readTime(DATE.test(actual) ? `${actual}T00:00` : actual);
    return time && isNoLater(...inOrder(time, limit));
  }
  const [low, high] = inOrder(actual, bound);
  return low.normalize("NFC") <= high.normalize("NFC");
}

/** What a bound orders values by. */
export type Scale = "number" | "time" | "text";

export function scaleOf(bound: Json | undefined): Scale | undefined {
  if (typeof bound === "string") return readTime(bound) ? "time" : "text";
  return isNumber(bound) ? "number" : undefined;
}

/** A value that is surely within a bound never lies beyond the bound's own place. One that has no place is not within it. */
export function placeOn(scale: Scale, value: Json | undefined): number | string | undefined {
  if (scale === "number") {
    const number = numberIn(value);
    return number === undefined ? undefined : Number(number);
  }
  if (typeof value !== "string") return undefined;
  return scale === "text" ? value.normalize("NFC") : readTime(DATE.test(value) ? `${value}T00:00` : value)?.seconds;
}

export function isNumber(value: Json | undefined): value is number | bigint {
  return typeof value === "number" || typeof value === "bigint";
}

function numberIn(value: Json | undefined): number | bigint | undefined {
  if (typeof value === "string" && DECIMAL.test(value)) return value.includes(".") ? Number(value) : BigInt(value);
  return isNumber(value) ? withoutNoise(value) : undefined;
}

function isNoLater(low: Time, high: Time): Answer {
  const holds = (gap: number): boolean => gap > 0 || (gap === 0 && low.fraction <= high.fraction);
  const gap = high.seconds - low.seconds;
  if (low.hasOffset === high.hasOffset) return holds(gap);
  const sign = low.hasOffset ? 1 : -1;
  const inTheWest = holds(gap + sign * ZONES.behind);
  return inTheWest === holds(gap - sign * ZONES.ahead) ? inTheWest : undefined;
}

function withoutNoise(number: number | bigint): number | bigint {
  if (typeof number === "bigint" || Number.isInteger(number)) return number;
  const size = Math.abs(number);
  // Rounding here would reach the whole part.
  if (size >= 10 ** (DIGITS - 1)) return number;
  // What 0.1 + 0.2 - 0.3 leaves is a few stray bits. A small amount that is meant, such as 1e-18, fills all 53.
  if (size < LARGEST_RESIDUE && Number.isInteger(size * 2 ** (RESIDUE_BITS - Math.floor(Math.log2(size))))) return 0;
  return Number(number.toPrecision(DIGITS));
}
