import { invalidConfig } from "./config/invalid-config.ts";
import { invalidSuppression } from "./config/invalid-suppression.ts";
import { fieldTooLong } from "./frontmatter/field-too-long.ts";
import { fieldType } from "./frontmatter/field-type.ts";
import { metadataType } from "./frontmatter/metadata-type.ts";
import { nameFormat } from "./frontmatter/name-format.ts";
import { nameMismatch } from "./frontmatter/name-mismatch.ts";
import { truncatedValue } from "./frontmatter/truncated-value.ts";
import { brokenSymlink } from "./loading/broken-symlink.ts";
import { byteOrderMark } from "./loading/byte-order-mark.ts";
import { invalidYaml } from "./loading/invalid-yaml.ts";
import { manifestCase } from "./loading/manifest-case.ts";
import { missingFrontmatter } from "./loading/missing-frontmatter.ts";
import { requiredField } from "./loading/required-field.ts";
import { unreadableManifest } from "./loading/unreadable-manifest.ts";
import { nestedFence } from "./markdown/nested-fence.ts";
import { unclosedFence } from "./markdown/unclosed-fence.ts";
import { brokenAnchor } from "./references/broken-anchor.ts";
import { brokenLink } from "./references/broken-link.ts";
import { linkLeavesRepository } from "./references/link-leaves-repository.ts";
import { linkLeavesSkill } from "./references/link-leaves-skill.ts";
import { sampleLink } from "./references/sample-link.ts";
import { bodyBudget } from "./size/body-budget.ts";
import type { Rule } from "./rule.ts";

const suppressible: Rule[] = [
  brokenSymlink,
  byteOrderMark,
  invalidYaml,
  manifestCase,
  missingFrontmatter,
  requiredField,
  unreadableManifest,
  fieldTooLong,
  fieldType,
  metadataType,
  nameFormat,
  nameMismatch,
  truncatedValue,
  brokenAnchor,
  brokenLink,
  linkLeavesRepository,
  linkLeavesSkill,
  sampleLink,
  nestedFence,
  unclosedFence,
  bodyBudget,
  invalidConfig,
];

export const RULES: readonly Rule[] = [...suppressible, invalidSuppression(suppressible)];
