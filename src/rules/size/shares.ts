import { sum } from "../../common/collections.ts";
import { code, digits } from "../../common/words.ts";
import type { Skill, SkillFile } from "../../skill/skill.ts";
import type { Problem } from "../rule.ts";
import { isAllowed } from "../structure/layout.ts";

type Share = "references" | "assets" | "scripts" | "other";

type Layout = { "flat-layout": boolean; exclude: string[] };
type Budgets = Layout & Record<"max-file-tokens" | "max-reference-tokens" | "max-other-tokens", number>;

export const DEFAULT_LAYOUT: Layout = { "flat-layout": false, exclude: [] };

export function tokensIn(skill: Skill, share: Share, layout: Layout): number {
  return sum(filesIn(skill, share, layout), ({ name }) => skill.tokens.files.get(name) ?? 0);
}

export function* overBudget(skill: Skill, budgets: Budgets): Generator<Problem> {
  const over = (subject: string, tokens: number, limit: number) =>
    `${subject} ${digits(tokens)} tokens, over ${digits(limit)}`;
  for (const file of filesIn(skill, "references", budgets)) {
    const tokens = skill.tokens.files.get(file.name) ?? 0;
    if (tokens <= budgets["max-file-tokens"]) continue;
    const message = over(`${code(file.name)} is`, tokens, budgets["max-file-tokens"]);
    yield { file, message, help: "Split it by topic, so that an agent loads only the part that it needs." };
  }
  const totals = [
    ["references", "the reference files come to", budgets["max-reference-tokens"]],
    ["other", "the text outside the standard folders comes to", budgets["max-other-tokens"]],
  ] as const;
  for (const [key, subject, limit] of totals) {
    const tokens = tokensIn(skill, key, budgets);
    if (tokens > limit)
      yield {
        key,
        message: over(subject, tokens, limit),
        help: "Cut what an agent knows already, or split the skill.",
      };
  }
}

function filesIn({ files }: Skill, share: Share, layout: Layout): SkillFile[] {
  const shareOf = (name: string) =>
    /^(references|assets|scripts)\//.exec(name)?.[1] ??
    (layout["flat-layout"] && !name.includes("/") ? "references" : "other");
  return files
    .slice(1)
    .filter(({ name }) => shareOf(name) === share && !name.startsWith(".") && !isAllowed(name, layout.exclude));
}
