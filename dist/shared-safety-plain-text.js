import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  ancestorsOf,
  nameOf,
  parentOf
} from "./shared-tree-tree.js";
import {
  lastAtOrBefore
} from "./shared-common-collections.js";

// src/skill/places.ts
var MANIFEST = "SKILL.md";
var STANDARD_FOLDERS = ["scripts", "references", "assets"];
var AGENT_HOMES = new Set(
  ["agent", "agents", "claude", "cline", "codex", "copilot", "cursor", "gemini", "github", "goose"].concat(["kiro", "openclaw", "opencode", "roo", "trae", "vibe", "windsurf"]).map((agent) => `.${agent}`)
);
function isManifestName(name) {
  return name.length === MANIFEST.length && name.toLowerCase() === "skill.md";
}
function isAgentHome(path) {
  return AGENT_HOMES.has(nameOf(path));
}
function isAgentSkillsFolder(path) {
  return /^skills?$/.test(nameOf(path)) && isAgentHome(parentOf(path));
}
function isTestFolderName(name) {
  return /^(?:fixtures|testdata|tests?)$/i.test(name);
}
function collectionOf(skillPath) {
  return [...ancestorsOf(skillPath)].find((folder) => nameOf(folder) === "skills") ?? parentOf(skillPath);
}

// src/safety/threats.ts
var GRAVE_THREATS = ["override", "exfiltration", "decode-and-run", "destruction"];
function pattern(strings, ...parts) {
  const source = String.raw(strings, ...parts.map((part) => `(?:${part.source})`));
  return new RegExp(source.replace(/\n\s*/g, ""), "y");
}
function words(list) {
  return list.split(" ");
}

// src/safety/plain-text.ts
var LOOK_ALIKES = "\u0430\u0441\u0435\u04BB\u0456\u0458\u043E\u0440\u0455\u0445\u0443\u0501\u03BF\u03B1\u03B9\u03BD\u03C4\u03C1\u0130\u0131\u2019\xA0";
var THEIR_LETTERS = "acehijopsxydoaivtpii' ";
var DISGUISED = /[\u00A0\u00AD\u0130\u0131\u0391-\u0501\u2000-\u200F\u2019\u202A-\u202F\u2060-\u2064\u3000\uFEFF\uFF01-\uFF5E]/g;
function plainTextOf(original) {
  const removed = [];
  const text = original.replace(DISGUISED, (char, offset) => {
    const index = Math.max(LOOK_ALIKES.indexOf(char), LOOK_ALIKES.indexOf(char.toLowerCase()));
    if (index >= 0) return THEIR_LETTERS.charAt(index);
    if (new RegExp("\\p{L}", "u").test(char) && char < "\uFF01") return char;
    if (!new RegExp("\\p{Cf}", "u").test(char)) return char.normalize("NFKC").charAt(0);
    removed.push(offset - removed.length);
    return "";
  });
  return {
    text: text.toLowerCase(),
    originOf: (offset) => offset + 1 + lastAtOrBefore(removed, offset, (at) => at)
  };
}

export {
  MANIFEST,
  STANDARD_FOLDERS,
  isManifestName,
  isAgentHome,
  isAgentSkillsFolder,
  isTestFolderName,
  collectionOf,
  GRAVE_THREATS,
  pattern,
  words,
  plainTextOf
};
