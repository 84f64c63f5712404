import type { RuleSetting, RuleSettings } from "./config.ts";

export const PROFILE_NAMES = ["recommended", "spec", "strict", "skillspec"] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

const at = (severity: RuleSetting["severity"], ids: string): RuleSettings =>
  Object.fromEntries(
    ids
      .trim()
      .split(/\s+/)
      .map((id) => [id, { severity }]),
  );

/** How each profile differs from the rules' own defaults. */
export const PROFILES: Record<ProfileName, RuleSettings> = {
  recommended: {},

  /** The open specification to the letter. It has no rule about the body, so only safety errors block there. */
  spec: {
    ...at("error", "byte-order-mark non-standard-field"),
    ...at("warning", "broken-link missing-file broken-symlink tools-list"),
    ...at("off", "orphan-file description-too-short description-too-broad keyword-stuffing token-budget"),
    "metadata-type": { severity: "error", options: { allow: [] } },
  },

  /** skill-validator's and SkillCI's house rules. */
  strict: {
    ...at(
      "error",
      "byte-order-mark unresolved-path link-leaves-skill link-leaves-repository unclosed-fence token-limit skill-ratio",
    ),
    ...at(
      "warning",
      `non-standard-field extraneous-file unknown-folder nested-folder nested-skill token-budget keyword-stuffing
      description-too-long description-markup sample-link risky-command sensitive-path dynamic-execution`,
    ),
    "name-format": { options: { "ascii-only": true } },
    "metadata-type": { severity: "error", options: { allow: [] } },
    "description-too-short": { options: { "min-words": 8 } },
    "orphan-file": { options: { everywhere: true } },
  },

  /** SkillSpec 1.0: what it says must be is an error, and what a level needs is a warning. */
  skillspec: {
    ...at(
      "error",
      "duplicate-name empty-body template-leftover execution-block semver-version spdx-license possible-credential",
    ),
    ...at(
      "warning",
      `three-part-description missing-section asks-for-inputs script-dependency undisclosed-endpoint surprise-write
      dynamic-execution asks-for-secrets encoded-blob`,
    ),
    ...at("off", "metadata-type orphan-file"),
    "name-format": { options: { "ascii-only": true } },
    "non-standard-field": { options: { allow: ["version", "inputs"] } },
  },
};
