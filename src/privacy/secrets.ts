import type { LooseConfig } from "../model/config.js";
import { compileRegex } from "../model/pattern.js";
import { readDotenvFiles } from "./dotenv.js";
import { secretsInVariables } from "./known.js";
import { secrecyOfKey } from "./names.js";
import { createRedactor, type RedactorOptions } from "./redact.js";

/** A `${NAME}` in a header of the config. */
export const HEADER_VARIABLE = /\$\{([A-Za-z_]\w*)\}/g;

export type Secrets = RedactorOptions & { values: string[] };

/** All that counts as secret in a suite. `env` is that of the user's commands, and `dir` is the config's folder. */
export function secretsOf(config: LooseConfig | undefined, env: NodeJS.ProcessEnv, dir = "."): Secrets {
  const headers = [config?.agent, ...(config?.mcp ?? [])].flatMap((peer) =>
    peer && "headers" in peer ? Object.entries(peer.headers) : [],
  );
  const variables = headers.flatMap(([, value]) => [...value.matchAll(HEADER_VARIABLE)].map(([, name = ""]) => name));
  if (config?.judge?.apiKeyEnv) variables.push(config.judge.apiKeyEnv);
  if (config?.user?.apiKeyEnv) variables.push(config.user.apiKeyEnv);
  const written = headers.filter(([name]) => secrecyOfKey(name)).map(([, value]) => value.replace(/^\w+ /, ""));
  return {
    // Our own environment also holds what the agent is denied, such as the Action's token, and may still come by.
    env: { ...process.env, ...env },
    values: [
      ...variables.flatMap((name) => (Object.hasOwn(env, name) ? (env[name] ?? []) : [])),
      ...written.filter((value) => !value.includes("${")),
      ...secretsInDotenvFiles(dir),
    ],
    patterns: config?.redact?.map(compileRegex),
  };
}

export function secretsInDotenvFiles(dir: string): string[] {
  return readDotenvFiles(dir).flatMap((file) => secretsInVariables(file.variables));
}

/** For the entries' last words, when the config may not have been read. */
export function redactMessage(message: string): string {
  return createRedactor(secretsOf(undefined, process.env)).excerpts(message);
}
