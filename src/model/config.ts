import type { Fixture } from "./fixture.js";

export const DEFAULT_CONFIG_FILE = "trajectory-eval.yml";
export const DEFAULT_ALPHA = 0.05;
export const RECORDING_SUFFIX = ".recording.json";

export type AgentConfig =
  | {
      kind: "module";
      /** As written, relative to the config's folder. */
      module: string;
      /** A new process for each trial, for a module that keeps state between calls. */
      isolate: boolean;
    }
  | { kind: "command"; command: string }
  | UrlAgentConfig;

export interface UrlAgentConfig {
  kind: "url";
  url: string;
  /** A shell command that runs the server. */
  start?: string;
  readyUrl?: string;
  /** Seconds. */
  startTimeout: number;
  /** As written: `${NAME}` is filled in only when the agent starts. */
  headers: Record<string, string>;
}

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

export interface SpecsConfig {
  run?: string;
  /** Globs. */
  reports: string[];
}

export interface ModelsConfig {
  /** Only the command line can ask for `record`. */
  mode: "replay" | "live" | "record";
  /** Paths in a request's body. */
  ignoreFields: string[];
  /** Regular expressions. */
  ignoreText: string[];
}

/** The config file, with defaults filled in. */
export interface Config {
  build?: string;
  /** Installs dependencies in the scratch worktree of a base commit. Read from the head's config. */
  baseInstall?: string;
  agent: AgentConfig;
  /** Globs. */
  fixtures: string[];
  specs?: SpecsConfig;
  /** Tools with side effects; `*` stands for any text. */
  writes: string[];
  /** A regular expression that marks a tool's result as a failure. */
  toolError?: string;
  /** Regular expressions whose matches are never stored, printed or posted. */
  redact?: string[];
  trials: number;
  /** The most trials that a suspect fixture gets. Default: twice its trials. */
  maxTrials?: number;
  /** With several trials, the highest chance that a change which breaks nothing is blocked. */
  alpha: number;
  retries: number;
  concurrency: number;
  /** Seconds a trial, over all of its turns. */
  timeout: number;
  /** Removing, skipping or loosening a passing fixture blocks. */
  protect?: boolean;
  judge?: JudgeConfig;
  /** `agent.otel`: the agent's OpenTelemetry spans are received. */
  otel?: boolean;
  /** Set when model requests go through the gateway. */
  models?: ModelsConfig;
}

export interface Suite {
  /** The config's folder, absolute. Paths are relative to it, and commands run in it. */
  dir: string;
  config: Config;
  /** Sorted by id; never empty. */
  fixtures: Fixture[];
}
