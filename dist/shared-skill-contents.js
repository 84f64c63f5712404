import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  shownPath
} from "./shared-report-report.js";
import {
  exists,
  maskedText,
  require_crypto,
  resolve
} from "./shared-rules-index.js";
import {
  printable
} from "./shared-common-words.js";
import {
  MANIFEST,
  isAgentSkillsFolder,
  isManifestName,
  isTestFolderName
} from "./shared-safety-plain-text.js";
import {
  ancestorsOf,
  isWithin,
  join,
  nameOf,
  parentOf
} from "./shared-tree-tree.js";
import {
  compareText
} from "./shared-common-collections.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./shared-runtime.js";

// builtin:querystring
var require_querystring = __commonJS({
  "builtin:querystring"(exports, module) {
    module.exports = __require("node:querystring");
  }
});

// src/check/finding.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var MAX_CONTEXT = 60;
var MAX_MARKED = 80;
function findingOf({ rule, severity }, problem, skillPath, file) {
  return {
    rule: rule.id,
    category: rule.category,
    severity,
    skill: shownPath(skillPath),
    file: file.path,
    ...problem.at ? positionOf(file, problem.at) : { line: 1 },
    message: problem.message,
    help: problem.help,
    // Hashed, since a key can hold text that must not be shown.
    key: (0, import_node_crypto.createHash)("sha256").update(problem.key ?? "").digest("hex").slice(0, 16)
  };
}
function positionOf(file, at) {
  const lines = file.lines();
  const index = Math.max(0, Math.min(lines.indexAt(at.start), lines.count - 1));
  const line = lines.span(index);
  const start = Math.min(at.start, line.end);
  const end = Math.max(start, Math.min(at.end, line.end));
  const from = Math.max(line.start, start - MAX_CONTEXT);
  const markedEnd = Math.min(end, start + MAX_MARKED);
  const to = markedEnd < end ? markedEnd : Math.min(line.end, end + MAX_CONTEXT);
  const part = (a, b) => printable(maskedText(file).slice(a, b));
  return {
    line: index + 1,
    column: start - line.start + 1,
    endColumn: end - line.start + 1,
    excerpt: {
      before: (from > line.start ? "\u2026" : "") + part(from, start),
      marked: part(start, markedEnd),
      after: part(markedEnd, to) + (to < line.end ? "\u2026" : "")
    }
  };
}

// src/skill/discover.ts
function discover(tree, scope) {
  const skills = /* @__PURE__ */ new Set();
  const skipped = /* @__PURE__ */ new Set();
  const strays = /* @__PURE__ */ new Map();
  const symlinks = /* @__PURE__ */ new Set();
  const followed = /* @__PURE__ */ new Set();
  const isWanted = (path, named) => scope.wants(path, named) && !isTestData(tree, path, [named, ...scope.included]);
  function visit(folder, named, insideSkill) {
    const holdsSkill = isSkill(tree, folder);
    if (holdsSkill) (isWanted(folder, named) ? skills : skipped).add(folder);
    for (const [name, entry] of tree.list(folder)) {
      if (entry.kind === "folder") visit(join(folder, name), named, insideSkill || holdsSkill);
      if (entry.kind === "symlink") visitSymlink(join(folder, name), named, insideSkill || holdsSkill);
    }
  }
  function visitSymlink(path, named, insideSkill) {
    symlinks.add(path);
    if (!standsForSkill(path) || !isWanted(path, named)) return;
    const broken = brokenSymlinkAt(tree, path);
    if (broken && !insideSkill) strays.set(path, broken);
    const target = resolve(tree, "", path);
    const folder = target.kind === "file" && isManifestName(nameOf(target.path)) ? parentOf(target.path) : target.path;
    if (!exists(target) || followed.has(folder)) return;
    followed.add(folder);
    if (scope.wants(folder, "")) visit(folder, folder, false);
  }
  for (const path of scope.paths) {
    const before = skills.size + skipped.size;
    visit(path, path, false);
    const owner = skills.size + skipped.size === before && [...ancestorsOf(path)].find((folder) => isSkill(tree, folder));
    if (typeof owner === "string") skills.add(owner);
  }
  return {
    skills: [...skills].toSorted(compareText),
    skipped: [...skipped].filter((path) => !skills.has(path)).toSorted(compareText),
    strays: [...strays.values()],
    symlinks: [...symlinks]
  };
}
function manifestIn(tree, folder) {
  const entries = tree.list(folder);
  const name = entries.has(MANIFEST) ? MANIFEST : [...entries.keys()].find(isManifestName);
  const kind = name && entries.get(name)?.kind;
  return kind === "folder" || kind === "submodule" ? void 0 : name;
}
function brokenSymlinkAt(tree, path) {
  const entry = tree.list(parentOf(path)).get(nameOf(path));
  const { kind } = resolve(tree, "", path);
  const isBroken = kind === "missing" || kind === "outside" || kind === "loop";
  return entry?.kind === "symlink" && isBroken ? { path, target: entry.target, fault: kind } : void 0;
}
function isSkill(tree, folder) {
  const manifest = manifestIn(tree, folder);
  if (!manifest) return false;
  if (tree.list(folder).size > 1) return true;
  const target = resolve(tree, folder, manifest);
  return target.kind !== "file" || parentOf(target.path) === folder || !isManifestName(nameOf(target.path));
}
function standsForSkill(path) {
  return isManifestName(nameOf(path)) || path.split("/").some((name) => name === "skills" || name === "skill");
}
function isTestData(tree, skillPath, named) {
  const above = [...ancestorsOf(skillPath)];
  if (above.some(isAgentSkillsFolder)) return false;
  return above.some((folder) => {
    if (named.some((path) => isWithin(path, folder) && isWithin(skillPath, path))) return false;
    if (nameOf(folder) === "node_modules") return true;
    if (!isTestFolderName(nameOf(folder)) || isSkill(tree, folder)) return false;
    const parents = [...ancestorsOf(folder)];
    const collection = parents.findIndex((parent) => nameOf(parent) === "skills");
    return collection < 0 || parents.slice(0, collection).some((parent) => isSkill(tree, parent));
  });
}

// src/skill/contents.ts
function contentsOf(tree, skillPath, catalog) {
  const contents = { files: [], brokenSymlinks: [], nested: [], borrowed: [] };
  const followed = /* @__PURE__ */ new Set();
  function visit(folder, prefix) {
    for (const [entryName, { kind }] of tree.list(folder)) {
      const path = join(folder, entryName);
      const name = join(prefix, entryName);
      if (!isWithin(path, skillPath)) contents.borrowed.push(path);
      if (kind === "symlink") follow(path, name);
      else add(kind, path, name);
    }
  }
  function add(kind, path, name) {
    if (kind === "file") contents.files.push({ name, path });
    else if (kind === "special") contents.files.push({ name, path, special: true });
    else if (kind !== "folder") return;
    else if (catalog.isSkill(path)) contents.nested.push(name);
    else visit(path, name);
  }
  function follow(path, name) {
    const target = resolve(tree, "", path);
    contents.borrowed.push(...target.trail);
    const broken = brokenSymlinkAt(tree, path);
    if (broken) contents.brokenSymlinks.push(broken);
    if (target.kind === "folder") {
      const isListed = isWithin(target.path, skillPath) || isWithin(skillPath, target.path) || followed.has(target.path);
      if (isListed) return;
      followed.add(target.path);
    }
    add(target.kind, target.path, name);
  }
  visit(skillPath, "");
  contents.files.sort((a, b) => compareText(a.name, b.name));
  return contents;
}
function ownerOf(path, skills) {
  return [...ancestorsOf(path)].find((folder) => skills.has(folder));
}

export {
  findingOf,
  discover,
  manifestIn,
  require_querystring,
  contentsOf,
  ownerOf
};
