import { type Span, spanOf } from "./lines.ts";

export interface Secret extends Span {
  /** As in "a GitHub token". Undefined for a random-looking value that only has a secret's name. */
  kind: string | undefined;
}

/** In each pattern, the group is the random part. */
const FORMATS: Record<string, RegExp> = {
  "an AWS access key": /A[KS]IA([A-Z2-7]{16})\b/,
  "a GitHub token": /(?:gh[pousr]_|github_pat_)(\w{36,255})/,
  "a GitLab token": /glpat-([\w-]{20,255})/,
  "an Anthropic key": /sk-ant-[a-z]+\d\d-([\w-]{32,255})/,
  "an OpenAI-style key": /sk-(?:proj-|svcacct-|admin-|or-v1-|(?=[A-Za-z\d]{32}))([\w-]{32,255})/,
  "a Slack token": /xox[abprs]-(\d{8,14}-[\w-]{20,255})/,
  "a Slack webhook": /hooks\.slack\.com\/services\/T\w{8,12}\/B\w{8,12}\/(\w{24})/,
  "a Stripe live key": /[rs]k_live_(\w{24,255})/,
  "a Google API key": /AIza([\w-]{35})/,
  "an npm token": /npm_([A-Za-z\d]{36})\b/,
  "a Hugging Face token": /hf_([A-Za-z]{34})\b/,
  "an NVIDIA key": /nvapi-([\w-]{60,255})/,
  "a SendGrid key": /SG\.([\w-]{22}\.[\w-]{43})/,
  "a private key": /BEGIN [A-Z ]{0,12}PRIVATE KEY-----(?:\s|\\n){1,40}([A-Za-z\d+/]{60}[A-Za-z\d+/=\s\\]{0,8000})/,
};

const KINDS = Object.keys(FORMATS);
const KNOWN = new RegExp(
  String.raw`\b(?:${Object.values(FORMATS)
    .map(({ source }) => source)
    .join("|")})`,
  "g",
);
const ASSIGNED = /[:=] ?["']?([\w+/-]{24,255}={0,2})(?![\w.(),[])/g;
const SECRET_NAME =
  /(?:(?:api|access|secret|private)[_-]?key|(?:auth|access|bot|client|_)(?:token|secret)|password)\W*$|^(?:token|secret)["' ]/i;

const PLACEHOLDER =
  /example|sample|placeholder|dummy|fake|your|redacted|change_?me|test|x{4}|0{5}|12345|abcde|abc123|a1b2c3/i;
const SHOWN_CHARACTERS = 4;

export function secretsIn(text: string): Secret[] {
  const known = [...text.matchAll(KNOWN)].flatMap((match) => {
    const group = match.findIndex((part, index) => index > 0 && part !== undefined);
    return looksRandom(match[group] ?? "") ? { ...spanOf(match), kind: KINDS[group - 1] } : [];
  });
  const assigned = [...text.matchAll(ASSIGNED)].flatMap((match) => {
    const { end } = spanOf(match);
    const value = match[1] ?? "";
    const start = end - value.length;
    const name = /(?<![\w-])[\w-]*["']? ?$/.exec(text.slice(Math.max(0, match.index - 40), match.index))?.[0] ?? "";
    const isSecret =
      SECRET_NAME.test(name) &&
      /\d/.test(value) &&
      looksRandom(value) &&
      switches(value) >= value.length / 3 &&
      !KNOWN_AT_START.test(value);
    return isSecret ? { start, end, kind: undefined } : [];
  });
  return [...known, ...assigned].toSorted((a, b) => a.start - b.start);
}

const KNOWN_AT_START = new RegExp(`^${KNOWN.source}`);

/** The text, of the same length, with all but the start of each secret blotted out. */
export function maskSecrets(text: string, secrets = secretsIn(text)): string {
  let masked = "";
  for (const { start, end } of secrets) {
    const from = Math.max(masked.length, start + SHOWN_CHARACTERS);
    masked += text.slice(masked.length, from) + text.slice(from, end).replace(/./g, "*");
  }
  return masked + text.slice(masked.length);
}

function looksRandom(value: string): boolean {
  // In a long random string, a short word turns up by chance.
  return !PLACEHOLDER.test(value.slice(0, 80)) && new Set(value).size >= Math.min(12, value.length / 2);
}

/** How often a string changes between digits, capitals and small letters. Words and paths seldom do. */
function switches(value: string): number {
  return value.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0;
}
