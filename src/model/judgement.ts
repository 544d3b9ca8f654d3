import type { Prose } from "../util/prose.js";
import type { Usage } from "./trajectory.js";

export const JUDGE_PROVIDERS = ["openai", "anthropic"] as const;
export type JudgeProvider = (typeof JUDGE_PROVIDERS)[number];

export interface JudgeConfig {
  provider: JudgeProvider;
  /** The name that the provider knows it by. */
  model: string;
  blocking: boolean;
  baseUrl?: string;
  /** The variable that holds the key; `false` for a server that needs none. */
  apiKeyEnv?: string | false;
  /** Seconds for one request. */
  timeout: number;
}

export const JUDGE_VERDICTS = ["pass", "fail", "not-judged"] as const;

/** What the model judge made of one rubric in one trial. */
export interface Judgement {
  /** As in the config: `openai:gpt-5-mini`. */
  model: string;
  blocking: boolean;
  verdict: (typeof JUDGE_VERDICTS)[number];
  /** The judge's reasoning, or why there is no verdict. */
  reason: Prose;
  /** The judge's own, which no limit or metric of the agent counts. */
  usage?: Usage;
  /** From 0. Set only for the rubric of one turn among several. */
  turn?: number;
  /** The line of the rubric in the fixture's file. */
  line?: number;
}
