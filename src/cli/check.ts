import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Command, Option } from "commander";
import { SkillgateError } from "../common/errors.ts";
import { code, count, listed } from "../common/words.ts";
import { parseLevel, parseList, parsePoints, parseTargets } from "../config/choices.ts";
import { FAIL_ON, GATE_ON } from "../config/config.ts";
import { PROFILE_NAMES } from "../config/profiles.ts";
import { renderAnnotations } from "../report/annotations.ts";
import { renderJson } from "../report/json.ts";
import type { MarkdownOptions } from "../report/markdown.ts";
import { foundNoSkills, resultOf } from "../report/phrases.ts";
import type { Report } from "../report/report.ts";
import { renderText, type TextOptions } from "../report/text.ts";
import { check, review, type RunOptions } from "../run.ts";

const RENDERERS = {
  text: renderText,
  json: renderJson,
  markdown: async (report, links) => (await import("../report/markdown.ts")).renderMarkdown(report, links),
  github: (report) => `${renderAnnotations(report)}${resultOf(report)}.\n`,
} satisfies Record<string, (report: Report, options: TextOptions & MarkdownOptions) => string | Promise<string>>;

interface Flags extends RunOptions, TextOptions {
  base?: string;
  config?: string;
  pr?: string;
  format?: keyof typeof RENDERERS;
  output?: string;
  strict?: boolean;
}

const EXAMPLES = `
Examples:
  skillgate check                      every skill under this folder
  skillgate check skills/pdf-forms     one skill
  skillgate check --base origin/main   what a pull request would be told`;

export function addCheck(program: Command): void {
  const collect = (text: string, earlier: string[] = []) => [...earlier, ...parseList(text)];
  program
    .command("check")
    .description("check skills, or review a change to them")
    .argument("[paths...]", "skills, files in them, archives, or folders to search (default: this folder)")
    .option("--base <ref>", "review the working tree against its merge base with this ref")
    .addOption(
      new Option("--pr <owner/repo#n>", "review a pull request through GitHub's API, as the app would").conflicts([
        "base",
        "config",
        "advisories",
        "links",
      ]),
    )
    .optionsGroup("Gate:")
    .addOption(new Option("--fail-on <level>", "the mildest finding that fails (default: error)").choices(FAIL_ON))
    .addOption(new Option("--strict", "the same as --fail-on warning").conflicts("failOn"))
    .addOption(new Option("--gate-on <findings>", "which findings count in a review (default: new)").choices(GATE_ON))
    .option("--min-score <points>", "fail a skill that scores less", (text) => parsePoints("--min-score", text))
    .option("--max-drop <points>", "fail a skill whose score falls by more", (text) => parsePoints("--max-drop", text))
    .option("--min-level <level>", "fail a skill below this SkillSpec level, 1 to 4", (text) =>
      parseLevel("--min-level", text),
    )
    .optionsGroup("Rules:")
    .addOption(new Option("--profile <name>", "a set of rules (default: recommended)").choices(PROFILE_NAMES))
    .option("--targets <agents>", "make these agents' limits errors, separated by commas", (text) =>
      parseTargets("--targets", text),
    )
    .option("--links", "also check web links, over the network")
    .option("--advisories <file>", "add the safety patterns in this file")
    .option("--only <names>", "run only these rules or categories, separated by commas", collect)
    .option("--skip <names>", "do not run these rules or categories", collect)
    .addOption(new Option("--config <file>", "use this file in place of .github/skillgate.yml").conflicts("base"))
    .optionsGroup("Output:")
    .addOption(
      new Option("-f, --format <format>", "how to report (default: text, or markdown with --pr)").choices(
        Object.keys(RENDERERS),
      ),
    )
    .option("-o, --output <file>", "write the report to a file")
    .option("-v, --verbose", "also list every note, and each skill's agents, level and metrics")
    .option("--per-file", "give tokens and metrics for each file")
    .option("-q, --quiet", "show only what fails the gate")
    .option("--color", "use colour even when piped")
    .option("--no-color", "use no colour")
    .addHelpText("after", EXAMPLES)
    .action(run);
}

async function run(paths: string[], { format, output, strict, verbose, quiet, color, ...flags }: Flags): Promise<void> {
  const { report, links } = await reportFor(paths, { ...flags, ...(strict && { failOn: "warning" }) });
  const render = RENDERERS[format ?? (flags.pr === undefined ? "text" : "markdown")];
  const text = await render(report, { ...links, verbose, quiet, color: color ?? (!output && wantsColor()) });
  if (output) {
    mkdirSync(dirname(output), { recursive: true });
    writeFileSync(output, text);
  } else process.stdout.write(text);
  process.exitCode = report.passed ? 0 : 1;
}

async function reportFor(
  paths: string[],
  { base, pr, config, advisories, ...choices }: Flags,
): Promise<{ report: Report; links?: MarkdownOptions }> {
  if (pr !== undefined) {
    if (paths.length > 0) throw new SkillgateError("--pr reviews a whole pull request, and takes no paths");
    return (await import("./pull-request.ts")).reviewPullRequest(pr, choices);
  }
  if (base !== undefined) return { report: await review(base, { ...choices, advisories, paths }) };
  const report = await check({ ...choices, advisories, paths, config });
  if (report.passed && foundNoSkills(report)) throw noSkills(paths, report);
  return { report };
}

function wantsColor(): boolean {
  const { FORCE_COLOR } = process.env;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && process.stdout.hasColors();
}

function noSkills(paths: string[], { skipped }: Report): SkillgateError {
  const place = paths.length > 0 ? listed(paths.slice(0, 3).map(code), "or") : "this folder";
  const [first] = skipped.skills;
  const hint = first
    ? `skipped ${count(skipped.skills.length, "skill")} such as ${code(first)}, which you can name to check`
    : "a skill is a folder with a SKILL.md";
  return new SkillgateError(`no skills found in ${place}; ${hint}`);
}
