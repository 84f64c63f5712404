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
  { repositories }: Services,
): Promise<RepositoryRef> {
  await repositories.save({ id: seen.id, installation, fullName: seen.full_name, private: seen.private });
  return refOf(seen);
}
