import { info, warning } from "@actions/core";
import { getOctokit } from "@actions/github";
import { lazy } from "../common/collections.ts";
import { messageOf, statusOf } from "../common/errors.ts";
import { code } from "../common/words.ts";
import { draftComment, syncComment } from "../github/comment.ts";
import type { MarkdownOptions } from "../report/markdown.ts";
import type { Report } from "../report/report.ts";

const WORKFLOW_BOT = "github-actions[bot]";

/** Posts the sticky comment. Returns why it could not, which never changes the verdict. */
export async function postComment(
  report: Report,
  number: number,
  token: string,
  options: MarkdownOptions,
): Promise<string | undefined> {
  try {
    const octokit = getOctokit(token);
    const [owner = "", repo = ""] = (process.env.GITHUB_REPOSITORY ?? "").split("/");
    // Unlike GET /user, this answers for personal and app tokens alike.
    const viewer = lazy(() =>
      octokit.graphql<{ viewer: { login: string } }>("{ viewer { login } }").catch(() => undefined),
    );
    const isOurs = async (login: string) => login === WORKFLOW_BOT || login === (await viewer())?.viewer.login;
    info(`Comment: ${await syncComment(octokit, { owner, repo, number }, draftComment(report, options), isOurs)}.`);
    return undefined;
  } catch (error) {
    const reason = isRefusal(error)
      ? "No comment was posted: the token lacks `pull-requests: write`. Pull requests from forks never have it."
      : `No comment was posted: ${code(messageOf(error))}.`;
    warning(reason);
    return reason;
  }
}

function isRefusal(error: unknown): boolean {
  const status = statusOf(error);
  return (status === 403 || status === 404) && !/rate limit/i.test(messageOf(error));
}
