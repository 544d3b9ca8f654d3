import { isCommandFile } from "../util/command-files.js";

/** The Action's inputs, and the runner's service tokens. */
const RUNNER_ONLY = /^(INPUT_|ACTIONS_)/i;

interface AgentEnv {
  env: NodeJS.ProcessEnv;
  /** The workflow's own variables that were withheld because they hold the token. */
  withheld: string[];
}

/** The environment of the build, the specs and the agent. It prevents accidents, and is no sandbox. */
export function agentEnv(actionEnv: NodeJS.ProcessEnv, token: string): AgentEnv {
  const env: NodeJS.ProcessEnv = {};
  const withheld: string[] = [];
  for (const [name, value] of Object.entries(actionEnv)) {
    if (RUNNER_ONLY.test(name) || isCommandFile(name, value)) continue;
    if (value?.includes(token)) withheld.push(name);
    else env[name] = value;
  }
  return { env, withheld };
}
