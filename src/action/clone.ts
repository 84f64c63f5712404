import { setSecret } from "@actions/core";
import { SkillgateError } from "../common/errors.ts";
import { lazy } from "../common/collections.ts";
import type { Git } from "../sources/git.ts";

// Enough for most pull requests in one round trip, since recent commits add little to a fetch.
const FIRST_DEPTH = 32;

/** The job's checkout, which gets what history it lacks from `origin`. Its files are never touched. */
export class Clone {
  readonly git: Git;
  readonly #authorized: () => Promise<Git>;

  constructor(git: Git, serverUrl: string, token: string) {
    this.git = git;
    this.#authorized = lazy(() => withCredentials(git, serverUrl, token));
  }

  /** Makes sure that the commits are here, with or without their history. */
  async obtain(...commits: string[]): Promise<void> {
    const present = await Promise.all(commits.map((commit) => this.git.commit(commit)));
    const missing = commits.filter((_, index) => !present[index]);
    if (missing.length > 0) await this.#fetch(missing, (await this.#isShallow()) ? ["--depth=1"] : []);
  }

  /** The merge base of `head` and a target, which is a commit or a remote-tracking ref. */
  async mergeBase(
    head: string,
    target: { ref: string; refspec: string; atLeast?: string },
    ownCommits?: number,
  ): Promise<{ base: string; target: string }> {
    const depth = FIRST_DEPTH + (ownCommits ?? 0);
    const deepenings = [`--depth=${depth}`, `--depth=${16 * depth}`, "--unshallow"];
    for (let hasFetched = false; ; hasFetched = true) {
      const [isShallow, tip, hasHead] = await Promise.all([
        this.#isShallow(),
        this.git.commit(target.ref),
        this.git.commit(head),
      ]);
      const isUsable = tip && hasHead && (hasFetched || !target.atLeast || (await this.contains(tip, target.atLeast)));
      const base = isUsable && (await this.git.query("merge-base", tip, head));
      if (base && (!isShallow || (await this.#isCertain(base, tip, head, ownCommits)))) return { base, target: tip };

      const deepening = isShallow ? deepenings.shift() : undefined;
      if (hasFetched && !deepening) throw new SkillgateError("the two branches share no history");
      // A depth would make a full clone shallow.
      await this.#fetch([head, target.refspec], deepening ? [deepening] : []);
    }
  }

  async contains(tip: string, commit: string): Promise<boolean> {
    if (tip === commit) return true;
    return (await this.git.commit(commit)) !== "" && (await this.git.query("merge-base", tip, commit)) === commit;
  }

  /** In cut-off history, the common ancestor found may hide a newer one. */
  async #isCertain(base: string, tip: string, head: string, ownCommits: number | undefined): Promise<boolean> {
    const [ahead, cutOff] = await Promise.all([
      this.git.output("rev-list", "--count", head, "--not", tip),
      this.git.output("rev-list", "--max-parents=0", head, tip, "--not", base),
    ]);
    return Number(ahead) === ownCommits || cutOff === "";
  }

  async #isShallow(): Promise<boolean> {
    return (await this.git.output("rev-parse", "--is-shallow-repository")) === "true";
  }

  async #fetch(refspecs: string[], flags: string[]): Promise<void> {
    const git = (await this.#authorized()).with(["gc.auto", "0"], ["maintenance.auto", "false"]);
    // The wait for the network is time enough to load the parsers, which most runs go on to need.
    const fetching = git.output(
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-recurse-submodules",
      ...flags,
      "--",
      "origin",
      ...refspecs,
    );
    await Promise.all([fetching, import("../check/engine.ts")]);
  }
}

/** Adds the token for this server alone, unless the checkout kept credentials of its own. */
async function withCredentials(git: Git, serverUrl: string, token: string): Promise<Git> {
  const server = `${new URL(serverUrl).origin}/`;
  if (!token || (await git.query("config", "--get-urlmatch", "http.extraheader", server))) return git;
  const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
  setSecret(credentials);
  return git.with([`http.${server}.extraheader`, `AUTHORIZATION: basic ${credentials}`]);
}
