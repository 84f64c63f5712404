import { keyOf, type ReviewJob } from "../jobs/job.ts";
import type { Database } from "./database.ts";

/** Which jobs have reported on a commit. */
export class Checks {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Called before GitHub is told, so "true" proves that the job has made no check run there. */
  async recordFirst(job: ReviewJob, head: string): Promise<boolean> {
    const added = await this.#database.query(
      "insert into checks values ($1, $2, $3, $4::text::jsonb) on conflict do nothing returning key",
      [job.repository.id, head, keyOf(job), JSON.stringify(job)],
    );
    return added.length > 0;
  }

  async jobsFor(repository: number, head: string): Promise<ReviewJob[]> {
    const rows = await this.#database.query<{ job: ReviewJob }>(
      "select job from checks where repository = $1 and head = $2",
      [repository, head],
    );
    return rows.map(({ job }) => job);
  }
}
