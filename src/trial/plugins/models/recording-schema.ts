import * as z from "zod";
import { isObject, type Json, type JsonObject } from "../../../util/json.js";

const json = z.custom<Json>((value) => value !== undefined);

/** A server-sent event. `data` is text only where it is not a JSON object, as in `[DONE]`. */
const streamEvent = z.object({ event: z.string().optional(), data: json });

/** Exactly one of `json`, `events`, `text` and `base64` holds the content. */
const response = z.object({
  status: z.int().min(200).max(599),
  /** The content type, unless it is the usual one for `json` or `events`: any text that a header can hold. */
  type: z
    .string()
    .regex(/^[\t -~\x80-\xff]*$/)
    .optional(),
  json: json.optional(),
  events: z.array(streamEvent).optional(),
  text: z.string().optional(),
  base64: z.string().optional(),
});

/** The trial's own folder, the config's, and the repository's. */
const folders = z.object({ trial: z.string(), project: z.string(), checkout: z.string() }).partial();

const entry = z.object({
  /** Which input of the fixture it served: `turn 1`, or `turn 1, repeated` for `idempotent`. */
  during: z.string(),
  /** Such as `openai POST /chat/completions`. */
  endpoint: z.string(),
  /** Where those folders were that the request names. */
  folders: folders.optional(),
  request: json.optional(),
  /** In place of `request`: it is the one before, with these items added to its lists. */
  requestAdds: z.custom<JsonObject>((adds) => isObject(adds) && Object.values(adds).every(Array.isArray)).optional(),
  response,
});

export const recordingSchema = z.object({
  format: z.literal("trajectory-eval/recording"),
  version: z.number(),
  /** For whoever reads the file. */
  fixture: z.string().optional(),
  exchanges: z.array(entry),
});

type Entry = z.infer<typeof entry>;
export type Folders = z.infer<typeof folders>;
export type Recording = z.infer<typeof recordingSchema>;
export type StreamEvent = z.infer<typeof streamEvent>;
export type ModelResponse = z.infer<typeof response>;
/** A request as it is compared and stored. It has no headers, so it cannot hold the key. */
export type ModelRequest = { endpoint: Entry["endpoint"]; body?: Entry["request"] };
/** An entry with its request written out. */
export type Exchange = Omit<Entry, "endpoint" | "request" | "requestAdds"> & { request: ModelRequest };
