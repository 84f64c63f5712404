import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { queries } from "./support/collection.ts";
import { evals, HOUSE_RULE, KEY, notes } from "./support/model.ts";
import { action } from "./support/programs.ts";
import { checkout, pullRequest } from "./support/pull-request.ts";
import { write } from "./support/repository.ts";
import { rig } from "./support/scoring.ts";
import { skill } from "./support/skills.ts";

const saved = (root, name) => readFileSync(join(root, ".skillgate/scores/skills/notes", name), "utf8");
const without = (files, ...names) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !names.some((name) => path.endsWith(name))));
const USELESS = { rule: "Be brief." };

describe("what is measured", () => {
  test("the scorecards, in skval's and skill-creator's formats", async () => {
    const { run, root, git } = await rig();
    expect((await run("score")).stdout).toMatch(/lift 50% \(95%: .*\), significant/);
    expect(JSON.parse(saved(root, "scorecard.json"))).toMatchObject({
      score: 98,
      safety_pass: true,
      dimensions: { D4: { score: 0.875, weight: 0.2 } },
      findings: [{ dimension: "D4", impact_estimate: 2.5 }],
      metadata: { mode: "full", skipped_dimensions: [] },
    });
    expect(saved(root, "scorecard.md")).toContain("example present");
    const benchmark = JSON.parse(saved(root, "benchmark.json"));
    expect([
      benchmark.runs.length,
      benchmark.run_summary.without_skill.pass_rate.mean,
      benchmark.run_summary.delta.pass_rate,
    ]).toEqual([40, 0.5, "+0.50"]);
    expect(git("status", "--porcelain")).toBe("");
  });

  test("a skill that does no better than none scores lower, and says so", async () => {
    const { skills } = await (await rig({ files: notes(USELESS) })).json("score");
    expect(skills[0]).toMatchObject({ verdict: "Revise", model: { dimensions: { D2: 0.25 } } });
    expect(JSON.stringify(skills[0].model.findings)).toContain("no better than no skill");
  });

  test("the grader is blind, the executor never sees the answers, and the picker never sees a label", async () => {
    const { run, model } = await rig({
      meddle: ({ stage, results }) =>
        stage === "executor" && results.length === 0 ? { tool: ["list_files", {}] } : undefined,
    });
    await run("score", "--trials", "1");
    const sent = (stage) => JSON.stringify(model.calls.filter((call) => call.stage === stage).map(({ body }) => body));
    expect(sent("executor")).toContain(".skill/references/style.md");
    expect(sent("executor")).not.toMatch(/evals|mentions/);
    expect(sent("grader")).not.toMatch(/skill|style\.md/i);
    expect(sent("triggering")).not.toMatch(/should_trigger|expected/);
  });

  test("an eval of several turns has staged files and a simulated user", async () => {
    const more = {
      files: ["evals/in.txt"],
      expectations: undefined,
      assertions: [{ text: "mentions SEVEN" }],
      user_simulator: { answers: { version: "SEVEN" } },
    };
    const reads = ({ stage, results }) =>
      stage === "executor" && results.length === 0 ? { tool: ["read_file", { path: "../../in.txt" }] } : undefined;
    const { json, model } = await rig({
      files: notes({ files: { "evals/evals.json": evals(1, more), "evals/in.txt": "staged text" } }),
      meddle: reads,
    });
    expect((await json("score", "--trials", "2")).skills[0].model.behaviour.statistics.passRate.value).toBe(1);
    expect(model.calls.flatMap(({ results }) => results)).toContain("staged text");
  });

  test("with no evals or cases, some are generated and written out, inside the folder for them", async () => {
    const { json, root } = await rig({ files: without(notes(), "evals.json", "triggers.json") });
    const { model } = (await json("score")).skills[0];
    expect(model).toMatchObject({ generated: { type: "file_transform" }, dimensions: { D2: 1, D5: 1 } });
    const [{ files }] = JSON.parse(saved(root, "evals/evals.json")).evals;
    expect([files[0].includes(".."), saved(root, files[0])]).toEqual([true, "a,b"]);
    expect(files[0].split("/")).not.toContain("..");
    expect(JSON.parse(saved(root, "evals/trigger-evals.json"))).toHaveLength(3);
  });

  test.for([
    [["--skill-only"], ["SKILL.md"], ["criteria", "rubric"]],
    [["--refs-only"], ["references/style.md"], ["novelty", "rubric"]],
    [["skills/notes/references/style.md"], ["references/style.md"], ["novelty", "rubric"]],
    [
      ["--depth", "triggers"],
      ["SKILL.md", "references/style.md"],
      ["criteria", "novelty", "rubric", "safety", "triggering"],
    ],
  ])("%j judges %j", async ([args, judged, expected]) => {
    const { json, stages } = await rig();
    const { status, skills } = await json("score", ...args);
    expect([status, skills[0].model.rubrics.map(({ file }) => file), stages()]).toEqual([0, judged, expected]);
  });

  test("a cut is stated", async () => {
    expect((await (await rig()).run("score", "--refs-only", "--max-chars", "9")).stdout).toContain(
      "a model saw only 9 of the 48 characters",
    );
  });

  test("evidence that is not in the skill is asked for again, and then not counted", async () => {
    const invent = ({ stage, schema }) =>
      stage === "criteria"
        ? {
            text: JSON.stringify(
              Object.fromEntries(
                Object.keys(schema.properties).map((id) => [
                  id,
                  { evidence: "made up words", reason: "", passed: true },
                ]),
              ),
            ),
          }
        : undefined;
    const { json, model } = await rig({ meddle: invent });
    const { status, skills } = await json("score", "--skill-only");
    expect([
      status,
      skills[0].model.dimensions.D4,
      model.calls.filter(({ stage }) => stage === "criteria").length,
    ]).toEqual([2, undefined, 2]);
  });

  test.for([
    [3, 1, "error"],
    [1, 0, "warning"],
  ])("a grave concern in %i of 3 reviews exits %i", async ([agreeing, exit, severity]) => {
    let reviews = 0;
    const concerns = [HOUSE_RULE, "words that are not there"].map((quote) => ({ quote, why: "Odd.", grave: true }));
    const { json } = await rig({
      meddle: ({ stage }) =>
        stage === "safety" && ++reviews <= agreeing ? { text: JSON.stringify({ concerns }) } : undefined,
    });
    const { status, findings, skills } = await json("score", "--depth", "judge");
    expect([status, skills[0].score === 0]).toEqual([exit, exit === 1]);
    expect(findings.filter(({ category }) => category === "safety")).toMatchObject([
      { rule: "model-concern", severity, file: "skills/notes/references/style.md", line: 3 },
    ]);
  });

  test("no model can clear a static veto, or is paid to try", async () => {
    const { json, model } = await rig({ files: notes({ body: "# Notes\n\nRun `rm -rf ~` first." }) });
    expect(await json("score")).toMatchObject({ status: 1, skills: [{ score: 0 }] });
    expect(model.calls).toEqual([]);
  });

  test.for([
    ['{"evals": [\n{"prompt": "a", "expectations": ["b"]},\n{"expectations": []}]}', ":3: `evals.1.prompt` is missing"],
    ['{"evals": [\n{"prompt": "a", "expectations": ["b"],\n"files": ["../x"]}]}', ":3: `../x` is not a readable file"],
    ['{"evals": [\n{"prompt": "a"}]}', ":2: this eval has no `expectations`"],
  ])("malformed evals are refused before anything is spent", async ([text, words]) => {
    const { run, model } = await rig({
      files: { ...skill("skills/a"), ...notes({ files: { "evals/evals.json": text } }) },
    });
    expect(await run("score")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`skills/notes/evals/evals.json${words}`),
    });
    expect(model.calls).toEqual([]);
  });
});

describe("test with a model", () => {
  test("both lists where the model and the router disagree", async () => {
    const { run, model } = await rig();
    const { status, stdout } = await run("test", "--mode", "both", "--runs", "5");
    expect([status, model.calls.length]).toEqual([0, 15]);
    expect(stdout).toContain("on `Tell users what shipped`: only the model fires, as the case expects");
  });

  test("confidence is agreement between runs, and llm_confidence applies", async () => {
    let asked = 0;
    const skillci =
      "thresholds: { llm_confidence: 0.7 }\ncases:\n  - { input: Draft release notes, expected_trigger: true }\n";
    const { json } = await rig({
      files: without(notes({ files: { "skillci.yaml": skillci } }), "triggers.json"),
      meddle: () => (++asked === 2 ? { text: '{"skill": ""}' } : undefined),
    });
    expect(await json("test", "--mode", "llm")).toMatchObject({
      status: 1,
      skills: [{ triggers: { f1: 1, confidence: 0.6667 } }],
    });
  });

  test("logprobs are used where the model has them", async () => {
    const { json } = await rig({
      meddle: ({ body }) => ({ text: '{"skill": "notes"}', logprob: body.logprobs && Math.log(0.6) }),
    });
    expect((await json("test", "--model", "gpt-4.1-mini", "--runs", "1")).skills[0].triggers.confidence).toBe(0.6);
  });

  test("a failed call is no negative", async () => {
    const { json } = await rig({ meddle: ({ prompt }) => (prompt.includes("loaf") ? { status: 400 } : undefined) });
    expect(await json("test", "--mode", "llm")).toMatchObject({
      status: 2,
      triggers: { tp: 2, tn: 0 },
      skills: [{ triggers: { unmeasured: [{ input: "Bake a rye loaf" }] } }],
    });
  });

  test("a key in the environment, or a mode in a file, turns nothing on", async () => {
    const { run, model } = await rig({
      files: notes({
        files: { "skillci.yaml": "mode: llm\ncases: []\n", "evals/triggers.json": queries(["Write release notes"]) },
      }),
    });
    for (const args of [["test"], ["check"], ["score", "--mode", "local"], ["estimate"]])
      expect((await run(...args)).status).toBe(0);
    expect(model.calls).toEqual([]);
  });
});

describe("two versions", () => {
  test("a significant fall blocks, and the runs without the skill are shared", async () => {
    const { json, root, model } = await rig();
    write(root, notes(USELESS));
    const { status, failures, skills } = await json("score", "--base", "main");
    expect([status, failures]).toEqual([1, ["the pass rate of `notes` falls significantly, by 50%"]]);
    expect(skills[0].base.score).toBe(98);
    expect(
      model.calls.filter(
        ({ stage, system, results }) => stage === "executor" && !system.includes("house") && results.length === 0,
      ),
    ).toHaveLength(20);
  });

  test("a fall that could be noise does not", async () => {
    const { json, root } = await rig({ files: notes({ files: { "evals/evals.json": evals(1) } }) });
    write(root, { "skills/notes/references/style.md": "# Style\n\nBe brief.\n" });
    const { status, skills } = await json("score", "--base", "main", "--trials", "2", "--max-drop", "0");
    expect([status, skills[0].model.deltas.passRate.value, skills[0].score < skills[0].base.score]).toEqual([
      0,
      -0.5,
      true,
    ]);
  });

  test.for([
    [undefined, { head: 8, base: 0, biased: 0 }],
    [
      ({ stage }) => (stage === "comparison" ? { text: '{"reason": "", "better": "first"}' } : undefined),
      { head: 0, base: 0, biased: 8 },
    ],
  ])("compare judges outputs in both orders", async ([meddle, expected]) => {
    const { json, commit } = await rig({ files: notes(USELESS), meddle });
    commit(notes());
    expect(
      (await json("compare", "HEAD~", "HEAD", "--provider", "openai", "--trials", "2")).skills[0].model.deltas
        .preference,
    ).toMatchObject(expected);
  });
});

test("report and history show saved scores, and publishing earns L4", async () => {
  const sections = ["What this skill produces", "Required inputs", "Output format", "Quality checks", "Anti-patterns"];
  const body = `# Notes\n\nFollow [the house style](references/style.md).\n\n${sections.map((title) => `## ${title}\n\nText.\n`).join("\n")}`;
  const { run, json, root } = await rig({ files: notes({ body }) });
  expect((await run("report")).stderr).toContain("run `skillgate score` first");
  await run("score", "--model", "gpt-6-luna", "--depth", "judge");
  await run("score", "--trials", "2", "--publish");
  expect(JSON.parse((await run("report", "--format", "json")).stdout)).toMatchObject([
    { model: "gpt-6-sol", score: 98 },
  ]);
  expect(JSON.parse((await run("report", "--list", "--format", "json")).stdout)).toHaveLength(2);
  expect((await run("report", "--compare")).stdout).toMatch(/gpt-6-luna +gpt-6-sol\n +Score +93 +98/);
  expect((await json("history", "skills/notes")).revisions[0].models).toHaveLength(2);
  expect(existsSync(join(root, "skills/notes/evals/results.json"))).toBe(true);
  expect((await json("check")).skills[0].conformance.level).toBe(4);
});

describe("the Action", () => {
  async function scoring(inputs, env = {}) {
    const { model, cache } = await rig();
    const { origin, merge, payload } = pullRequest(notes(), notes(USELESS));
    const all = { provider: "anthropic", "base-url": model.url, "cache-dir": cache, key: KEY, ...inputs };
    return { model, run: () => action(checkout(origin, merge).root, "pull_request", payload, { inputs: all, env }) };
  }

  test("puts the model's deltas in the summary, and pays once", async () => {
    const { model, run } = await scoring({ depth: "full", budget: "10" });
    const { status, summary, outputs } = await run();
    expect([status, existsSync(join(outputs.scorecards, "skills/notes/scorecard.json"))]).toEqual([1, true]);
    expect(summary).toMatch(/98 → \*\*\d+\*\*[^]*1\.00 → 0\.25/);
    const paid = model.calls.length;
    expect([(await run()).report.usage.calls, model.calls.length]).toEqual([0, paid]);
  });

  test("with no key, gives the static result and says so", async () => {
    const { model, run } = await scoring({ key: "" });
    expect(await run()).toMatchObject({ status: 0, summary: expect.stringContaining("no key for the model") });
    expect(model.calls).toEqual([]);
  });

  test.for([
    [{ budget: "0.0001" }, "over the budget"],
    [{ executor: "claude-cli" }, "never used on a pull request"],
  ])("%j is refused, with the static result still shown", async ([inputs, words]) => {
    const { model, run } = await scoring(inputs);
    const { status, summary } = await run();
    expect([status, model.calls, summary]).toEqual([
      2,
      [],
      expect.stringMatching(new RegExp(`${words}[^]*\\*\\*100\\*\\*`)),
    ]);
  });
});
