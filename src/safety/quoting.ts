const CLOSERS: Record<string, string> = { '"': '"', "'": "'", "`": "`", "“": "”", "‘": "’", "「": "」", "«": "»" };

/** Where the outermost quotation that is open at the end of `before`, and closed in `rest`, began; or -1. */
export function openQuoteIn(before: string, rest: string): number {
  let opened = -1;
  for (let at = 0; at < before.length; at++) {
    const char = before.charAt(at);
    if (char === "\\") at++;
    else if (opened >= 0) {
      const isApostrophe = /^\w['’]\w/.test(before.slice(at - 1, at + 2));
      if (char === CLOSERS[before.charAt(opened)] && !isApostrophe) opened = -1;
    } else if (char in CLOSERS && (char !== "'" || /(?:^|\W)[rfb]?$/.test(before.slice(Math.max(0, at - 2), at))))
      opened = at;
  }
  return opened >= 0 && rest.includes(CLOSERS[before.charAt(opened)] ?? "") ? opened : -1;
}
