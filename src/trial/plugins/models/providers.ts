import { bypassProxy } from "../../../util/proxy.js";

export type Provider = "openai" | "anthropic";

export interface ProviderSettings {
  /** The official SDKs read the first. LangChain and LiteLLM prefer the others where they are set. */
  urlVariables: string[];
  keyVariable: string;
  home: string;
  /** How the keys of compatible servers start, which are none of this provider's. */
  othersKeys: RegExp;
  /** What the official SDKs expect at the end of a base URL. */
  base: string;
}

export const PROVIDERS: Record<Provider, ProviderSettings> = {
  openai: {
    urlVariables: ["OPENAI_BASE_URL", "OPENAI_API_BASE"],
    keyVariable: "OPENAI_API_KEY",
    home: "https://api.openai.com/v1",
    othersKeys: /^(sk-(or-|ant-|[\da-f]{32}$)|gsk_|xai-|AIza|pplx-|nvapi-|csk-|fw_|hf_|tgp_|gh[ps]_|github_pat_)/,
    base: "/v1",
  },
  anthropic: {
    urlVariables: ["ANTHROPIC_BASE_URL", "ANTHROPIC_API_URL", "ANTHROPIC_API_BASE"],
    keyVariable: "ANTHROPIC_API_KEY",
    home: "https://api.anthropic.com/v1",
    othersKeys: /^(sk-(or-|proj-|[\da-f]{32}$)|xai-|fw_)/,
    base: "",
  },
};

const ROUTE = /^\/([\w-]+)\/(openai(?=\/v1\/)|anthropic)(\/.*)$/;

export interface Route {
  seat: string;
  provider: Provider;
  /** What the client put after its base URL, query included. */
  path: string;
}

/** What points an agent's SDKs at one seat's address at the gateway. */
export function gatewayVariables(address: string, env: NodeJS.ProcessEnv, replaying: boolean): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const [name, { urlVariables, keyVariable, base }] of Object.entries(PROVIDERS)) {
    for (const variable of urlVariables) variables[variable] = `${address}/${name}${base}`;
    // Also where a real key is set: a replay then runs as it does on a fork, and cannot spend money.
    if (replaying) variables[keyVariable] = "placeholder-for-replay";
  }
  return { ...variables, ...bypassProxy(env) };
}

const NO_KEY = "placeholder-for-missing-";

/** For each key that the base's agent had and this one lacks, as on a fork, a word with which an SDK still starts. */
export function placeholdersFor(
  names: readonly string[],
  sources: readonly NodeJS.ProcessEnv[],
): Record<string, string> {
  const missing = names.filter((name) => !sources.some((variables) => variables[name]?.trim()));
  return Object.fromEntries(missing.map((name) => [name, NO_KEY + name]));
}

export function variableOfPlaceholder(key: string): string | undefined {
  return key.startsWith(NO_KEY) ? key.slice(NO_KEY.length) : undefined;
}

export function readRoute(url: string): Route | undefined {
  const [, seat, name, rest] = ROUTE.exec(url) ?? [];
  if (seat === undefined || rest === undefined) return undefined;
  const provider = name as Provider;
  return { seat, provider, path: rest.slice(PROVIDERS[provider].base.length) };
}

/** Anthropic's own SDKs put `/v1` in the path, and the AI SDK expects it in the base URL. */
export function withoutVersion(path: string): string {
  return path.replace(/^\/v1(?=\/)/, "");
}
