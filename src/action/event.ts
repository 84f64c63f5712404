import { readFileSync } from "node:fs";
import { SkillgateError } from "../common/errors.ts";

/** What a workflow run asks to have checked. */
export type Trigger =
  | { kind: "pull-request"; number: number; head: string; branch: string; base: string; commits: number | undefined }
  | { kind: "merge-group"; head: string; base: string }
  | { kind: "push"; head: string; before: string | undefined; defaultBranch: string | undefined }
  | { kind: "deletion" }
  | { kind: "everything" };

interface Payload {
  pull_request?: { number?: number; commits?: number; head?: { sha?: string }; base?: { sha?: string; ref?: string } };
  merge_group?: { head_sha?: string; base_sha?: string };
  repository?: { default_branch?: string };
  number?: number;
  ref?: string;
  before?: string;
  after?: string;
  forced?: boolean;
  deleted?: boolean;
}

const NO_COMMIT = /^0+$/;

export function readTrigger({
  GITHUB_EVENT_NAME: name = "",
  GITHUB_EVENT_PATH: path,
  GITHUB_BASE_REF,
}: NodeJS.ProcessEnv): Trigger {
  const payload: Payload = path ? JSON.parse(readFileSync(path, "utf8")) : {};
  const commit = (id: string | undefined): string => {
    if (id !== undefined && /^[\da-f]{40,64}$/.test(id)) return id;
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
      base: commit(payload.merge_group?.base_sha),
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
    before: forced || NO_COMMIT.test(before) ? undefined : commit(before),
    defaultBranch: ref === `refs/heads/${defaultBranch}` ? undefined : defaultBranch,
  };
}
