const PLACEHOLDER_WORDS =
  /(?:^|\/)(?:(?:path|link)[/_-]to|your|my|some|foo|bar|baz|(?:file|script|skill)[_-]?name|placeholder)(?=[/_.-]|$)/i;
const PLACEHOLDER_LETTERS = /(?<![a-z])(?:x{3,}|n{3,}|y{4})(?![a-z])|[[\]]/i;

export function isPlaceholderPath(written: string): boolean {
  return PLACEHOLDER_WORDS.test(written) || PLACEHOLDER_LETTERS.test(written) || /[a-z_-][NX]\./.test(written);
}
