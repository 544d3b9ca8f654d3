import { UserError } from "./errors.js";
/** JSON, with integers past 2^53 kept whole as `bigint`: ids of that size must not round into each other. */
export type Json = null | boolean | number | bigint | string | Json[] | JsonObject;
export interface JsonObject {
    [key: string]: Json;
}
/** The text is not JSON. Input that is only too deep throws a plain `UserError`. */
export declare class JsonSyntaxError extends UserError {
}
/** The value's text would be longer than V8's longest string, of about 512 MiB. */
export declare class JsonTooLong extends UserError {
}
export declare function isObject(value: unknown): value is JsonObject;
/** Reads a key that a user or an agent chose, which may be `constructor` or `__proto__`. */
export declare function own<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined;
/** Writes such a key. */
export declare function setField<Value>(record: Record<string, Value>, key: string, value: Value): void;
export declare function parseJson(text: string, maxNesting?: number): Json;
/** For text that may or may not be JSON, such as a tool's arguments. */
export declare function tryParseJson(text: string, maxNesting?: number): Json | undefined;
export declare function stringifyJson(value: unknown, indent?: number): string;
/** What is left of `room` after about the length of a value's text, found without writing that text. It stops below 0. */
export declare function roomAfter(value: unknown, room: number): number;
/**
 * One text for all equal values: keys sorted, strings in NFC. `as stored` gives that of the value once it has been
 * written and read again, which drops undefined fields and rounds the digits of a large fraction.
 */
export declare function canonicalJson(value: Json, form?: "as stored"): string;
