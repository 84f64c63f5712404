import type { ReplyCache } from "../../../src/model/call.ts";
import { baselinesOf, type BaselineStore } from "./baselines.ts";
import type { Database } from "./database.ts";
import { repliesOf } from "./replies.ts";

/** All of one repository's data that an analysis thread can reach. */
export type Store = BaselineStore & ReplyCache;

export function storeOf(database: Database, repository: number): Store {
  return { ...baselinesOf(database, repository), ...repliesOf(database, repository) };
}
