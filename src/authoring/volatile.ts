// Tells a value that is new with each run from one that the agent decided on. In doubt it is a decision: a pin too many
// fails the first run and names itself, while a wildcard too many is never noticed.
import { type Call, isNamed } from "../model/trajectory.js";
import { snakeCase } from "../privacy/redact.js";

export const UUID = String.raw`[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}`;
export const TIME = String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?`;
const IS_UUID = new RegExp(`^${UUID}$`);
const IS_TIME = new RegExp(`^${TIME}$`);
/** Seconds or milliseconds since 1970, from 2001 to 2033. */
const EPOCH = /^(1\d{9})(\d{3})?(?:\.(\d+))?$/;
/** Too long for a person to have chosen, unlike `A-1` or `mia_li_3668`. */
const RANDOM_ID = /^(?:[a-z]+[_-])*(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{12,}$/i;

const anyWord = (words: string): RegExp => new RegExp(`(?:^|_)(?:${words.replaceAll(" ", "|")})(?:_|$)`);
const READS = anyWord("get list find search read fetch query lookup");
const CREATES = anyWord("create insert new generate start open");
/** Such a tool acts on something that exists, so its ids say on which. */
const TARGETS = anyWord("approve deny reject cancel close end stop delete remove revoke update set retry rerun");

const ID_KEY = /(?:^|_)(?:ids?|uuid|guid|key|ref)$/;
const ONE_USE_KEY = /(?:^|_)(?:(?:trace|span|correlation)_id|idempotency_(?:key|token)|client_token|nonce)$/;
const RUN_KEY = /(?:^|_)(request|session|run|call)_id$/;
const TIME_KEY = /(?:^|_)(?:at|time|timestamp|ts|date|now|since|until|expires)(?:_ms)?$/;
const STAMP_KEY = /^(?:now|(?:created|updated|modified|requested|generated|logged|sent)_at)(?:_ms)?$/;
const CHOSEN_KEY = anyWord(
  "starts? ends? from to since until due deadline when expires? expiry remind scheduled? send run publish deliver thread",
);

/** The call in which a value stands. */
export interface Use {
  /** The tool's name, in snake case. */
  tool: string;
  isWrite: boolean;
}

/** Where the config names no tool with side effects, any may have them whose name does not say that it reads. */
export function useOf(call: Call, writes: readonly string[]): Use {
  const tool = snakeCase(call.name).replace(/\W+/g, "_");
  return { tool, isWrite: writes.length > 0 ? writes.some((name) => isNamed(call, name)) : !READS.test(tool) };
}

export function isTime(text: string, key: string): boolean {
  return IS_TIME.test(text) || (EPOCH.test(text) && (TIME_KEY.test(key) || CHOSEN_KEY.test(key)));
}

export function isRandomId(text: string, key: string): boolean {
  return IS_UUID.test(text) || (ID_KEY.test(key) && RANDOM_ID.test(text));
}

/** Whether a time or an id that the agent was not given will be another in the next run. `key` is in snake case. */
export function isVolatile(text: string, key: string, use: Use): boolean {
  if (ONE_USE_KEY.test(key)) return true;
  if (isTime(text, key)) return STAMP_KEY.test(key) || (!isRound(text) && !(use.isWrite && CHOSEN_KEY.test(key)));
  const noun = RUN_KEY.exec(key)?.[1];
  if (!use.isWrite) return noun !== undefined || isRandomId(text, key);
  if (TARGETS.test(use.tool)) return false;
  const creates = CREATES.test(use.tool);
  if (noun !== undefined) return creates || !use.tool.includes(noun);
  return isRandomId(text, key) && (key === "key" || (creates && isOwnId(key, use.tool)));
}

/** Whether an id in a call's result names something that this call made. */
export function isNewId(text: string, key: string, { tool, isWrite }: Use): boolean {
  const makes = CREATES.test(tool) || (isWrite && !TARGETS.test(tool) && key !== "" && key !== "id");
  return makes && (key === "" ? isRandomId(text, "id") : isRandomId(text, key) && isOwnId(key, tool));
}

/** `id`, or the `booking_id` of `book`. */
function isOwnId(key: string, tool: string): boolean {
  return /^(?:id|uuid|guid)$/.test(key) || key.startsWith(tool.split("_").at(-1) || tool);
}

/** A time on the minute, or in the last second of one, was worked out and not read off the clock. */
function isRound(time: string): boolean {
  const epoch = EPOCH.exec(time);
  const [, second = "0", fraction = ""] = epoch
    ? ["", Number(epoch[1]) % 60, `${epoch[2] ?? ""}${epoch[3] ?? ""}`]
    : (/[T ]\d\d:\d\d:(\d\d)(?:\.(\d+))?/.exec(time) ?? []);
  return Number(second) === 0 ? /^0*$/.test(fraction) : Number(second) === 59 && /^(?:0*|9+0*)$/.test(fraction);
}
