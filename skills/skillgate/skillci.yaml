skill: skillgate
thresholds:
  trigger_f1: 0.9
cases:
  - { input: Lint the SKILL.md in skills/pdf-forms, expected_trigger: true }
  - { input: The skillgate check is failing on my pull request; fix it, expected_trigger: true }
  - { input: Validate my agent skill before I publish it, expected_trigger: true }
  - { input: My SKILL.md will not load; check it, expected_trigger: true }
  - { input: Score this skill and measure whether it helps, expected_trigger: true }
  - { input: Check all the agent skills in this repository, expected_trigger: true }
  - { input: Lint the Python source code in src, expected_trigger: false }
  - { input: Fix the failing unit tests on my branch, expected_trigger: false }
  - { input: Update my resume with three new hobbies, expected_trigger: false }
  - { input: Score these essays against the rubric, expected_trigger: false }
  - { input: Validate this JSON against the OpenAPI schema, expected_trigger: false }
  - { input: Write a README for my library, expected_trigger: false }
