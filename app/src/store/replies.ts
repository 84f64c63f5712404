import type { ReplyCache } from "../../../src/model/call.ts";
import type { Database } from "./database.ts";

/** A model's replies. Each repository has its own, so none can learn or plant another's. */
export function repliesOf(database: Database, repository: number): ReplyCache {
  return {
    async get(key) {
      const [row] = await database.query<{ reply: string }>(
        "update replies set used_at = now() where repository = $1 and key = $2 returning reply",
        [repository, key],
      );
      return row?.reply;
    },
    async set(key, reply) {
      await database.query(
        "insert into replies values ($1, $2, $3) on conflict (repository, key) do update set reply = $3",
        [repository, key, reply],
      );
    },
  };
}
