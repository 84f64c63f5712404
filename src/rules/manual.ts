import { type Example, exampleManifest } from "./example.ts";
import type { Rule } from "./rule.ts";

/** A rule's page, as Markdown that also reads well in a terminal. */
export function manualOf({
  id,
  category,
  severity,
  stopsLoading,
  summary,
  why,
  fixes,
  options,
  examples,
}: Rule): string {
  const facts = [
    `Category: ${category}.`,
    `Default: ${severity}.`,
    ...(stopsLoading || (category === "safety" && severity === "error") ? ["As an error, it makes the score 0."] : []),
    ...(fixes ? [`Fix: ${fixes}`] : []),
  ];
  const settings = Object.entries(options ?? {}).map(([name, value]) => `\`${name}: ${JSON.stringify(value)}\``);
  return [
    `### ${id}`,
    `${summary} ${why}`,
    facts.join(" ") + (settings.length > 0 ? ` Options: ${settings.join(", ")}.` : ""),
    ...(examples?.fail ?? []).map((example) => shown("Reported", example)),
    ...(examples?.pass ?? [])
      .filter((example) => Object.keys(example).length > 0)
      .map((example) => shown("Fine", example)),
  ].join("\n\n");
}

function shown(verdict: string, example: Example): string {
  const { caption, folder, name, description, fields, body, files = {}, options, context } = example;
  const settings = options ?? context;
  const condition = settings && !caption ? `, with \`${JSON.stringify(settings)}\`` : "";
  if (caption) return `${verdict}${condition}: ${caption}`;

  const hasFields = [name, description, fields].some((field) => field !== undefined);
  const manifest = hasFields ? exampleManifest({ ...example, body: body ?? "" }) : body;
  const parts = [
    ...(manifest === undefined ? [] : [[folder ? `${folder}/SKILL.md` : "SKILL.md", manifest] as const]),
    ...Object.entries(files).map(
      ([path, file]) =>
        [
          path,
          typeof file === "string" ? file : "symlink" in file ? `(a symlink to ${file.symlink})` : "(binary)",
        ] as const,
    ),
  ];
  const text = parts
    .map(([path, content]) => (parts.length > 1 || path !== "SKILL.md" ? `==> ${path} <==\n` : "") + content.trim())
    .join("\n\n");
  const fence = "`".repeat(Math.max(3, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));
  return `${verdict}${condition}:\n\n${fence}text\n${text}\n${fence}`;
}
