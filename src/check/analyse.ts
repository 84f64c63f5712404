import type { Config } from "../config/config.ts";
import { type Settings, settingsOf } from "../config/settings.ts";
import type { Finding } from "../report/report.ts";
import { brokenSymlink, symlinkProblem } from "../rules/loading/broken-symlink.ts";
import type { Side } from "../skill/survey.ts";
import { code, listed } from "../common/words.ts";
import { findingOf } from "./finding.ts";
import type { Judgement } from "./judge.ts";
import { attachWebLinks, type Probe } from "./web.ts";

// Only a batch's text is in memory at once.
const SKILLS_PER_BATCH = 50;

/** Reads and judges skills. One analyser serves both sides of a review, so that they are measured alike. */
export class Analyser {
  readonly #config: Config;
  readonly #settings: Settings;
  readonly #probe: Probe | undefined;
  #isOffline = false;

  constructor(config: Config, probe?: Probe) {
    this.#config = config;
    this.#settings = settingsOf(config);
    this.#probe = config.links ? probe : undefined;
  }

  async judge({ tree, catalog }: Side, paths: readonly string[]): Promise<Judgement[]> {
    if (paths.length === 0) return [];
    // The parsers and the tokenizer load only when there is a skill to read.
    const { judge, loadSkills } = await import("./engine.ts");
    const probe = this.#probe;
    const judgements: Judgement[] = [];
    for (let from = 0; from < paths.length; from += SKILLS_PER_BATCH) {
      const skills = await loadSkills(tree, catalog, paths.slice(from, from + SKILLS_PER_BATCH));
      if (probe) await Promise.all(skills.map((skill) => attachWebLinks(skill, probe)));
      this.#isOffline ||= skills.some(({ webLinks }) => webLinks.some(({ state }) => state === "offline"));
      judgements.push(...skills.map((skill) => judge(skill, this.#settings, this.#config)));
    }
    return judgements;
  }

  /** Findings for symlinks that stand in place of a skill and lead to none. */
  strayFindings({ discovery }: Side): Finding[] {
    return discovery.strays.flatMap((stray) => {
      const active = this.#settings(stray.path).find(({ rule }) => rule === brokenSymlink);
      const problem = symlinkProblem(stray);
      return active && problem.file ? findingOf(active, problem, stray.path, problem.file) : [];
    });
  }

  /** What was not measured. */
  notices(): string[] {
    const { only, skip, links } = this.#config;
    return [
      only.length > 0 && `Only ${listed(only.map(code))} ran; scores cover nothing else.`,
      skip.length > 0 && `${listed(skip.map(code))} did not run, and scores leave that out.`,
      links && !this.#probe && "Web links are not checked here.",
      this.#isOffline && "There is no network, so web links were not checked.",
    ].filter((notice) => typeof notice === "string");
  }
}
