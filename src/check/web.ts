import { unique } from "../common/collections.ts";
import { MAX_URLS_PER_SKILL } from "../common/limits.ts";
import type { Skill, UrlOutcome } from "../skill/skill.ts";
import { webLinksOf } from "../skill/urls.ts";
import type { Probe } from "./host.ts";

const OVER_LIMIT: UrlOutcome = {
  state: "unverified",
  detail: `is past the limit of ${MAX_URLS_PER_SKILL} links for a skill`,
};

export async function attachWebLinks(skill: Skill, probe: Probe): Promise<void> {
  const links = skill.files.flatMap(webLinksOf);
  const allowed = new Set(unique(links.map(({ url }) => url)).slice(0, MAX_URLS_PER_SKILL));
  skill.webLinks = await Promise.all(
    links.map(async (link) => ({ ...link, ...(allowed.has(link.url) ? await probe(link.url) : OVER_LIMIT) })),
  );
}
