import type { Services } from "../services.ts";
import { refOf, type RepositoryRef } from "./job.ts";

export interface SeenRepository {
  id: number;
  full_name: string;
  private: boolean;
  html_url: string;
}

/** Stores what the API has just said of a repository, and gives the name that it has now. */
export async function remember(
  seen: SeenRepository,
  installation: number,
  { repositories, identity }: Services,
): Promise<RepositoryRef> {
  const repository = refOf(seen);
  // Any token can read a public repository, so a late event could bring back one that was removed.
  const owner = (await repositories.has(seen.id, installation))
    ? installation
    : await identity.installationOn(repository);
  await repositories.save({ id: seen.id, installation: owner, fullName: seen.full_name, private: seen.private });
  return repository;
}
