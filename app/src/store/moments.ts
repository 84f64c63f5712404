import type { Database } from "./database.ts";

/** Named times that all replicas share. */
export class Moments {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async get(name: string): Promise<Date | undefined> {
    const [row] = await this.#database.query<{ at: Date }>("select at from moments where name = $1", [name]);
    return row?.at;
  }

  async set(name: string, at: Date): Promise<void> {
    await this.#database.query("insert into moments values ($1, $2) on conflict (name) do update set at = $2", [
      name,
      at,
    ]);
  }

  async clear(name: string): Promise<void> {
    await this.#database.query("delete from moments where name = $1", [name]);
  }
}
