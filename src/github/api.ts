import { setTimeout as sleep } from "node:timers/promises";
import { getOctokit } from "@actions/github";
import { messageOf, UserError } from "../util/errors.js";
import { clip } from "../util/text.js";

const ATTEMPTS = 3;
const LONGEST_WAIT_SECONDS = 60;
const TIMEOUT_SECONDS = 30;

type Permission = "actions: read" | "contents: read" | "pull-requests: write";

export interface Api {
  octokit: ReturnType<typeof getOctokit>;
  repository: { owner: string; repo: string };
  token: string;
}

export function connect(token: string, repository: Api["repository"]): Api {
  const octokit = getOctokit(token, { userAgent: "trajectory-eval" });
  octokit.hook.before("request", (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) };
  });
  octokit.hook.after("request", ({ status, data }) => {
    // Octokit hands over a body that was cut off as text, which its paging would take for an empty list.
    if (status !== 204 && typeof data === "string") {
      throw Object.assign(new Error("the answer was cut off, or is not JSON"), { status: 500 });
    }
  });
  return { octokit, repository, token };
}

/** A request that failed for good. The message is whole sentences, with the remedy. */
class GitHubError extends UserError {
  constructor(
    message: string,
    readonly status: number | undefined,
  ) {
    super(message);
  }
}

/** The part of Octokit's errors that matters here. A network failure has status 500 and no response. */
interface Failure {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof Error ? (error as Failure).status : undefined;
}

/**
 * Runs `work`, again after an outage or a rate limit. The whole of `work` is repeated, rather than the one request,
 * so that a write can first look whether its last attempt went through after all.
 */
export async function request<Result>(needs: Permission, work: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Error) || error instanceof UserError) throw error;
      const seconds = secondsBeforeRetry(error, attempt, Date.now());
      if (seconds === undefined) throw new GitHubError(explain(error, needs), statusOf(error));
      await sleep(seconds * 1000);
    }
  }
}

/** Nothing if another attempt is pointless, or too far off. */
export function secondsBeforeRetry(error: Error & Failure, attempt: number, now: number): number | undefined {
  if (attempt >= ATTEMPTS) return undefined;
  if (!isRateLimit(error)) return (error.status ?? 0) >= 500 ? attempt : undefined;
  const headers = error.response?.headers ?? {};
  const untilReset = Math.max(1, Number(headers["x-ratelimit-reset"]) - now / 1000);
  const seconds = Number(
    headers["retry-after"] ?? (headers["x-ratelimit-remaining"] === "0" ? untilReset : LONGEST_WAIT_SECONDS),
  );
  return seconds <= LONGEST_WAIT_SECONDS ? seconds : undefined;
}

export function isRateLimit({ status, response, message }: Error & Failure): boolean {
  if (status !== 403) return status === 429;
  const headers = response?.headers ?? {};
  return "retry-after" in headers || headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(message);
}

function explain(error: Error & Failure, needs: Permission): string {
  if (isRateLimit(error)) return "The token has reached GitHub's rate limit. Run the job again later.";
  if (error.status === 401) return 'GitHub does not accept the token. Check the "token" input.';
  const said = clip(messageOf(error).replace(/ - https?:\S+$/, ""), 200);
  if (error.status === 403) {
    // A locked conversation or an IP allow list is refused in the same way, and no permission helps.
    return /not accessible/i.test(said)
      ? `GitHub refused the token. Add "${needs}" to the job's permissions.`
      : `GitHub refused the request (${said}). It needs "${needs}".`;
  }
  // GitHub hides a private repository from a token that cannot read it.
  if (error.status === 404) return `GitHub answered 404 (${said}). Check that the token has "${needs}" here.`;
  const status = error.response ? ` with status ${error.status}` : "";
  return `The request to GitHub failed${status} (${said}). Run the job again.`;
}
