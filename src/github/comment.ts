import { UserError } from "../util/errors.js";
import { type Api, request, statusOf } from "./api.js";
import type { PullRequest } from "./event.js";
import { ownLogin } from "./identity.js";
import { commentMarker } from "./names.js";

type CommentOutcome = { kind: "written"; url: string } | { kind: "superseded" };

/** Creates or updates the suite's one comment, unless the pull request has moved on to a newer commit. */
export async function upsertComment(
  api: Api,
  pullRequest: PullRequest,
  suite: string | undefined,
  markdown: string,
): Promise<CommentOutcome> {
  const { repository } = api;
  const { issues, pulls } = api.octokit.rest;
  const marker = commentMarker(suite);
  const body = `${marker}\n${markdown}`;
  try {
    return await request("pull-requests: write", async (): Promise<CommentOutcome> => {
      const id = await findOwnComment(api, pullRequest.number, marker);
      const { data: current } = await pulls.get({ ...repository, pull_number: pullRequest.number });
      if (current.head.sha !== pullRequest.headCommit) return { kind: "superseded" };
      const { data: comment } = await (id === undefined
        ? issues.createComment({ ...repository, issue_number: pullRequest.number, body })
        : issues.updateComment({ ...repository, comment_id: id, body }));
      return { kind: "written", url: comment.html_url };
    });
  } catch (error) {
    if (pullRequest.fromFork && statusOf(error) === 403) {
      throw new UserError('A pull request from a fork gets a read-only token, without "pull-requests: write".');
    }
    throw error;
  }
}

/** Anyone can paste the marker, so the author must be whoever the token stands for. */
async function findOwnComment(api: Api, issue: number, marker: string): Promise<number | undefined> {
  const { octokit, repository } = api;
  const query = { ...repository, issue_number: issue, per_page: 100 };
  let self: string | undefined;
  for await (const { data: comments } of octokit.paginate.iterator(octokit.rest.issues.listComments, query)) {
    for (const { id, body, user } of comments) {
      if (!body?.startsWith(marker)) continue;
      self ??= await ownLogin(api);
      if (user?.login === self) return id;
    }
  }
  return undefined;
}
