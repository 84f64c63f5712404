# The GitHub App's manifest: all that skillgate needs, and no more.
name: skillgate
description: Says whether a pull request makes its Agent Skills better or worse, and why.
public: false

default_permissions:
  checks: write # the check run and its annotations; also brings re-run requests
  contents: read # the skills
  merge_queues: read # merge groups
  metadata: read # whether a repository is private, and who may start a model run
  pull_requests: write # the comment

default_events:
  - merge_group
  - pull_request
  - push
  - repository
