import { writeFileSync } from "node:fs";
import { join } from "node:path";

/** The environment in which the runner would start the Action for a pull request. */
export function pullRequestEnv(
  scratch: string,
  workspace: string,
  base: string,
  head: string,
  branch: string,
): NodeJS.ProcessEnv {
  const event = { pull_request: { number: 1, commits: 1, head: { sha: head }, base: { sha: base, ref: branch } } };
  const file = (name: string, text = "") => {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
  };
  return {
    GITHUB_EVENT_NAME: "pull_request",
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify(event)),
    GITHUB_OUTPUT: file("output"),
    GITHUB_STEP_SUMMARY: file("summary.md"),
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: scratch,
  };
}
