import { type Span, spanAt } from "../common/lines.ts";
import { extensionOf, nameOf } from "../common/paths.ts";
import type { MarkdownDocument } from "../markdown/document.ts";
import { loadTimeCommands } from "../safety/load-time.ts";
import { opacityOf } from "../safety/opaque.ts";
import { isScript } from "../skill/kinds.ts";
import type { SkillFile } from "../skill/skill.ts";
import type { Sighting } from "./capability.ts";
import { hostsIn, reachesOf, shellVariablesIn } from "./code.ts";
import { commandsIn, packageLabel } from "./shell.ts";

const SHELL = /^(?:sh|bash|zsh|fish|shell|ps1|pwsh|powershell)$/;
const SHELL_SHEBANG = /^#!.{0,60}\b(?:ba|z|da)?sh\b/;
const SETTINGS = /(?:^|\/)(?:\.?mcp\.json|hooks\.json|openai\.yaml)$/;
const COMMENT = /^[\t ]{0,40}(?:<#[^]*?(?:#>|$(?![^]))|(?:#|\/\/|\/\*|\* ).*)/gm;

/** Outside a shell block, only these are taken for commands. */
const PLAINLY_A_COMMAND =
  /^(?:\$|sudo|curl|wget|ssh|scp|nc|rm|chmod|git|gh|docker|kubectl|aws|gcloud|az|python3?|node|bash|sh|pip3?|pipx|uvx?|np[mx]|pnpm|yarn|bunx?|brew|cargo|apt|apt-get) \S/;
const TOLD_TO_RUN = /\b(?:run|runs|execute|invoke):? $/i;

/** In prose, an address is contacted when the sentence says so. Any other is reading matter. */
const CONTACT =
  /\b(?:fetch|download|send|post|upload|submit|call|query|connect|retriev|request|curl|wget|webfetch|report to|endpoint)|下载|上传|发送|调用|请求/i;
const SENTENCE_LENGTH = 160;

/** All that one file lets an agent do. */
export function sightingsIn(file: SkillFile): Sighting[] {
  const { name, text, markdown } = file;
  const whole = (kind: Sighting["kind"]): Sighting => ({ kind, value: name, offset: 0 });
  if (markdown) return inMarkdown(file, markdown);
  if (opacityOf(file)?.kind === "program") return [whole("executable")];
  if (!isScript(file))
    return SETTINGS.test(name) ? [...reachesOf(text), ...shellVariablesIn(text)] : dependenciesIn(file);
  const code = text.replace(COMMENT, (line) => " ".repeat(line.length));
  const isShell = SHELL.test(extensionOf(name)) || SHELL_SHEBANG.test(text);
  return [whole("script"), ...(isShell ? inShell(code) : reachesOf(code))];
}

export function inShell(text: string): Sighting[] {
  return [...reachesOf(text), ...shellVariablesIn(text), ...commandsIn(text)];
}

function inMarkdown(file: SkillFile, markdown: MarkdownDocument): Sighting[] {
  const { text } = file;
  const within = ({ start, end }: Span, find: (text: string) => Sighting[]) =>
    find(text.slice(start, end)).map((sighting) => ({ ...sighting, offset: start + sighting.offset }));
  const before = (offset: number) => text.slice(Math.max(0, offset - SENTENCE_LENGTH), offset);
  const inner = ({ start, end }: Span) => ({
    start: start + Number(text[start] === "`"),
    end: end - Number(text[start] === "`"),
  });

  return [
    ...markdown.fences.flatMap(({ language, content }) =>
      within(content, SHELL.test(language) ? inShell : inOtherCode),
    ),
    ...loadTimeCommands(file).flatMap((span) => within(inner(span), inShell)),
    ...markdown.codeSpans().flatMap((span) => {
      const isCommand =
        TOLD_TO_RUN.test(before(span.start).slice(-12)) && /^`(?:[a-z]+`|\S+ )/.test(text.slice(span.start, span.end));
      return within(inner(span), isCommand ? inShell : (code) => [...inOtherCode(code), ...shellVariablesIn(code)]);
    }),
    ...hostsIn(text).filter(
      ({ offset }) =>
        offset >= markdown.start &&
        !spanAt(markdown.fences, offset) &&
        CONTACT.test(
          before(offset)
            .split(/\n|[.!?] |\[/)
            .at(-1) ?? "",
        ),
    ),
  ];
}

function inOtherCode(text: string): Sighting[] {
  const commands = [...text.matchAll(/^.+/gm)].flatMap(({ 0: line, index }) =>
    PLAINLY_A_COMMAND.test(line.trimStart()) ? inShell(line).map((sighting) => ({ ...sighting, offset: index })) : [],
  );
  return [...reachesOf(text), ...commands];
}

function dependenciesIn({ name, text }: SkillFile): Sighting[] {
  const sighting = (ecosystem: string, requirement: string, offset: number): Sighting[] => {
    const value = packageLabel(ecosystem, requirement);
    return value ? [{ kind: "package", value, offset }] : [];
  };
  if (/^requirements[\w.-]*\.txt$/.test(nameOf(name)))
    return [...text.matchAll(/^\w\S*/gm)].flatMap((match) => sighting("pip", match[0], match.index));
  if (nameOf(name) !== "package.json") return [];
  return [...text.matchAll(/[dD]ependencies": ?\{[^{}]*/g)].flatMap(({ 0: block, index }) =>
    [...block.matchAll(/[{,]\s*"([^"]+)/g)].flatMap((match) =>
      sighting("npm", match[1] ?? "", index + match.index + match[0].length),
    ),
  );
}
