import { failureOf } from "../github/failure.ts";
import type { Services } from "../services.ts";
import { refOf, type RepositoryJob } from "./job.ts";

/** The event's own list of repositories can be cut short, so they are asked for. */
export async function runInstall(installation: number, { identity, queue }: Services): Promise<void> {
  const octokit = await identity.client(installation);
  for (const repository of await octokit.paginate(octokit.rest.apps.listReposAccessibleToInstallation, {
    per_page: 100,
  })) {
    await queue.add({ kind: "baseline", installation, repository: refOf(repository) });
  }
}

export async function runUninstall(installation: number, { repositories, moments }: Services): Promise<void> {
  await repositories.remove(installation);
  await moments.clear(pauseOf(installation));
}

/** A late event must not delete the history of a repository that has since been added again. */
export async function runRemoval(
  { installation, repository: { id, owner, repo } }: RepositoryJob,
  { identity, repositories }: Services,
): Promise<void> {
  try {
    const { data } = await (await identity.client(installation)).rest.repos.get({ owner, repo });
    if (data.id === id && (await identity.installationOn({ owner, repo })) === installation) return;
  } catch (error) {
    if (failureOf(error).kind !== "gone") throw error;
  }
  await repositories.remove(installation, id);
}

/** The name of the moment until which an installation is rate-limited. */
export function pauseOf(installation: number): string {
  return `pause ${installation}`;
}
