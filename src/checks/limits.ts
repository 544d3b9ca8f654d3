import type { Limits } from "../model/fixture.js";
import type { Turn } from "../model/trial.js";
import { prose } from "../util/prose.js";
import { plural } from "../util/text.js";
import { CannotEvaluate, type Check } from "./check.js";

interface Measure {
  of(turn: Turn): number;
  words(amount: number): string;
}

const count = (turn: Turn, kind: "tool" | "model"): number => turn.steps.filter((step) => step.kind === kind).length;

const MEASURES: Record<keyof Limits, Measure> = {
  toolCalls: { of: (turn) => count(turn, "tool"), words: (calls) => `made ${plural(calls, "tool call")}` },
  modelCalls: { of: (turn) => count(turn, "model"), words: (calls) => `made ${plural(calls, "model call")}` },
  // Rounded up, so that the time shown is over the limit too.
  seconds: { of: (turn) => turn.seconds, words: (seconds) => `took ${Math.ceil(seconds * 1000) / 1000} s` },
  tokens: { of: tokensOf, words: (tokens) => `used ${plural(tokens, "token")}` },
};

export const limits: Check = {
  name: "limits",
  run({ expect, turn }) {
    return Object.entries(MEASURES).flatMap(([subject, measure]) => {
      const limit = expect.limits?.[subject as keyof Limits];
      if (limit === undefined) return [];
      const amount = measure.of(turn);
      return amount <= limit
        ? []
        : [{ message: prose`${[measure.words(amount)]}, over the limit of ${limit}`, subject }];
    });
  },
};

function tokensOf({ usage, steps }: Turn): number {
  if (usage !== undefined) return usage.totalTokens;
  // A call that failed has no reply to hold a count. With no model call at all, one may have gone unrecorded.
  const models = steps.filter((step) => step.kind === "model");
  if (models.length > 0 && models.every(({ error }) => error !== undefined)) return 0;
  throw new CannotEvaluate(
    prose`the agent reported no token counts. Include ${"usage"} in its answer or its model's replies, or remove ${"limits.tokens"}.`,
  );
}
