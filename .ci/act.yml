# Run by act.sh, in a repository that has this Action under ./skillgate.
name: Skills
on: pull_request
jobs:
  skillgate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: gate
        uses: ./skillgate
      - if: always()
        run: echo "passed=$PASSED score=$SCORE report=$(grep -c '"version"' "$REPORT")"
        env:
          PASSED: ${{ steps.gate.outputs.passed }}
          SCORE: ${{ steps.gate.outputs.score }}
          REPORT: ${{ steps.gate.outputs.report }}
