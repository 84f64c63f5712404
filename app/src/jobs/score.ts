import { clientFor } from "../../../src/github/client.ts";
import type { Services } from "../services.ts";
import { reserve } from "../store/spending.ts";
import type { ScoreJob } from "./job.ts";
import { runReview } from "./review.ts";

/** Reviews with the model, for someone who may write to the repository and at the commit whose estimate they saw. */
export async function runScore({ login, head, ...job }: ScoreJob, attempt: number, services: Services): Promise<void> {
  const { settings, identity, database, log } = services;
  if (!settings.model) return;
  const { owner, repo } = job.repository;
  const { repos, pulls } = clientFor(await identity.credentials(job.installation)).rest;
  const [{ data: access }, { data: pull }] = await Promise.all([
    repos.getCollaboratorPermissionLevel({ owner, repo, username: login }),
    pulls.get({ owner, repo, pull_number: job.number }),
  ]);
  if (!["admin", "write"].includes(access.permission) || pull.head.sha !== head)
    return log.info(
      { login, permission: access.permission },
      "No model was run: no write access, or the head has moved",
    );

  const settle = await reserve(database, settings.model.budget, settings.model.dailyBudget);
  const spent = await runReview(
    { ...job, kind: "pull-request" },
    attempt,
    services,
    settle ? { granted: head } : "denied",
  );
  if (spent !== undefined) await settle?.(spent);
}
