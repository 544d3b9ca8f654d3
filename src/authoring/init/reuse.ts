// Whether `models: reuse` is safe to turn on unasked.
import { type Git, GitError } from "../../util/git.js";

/** Each reads `OPENAI_BASE_URL` or `ANTHROPIC_BASE_URL`, or a variable that the gateway sets beside them. */
export const SDKS_WITH_BASE_URL = {
  node: [
    "openai",
    "@openai/agents",
    "@anthropic-ai/sdk",
    "@langchain/openai",
    "@langchain/anthropic",
    "@ai-sdk/openai",
    "@ai-sdk/anthropic",
  ],
  python: ["openai", "openai-agents", "anthropic", "langchain-openai", "langchain-anthropic"],
};

export function keysOf(sdks: readonly string[]): string[] {
  return [...new Set(sdks.map((name) => (name.includes("anthropic") ? "ANTHROPIC_API_KEY" : "OPENAI_API_KEY")))];
}

/** Azure's clients read the same variable for another API, and a URL to fall back on is one that the gateway cannot see. */
const ASKS_ELSEWHERE = String.raw`Azure(Chat)?OpenAI|(OPENAI|ANTHROPIC)_(BASE_URL|API_BASE|API_URL)["']?[])]* *(\?\?|\|\||or|,) *["']http`;
const SOURCES = ["js", "mjs", "cjs", "ts", "mts", "cts", "tsx", "py"].map((suffix) => `*.${suffix}`);
const INSTALLED = ["node_modules", "site-packages"].map((folder) => `:!*${folder}/*`);

export async function asksElsewhere(git: Git, inRepository: boolean): Promise<boolean> {
  const where = inRepository ? "--untracked" : "--no-index";
  try {
    await git(".", "grep", where, "-qE", ASKS_ELSEWHERE, "--", ...SOURCES, ...INSTALLED);
    return true;
  } catch (error) {
    // Git fails when it finds nothing.
    if (error instanceof GitError) return false;
    throw error;
  }
}
