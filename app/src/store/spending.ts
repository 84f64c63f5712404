import type { Database } from "./database.ts";

/**
 * Sets money aside from today's budget, or gives undefined if too little is left. The result returns what was not spent.
 * A run that dies never does, and so counts in full.
 */
export async function reserve(database: Database, amount: number, dailyBudget: number) {
  const [row] = await database.query<{ day: string }>(
    `insert into spending select current_date, $1::float8 where $1::float8 <= $2::float8
     on conflict (day) do update set usd = spending.usd + $1 where spending.usd + $1 <= $2
     returning day::text`,
    [amount, dailyBudget],
  );
  return (
    row &&
    ((spent: number) =>
      database.query("update spending set usd = usd - $1 where day = $2::date", [amount - spent, row.day]))
  );
}
