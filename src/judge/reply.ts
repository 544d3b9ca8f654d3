import * as z from "zod";
import { prose } from "../util/prose.js";
import { clip } from "../util/text.js";
import { NotJudged } from "./not-judged.js";
import type { Answer } from "./providers.js";

const score = z.object({ reasoning: z.string().regex(/\S/), score: z.boolean() });
export type Score = z.infer<typeof score>;

/** agentevals takes any value for a score, so that `"false"` would pass. Only a boolean with its reasoning gets by here. */
export function readScore({ text, cutOff }: Answer): Score {
  if (cutOff) throw new NotJudged(prose`malformed reply: the model ran out of tokens before it had answered`);
  const parsed = score.safeParse(readAnswer(text));
  if (parsed.success) return parsed.data;
  throw new NotJudged(
    prose`malformed reply: expected JSON with ${"reasoning"} and a true or false ${"score"}, got ${excerpt(text)}`,
  );
}

/** Servers that do not enforce the schema often fence the JSON. */
export function readAnswer(text: string): unknown {
  return readJson(text.trim().replace(/^```(?:json)?|```$/g, ""));
}

/** Nothing, if the text is not JSON. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function excerpt(text: string): string {
  return clip(text.trim(), 200);
}
