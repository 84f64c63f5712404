import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  lastAtOrBefore
} from "./shared-common-collections.js";

// src/common/lines.ts
var Lines = class {
  #text;
  #starts = [0];
  constructor(text) {
    this.#text = text;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.#starts.push(at + 1);
  }
  /** A final line break starts no further line. */
  get count() {
    return this.#starts.length - Number(this.#starts.at(-1) === this.#text.length);
  }
  /** Counting from 0. */
  indexAt(offset) {
    return lastAtOrBefore(this.#starts, offset, (start) => start);
  }
  /** Without the line break. */
  span(index) {
    const { length } = this.#text;
    return { start: this.#starts[index] ?? length, end: (this.#starts[index + 1] ?? length + 1) - 1 };
  }
  text(index) {
    const { start, end } = this.span(index);
    return this.#text.slice(start, end);
  }
};
function spanAt(spans, offset) {
  const span = spans[lastAtOrBefore(spans, offset, ({ start }) => start)];
  return span && offset < span.end ? span : void 0;
}
function spanOf(match, from = 0) {
  return { start: from + match.index, end: from + match.index + match[0].length };
}

// src/common/paths.ts
function join(folder, path) {
  return folder && path ? `${folder}/${path}` : folder || path;
}
function parentOf(path) {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
function extensionOf(path) {
  const name = nameOf(path);
  const dot = name.lastIndexOf(".");
  return dot > 0 ? name.slice(dot + 1).toLowerCase() : "";
}
function isWithin(path, folder) {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}
function* ancestorsOf(path) {
  for (let folder = path; folder !== ""; ) {
    folder = parentOf(folder);
    yield folder;
  }
}
function relativeTo(folder, path) {
  if (isWithin(path, folder)) return path.slice(folder ? folder.length + 1 : 0);
  return join("..", relativeTo(parentOf(folder), path));
}
function isMarkdown(path) {
  return /\.(?:md|markdown)$/i.test(path);
}

// src/common/limits.ts
var KIB = 1024;
var MIB = 1024 * KIB;
var MAX_FILE_BYTES = 8 * MIB;
var SNIFF_BYTES = 8 * KIB;
var MAX_FRONTMATTER_LENGTH = 64 * KIB;
var MAX_URLS_PER_SKILL = 500;
var MAX_ARCHIVE_BYTES = 100 * MIB;
var MAX_ARCHIVE_ENTRIES = 1e4;
var MAX_REMOTE_BYTES = 256 * MIB;

// src/common/secrets.ts
var FORMATS = {
  "an AWS access key": /A[KS]IA([A-Z2-7]{16})\b/,
  "a GitHub token": /(?:gh[pousr]_|github_pat_)(\w{36,255})/,
  "a GitLab token": /glpat-([\w-]{20,255})/,
  "an Anthropic key": /sk-ant-[a-z]+\d\d-([\w-]{32,255})/,
  "an OpenAI-style key": /sk-(?:proj-|svcacct-|admin-|or-v1-|(?=[A-Za-z\d]{32}))([\w-]{32,255})/,
  "a Slack token": /xox[abprs]-(\d{8,14}-[\w-]{20,255})/,
  "a Slack webhook": /hooks\.slack\.com\/services\/T\w{8,12}\/B\w{8,12}\/(\w{24})/,
  "a Stripe live key": /[rs]k_live_(\w{24,255})/,
  "a Google API key": /AIza([\w-]{35})/,
  "an npm token": /npm_([A-Za-z\d]{36})\b/,
  "a Hugging Face token": /hf_([A-Za-z]{34})\b/,
  "an NVIDIA key": /nvapi-([\w-]{60,255})/,
  "a SendGrid key": /SG\.([\w-]{22}\.[\w-]{43})/,
  "a private key": /BEGIN [A-Z ]{0,12}PRIVATE KEY-----(?:\s|\\n){1,40}([A-Za-z\d+/]{60}[A-Za-z\d+/=\s\\]{0,8000})/
};
var KINDS = Object.keys(FORMATS);
var KNOWN = new RegExp(
  String.raw`\b(?:${Object.values(FORMATS).map(({ source }) => source).join("|")})`,
  "g"
);
var ASSIGNED = /[:=] ?["']?([\w+/-]{24,255}={0,2})(?![\w.(),[])/g;
var SECRET_NAME = /(?:(?:api|access|secret|private)[_-]?key|(?:auth|access|bot|client|_)(?:token|secret)|password)\W*$|^(?:token|secret)["' ]/i;
var PLACEHOLDER = /example|sample|placeholder|dummy|fake|your|redacted|change_?me|test|x{4}|0{5}|12345|abcde|abc123|a1b2c3/i;
var SHOWN_CHARACTERS = 4;
function secretsIn(text) {
  const known = [...text.matchAll(KNOWN)].flatMap((match) => {
    const group = match.findIndex((part, index) => index > 0 && part !== void 0);
    return looksRandom(match[group] ?? "") ? { ...spanOf(match), kind: KINDS[group - 1] } : [];
  });
  const assigned = [...text.matchAll(ASSIGNED)].flatMap((match) => {
    const { end } = spanOf(match);
    const value = match[1] ?? "";
    const start = end - value.length;
    const name = /[\w-]*["']? ?$/.exec(text.slice(Math.max(0, match.index - 40), match.index))?.[0] ?? "";
    const isSecret = SECRET_NAME.test(name) && /\d/.test(value) && looksRandom(value) && switches(value) >= value.length / 3 && !KNOWN_AT_START.test(value);
    return isSecret ? { start, end, kind: void 0 } : [];
  });
  return [...known, ...assigned].toSorted((a, b) => a.start - b.start);
}
var KNOWN_AT_START = new RegExp(`^${KNOWN.source}`);
function maskSecrets(text, secrets = secretsIn(text)) {
  let masked = "";
  for (const { start, end } of secrets) {
    const from = Math.max(masked.length, start + SHOWN_CHARACTERS);
    masked += text.slice(masked.length, from) + text.slice(from, end).replace(/./g, "*");
  }
  return masked + text.slice(masked.length);
}
function looksRandom(value) {
  return !PLACEHOLDER.test(value.slice(0, 80)) && new Set(value).size >= Math.min(12, value.length / 2);
}
function switches(value) {
  return value.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0;
}

// src/tree/tree.ts
var NOT_A_FILE = { bytes: new Uint8Array(), size: 0, error: "not a file" };
function readableLength(size) {
  return size > MAX_FILE_BYTES ? SNIFF_BYTES : size;
}
var decoder = new TextDecoder();
function textOf({ bytes }) {
  const text = decoder.decode(bytes);
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

export {
  Lines,
  spanAt,
  spanOf,
  secretsIn,
  maskSecrets,
  join,
  parentOf,
  nameOf,
  extensionOf,
  isWithin,
  ancestorsOf,
  relativeTo,
  isMarkdown,
  KIB,
  MIB,
  MAX_FILE_BYTES,
  SNIFF_BYTES,
  MAX_FRONTMATTER_LENGTH,
  MAX_URLS_PER_SKILL,
  MAX_ARCHIVE_BYTES,
  MAX_ARCHIVE_ENTRIES,
  MAX_REMOTE_BYTES,
  NOT_A_FILE,
  readableLength,
  textOf
};
