export const KIB = 1024;
export const MIB = 1024 * KIB;

/** A larger file is not analysed. */
export const MAX_FILE_BYTES = 8 * MIB;

/** How much of a file is enough to tell text from binary. */
export const SNIFF_BYTES = 8 * KIB;

/** Longer frontmatter is not parsed. */
export const MAX_FRONTMATTER_LENGTH = 64 * KIB;

export const MAX_URLS_PER_SKILL = 500;

/** An archive's size, packed or unpacked. */
export const MAX_ARCHIVE_BYTES = 100 * MIB;
export const MAX_ARCHIVE_ENTRIES = 10_000;

/** What one review may read through GitHub's API. */
export const MAX_REMOTE_BYTES = 256 * MIB;
