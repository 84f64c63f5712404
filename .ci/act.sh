#!/usr/bin/env bash
# Runs the built Action under act, on one pull request that must pass and one that must fail.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export HOME=$work XDG_CACHE_HOME=$work XDG_CONFIG_HOME=$work ACT_DISABLE_VERSION_CHECK=1

git config --global user.name skillgate
git config --global user.email skillgate@example.com
git init --quiet --initial-branch=main "$work/repository"
cd "$work/repository"
mkdir skillgate
cp -R "$project"/{action.yml,package.json,dist} skillgate
cp -R "$project/fixtures/passing" skills
git add --all && git commit --quiet --message "Add skills"
git update-ref refs/remotes/origin/main HEAD

# Usage: pull_request LINE_TO_ADD EXPECTED_OUTPUT…
pull_request() {
  git checkout --quiet --detach main
  printf '\n%s\n' "$1" >>skills/pdf-forms/SKILL.md
  git commit --quiet --all --message "Edit a skill"
  printf '{"pull_request":{"number":1,"head":{"sha":"%s"},"base":{"sha":"%s","ref":"main"}}}' \
    "$(git rev-parse HEAD)" "$(git rev-parse main)" >"$work/event.json"

  # act probes the network as it starts, so it gets a namespace that has none.
  unshare --map-root-user --net act pull_request --json --eventpath "$work/event.json" \
    --workflows "$project/.ci/act.yml" --platform ubuntu-latest=-self-hosted --action-offline-mode \
    --no-cache-server --cache-server-addr 127.0.0.1 --artifact-server-addr 127.0.0.1 \
    --container-daemon-socket - --secret GITHUB_TOKEN=unused >"$work/log" 2>&1 || true
  for expected in "${@:2}"; do
    grep --quiet --fixed-strings -- "$expected" "$work/log" || { cat "$work/log"; echo "act never printed: $expected"; exit 1; }
  done
}

pull_request "Name the file that you saved." "passed=true score=100 report=1" '"jobResult":"success"'
pull_request "See [the limits](limits.md)." "passed=false score=78 report=1" '"jobResult":"failure"' \
  '"file":"skills/pdf-forms/SKILL.md"' "Failed: 1 new error"
echo "The Action passed and failed as it should under act."
