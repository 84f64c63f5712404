/** Fit to be a required check: it reports on every pull request and merge group, and can only read. */
export function workflowFor(action: string): string {
  return `name: Skills
# No \`paths\` filter: a required check that is skipped never reports, and blocks the merge.
on:
  pull_request:
  merge_group:
permissions:
  contents: read
jobs:
  skillgate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ${action}
`;
}
