import type { getOctokit } from "@actions/github";
import { renderMarkdown, type MarkdownOptions } from "../report/markdown.ts";
import type { Report } from "../report/report.ts";

const MARKER = "<!-- skillgate -->\n";

// GitHub's limit is in characters, and a text has no more of those than bytes.
const MAX_COMMENT_LENGTH = 65_536;

export type Octokit = Pick<ReturnType<typeof getOctokit>, "rest" | "paginate">;

export interface PullRequest {
  owner: string;
  repo: string;
  number: number;
}

export type CommentOutcome = "created" | "updated" | "unchanged" | "not needed" | "superseded";

/** Keeps one comment on a pull request in step with a review. */
export async function syncComment(
  octokit: Octokit,
  { owner, repo, number }: PullRequest,
  report: Report,
  options: MarkdownOptions & { isOurs(login: string): Promise<boolean> },
): Promise<CommentOutcome> {
  const comments = await octokit.paginate(octokit.rest.issues.listComments, {
    owner,
    repo,
    issue_number: number,
    per_page: 100,
  });
  let existing: (typeof comments)[number] | undefined;
  // Anyone can write the marker, so the author is checked too.
  for (const comment of comments.filter(({ body }) => body?.startsWith(MARKER.trim()))) {
    if (!existing && comment.user && (await options.isOurs(comment.user.login))) existing = comment;
  }

  const hasNews = report.skills.length > 0 || report.findings.length > 0 || report.review?.configEdit !== undefined;
  if (!existing && !hasNews) return "not needed";
  const body = MARKER + renderMarkdown(report, { ...options, maxBytes: MAX_COMMENT_LENGTH - MARKER.length });
  if (existing?.body?.trim() === body.trim()) return "unchanged";

  const { data: pull } = await octokit.rest.pulls.get({ owner, repo, pull_number: number });
  if (pull.head.sha !== report.review?.head) return "superseded";

  if (existing) await octokit.rest.issues.updateComment({ owner, repo, comment_id: existing.id, body });
  else await octokit.rest.issues.createComment({ owner, repo, issue_number: number, body });
  return existing ? "updated" : "created";
}
