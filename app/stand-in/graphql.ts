import { Refusal, type Repo } from "./state.ts";

const MAX_ALIASES = 250;
const MAX_TEXT_BYTES = 512_000;

/** The one kind of query that is sent: many blobs' text, under aliases. */
export async function answerBlobQuery(repo: Repo, query: string): Promise<unknown> {
  const asked = [...query.matchAll(/(\w+): object\(oid: "(\w+)"\) \{ \.\.\. on Blob \{ text \} \}/g)];
  if (asked.length === 0 || asked.length > MAX_ALIASES) throw new Refusal(422, "The stand-in does not take this query");
  const blobs = await repo.objects.blobs(asked.map(([, , id = ""]) => id));
  const textOf = (bytes: Uint8Array = Uint8Array.of(0)) =>
    bytes.includes(0) ? null : new TextDecoder().decode(bytes.subarray(0, MAX_TEXT_BYTES));
  return {
    data: {
      repository: Object.fromEntries(asked.map(([, alias, id = ""]) => [alias, { text: textOf(blobs.get(id)) }])),
    },
  };
}
