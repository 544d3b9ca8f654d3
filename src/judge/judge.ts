import { createHash } from "node:crypto";
import { keysOfFinding } from "../checks/expectations.js";
import { judge } from "../checks/judge.js";
import type { JudgeConfig } from "../model/config.js";
import type { Expect, Scenario } from "../model/fixture.js";
import type { Usage } from "../model/trajectory.js";
import type { GradedTrial, Judgement } from "../model/trial.js";
import { type Failure, passed, type Trial } from "../model/trial.js";
import { LIMITS } from "../util/limits.js";
import { type Prose, prose } from "../util/prose.js";
import { clip } from "../util/text.js";
import { type Ask, type ClientContext, createClient } from "./client.js";
import type { Case } from "./evaluator.js";
import { NotJudged } from "./not-judged.js";
import { transcriptOf } from "./transcript.js";

/**
 * Adds the judge's word to a graded trial. A trial that has already failed is returned as it is, and sent nowhere.
 * A `known` judgement of the very same case is reused.
 */
export type Judge = (scenario: Scenario, trial: Trial, known?: readonly Judgement[]) => Promise<GradedTrial>;

const MAX_REASONING = 4000;

export function createJudge(config: JudgeConfig, context: ClientContext): Judge {
  const ask = createClient(config, context);
  const { blocking } = config;
  const model = `${config.provider}:${config.model}`;
  return async (scenario, trial, known = []) => {
    if (!passed(trial)) return trial;
    const judgements: Judgement[] = [];
    const rubrics: string[] = [];
    for (const { expect, turn } of blocksOf(scenario)) {
      if (expect?.judge === undefined) continue;
      const messages = transcriptOf(scenario, turn === undefined ? trial.turns : trial.turns.slice(0, turn + 1));
      const task = turn ? `Grade turn ${turn + 1} alone. Earlier turns are context.` : "Grade the whole run.";
      const subject = { messages, rubric: expect.judge, task };
      const shown = createHash("sha256")
        .update(JSON.stringify([model, subject]))
        .digest("hex")
        .slice(0, 32);
      const earlier = known.find((judgement) => judgement.shown === shown);
      const outcome = earlier ? { verdict: earlier.verdict, reason: earlier.reason } : await decide(subject, ask);
      rubrics.push(expect.judge);
      judgements.push({ model, blocking, ...outcome, shown, turn, line: expect.lines?.judge });
    }
    if (judgements.length === 0) return trial;
    return { ...trial, judgements, ...(blocking ? consequencesOf(judgements, rubrics) : {}) };
  };
}

function blocksOf({ turns, expect }: Scenario): { expect?: Expect; turn?: number }[] {
  return [...turns.map(({ expect }, turn) => (turns.length > 1 ? { expect, turn } : { expect })), { expect }];
}

async function decide(subject: Case, ask: Ask): Promise<Pick<Judgement, "verdict" | "reason" | "usage">> {
  const { scoreCase } = await import("./evaluator.js");
  // A malformed reply costs tokens too.
  let usage: Usage | undefined;
  try {
    const { score, reasoning } = await scoreCase(subject, async (question) => {
      if (question.user.length > LIMITS.judgeCharacters) throw new NotJudged(tooLong(question.user.length));
      const answer = await ask(question);
      usage = answer.usage;
      return answer;
    });
    return { verdict: score ? "pass" : "fail", reason: [clip(withoutFormula(reasoning), MAX_REASONING)], usage };
  } catch (error) {
    if (!(error instanceof NotJudged)) throw error;
    return { verdict: "not-judged", reason: error.reason, usage };
  }
}

function tooLong(length: number): Prose {
  return prose`the trial comes to ${length} characters, past the limit of ${LIMITS.judgeCharacters}. Mock the tools with the longest results`;
}

/** agentevals makes the model end with a sentence that only repeats the score. */
function withoutFormula(reasoning: string): string {
  return reasoning.replace(/Thus, the score should be:? \w+\.?\s*$/i, "").trim() || reasoning;
}

function consequencesOf(
  judgements: readonly Judgement[],
  rubrics: readonly string[],
): Pick<Trial, "error" | "failures"> {
  const missing = judgements.find(({ verdict }) => verdict === "not-judged");
  if (missing) return { error: prose`not judged: ${missing.reason}`, failures: [] };
  const failures = judgements.flatMap(({ verdict, reason, turn, line }, at): Failure[] => {
    const keys = keysOfFinding(judge, rubrics[at], 0, { subject: String(turn) });
    return verdict === "fail"
      ? [{ check: "judge", message: prose`the judge finds the rubric not met: ${reason}`, keys, turn, line }]
      : [];
  });
  return { failures };
}
