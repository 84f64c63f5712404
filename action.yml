name: skillgate
description: Checks the Agent Skills that a pull request changes, and says whether each got better or worse.
branding:
  icon: shield
  color: green

inputs:
  path:
    description: Folders to look for skills in, one on each line. By default, the whole repository.
  working-directory:
    description: Where the repository is checked out, if not at the root of the workspace.
  fail-on:
    description: The mildest finding that fails the job (error, warning or never). By default, error.
  gate-on:
    description: Which findings in the changed skills count (new or all). By default, new.
  min-score:
    description: Fail when a changed skill scores less than this, from 0 to 100.
  max-drop:
    description: Fail when a skill's score falls by more than this many points.
  min-level:
    description: Fail when a changed skill is below this SkillSpec level, from 1 to 4.
  context-budget:
    description: Fail when a change takes a collection's always-loaded tokens past this number.
  gate-capabilities:
    description: Fail when a change adds capabilities of these kinds, separated by commas, such as host and secret; or all.
  profile:
    description: The set of rules (recommended, spec, strict or skillspec). By default, recommended.
  targets:
    description: Agents whose limits are errors, separated by commas, such as claude-code and codex.
  links:
    description: Also check web links (true or false). By default, false.
  per-file:
    description: Give metrics for each reference file (true or false). By default, false.
  only:
    description: Run only these rules or categories, separated by commas.
  skip:
    description: Do not run these rules or categories, separated by commas.
  provider:
    description: Also score with a model (anthropic, openai or claude-cli). By default, no model is asked.
  key:
    description: The provider's key, from a secret. Without one, as on a fork, the result is the static one.
  model:
    description: The model. By default, the provider's usual one.
  depth:
    description: How much the model measures (judge, triggers or full). By default, judge.
  budget:
    description: The most that one run may spend, in US dollars.
  base-url:
    description: Another server that speaks the provider's API.
  prices:
    description: Prices that are not built in, as MODEL=INPUT/OUTPUT in dollars for a million tokens.
  trials:
    description: Runs of each eval, with and without the skill. By default, 5.
  executor:
    description: What does the evals (tools or claude-cli). claude-cli runs the skill's programs, and is refused on pull requests.
  cache-dir:
    description: Where the model's replies are kept. By default, the user's cache folder.
  sarif:
    description: Write the findings to this file as SARIF, for code scanning.
  html:
    description: Write the report to this file as one HTML page.
  comment:
    description: Keep one comment with the result on the pull request, and suggest fixes. Needs write access to pull requests.
    default: "false"
  token:
    description: Fetches the commits that the checkout lacks, and writes the comment.
    default: ${{ github.token }}

outputs:
  passed:
    description: Whether the gate passed (true or false).
  score:
    description: The lowest score among the skills checked. Empty if none was.
  grade:
    description: The grade of that score, from A to F.
  verdict:
    description: The verdict on that score (Ship, Revise or Reject).
  skills:
    description: How many skills the report holds.
  report:
    description: The path of the JSON report.
  scorecards:
    description: The folder of scorecards and generated tests, when a model was asked.

runs:
  using: node24
  main: dist/action.js
