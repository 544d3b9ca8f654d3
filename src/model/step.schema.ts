import * as z from "zod";
import { amount, holding, json } from "./content.js";

export const usage = z.object({ inputTokens: amount.optional(), outputTokens: amount.optional(), totalTokens: amount });

const said = holding("messages", z.string());

export const message = z.object({
  kind: z.literal("message"),
  role: z.enum(["user", "system", "developer"]),
  text: said,
});

const call = {
  /** The tool's or model's name. Empty for a model that the trace does not name. */
  name: z.string(),
  /** Absent when the arguments were not recorded, or are malformed. */
  args: json.optional(),
  /** Present exactly when the call failed. */
  error: z.string().optional(),
  /**
   * Ticks of a logical clock within one turn. One call precedes another when it ends before the other starts;
   * calls that overlap were made together.
   */
  start: z.number(),
  end: z.number(),
  seconds: amount.optional(),
};

export const toolCall = z.object({
  kind: z.literal("tool"),
  ...call,
  /** The text of arguments that are not valid JSON. */
  rawArgs: z.string().optional(),
  result: holding("results", json).optional(),
});

export const modelCall = z.object({
  kind: z.literal("model"),
  ...call,
  text: said.optional(),
  usage: usage.optional(),
});

export const step = z.discriminatedUnion("kind", [message, toolCall, modelCall]);
