import type { Logger } from "pino";
import { messageOf } from "../../../src/common/errors.ts";
import type { Database } from "./database.ts";

const CONNECT_TIMEOUT_MS = 5000;

export async function connect(connectionString: string, log: Logger): Promise<Database> {
  const { Pool } = await import("pg");
  const options = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
  // An idle connection that the server drops is an error event, which would end the process.
  const pool = new Pool(options).on("error", (error) =>
    log.warn({ reason: messageOf(error) }, "Lost a database connection"),
  );
  return {
    query: async (sql, values) => (await pool.query(sql, values)).rows,
    script: (sql) => pool.query(sql),
    queueOptions: options,
    close: () => pool.end(),
  };
}
