import type * as z from "zod";
import type { configSchema, modelsSettings } from "./config.schema.js";
import type { CallPattern, Fixture, Rule, Scenario } from "./fixture.js";

export const DEFAULT_CONFIG_FILE = "trajectory-eval.yml";
/** The names under which a config is found without being named. */
export const CONFIG_FILES: readonly string[] = [DEFAULT_CONFIG_FILE, "trajectory-eval.yaml"];
export const DEFAULT_ALPHA = 0.05;
export const RECORDING_SUFFIX = ".recording.json";

/** The paths that are one config, since a change of its suffix makes no other suite of it. The given one is first. */
export function spellingsOf(configFile: string): string[] {
  const name = CONFIG_FILES.find((file) => configFile.split(/[\\/]/).at(-1) === file);
  const others = name ? CONFIG_FILES.filter((file) => file !== name) : [];
  return [configFile, ...others.map((file) => configFile.slice(0, -(name?.length ?? 0)) + file)];
}

type Written = z.infer<typeof configSchema>;

export type AgentConfig =
  | {
      kind: "module";
      /** As written, relative to the config's folder. */
      module: string;
      /** A new process for each trial, for a module that keeps state between calls. */
      isolate: boolean;
    }
  | { kind: "python"; python: string; interpreter: string; isolate: boolean }
  | { kind: "command"; command: string }
  | UrlAgentConfig;

/** Its `headers` are as written: `${NAME}` is filled in only when the agent starts. */
export type UrlAgentConfig = { kind: "url" } & Pick<Written["agent"], "start" | "readyUrl"> &
  Required<Pick<Written["agent"], "url" | "startTimeout" | "headers">>;

export const JUDGE_PROVIDERS = ["openai", "anthropic"] as const;
export type JudgeProvider = (typeof JUDGE_PROVIDERS)[number];

/** Its `model` is the name that the provider knows it by. */
export type ModelConfig = NonNullable<Written["user"]> & { provider: JudgeProvider };
export type JudgeConfig = ModelConfig & NonNullable<Written["judge"]>;

/** Only the command line can ask for `record`. */
export type ModelsConfig = Omit<z.infer<typeof modelsSettings>, "mode"> & {
  mode: "replay" | "reuse" | "live" | "record";
};

/** What a fixture sends unless it has its own. */
export type Defaults = Pick<Scenario, "now" | "state" | "mocks">;

/** `where` is its file, line and key, for messages. Its `headers` are as written. */
export type McpServerConfig = { name: string; where: string } & (
  | { command: string }
  | { url: string; headers: Record<string, string> }
);

/** The config file, with defaults filled in. */
export interface Config
  extends Omit<
    Written,
    "$schema" | "rules" | "agent" | "fixtures" | "specs" | "judge" | "user" | "models" | "mcp" | "writes"
  > {
  agent: AgentConfig;
  defaults?: Defaults;
  /** Globs. */
  fixtures: string[];
  writes: string[];
  /** `writes` as entries, if there are any. */
  writeEntries?: CallPattern[];
  specs?: { run?: string; reports: string[] };
  rules?: Rule[];
  judge?: JudgeConfig;
  user?: ModelConfig;
  /** `agent.otel`: the agent's OpenTelemetry spans are received. */
  otel?: boolean;
  /** Set when model requests go through the gateway. */
  models?: ModelsConfig;
  /** Never empty. */
  mcp?: McpServerConfig[];
}

/** For the commands that read traces, and so need no agent. */
export type LooseConfig = Omit<Config, "agent"> & Partial<Pick<Config, "agent">>;

export interface Suite {
  /** The config's folder, absolute. Paths are relative to it, and commands run in it. */
  dir: string;
  config: Config;
  /** Sorted by id; never empty. */
  fixtures: Fixture[];
}
