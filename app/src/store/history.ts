import type { Database } from "./database.ts";

export interface Figures {
  path: string;
  name: string;
  /** Null once the skill is removed. */
  score: number | null;
  tokens: number;
}

export interface Point extends Figures {
  lineage: number;
  commit: string;
  at: Date;
}

export interface Snapshot {
  commit: string;
  at: string;
  skills: (Figures & { renamedFrom?: string | undefined })[];
}

const COLUMNS = "lineage, commit, at, path, name, score, tokens";

/** The skills of a repository's default branch over time. */
export class History {
  readonly #database: Database;
  readonly #repository: number;

  constructor(database: Database, repository: number) {
    this.#database = database;
    this.#repository = repository;
  }

  async head(): Promise<string | undefined> {
    const [row] = await this.#database.query<{ head: string | null }>("select head from repositories where id = $1", [
      this.#repository,
    ]);
    return row?.head ?? undefined;
  }

  /** Oldest first. */
  points(): Promise<Point[]> {
    return this.#database.query(`select ${COLUMNS} from history where repository = $1 order by id`, [this.#repository]);
  }

  /** Each lineage's last point, the removed ones included. */
  latest(): Promise<Point[]> {
    return this.#database.query(
      `select distinct on (lineage) ${COLUMNS} from history where repository = $1 order by lineage, id desc`,
      [this.#repository],
    );
  }

  /** Adds what differs from the last points, in one statement, and only if the head is still `from`. */
  async extend(from: string | undefined, { commit, at, skills }: Snapshot): Promise<void> {
    const latest = await this.latest();
    const left = new Map(latest.filter(({ score }) => score !== null).map((point) => [point.path, point]));
    let nextLineage = (latest.at(-1)?.lineage ?? 0) + 1;

    const changed = skills.flatMap(({ renamedFrom, ...figures }) => {
      const last = left.get(renamedFrom ?? figures.path);
      left.delete(renamedFrom ?? figures.path);
      const isSame =
        last && (["path", "name", "score", "tokens"] as const).every((field) => last[field] === figures[field]);
      return isSame ? [] : { ...figures, lineage: last?.lineage ?? nextLineage++ };
    });
    const removed = [...left.values()].map((point) => ({ ...point, score: null, tokens: 0 }));
    await this.#database.query(
      `with moved as (update repositories set head = $2 where id = $1 and head is not distinct from $3 returning id)
       insert into history (repository, ${COLUMNS})
       select id, lineage, $2, $4, path, name, score, tokens
       from moved, json_to_recordset($5::text::json) as point (lineage integer, path text, name text, score integer, tokens integer)`,
      [this.#repository, commit, from ?? null, at, JSON.stringify([...changed, ...removed])],
    );
  }
}
