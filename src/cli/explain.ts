import type { Command } from "commander";
import { SkillgateError } from "../common/errors.ts";
import { unknownName } from "../common/nearest.ts";
import { RULES } from "../rules/index.ts";
import { manualOf } from "../rules/manual.ts";

export function addExplain(program: Command): void {
  program
    .command("explain")
    .description("say what a rule checks and why, or list the rules")
    .argument("[rule]", "a rule's id, such as broken-link")
    .action((id?: string) => void process.stdout.write(`${id === undefined ? listing() : explanation(id)}\n`));
}

function explanation(id: string): string {
  const rule = RULES.find((each) => each.id === id);
  if (!rule)
    throw new SkillgateError(
      unknownName(
        "rule",
        id,
        RULES.map((each) => each.id),
      ),
    );
  return manualOf(rule);
}

function listing(): string {
  const rows = RULES.map(({ id, category, severity, summary }) => [id, category, severity, summary]);
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
