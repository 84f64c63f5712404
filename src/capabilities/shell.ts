import type { Sighting } from "./capability.ts";

const words = (list: string) => new Set(list.split(" "));

/** These come before the command that they run. */
const PREFIXES = words("if then else elif do while until ! { time exec nohup env xargs command $ sudo");

/** The shell's own words, and filters that only rearrange text. */
const INERT = words(
  "fi for done try catch elseif throw param " +
    "foreach switch finally case esac in function select cd echo printf export set unset local readonly declare return exit " +
    "shift break continue true false test read trap wait sleep pwd alias cat head tail sort uniq wc cut tr grep " +
    "ls basename dirname date which type mkdir",
);

const INSTALLER =
  /^(?:python3? -m |uv )?(pip3?|pipx|uv|poetry|conda|npm|pnpm|yarn|bun|gem|cargo|go|brew|apt|apt-get|dnf|yum|apk|winget|choco) (?:tool |global )?(?:install|add|i|get) /;
const RUNNER = /^(?:(np|bun|uv)x|(pnpm) dlx|(pipx) run) /;
const ECOSYSTEMS: Record<string, string> = Object.fromEntries([
  ...["pip3", "pipx", "uv", "poetry"].map((tool) => [tool, "pip"]),
  ...["np", "pnpm", "yarn", "bun"].map((tool) => [tool, "npm"]),
  ["apt-get", "apt"],
]);
const TAKES_VALUE = /^(?:-[rcet]|--(?:index-url|extra-index-url|registry|prefix|target|python|channel|version))$/;

/** Text that the shell does not run: escapes, joined lines, quotes, comments and the patterns of a `case`. */
const NOT_COMMANDS = /\\[^]|`\n|(?<!\w)'[^']*'?|"(?:[^"\\]|\\[^])*"?|(?<!\S)#.*|^[\t ]{0,40}[\w*|. -]{1,200}\)/gm;
const STATEMENT = /(?:^|[;|&])([^\n;|&()]+)(\()?/gm;
const PROGRAM = /^(?:[a-z][a-z\d+-]+(?:\.exe)?|[A-Z][a-z]+-[A-Z]\w+)$/;
const HERE_DOCUMENT = /<<-? ?["']?([A-Z_]\w{0,30})/i;

/** The programs that shell text runs, and the packages that it installs. */
export function commandsIn(text: string): Sighting[] {
  const plain = withoutHereDocuments(text).replace(NOT_COMMANDS, blanked);
  const functions = new Set(
    Array.from(plain.matchAll(/^[\t ]{0,40}(?:function )?([\w-]+) ?\(\)/gm), ([, name]) => name),
  );
  return [...plain.replace(/[$<]\((?!\()/g, " ;").matchAll(STATEMENT)].flatMap(
    ({ 1: statement = "", 2: call, index: offset }) => {
      const all = statement.trim().split(/\s+/);
      const start = all.findIndex((word) => !PREFIXES.has(word) && !/^(?:\w+\+?=|-)/.test(word));
      const [program = "", ...rest] = start < 0 ? [] : all.slice(start);
      const name = program.replace(/^\/(?:usr\/)?(?:local\/)?s?bin\//, "");
      const isProgram = PROGRAM.test(name) && !INERT.has(name) && !functions.has(name) && !(call && rest.length === 0);
      const programs = [...(all.includes("sudo") ? ["sudo"] : []), ...(isProgram && rest[0] !== "=" ? [name] : [])];
      return [
        ...programs.map((value): Sighting => ({ kind: "command", value, offset })),
        ...packagesOf([name, ...rest].join(" ")).map((value): Sighting => ({ kind: "package", value, offset })),
      ];
    },
  );
}

export function packageLabel(ecosystem: string, requirement: string): string | undefined {
  const name = /^@?\w[\w./-]*(?::\/\/\S+|\+https?:\S+)?/.exec(requirement)?.[0];
  return name && `${ecosystem}:${name.toLowerCase()}`;
}

function packagesOf(command: string): string[] {
  const installer = INSTALLER.exec(command);
  const match = installer ?? RUNNER.exec(command);
  if (!match) return [];
  const tool = match.slice(1).find(Boolean) ?? "";
  const names = command
    .slice(match[0].length)
    .split(" ")
    .filter((word, index, all) => !/^[-\d]/.test(word) && !TAKES_VALUE.test(all[index - 1] ?? ""));
  return names
    .slice(0, installer ? undefined : 1)
    .flatMap((name) => packageLabel(ECOSYSTEMS[tool] ?? tool, name) ?? []);
}

/** Keeps every offset. One word in quotes is still an argument, and `$(…)` in double quotes still runs. */
function blanked(part: string, offset: number, text: string): string {
  const isArgument = /^["'][^\s;|&()`]+["']$/.test(part) && /[\w-] $/.test(text.slice(Math.max(0, offset - 2), offset));
  if (isArgument) return ` ${part.slice(1, -1)} `;
  const kept = part.startsWith('"') ? /(\$\([^()\n]*\))|[^]/g : /[^]/g;
  return part.replace(kept, (piece) => (piece.length > 1 ? piece : " "));
}

function withoutHereDocuments(text: string): string {
  let end: string | undefined;
  const lines = text.split("\n").map((line) => {
    if (end === undefined) {
      end = HERE_DOCUMENT.exec(line)?.[1];
      return line;
    }
    if (line.trim() === end) end = undefined;
    return " ".repeat(line.length);
  });
  return lines.join("\n");
}
