import { pathToFileURL } from "node:url";
import { repository } from "./repository.ts";

/** Fetches one commit as actions/checkout does. A depth of 0 gets all history. */
export function checkout(origin, commit, { depth = 1, ref = "refs/remotes/pull/1/merge" } = {}) {
  const clone = repository();
  clone.git("remote", "add", "origin", pathToFileURL(origin.root).href);
  const extent = depth > 0 ? [`--depth=${depth}`, "origin"] : ["origin", "+refs/heads/*:refs/remotes/origin/*"];
  clone.git("fetch", "--quiet", "--no-tags", ...extent, `+${commit}:${ref}`);
  clone.git("checkout", "--quiet", "--force", ref);
  return clone;
}

/**
 * An origin with a pull request on it, as GitHub keeps one from a fork: the head and the trial
 * merge are under refs/pull, and on no branch. `later` is what main gained meanwhile, a commit each.
 */
export function pullRequest(baseFiles, changed, later = []) {
  const origin = repository({ "README.md": "Skills\n" });
  const forkPoint = origin.commit(baseFiles);
  origin.git("checkout", "--quiet", "--detach");
  const head = origin.commit(changed);
  origin.git("update-ref", "refs/pull/1/head", head);

  origin.git("checkout", "--quiet", "main");
  for (const files of later) origin.commit(files);
  const tip = origin.git("rev-parse", "main");
  origin.git("checkout", "--quiet", "--detach");
  origin.git("merge", "--quiet", "--no-ff", "--message", "Trial merge", head);
  const merge = origin.git("rev-parse", "HEAD");
  origin.git("update-ref", "refs/pull/1/merge", merge);
  origin.git("checkout", "--quiet", "main");

  const payload = { pull_request: { number: 1, commits: 1, head: { sha: head }, base: { sha: tip, ref: "main" } } };
  return { origin, forkPoint, head, tip, merge, payload };
}
