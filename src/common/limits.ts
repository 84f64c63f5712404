export const KIB = 1024;
export const MIB = 1024 * KIB;

/** A larger file is not analysed. */
export const MAX_FILE_BYTES = 8 * MIB;

/** How much of a file is enough to tell text from binary. */
export const SNIFF_BYTES = 8 * KIB;

/** Past this, one finding stands for the rest of a rule's findings in a skill. */
export const MAX_FINDINGS_PER_RULE = 200;

/** Longer frontmatter is not parsed. */
export const MAX_FRONTMATTER_LENGTH = 64 * KIB;
