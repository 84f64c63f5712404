import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  maskSecrets
} from "./shared-tree-tree.js";

// src/common/words.ts
var MAX_QUOTED_LENGTH = 120;
var UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\u200B\u2060-\u2064\uFEFF\u{E0000}-\u{E007F}]/gu;
function printable(text) {
  return text.replace(UNPRINTABLE, (char) => char === "	" || char === "\n" ? " " : "\uFFFD").replaceAll("##[", "##\uFF3B");
}
function shorten(text, length) {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026`;
}
function code(text) {
  return `\`${printable(shorten(maskSecrets(text), MAX_QUOTED_LENGTH)).replaceAll("`", "'") || " "}\``;
}
function digits(value) {
  return String(value).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
function count(amount, noun, plural = `${noun}s`) {
  return `${digits(amount)} ${amount === 1 ? noun : plural}`;
}
function listed(items, conjunction = "and") {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
function characters(text) {
  return text.length - (text.match(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g)?.length ?? 0);
}

export {
  printable,
  shorten,
  code,
  digits,
  count,
  listed,
  characters
};
