import * as z from "zod";
import { isCall, isCounted } from "../model/trajectory.js";
import { modelCallsOf, type Turn } from "../model/trial.js";
import { hidesTokens } from "../trace/unseen.js";
import { prose } from "../util/prose.js";
import { section } from "../util/shape.js";
import { plural } from "../util/text.js";
import type { Evidence } from "./check.js";
import { CannotEvaluate, defineCheck } from "./check.js";
import { mayCallTools, requireSight } from "./unseen.js";

const most = z.int().min(0).optional();
const schema = section('under "expect.limits"', {
  toolCalls: most.describe("The most tool calls, failed ones included."),
  modelCalls: most.describe("The most model calls."),
  seconds: z.number().min(0).optional().describe("The most seconds."),
  tokens: most.describe("The most tokens, input and output together."),
});
type Limits = z.infer<typeof schema>;

declare module "../model/fixture.schema.js" {
  interface Checks {
    limits: Limits;
  }
}

interface Measure {
  reads: Evidence;
  of(turn: Turn): number;
  words(amount: number): string;
}

const MEASURES: Record<keyof Limits, Measure> = {
  toolCalls: {
    reads: "path",
    of: ({ steps }) => steps.filter((step) => step.kind === "tool" && isCounted(step)).length,
    words: (calls) => `made ${plural(calls, "tool call")}`,
  },
  modelCalls: {
    reads: "path",
    of: countModelCalls,
    words: (calls) => `made ${plural(calls, "model call")}`,
  },
  // Rounded up, so that the time shown is over the limit too.
  seconds: {
    reads: "seconds",
    of: (turn) => turn.seconds,
    words: (seconds) => `took ${Math.ceil(seconds * 1000) / 1000} s`,
  },
  tokens: { reads: "usage", of: tokensOf, words: (tokens) => `used ${plural(tokens, "token")}` },
};

export const limits = defineCheck({
  key: "limits",
  schema: schema.describe("Upper bounds on `toolCalls`, `modelCalls`, `seconds` and `tokens`. Failed calls count."),
  read(written, place) {
    if (!place.sound) return undefined;
    if (Object.keys(written as Limits).length === 0) {
      place.report('"limits" is empty, so it checks nothing. Add a limit, or remove it.');
    }
    return written as Limits;
  },
  reads: (bounds) => Object.keys(bounds).map((key) => MEASURES[key as keyof Limits].reads),
  definitions: (bounds) => Object.entries(bounds),
  grade(bounds, { turn }) {
    const findings = Object.entries(MEASURES).flatMap(([subject, measure]) => {
      const limit = bounds[subject as keyof Limits];
      if (limit === undefined) return [];
      const amount = measure.of(turn);
      return amount <= limit
        ? []
        : [
            {
              message: prose`${[measure.words(amount)]}, over the limit of ${limit}`,
              subject,
              amount,
              fails: [{ of: [subject, limit] }],
            },
          ];
    });
    const onCalls = (["toolCalls", "modelCalls"] as const).find((key) => bounds[key] !== undefined);
    if (findings.length === 0 && onCalls) {
      requireSight(
        `limits.${onCalls}`,
        ["*"],
        turn.steps.filter(
          (step) => step.kind === "message" || !step.unseen?.inCode || (onCalls === "toolCalls" && mayCallTools(step)),
        ),
      );
    }
    if (findings.length === 0 && bounds.tokens !== undefined) requireAllTokens(turn);
    return findings;
  },
});

function countModelCalls(turn: Turn): number {
  const calls = modelCallsOf(turn);
  if (calls > 0 || !turn.usage?.totalTokens) return calls;
  throw new CannotEvaluate(
    prose`the agent used tokens, but showed no model call. Return its messages, or remove ${"limits.modelCalls"}.`,
  );
}

function requireAllTokens({ steps }: Turn): void {
  const { unseen } = steps.filter(isCall).find(hidesTokens) ?? {};
  if (unseen) throw new CannotEvaluate(prose`${"limits.tokens"} cannot count a sub-agent's tokens: ${[unseen.why]}`);
}

function tokensOf({ usage, steps }: Turn): number {
  if (usage !== undefined) return usage.totalTokens;
  // A call that failed has no reply to hold a count. With no model call at all, one may have gone unrecorded.
  const models = steps.filter((step) => step.kind === "model");
  if (models.length > 0 && models.every(({ error }) => error !== undefined)) return 0;
  const lack = models.some((step) => step.usage)
    ? "reported no token counts for some of its or its sub-agents' model calls"
    : "reported no token counts";
  throw new CannotEvaluate(
    prose`the agent ${[lack]}. Include ${"usage"} in its answer or its model's replies, or remove ${"limits.tokens"}.`,
  );
}
