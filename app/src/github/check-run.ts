import type { Octokit, Repository } from "../../../src/github/octokit.ts";
import type { CheckDraft } from "./check-draft.ts";

/** Branch protection knows the check by this. */
const CHECK_NAME = "skillgate";
const ANNOTATIONS_PER_REQUEST = 50;

interface Target extends Repository {
  head: string;
  appId: number;
  /** Known to have no run of ours, which saves looking. */
  isFresh: boolean;
}

/**
 * Brings a commit's check run to say what the draft says, from wherever an earlier try stopped.
 * GitHub appends annotations, so it goes on from the number that the run has.
 */
export async function publishCheck(
  octokit: Octokit,
  { owner, repo, head, appId, isFresh }: Target,
  draft: CheckDraft,
): Promise<void> {
  const { checks } = octokit.rest;
  const listed = isFresh
    ? undefined
    : await checks.listForRef({ owner, repo, ref: head, check_name: CHECK_NAME, app_id: appId, filter: "latest" });
  const [latest] = (listed?.data.check_runs ?? []).toSorted((a, b) => b.id - a.id);
  const resumed = latest?.external_id === draft.digest ? latest : undefined;

  let id = resumed?.id;
  let sent = resumed?.output.annotations_count ?? 0;
  // A complete run is still written once, because a re-run leaves its suite waiting for an update.
  do {
    const annotations = draft.annotations.slice(sent, sent + ANNOTATIONS_PER_REQUEST);
    sent += annotations.length;
    const state =
      sent >= draft.annotations.length
        ? ({ status: "completed", conclusion: draft.conclusion } as const)
        : ({ status: "in_progress" } as const);
    const run = {
      owner,
      repo,
      ...state,
      actions: draft.actions,
      output: { title: draft.title, summary: draft.summary, annotations },
    };
    if (id === undefined)
      ({ id } = (await checks.create({ ...run, name: CHECK_NAME, head_sha: head, external_id: draft.digest })).data);
    else await checks.update({ ...run, check_run_id: id });
  } while (sent < draft.annotations.length);
}
