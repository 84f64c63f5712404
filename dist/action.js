import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  getInput,
  getMultilineInput,
  setFailed,
  setOutput,
  setSecret,
  summary,
  warning
} from "./shared-actions-core.js";
import {
  renderFailure,
  renderMarkdown
} from "./shared-report-markdown.js";
import {
  parseChoice,
  parseLevel,
  parseList,
  parsePoints,
  parseTargets,
  renderAnnotations,
  renderJson,
  renderText
} from "./shared-report-terminal-skills.js";
import "./shared-report-figures.js";
import {
  Git,
  changeBetween,
  check,
  combine,
  findRepository,
  localHost,
  toPosix,
  withSettings
} from "./shared-sources-open.js";
import "./shared-builtin-stream-consumers.js";
import {
  require_os
} from "./shared-builtin-os.js";
import {
  require_path
} from "./shared-builtin-path.js";
import {
  reviewChange
} from "./shared-tree-objects.js";
import "./shared-tree-listing.js";
import {
  foundNoSkills,
  resultOf
} from "./shared-report-phrases.js";
import "./shared-score-score.js";
import "./shared-skill-contents.js";
import {
  isPresent
} from "./shared-report-report.js";
import {
  require_fs
} from "./shared-builtin-fs.js";
import {
  FAIL_ON,
  GATE_ON,
  PROFILE_NAMES
} from "./shared-config-profiles.js";
import "./shared-rules-index.js";
import {
  code,
  printable
} from "./shared-common-words.js";
import "./shared-safety-plain-text.js";
import {
  MIB
} from "./shared-tree-tree.js";
import {
  SkillgateError,
  messageOf
} from "./shared-common-errors.js";
import {
  lazy
} from "./shared-common-collections.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/action/main.ts
var import_node_path3 = __toESM(require_path(), 1);

// src/action/clone.ts
var FIRST_DEPTH = 32;
var Clone = class {
  git;
  #authorized;
  constructor(git, serverUrl, token) {
    this.git = git;
    this.#authorized = lazy(() => withCredentials(git, serverUrl, token));
  }
  /** Makes sure that the commits are here, with or without their history. */
  async obtain(...commits) {
    const present = await Promise.all(commits.map((commit) => this.git.commit(commit)));
    const missing = commits.filter((_, index) => !present[index]);
    if (missing.length > 0) await this.#fetch(missing, await this.#isShallow() ? ["--depth=1"] : []);
  }
  /** The merge base of `head` and a target, which is a commit or a remote-tracking ref. */
  async mergeBase(head, target, ownCommits) {
    const depth = FIRST_DEPTH + (ownCommits ?? 0);
    const deepenings = [`--depth=${depth}`, `--depth=${16 * depth}`, "--unshallow"];
    for (let hasFetched = false; ; hasFetched = true) {
      const [isShallow, tip, hasHead] = await Promise.all([
        this.#isShallow(),
        this.git.commit(target.ref),
        this.git.commit(head)
      ]);
      const isUsable = tip && hasHead && (hasFetched || !target.atLeast || await this.contains(tip, target.atLeast));
      const base = isUsable && await this.git.query("merge-base", tip, head);
      if (base && (!isShallow || await this.#isCertain(base, tip, head, ownCommits))) return { base, target: tip };
      const deepening = isShallow ? deepenings.shift() : void 0;
      if (hasFetched && !deepening) throw new SkillgateError("the two branches share no history");
      await this.#fetch([head, target.refspec], deepening ? [deepening] : []);
    }
  }
  async contains(tip, commit) {
    if (tip === commit) return true;
    return await this.git.commit(commit) !== "" && await this.git.query("merge-base", tip, commit) === commit;
  }
  /** In cut-off history, the common ancestor found may hide a newer one. */
  async #isCertain(base, tip, head, ownCommits) {
    const [ahead, cutOff] = await Promise.all([
      this.git.output("rev-list", "--count", head, "--not", tip),
      this.git.output("rev-list", "--max-parents=0", head, tip, "--not", base)
    ]);
    return Number(ahead) === ownCommits || cutOff === "";
  }
  async #isShallow() {
    return await this.git.output("rev-parse", "--is-shallow-repository") === "true";
  }
  async #fetch(refspecs, flags) {
    const git = (await this.#authorized()).with(["gc.auto", "0"], ["maintenance.auto", "false"]);
    await git.output("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...flags, "--", "origin", ...refspecs);
  }
};
async function withCredentials(git, serverUrl, token) {
  const server = `${new URL(serverUrl).origin}/`;
  if (!token || await git.query("config", "--get-urlmatch", "http.extraheader", server)) return git;
  const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
  setSecret(credentials);
  return git.with([`http.${server}.extraheader`, `AUTHORIZATION: basic ${credentials}`]);
}

// src/action/commits.ts
async function planFor(trigger, clone) {
  try {
    if (trigger.kind === "pull-request") return await forPullRequest(trigger, clone);
    if (trigger.kind === "push") return await forPush(trigger, clone);
    return await between(trigger.base, trigger.head, clone);
  } catch (error) {
    const advice = "Give the job `contents: read`, or check out with `fetch-depth: 0`.";
    throw new SkillgateError(
      `could not get the base to compare with: ${messageOf(error).replace(/\.$/, "")}. ${advice}`
    );
  }
}
async function forPullRequest({ head, base: baseAtEvent, branch, commits }, clone) {
  const againstEventBase = () => clone.mergeBase(head, { ref: baseAtEvent, refspec: baseAtEvent }, commits);
  try {
    const { base, target } = await clone.mergeBase(head, { ...remoteBranch(branch), atLeast: baseAtEvent }, commits);
    return { commits: { head, target, base: base === head ? (await againstEventBase()).base : base } };
  } catch (error) {
    const found = await againstEventBase().catch(() => Promise.reject(error));
    const notice = `The tip of ${code(branch)} could not be fetched, so its commit at the time of the event was used.`;
    return { commits: { head, ...found }, notice };
  }
}
async function forPush({ head, before, defaultBranch }, clone) {
  const plan = before && await between(before, head, clone).catch(() => void 0);
  if (plan) return plan;
  if (!defaultBranch) return { notice: "This push has no earlier commit to compare with, so every skill was checked." };
  return {
    commits: { head, ...await clone.mergeBase(head, remoteBranch(defaultBranch)) },
    notice: `This branch is new or was rewritten, so it was compared with ${code(defaultBranch)}.`
  };
}
async function between(base, head, clone) {
  await clone.obtain(base, head);
  return { commits: { base, head, target: base } };
}
function remoteBranch(name) {
  const ref = `refs/remotes/origin/${name}`;
  return { ref, refspec: `+refs/heads/${name}:${ref}` };
}

// src/action/event.ts
var import_node_fs = __toESM(require_fs(), 1);
var NO_COMMIT = /^0+$/;
function readTrigger({
  GITHUB_EVENT_NAME: name = "",
  GITHUB_EVENT_PATH: path,
  GITHUB_BASE_REF
}) {
  const payload = path ? JSON.parse((0, import_node_fs.readFileSync)(path, "utf8")) : {};
  const commit = (id) => {
    if (id !== void 0 && /^[\da-f]{40,64}$/.test(id)) return id;
    throw new SkillgateError(`the ${name} event does not name the commits to compare`);
  };
  if (name.startsWith("pull_request")) {
    const { number = payload.number ?? 0, commits, head, base } = payload.pull_request ?? {};
    const branch = base?.ref ?? GITHUB_BASE_REF ?? "";
    return { kind: "pull-request", number, commits, head: commit(head?.sha), base: commit(base?.sha), branch };
  }
  if (name === "merge_group") {
    return {
      kind: "merge-group",
      head: commit(payload.merge_group?.head_sha),
      base: commit(payload.merge_group?.base_sha)
    };
  }
  if (name !== "push") return { kind: "everything" };
  const { ref, before = "0", after, forced, deleted, repository } = payload;
  if (deleted || NO_COMMIT.test(after ?? "")) return { kind: "deletion" };
  if (ref?.startsWith("refs/tags/")) return { kind: "everything" };
  const defaultBranch = repository?.default_branch;
  return {
    kind: "push",
    head: commit(after),
    before: forced || NO_COMMIT.test(before) ? void 0 : commit(before),
    defaultBranch: ref === `refs/heads/${defaultBranch}` ? void 0 : defaultBranch
  };
}

// src/action/inputs.ts
var import_node_path = __toESM(require_path(), 1);
function readInputs() {
  return {
    folder: (0, import_node_path.resolve)(process.env.GITHUB_WORKSPACE ?? ".", getInput("working-directory")),
    paths: getMultilineInput("path"),
    choices: {
      failOn: optional("fail-on", (name, text) => parseChoice(name, text, FAIL_ON)),
      gateOn: optional("gate-on", (name, text) => parseChoice(name, text, GATE_ON)),
      minScore: optional("min-score", parsePoints),
      maxDrop: optional("max-drop", parsePoints),
      minLevel: optional("min-level", parseLevel),
      profile: optional("profile", (name, text) => parseChoice(name, text, PROFILE_NAMES)),
      targets: optional("targets", parseTargets),
      links: flag("links"),
      perFile: flag("per-file"),
      only: parseList(getInput("only")),
      skip: parseList(getInput("skip"))
    },
    comment: flag("comment") ?? false,
    token: getInput("token")
  };
}
function flag(name) {
  return optional(name, (label, text) => parseChoice(label, text, ["true", "false"]) === "true");
}
function optional(name, parse) {
  const text = getInput(name);
  return text === "" ? void 0 : parse(`the input ${name}`, text);
}

// src/action/publish.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_os = __toESM(require_os(), 1);
var import_node_path2 = __toESM(require_path(), 1);
var MAX_SUMMARY_BYTES = MIB - 1;
function linksFrom(env) {
  const { GITHUB_SERVER_URL: server = "https://github.com", GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run } = env;
  const { GITHUB_ACTION_REPOSITORY: action, GITHUB_ACTION_REF: version } = env;
  return {
    blobUrl: repository && `${server}/${repository}/blob`,
    commit: env.GITHUB_SHA,
    fullReportUrl: repository && run && `${server}/${repository}/actions/runs/${run}`,
    ruleDocsUrl: action && version ? `${server}/${action}/blob/${version}/docs/rules.md` : void 0
  };
}
function log(report) {
  process.stdout.write(renderAnnotations(report) + renderText(report, { color: true }));
}
function writeSummary(report, links) {
  return appendToSummary(renderMarkdown(report, { ...links, maxBytes: MAX_SUMMARY_BYTES }));
}
function writeFailure(reason) {
  return appendToSummary(renderFailure(reason));
}
async function appendToSummary(markdown) {
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(markdown).write();
}
function setOutputs(report) {
  const path = (0, import_node_path2.join)((0, import_node_fs2.mkdtempSync)((0, import_node_path2.join)(process.env.RUNNER_TEMP ?? (0, import_node_os.tmpdir)(), "skillgate-")), "report.json");
  (0, import_node_fs2.writeFileSync)(path, renderJson(report));
  const [lowest] = report.skills.filter(isPresent).toSorted((a, b) => a.score - b.score);
  const { score = "", grade = "", verdict = "" } = lowest ?? {};
  const outputs = { passed: report.passed, score, grade, verdict, skills: report.skills.length, report: path };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}

// src/action/main.ts
var NO_SKILLS = "no skills found: no folder here holds a SKILL.md";
try {
  const inputs = readInputs();
  Object.assign(
    process.env,
    withSettings(process.env, ["safe.directory", findRepository(inputs.folder) ?? inputs.folder])
  );
  const trigger = readTrigger(process.env);
  const links = linksFrom(process.env);
  const report = await reportFor(trigger, inputs);
  log(report);
  if (foundNoSkills(report) && trigger.kind !== "deletion") warning(NO_SKILLS);
  if (inputs.comment && trigger.kind === "pull-request") {
    const { postComment } = await import("./lazy-action-comment.js");
    const refusal = await postComment(report, trigger.number, inputs.token, links);
    if (refusal) report.notices.push(refusal);
  }
  setOutputs(report);
  await writeSummary(report, links);
  if (!report.passed) setFailed(resultOf(report));
} catch (error) {
  const reason = printable(messageOf(error));
  setFailed(`skillgate could not do its job: ${reason}`);
  setOutput("passed", false);
  await writeFailure(reason);
  process.exitCode = 2;
}
async function reportFor(trigger, inputs) {
  if (trigger.kind === "deletion") return { ...combine([]), notices: ["This push deletes a branch."] };
  if (trigger.kind === "everything") return checkEverything(inputs);
  const root = findRepository(inputs.folder);
  if (!root) throw new SkillgateError("there is no git repository here; run actions/checkout first");
  const git = new Git(root);
  const clone = new Clone(git, process.env.GITHUB_SERVER_URL ?? "https://github.com", inputs.token);
  const { commits, notice } = await planFor(trigger, clone);
  const paths = (inputs.paths.length > 0 ? inputs.paths : ["."]).map(
    (path) => toPosix((0, import_node_path3.relative)(root, (0, import_node_path3.resolve)(inputs.folder, path)))
  );
  const report = commits ? await reviewChange(await changeBetween(git, commits), inputs.choices, { paths, host: localHost() }) : await checkEverything(inputs);
  return notice ? { ...report, notices: [notice, ...report.notices] } : report;
}
async function checkEverything({ folder, paths, choices }) {
  const report = await check({ ...choices, cwd: folder, paths });
  if (foundNoSkills(report) && report.passed) throw new SkillgateError(NO_SKILLS);
  return report;
}
