// Plays a sample pull request against the stand-in for GitHub, and prints the comment that the app posts.
import { sampleChange } from "../../scripts/sample-change.ts";
import { scratchFolder } from "../../scripts/shell.ts";
import { AppProcess, until } from "../stand-in/app-process.ts";
import { StandIn } from "../stand-in/github.ts";

console.error("Starting the app, and a stand-in for GitHub, on this machine…");
const github = await new StandIn().listen();
const app = await new AppProcess(github, { DATA_DIR: scratchFolder() }).start();
try {
  const { repository, head } = sampleChange();
  const repo = github.host(repository);
  const pull = github.addPull(repo, head);
  await github.announce(repo, pull);
  await until(() => pull.comments.length > 0, 20);
  console.error(`The check run is a ${repo.checkRuns[0]?.conclusion}, and this is the comment:\n`);
  console.log(pull.comments[0]?.body);
} catch (error) {
  console.error(app.log, github.violations);
  throw error;
} finally {
  await app.stop();
  github.close();
}
