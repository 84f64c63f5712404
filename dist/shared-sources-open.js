import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_consumers
} from "./shared-builtin-stream-consumers.js";
import {
  require_os
} from "./shared-builtin-os.js";
import {
  require_path
} from "./shared-builtin-path.js";
import {
  Analyser,
  SUBMODULE_MODE,
  applyGate,
  objectTree,
  readAdvisories,
  readConfig,
  reviewChange,
  scopeOf,
  survey
} from "./shared-tree-objects.js";
import {
  require_fs
} from "./shared-builtin-fs.js";
import {
  DEFAULT_CONFIG,
  withChoices
} from "./shared-config-profiles.js";
import {
  fileOf
} from "./shared-rules-index.js";
import {
  code
} from "./shared-common-words.js";
import {
  MANIFEST,
  isAgentHome,
  isAgentSkillsFolder,
  isManifestName
} from "./shared-safety-plain-text.js";
import {
  ancestorsOf,
  isWithin,
  join,
  nameOf,
  parentOf,
  readableLength,
  textOf
} from "./shared-tree-tree.js";
import {
  SkillgateError,
  codeOf,
  messageOf
} from "./shared-common-errors.js";
import {
  groupBy,
  lazy,
  sum
} from "./shared-common-collections.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./shared-runtime.js";

// builtin:child_process
var require_child_process = __commonJS({
  "builtin:child_process"(exports, module) {
    module.exports = __require("node:child_process");
  }
});

// src/host.ts
var import_node_os = __toESM(require_os(), 1);
function localHost() {
  const probe = lazy(async () => (await import("./lazy-links-probe.js")).createProbe());
  return {
    probe: async (url) => (await probe())(url),
    startThread: (0, import_node_os.availableParallelism)() > 1 ? async () => (await import("./lazy-threads-digester.js")).startThread() : void 0
  };
}

// src/report/combine.ts
var import_node_path = __toESM(require_path(), 1);
function underPrefix(report, prefix) {
  const moved = (path) => import_node_path.posix.join(prefix, path);
  const movedFinding = (finding) => ({
    ...finding,
    skill: moved(finding.skill),
    file: moved(finding.file)
  });
  if (prefix === "") return report;
  return {
    ...report,
    skills: report.skills.map((skill) => ({ ...skill, path: moved(skill.path) })),
    findings: report.findings.map(movedFinding),
    suppressed: report.suppressed.map(movedFinding),
    skipped: { ...report.skipped, skills: report.skipped.skills.map(moved) }
  };
}
function combine(reports) {
  return {
    version: 1,
    passed: reports.every(({ passed }) => passed),
    failures: reports.flatMap(({ failures }) => failures),
    skills: reports.flatMap(({ skills }) => skills),
    findings: reports.flatMap(({ findings }) => findings),
    suppressed: reports.flatMap(({ suppressed }) => suppressed),
    skipped: {
      skills: reports.flatMap(({ skipped }) => skipped.skills),
      ignored: sum(reports, ({ skipped }) => skipped.ignored)
    },
    notices: reports.flatMap(({ notices }) => notices)
  };
}

// src/sources/git.ts
var import_node_child_process = __toESM(require_child_process(), 1);
var import_consumers = __toESM(require_consumers(), 1);
var Git = class _Git {
  root;
  #env;
  constructor(root, env = process.env) {
    this.root = root;
    this.#env = { ...env, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0" };
  }
  with(...settings) {
    return new _Git(this.root, withSettings(this.#env, ...settings));
  }
  async output(...args) {
    return (await this.#run(args, import_consumers.text, [0])).trimEnd();
  }
  /** For commands that answer "no" or "none" with status 1, which gives "". */
  async query(...args) {
    return (await this.#run(args, import_consumers.text, [0, 1])).trimEnd();
  }
  /** The records of a command that was given `-z`. */
  async records(...args) {
    return splitRecords(await this.#run(args, import_consumers.text, [0]));
  }
  stream(args, input, consume) {
    return this.#run(args, consume, [0], input);
  }
  /** The commit that a ref names, or "" if this clone lacks it. */
  commit(ref) {
    return this.query("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
  }
  async #run(args, consume, okStatuses, input = "") {
    const child = (0, import_node_child_process.spawn)("git", ["-c", "core.fsmonitor=false", ...args], { cwd: this.root, env: this.#env });
    const exit = new Promise((resolve3, reject) => {
      child.on("close", resolve3);
      child.on("error", (error) => reject(new SkillgateError(`could not run git: ${error.message}`)));
    });
    child.stdin.on("error", () => {
    }).end(input);
    const [status, result, complaint] = await Promise.all([exit, consume(child.stdout), (0, import_consumers.text)(child.stderr)]);
    if (status !== null && okStatuses.includes(status)) return result;
    const reason = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1] ?? (complaint.trim() || `exit status ${status}`);
    throw new SkillgateError(`git ${args[0]} failed: ${reason}`);
  }
};
function splitRecords(output) {
  return output.split("\0").filter(Boolean);
}
function withSettings(base, ...settings) {
  const env = { ...base };
  let index = Number(env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of settings) {
    env[`GIT_CONFIG_KEY_${index}`] = key;
    env[`GIT_CONFIG_VALUE_${index}`] = value;
    env.GIT_CONFIG_COUNT = String(++index);
  }
  return env;
}

// src/sources/blobs.ts
var NEWLINE = 10;
async function readBlobs(git, ids) {
  if (ids.length === 0) return /* @__PURE__ */ new Map();
  const wanted = new Set(ids);
  const blobs = await git.stream(["cat-file", "--batch", "--buffer"], `${[...wanted].join("\n")}
`, parseBatch);
  const missing = ids.find((id) => !blobs.has(id));
  if (missing) throw new SkillgateError(`git object ${missing} is missing from this clone`);
  return blobs;
}
async function parseBatch(chunks) {
  const blobs = /* @__PURE__ */ new Map();
  let header = "";
  let body;
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; ) {
      if (body) {
        const end = Math.min(chunk.length, at + body.length - body.seen);
        if (body.seen < body.bytes.length) chunk.copy(body.bytes, body.seen, at, end);
        body.seen += end - at;
        at = end;
        if (body.seen === body.length) body = void 0;
        continue;
      }
      const newline = chunk.indexOf(NEWLINE, at);
      header += chunk.toString("latin1", at, newline < 0 ? chunk.length : newline);
      if (newline < 0) break;
      at = newline + 1;
      const [id = "", type, sizeField] = header.split(" ");
      header = "";
      if (type !== "blob") continue;
      const size = Number(sizeField);
      body = { bytes: Buffer.alloc(readableLength(size)), seen: 0, length: size + 1 };
      blobs.set(id, { bytes: body.bytes, size });
    }
  }
  return blobs;
}

// src/sources/commit.ts
async function commitTree(git, commit) {
  const objects = (await git.records("ls-tree", "-r", "-z", "--full-tree", commit)).map(parseRecord);
  return {
    ...await objectTree(
      objects,
      (wanted) => readBlobs(
        git,
        wanted.map(({ id }) => id)
      )
    ),
    async searchMarkdown(needles) {
      const patterns = needles.flatMap((needle) => ["-e", needle]);
      const files = [":(icase)*.md", ":(icase)*.markdown"];
      const hits = await git.query(
        "grep",
        "-lzF",
        "--no-color",
        "--no-recurse-submodules",
        ...patterns,
        commit,
        "--",
        ...files
      );
      return splitRecords(hits).map((hit) => hit.slice(commit.length + 1));
    }
  };
}
function parseRecord(record) {
  const tab = record.indexOf("	");
  return {
    mode: record.slice(0, record.indexOf(" ")),
    id: record.slice(record.lastIndexOf(" ", tab) + 1, tab),
    path: record.slice(tab + 1)
  };
}

// src/sources/change.ts
var NAMES_ONLY = ["-z", "--name-only", "--no-renames", "--no-ext-diff"];
async function changeBetween(git, commits) {
  const [{ base, target }, head, changedFiles] = await Promise.all([
    baseAndTarget(git, commits),
    commitTree(git, commits.head),
    git.records("diff-tree", "-r", ...NAMES_ONLY, commits.base, commits.head)
  ]);
  return { base, target, head, changedFiles, commits: { base: commits.base, head: commits.head } };
}
async function changeSince(git, ref, head) {
  const target = await git.commit(ref);
  if (!target) throw new SkillgateError(`${code(ref)} is not a branch, tag or commit in this clone`);
  const base = await git.query("merge-base", target, "HEAD");
  if (!base)
    throw new SkillgateError(
      `HEAD shares no history with ${code(ref)}; in a shallow clone, run ${code("git fetch --unshallow")}`
    );
  const [trees, edited, untracked] = await Promise.all([
    baseAndTarget(git, { base, target }),
    git.records("diff", ...NAMES_ONLY, "--ignore-submodules=dirty", base, "--"),
    git.records("ls-files", "-z", "--others", "--exclude-standard", "--exclude=node_modules")
  ]);
  return { ...trees, head, changedFiles: [...edited, ...untracked], commits: { base } };
}
async function baseAndTarget(git, commits) {
  const reading = commitTree(git, commits.base);
  const [base, target] = await Promise.all([
    reading,
    commits.target === commits.base ? reading : commitTree(git, commits.target)
  ]);
  return { base, target };
}

// src/sources/folder.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path2 = __toESM(require_path(), 1);
function folderTree(root, { name, hides, submodules } = {}) {
  const listings = /* @__PURE__ */ new Map();
  function entryOf(path, found) {
    if (found.isFile()) return { kind: "file" };
    if (found.isDirectory()) return { kind: submodules?.has(path) ? "submodule" : "folder" };
    if (!found.isSymbolicLink()) return { kind: "special" };
    const target = (0, import_node_fs.readlinkSync)((0, import_node_path2.join)(root, path));
    return {
      kind: "symlink",
      target: toPosix((0, import_node_path2.isAbsolute)(target) ? (0, import_node_path2.relative)((0, import_node_path2.join)(root, path, ".."), target) : target)
    };
  }
  function listFolder(folder) {
    const entries = /* @__PURE__ */ new Map();
    for (const found of readFolder((0, import_node_path2.join)(root, folder))) {
      const path = join(folder, found.name);
      if (found.name !== ".git" && !hides?.(path)) entries.set(found.name, entryOf(path, found));
    }
    listings.set(folder, entries);
    return entries;
  }
  return {
    name,
    list: (folder) => listings.get(folder) ?? listFolder(folder),
    // For thousands of small files, blocking reads are several times faster than the thread pool.
    read: (paths) => Promise.resolve(new Map(paths.map((path) => [path, readContent((0, import_node_path2.join)(root, path))])))
  };
}
function toPosix(path) {
  return path.replaceAll(import_node_path2.sep, "/");
}
function readFolder(path) {
  try {
    return (0, import_node_fs.readdirSync)(path, { withFileTypes: true });
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(codeOf(error))) return [];
    throw new SkillgateError(`could not list a folder: ${messageOf(error)}`);
  }
}
function readContent(path) {
  let descriptor;
  try {
    descriptor = (0, import_node_fs.openSync)(path, "r");
    const { size } = (0, import_node_fs.fstatSync)(descriptor);
    const bytes = Buffer.allocUnsafeSlow(readableLength(size));
    return { bytes: bytes.subarray(0, (0, import_node_fs.readSync)(descriptor, bytes)), size };
  } catch (error) {
    return { bytes: new Uint8Array(), size: 0, error: codeOf(error) };
  } finally {
    if (descriptor !== void 0) (0, import_node_fs.closeSync)(descriptor);
  }
}

// src/sources/worktree.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_path3 = __toESM(require_path(), 1);
function findRepository(folder) {
  if ((0, import_node_fs2.existsSync)((0, import_node_path3.join)(folder, ".git"))) return folder;
  return (0, import_node_path3.dirname)(folder) === folder ? void 0 : findRepository((0, import_node_path3.dirname)(folder));
}
async function worktree(git, named) {
  const [records, submodules] = await Promise.all([
    git.records(
      "ls-files",
      "-z",
      "--others",
      "--ignored",
      "--exclude-standard",
      "--exclude=node_modules",
      "--directory"
    ),
    submodulesOf(git)
  ]);
  const ignored = new Set(records.map((record) => record.replace(/\/$/, "")));
  const isIgnored = (path) => ignored.size > 0 && [path, ...ancestorsOf(path)].some((each) => ignored.has(each));
  const isKeptWhole = (folder) => (named?.includes(folder) || isAgentSkillsFolder(folder) || isAgentSkillsFolder(parentOf(folder))) && isIgnored(folder);
  return hiding(git.root, { submodules }, (path) => {
    if (!isIgnored(path)) return false;
    if (!named) return true;
    if (isAgentHome(path) || named.some((each) => isWithin(each, path))) return false;
    return nameOf(path) === "node_modules" || ![path, ...ancestorsOf(path)].some(isKeptWhole);
  });
}
function plainFolder(root, name, named) {
  return hiding(
    root,
    { name },
    (path) => nameOf(path) === "node_modules" && !named.some((each) => isWithin(each, path))
  );
}
function hiding(root, options, isHidden) {
  const ignored = /* @__PURE__ */ new Set();
  const hides = (path) => isHidden(path) && Boolean(ignored.add(path));
  return { tree: folderTree(root, { ...options, hides }), ignored };
}
async function submodulesOf(git) {
  const staged = (0, import_node_fs2.existsSync)((0, import_node_path3.join)(git.root, ".gitmodules")) ? await git.records("ls-files", "-z", "--stage") : [];
  const submodules = staged.filter((record) => record.startsWith(SUBMODULE_MODE));
  return new Set(submodules.map((record) => record.slice(record.indexOf("	") + 1)));
}

// src/run.ts
var import_node_fs4 = __toESM(require_fs(), 1);
var import_node_path6 = __toESM(require_path(), 1);

// src/check/check.ts
async function checkTree(tree, config, { paths, host } = {}) {
  const analyser = new Analyser(config, host);
  const side = survey(tree, scopeOf(config, paths));
  const judgements = await analyser.judge(side, side.discovery.skills);
  return applyGate(
    {
      skills: judgements.map(({ skill }) => skill),
      findings: [...judgements.flatMap(({ findings }) => findings), ...analyser.strayFindings(side)],
      suppressed: judgements.flatMap(({ suppressed }) => suppressed),
      skipped: { skills: side.discovery.skipped, ignored: 0 },
      notices: analyser.notices()
    },
    config
  );
}

// src/sources/locate.ts
var import_node_fs3 = __toESM(require_fs(), 1);
var import_node_path4 = __toESM(require_path(), 1);
var ARCHIVE = /\.(?:skill|zip|tar|tgz|tar\.gz)$/i;
function locate(paths, cwd) {
  const located = paths.map((path) => locationOf(realPath((0, import_node_path4.resolve)(cwd, path), path, cwd), cwd));
  return [...groupBy(located, ({ kind, root }) => `${kind} ${root}`).values()].flatMap(
    (group) => group[0] ? { ...group[0], paths: group.flatMap((each) => each.paths) } : []
  );
}
function locationOf(path, cwd) {
  const folder = (0, import_node_fs3.statSync)(path).isDirectory() ? path : (0, import_node_path4.dirname)(path);
  const repository = findRepository(folder);
  if (folder !== path && ARCHIVE.test(path) && !isInSkill(folder, repository))
    return { kind: "archive", root: path, paths: [""] };
  const root = repository ?? (holds(cwd, folder) ? cwd : folder);
  const inRoot = toPosix((0, import_node_path4.relative)(root, path));
  const plain = isManifestName(inRoot) ? "lone-file" : "folder";
  return { kind: repository ? "repository" : plain, root, paths: [inRoot] };
}
function isInSkill(folder, repository) {
  if (repository === void 0 || folder === repository) return false;
  return (0, import_node_fs3.existsSync)((0, import_node_path4.join)(folder, MANIFEST)) || isInSkill((0, import_node_path4.dirname)(folder), repository);
}
function realPath(absolute, given, cwd) {
  if (!(0, import_node_fs3.existsSync)(absolute)) throw new SkillgateError(`${code(given)} does not exist`);
  const real = import_node_fs3.realpathSync.native(absolute);
  const repository = findRepository(cwd);
  if (repository && holds(repository, absolute) && !holds(repository, real)) {
    throw new SkillgateError(`${code(given)} is a symlink that leads out of the repository`);
  }
  return real;
}
function holds(folder, path) {
  const route = (0, import_node_path4.relative)(folder, path);
  return !(0, import_node_path4.isAbsolute)(route) && !isWithin(toPosix(route), "..");
}

// src/sources/open.ts
var import_node_path5 = __toESM(require_path(), 1);
async function open({ kind, root, paths }) {
  if (kind === "repository") return worktree(new Git(root), paths);
  if (kind === "folder") return plainFolder(root, (0, import_node_path5.basename)(root), paths);
  const tree = kind === "archive" ? await (await import("./lazy-sources-archive.js")).archiveTree(root) : await loneManifest(root, paths);
  return { tree, ignored: /* @__PURE__ */ new Set() };
}
async function loneManifest(root, names) {
  const text2 = [...(await folderTree(root).read(names)).values()].map(textOf).join("\n").toLowerCase();
  const isNamed = (name) => names.includes(name) || text2.includes(name.toLowerCase() + (name.includes(".") ? "" : "/"));
  return folderTree(root, { hides: (path) => !path.includes("/") && !isNamed(path) });
}

// src/run.ts
async function check({
  config,
  ...options
} = {}) {
  const { cwd, locations, choices } = await prepare(options);
  const given = config === void 0 ? void 0 : readLocal(config, cwd);
  const host = localHost();
  const reports = [];
  for (const location of locations) {
    const { tree, ignored } = await open(location);
    const configured = location.kind === "archive" && !given ? DEFAULT_CONFIG : await readConfig(tree, given);
    const report = await checkTree(tree, withChoices(configured, choices), { paths: location.paths, host });
    const isOnlyRepository = location.kind === "repository" && locations.length === 1;
    reports.push(
      underPrefix(
        countingIgnored(report, ignored, location.paths),
        isOnlyRepository ? "" : toPosix((0, import_node_path6.relative)(cwd, location.root))
      )
    );
  }
  return combine(reports);
}
async function review(base, options = {}) {
  const { locations, choices } = await prepare(options);
  const [location] = locations;
  if (location?.kind !== "repository" || locations.length > 1)
    throw new SkillgateError("a review needs its paths to be in one git repository");
  const git = new Git(location.root);
  const { tree, ignored } = await worktree(git);
  const report = await reviewChange(await changeSince(git, base, tree), choices, {
    paths: location.paths,
    host: localHost()
  });
  return countingIgnored(report, ignored, location.paths);
}
async function prepare({ paths, cwd: given = ".", advisories, ...rest }) {
  const cwd = import_node_fs4.realpathSync.native(given);
  const choices = {
    ...rest,
    advisories: advisories === void 0 ? void 0 : await readAdvisories(readLocal(advisories, cwd))
  };
  return { cwd, choices, locations: locate(paths?.length ? paths : ["."], cwd) };
}
function countingIgnored(report, ignored, paths) {
  const inScope = [...ignored].filter((path) => paths.some((named) => isWithin(path, named)));
  return { ...report, skipped: { ...report.skipped, ignored: inScope.length } };
}
function readLocal(path, cwd) {
  const bytes = (0, import_node_fs4.readFileSync)((0, import_node_path6.resolve)(cwd, path));
  return fileOf({ name: path, path }, { bytes, size: bytes.length });
}

export {
  localHost,
  combine,
  Git,
  withSettings,
  changeBetween,
  toPosix,
  findRepository,
  check,
  review
};
