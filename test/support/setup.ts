import { devNull } from "node:os";
import * as fc from "fast-check";

// Tests must not depend on the machine's credentials, its git settings or the CI job around them.
for (const name of Object.keys(process.env)) {
  if (/^(?:GITHUB_|GH_|INPUT_|RUNNER_|GIT_|OPENAI_|ANTHROPIC_|CLAUDE_|SKILLGATE_|MODEL)|_(?:COLOR|PROXY)$/i.test(name))
    delete process.env[name];
}
Object.assign(process.env, {
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
});

fc.configureGlobal({ seed: 20_270_102, numRuns: 150 });
