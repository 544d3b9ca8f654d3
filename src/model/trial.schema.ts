import * as z from "zod";
import { amount, count, holding, json, line, prose, verbatim } from "./content.js";
import { step, usage } from "./step.schema.js";

/** How a turn ended, when the agent gave no answer. `throw` includes a command's non-zero exit. */
const abort = z.object({ kind: z.enum(["throw", "crash", "timeout"]), message: z.string() });
export type Abort = z.infer<typeof abort>;

const pass = z.object({
  steps: z.array(step),
  output: json.optional(),
  /** The end state. Absent when the agent reported none. */
  state: json.optional(),
  usage: usage.optional(),
  /** Set where more model calls were seen than are steps, as those of a sub-agent. */
  modelCalls: count.optional(),
  seconds: amount,
  abort: abort.optional(),
  /** The first `state` of a trial came in the answer, so it need not have grown from the state that the agent was handed. */
  ownState: z.literal(true).optional(),
});

/** What the agent did with one input. `repeat` is what the same input did again, on the state that this pass left. */
const turn = pass.extend({
  repeat: pass.optional(),
  /** What a simulated user said. Any other input is in the fixture. */
  input: json.optional(),
});
export type Turn = z.infer<typeof turn>;

export const modelRequests = z.object({ live: count, reused: count });
export type ModelRequests = z.infer<typeof modelRequests>;

/** How the model's requests first differ from the base's: "the system prompt", and "was …, and is now …". */
export const nowSees = z.object({ what: prose, how: prose });
export type NowSees = z.infer<typeof nowSees>;

/** One run of one fixture, before it is graded. */
const attempt = z.object({
  /** Counts from 0 for each fixture, through every extra trial. */
  index: count,
  /** One for each turn of the fixture; fewer if the agent could not go on. */
  turns: z.array(turn),
  /** What the world's probe first answered. It takes the place of the fixture's `state`, and each turn's is probed too. */
  stateBefore: json.optional(),
  /** The tools that the agent wrapped or offered to its model, called or not. Of a very large client, those that the fixture names come first. */
  declared: z.array(z.string()).optional(),
  /** The end of what the agent printed. Stored only with a trial that did not pass. */
  log: holding("words", z.string()).optional(),
  /** Why the trial could not be evaluated: the agent would not start, or its trace or evidence is unusable. */
  error: prose.optional(),
  /** Its process had served another trial before. */
  warm: z.literal(true).optional(),
  /** A provider's fault kept it from showing what the agent does. `retryAfter` is in seconds. */
  outage: z.object({ cause: prose, retryAfter: amount.optional() }).optional(),
  /** Of a simulated user. `cut-short`: the trial ended before the user did. */
  user: z
    .object({
      ending: z.enum(["goal-met", "gave-up", "out-of-turns", "model-failed", "cut-short"]),
      /** The last turn's input came with the stop signal, and does not count toward `maxTurns`. */
      lastWords: z.literal(true).optional(),
      /** Its model's own, which no limit or metric of the agent counts. */
      usage: usage.optional(),
    })
    .optional(),
  /** Whether the model's replies came from a recording or from the base's run, or went into a recording. */
  models: z.enum(["replayed", "recorded", "reused", "partly-reused"]).optional(),
  /** Those that reached the gateway. */
  modelRequests: modelRequests.optional(),
  nowSees: nowSees.optional(),
});
export type Attempt = z.infer<typeof attempt>;

/** `turn` counts from 0, and is set only in a fixture with several. `line` is in the fixture's file. */
const place = { turn: count.optional(), line: line.optional() };

const failure = z.object({
  /**
   * A key of `expect`; `mocks` for a fault that never fired; `agent` for a throw, crash or time-out; `recording` for
   * one that is stale or missing; `maxTurns` for a simulated user who ran out of turns.
   */
  check: holding("verbatim", z.string().regex(/^\w+$/)),
  /** Starts in lower case, has no final full stop: "never called getPullRequestDiff". */
  message: prose,
  /** For `rules`, which one. */
  rule: verbatim.optional(),
  /** Tells apart the failures of one check, such as the tool that is missing. */
  subject: holding("subject", z.string()).optional(),
  /** How many wrong writes this failure stands for. `subject` is then their tool, or their part of the state. */
  wrongWrites: count.optional(),
  /** The expectations that it fails, as model/expectation.ts spells them. Version 1 has none. */
  keys: z.array(verbatim).optional(),
  /** The count that broke a limit. */
  amount: amount.optional(),
  ...place,
});
export type Failure = z.infer<typeof failure>;

/** What the model judge made of one rubric in one trial. */
export const judgement = z.object({
  /** As in the config: `openai:gpt-5-mini`. */
  model: verbatim,
  blocking: z.boolean(),
  verdict: z.enum(["pass", "fail", "not-judged"]),
  /** The judge's reasoning, or why there is no verdict. */
  reason: prose,
  /** A hash of all that the judge was shown, by which a later run can reuse its word. */
  shown: verbatim.optional(),
  /** The judge's own, which no limit or metric of the agent counts. */
  usage: usage.optional(),
  ...place,
});
export type Judgement = z.infer<typeof judgement>;

export const gradedTrial = attempt.extend({
  failures: z.array(failure),
  /** One for each rubric, if the trial passed its other checks. */
  judgements: z.array(judgement).optional(),
  /** A value was redacted or clipped after grading, so grading again may give another verdict. */
  altered: z.literal(true).optional(),
  /** Only its outcome and path were kept: no argument, result, message, output, state or log. */
  outline: z.literal(true).optional(),
});
/** With its real values, which may be secret. */
export type GradedTrial = z.infer<typeof gradedTrial>;

export const trial = gradedTrial.brand<"redacted">();
/** The only kind that stores and reports accept. It comes from privacy/, or from a stored run. */
export type Trial = z.infer<typeof trial>;
