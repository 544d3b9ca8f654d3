import { type Api, request } from "./api.js";
import type { PullRequest, Trigger } from "./event.js";

interface OpenPull extends PullRequest {
  baseBranch: string;
}

/** The open pull requests whose head is still what `trigger` tested. For a fork, the event itself names none. */
export async function pullsAtHead({ octokit, repository }: Api, { head }: Trigger): Promise<OpenPull[]> {
  if (head === undefined) return [];
  const query = { ...repository, state: "open" as const, head: `${head.owner}:${head.branch}`, per_page: 100 };
  const pulls = await request("pull-requests: write", () => octokit.paginate(octokit.rest.pulls.list, query));
  return pulls
    .filter((pull) => pull.head.sha === head.commit && pull.head.repo?.id === head.repositoryId)
    .map(({ number, base }) => ({
      number,
      headCommit: head.commit,
      reportedBaseCommit: base.sha,
      baseBranch: base.ref,
      fromFork: head.repositoryId !== base.repo.id,
    }));
}
