import { messageOf, SkillgateError } from "../common/errors.ts";
import { code } from "../common/words.ts";
import type { Commits } from "../review/change.ts";
import type { Clone } from "./clone.ts";
import type { Trigger } from "./event.ts";

type Of<Kind> = Extract<Trigger, { kind: Kind }>;

interface Plan {
  /** Absent when there is nothing to compare with, and every skill is checked. */
  commits?: Commits;
  notice?: string;
}

/** Works out which commits to compare, and fetches them. */
export async function planFor(
  trigger: Exclude<Trigger, { kind: "deletion" | "everything" }>,
  clone: Clone,
): Promise<Plan> {
  try {
    if (trigger.kind === "pull-request") return await forPullRequest(trigger, clone);
    if (trigger.kind === "push") return await forPush(trigger, clone);
    return await between(trigger.base, trigger.head, clone);
  } catch (error) {
    const advice = "Give the job `contents: read`, or check out with `fetch-depth: 0`.";
    throw new SkillgateError(
      `could not get the base to compare with: ${messageOf(error).replace(/\.$/, "")}. ${advice}`,
    );
  }
}

/** The head commit is reviewed, not GitHub's trial merge, so that lines are the ones that the author sees. */
async function forPullRequest(
  { head, base: baseAtEvent, branch, commits }: Of<"pull-request">,
  clone: Clone,
): Promise<Plan> {
  const againstEventBase = () => clone.mergeBase(head, { ref: baseAtEvent, refspec: baseAtEvent }, commits);
  try {
    const { base, target } = await clone.mergeBase(head, { ...remoteBranch(branch), atLeast: baseAtEvent }, commits);
    // When a run is repeated after the merge, the branch already holds the head.
    return { commits: { head, target, base: base === head ? (await againstEventBase()).base : base } };
  } catch (error) {
    const found = await againstEventBase().catch(() => Promise.reject(error));
    const notice = `The tip of ${code(branch)} could not be fetched, so its commit at the time of the event was used.`;
    return { commits: { head, ...found }, notice };
  }
}

async function forPush({ head, before, defaultBranch }: Of<"push">, clone: Clone): Promise<Plan> {
  // A commit that was overwritten may be gone. Either fallback checks more, never less.
  const plan = before && (await between(before, head, clone).catch(() => undefined));
  if (plan) return plan;
  if (!defaultBranch) return { notice: "This push has no earlier commit to compare with, so every skill was checked." };
  return {
    commits: { head, ...(await clone.mergeBase(head, remoteBranch(defaultBranch))) },
    notice: `This branch is new or was rewritten, so it was compared with ${code(defaultBranch)}.`,
  };
}

async function between(base: string, head: string, clone: Clone): Promise<Plan> {
  await clone.obtain(base, head);
  return { commits: { base, head, target: base } };
}

function remoteBranch(name: string): { ref: string; refspec: string } {
  const ref = `refs/remotes/origin/${name}`;
  return { ref, refspec: `+refs/heads/${name}:${ref}` };
}
