import { SkillgateError } from "../../../src/common/errors.ts";
import type { Database } from "./database.ts";

/** Add to the end, and never edit one that was released. */
const MIGRATIONS = [
  `create table repositories (
     id bigint primary key,
     installation bigint not null,
     full_name text not null,
     private boolean not null,
     -- When GitHub last confirmed that it is public.
     confirmed_at timestamptz not null default now(),
     -- The commit that the history has reached.
     head text
   );
   create index on repositories (installation);
   create index on repositories (lower(full_name));

   -- One skill's result, stored once however many commits share it.
   create table results (
     repository bigint references repositories on delete cascade,
     digest text,
     judgement text not null,
     used_at timestamptz not null default now(),
     primary key (repository, digest)
   );
   create table baselines (
     repository bigint references repositories on delete cascade,
     commit text,
     -- The engine's build and the configuration.
     fingerprint text,
     skills text not null,
     created_at timestamptz not null default now(),
     primary key (repository, commit, fingerprint)
   );
   -- A row whenever a skill's path or figures change. A lineage is one skill, through its renames.
   create table history (
     id bigint generated always as identity primary key,
     repository bigint not null references repositories on delete cascade,
     lineage integer not null,
     commit text not null,
     at timestamptz not null,
     path text not null,
     name text not null,
     score integer,
     tokens integer not null
   );
   create index on history (repository, lineage, id);
   -- What a check run was for. GitHub does not say, when a fork's is re-run.
   create table checks (
     repository bigint references repositories on delete cascade,
     head text,
     key text,
     job jsonb not null,
     created_at timestamptz not null default now(),
     primary key (repository, head, key)
   );
   -- Times to remember: when a rate limit ends, and when deliveries were last looked through.
   create table moments (name text primary key, at timestamptz not null);`,

  `create table replies (
     repository bigint references repositories on delete cascade,
     key text,
     reply text not null,
     used_at timestamptz not null default now(),
     primary key (repository, key)
   );
   -- What models have cost, with what is set aside for runs under way.
   create table spending (day date primary key, usd float8 not null);`,
];

/** Replicas that start together take turns on a lock, and each step is one transaction. */
export async function migrate(database: Database): Promise<void> {
  const locked = (sql: string) => database.script(`select pg_advisory_xact_lock(hashtext('skillgate')); ${sql}`);
  await locked("create table if not exists migrations (version integer primary key)");
  const [latest] = await database.query<{ version: number | null }>("select max(version) as version from migrations");
  if ((latest?.version ?? 0) > MIGRATIONS.length)
    throw new SkillgateError("this database was written by a newer version of skillgate");

  for (const [index, sql] of MIGRATIONS.entries()) {
    await locked(`do $$ begin
      if not exists (select from migrations where version = ${index + 1}) then
        ${sql}
        insert into migrations values (${index + 1});
      end if;
    end $$`);
  }
}
