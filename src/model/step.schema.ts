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
  /** Why the call failed, was denied or timed out. */
  error: z.string().optional(),
  /** Read it with `outcomeOf`: where it is absent, the call failed if it has an `error`, and is `ok` if not. */
  outcome: z.enum(["ok", "failed", "pending", "unknown"]).optional(),
  /** The source's own id for the call, or else one that is unique in its turn. */
  id: z.string().optional(),
  /** The id of the call within which this one was made. */
  parent: z.string().optional(),
  /** The name of the agent that made it. */
  agent: z.string().optional(),
  /** Only the model traffic shows it, though another source saw the turn. It is no extra, and counts toward no limit. */
  onlyInTraffic: z.literal(true).optional(),
  /**
   * Tools may have been called within it, or after it, that the trace does not hold. `why` ends with the remedy.
   * With `inCode`, they are only those that its arguments name. Another source watched those in `except`.
   * With `counted`, the turn's token use includes theirs.
   */
  unseen: z
    .object({
      why: z.string(),
      inCode: z.literal(true).optional(),
      except: z.array(z.string()).optional(),
      counted: z.literal(true).optional(),
    })
    .optional(),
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
  /** The server or group that offers the tool. `NAMESPACE.NAME` names the call too. */
  namespace: z.string().optional(),
  /** A wrapped method made it on its own object. It is no extra, and counts toward no limit. */
  inner: z.literal(true).optional(),
  /** What other sources called it. These name the call too. */
  otherNames: z.array(z.string()).optional(),
  /** It paused here, and a later turn shows how it ended. */
  resumed: z.literal(true).optional(),
  /** Its trace records no result at all, so that its `unknown` outcome says nothing against it. */
  noResults: z.literal(true).optional(),
  /** `none`: its format cannot mark a failure, so the result's text decides. `clear`: the format says that it succeeded. */
  errorFlag: z.enum(["none", "clear"]).optional(),
  /** Why its result may as well be the text of an exception. It ends with the remedy. */
  doubt: z.string().optional(),
});

export const modelCall = z.object({
  kind: z.literal("model"),
  ...call,
  text: said.optional(),
  usage: usage.optional(),
});

export const step = z.discriminatedUnion("kind", [message, toolCall, modelCall]);
