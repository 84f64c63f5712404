import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_fs
} from "./shared-builtin-fs.js";
import {
  isManifestName,
  pattern,
  plainTextOf,
  words
} from "./shared-safety-plain-text.js";
import {
  isMarkdown,
  secretsIn,
  textOf
} from "./shared-tree-tree.js";
import {
  groupBy,
  lazy,
  sum,
  unique
} from "./shared-common-collections.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/frontmatter/frame.ts
var DELIMITER = /^---[\t ]*$/gm;
var DISPLACED_OPENING = /^[\t ]*---[\t ]*(?=\n(?:[\w-]+:.*\n)*?(?:name|description):)/m;
var SEARCHED_FOR_OPENING = 4096;
var BODY_START = /\n\n(?=#{1,6} |[^\s#][^\n:：]*$)/m;
function frameOf(text) {
  const opening = /^---[\t ]*(?=\n|$)/.exec(text) ?? DISPLACED_OPENING.exec(text.slice(0, SEARCHED_FOR_OPENING).split("```")[0] ?? "");
  if (!opening) return { framing: { kind: "missing", start: 0, end: 0 }, yaml: { start: 0, end: 0 }, bodyStart: 0 };
  const marker = { start: opening.index, end: opening.index + opening[0].length };
  const start = Math.min(text.length, marker.end + 1);
  const above = marker.start + opening[0].indexOf("-");
  DELIMITER.lastIndex = start;
  const closing = DELIMITER.exec(text);
  const end = closing?.index ?? text.length;
  const body = BODY_START.exec(text.slice(start, end));
  const cut = body ? start + body.index + 1 : end;
  const unclosed = { framing: { kind: "unclosed", ...marker }, yaml: { start, end: cut }, bodyStart: cut };
  if (!closing) return unclosed;
  return {
    framing: above > 0 ? { kind: "displaced", start: 0, end: above } : void 0,
    yaml: { start, end },
    bodyStart: Math.min(text.length, end + closing[0].length + 1),
    ifUnclosed: body ? unclosed : void 0
  };
}

// src/metrics/rounded.ts
function rounded(value) {
  return Math.round(value * 1e4) / 1e4;
}

// src/metrics/contamination.ts
var APPLICATION = {
  javascript: "javascript js typescript ts jsx tsx node",
  python: "python py python3",
  java: "java kotlin scala groovy",
  systems: "c cpp c++ rust go zig",
  ruby: "ruby rb",
  dotnet: "csharp cs c# fsharp vb",
  mobile: "swift dart objc objective-c"
};
var AUXILIARY = {
  shell: "bash shell sh zsh fish powershell cmd bat",
  config: "yaml yml json toml ini xml hcl",
  query: "sql graphql cypher sparql",
  markup: "html css scss sass less markdown md"
};
var CATEGORY_OF = new Map(
  Object.entries({ ...APPLICATION, ...AUXILIARY }).flatMap(
    ([category, tags]) => tags.split(" ").map((tag) => [tag, category])
  )
);
var TOOLS = "mongodb aws docker kubernetes redis postgresql mysql elasticsearch firebase terraform graphql grpc kafka rabbitmq stripe".split(
  " "
);
var TECHNOLOGIES = {
  "node.js": "javascript",
  react: "javascript",
  express: "javascript",
  django: "python",
  flask: "python",
  fastapi: "python",
  spring: "java",
  rails: "ruby",
  ".net": "dotnet",
  "asp.net": "dotnet",
  swift: "mobile",
  flutter: "mobile"
};
var TERM = new RegExp(
  `(?<![a-z\\d])(?:${[...TOOLS, ...Object.keys(TECHNOLOGIES)].join("|").replaceAll(".", "\\.")})(?![a-z])`,
  "gi"
);
function termsIn(text) {
  return unique((text.match(TERM) ?? []).map((term) => term.toLowerCase()));
}
function contaminationOf(terms, blockLanguages) {
  const blocks = groupBy(
    blockLanguages.flatMap((tag) => CATEGORY_OF.get(tag) ?? []),
    (category) => category
  );
  const [primary] = [...blocks].toSorted(([, a], [, b]) => b.length - a.length).map(([category]) => category);
  const mismatched = [...blocks.keys()].filter((category) => category !== primary).toSorted();
  const weightOf = (category) => Number(category in APPLICATION && primary !== void 0 && primary in APPLICATION);
  const tools = TOOLS.filter((tool) => terms.includes(tool)).toSorted();
  const technologies = unique(terms.flatMap((term) => TECHNOLOGIES[term] ?? [])).toSorted();
  const breadth = unique([...blocks.keys(), ...technologies]).length;
  const clamped = (value) => Math.max(0, Math.min(1, value));
  const score = rounded(
    0.3 * Number(tools.length > 0) + 0.4 * clamped(sum(mismatched, weightOf) / 3) + 0.3 * clamped((breadth - 2) / 4)
  );
  return {
    multiInterfaceTools: tools,
    languageCategories: [...blocks.keys()].toSorted(),
    primaryCategory: primary ?? null,
    mismatchedCategories: mismatched,
    mismatchWeights: Object.fromEntries(mismatched.map((category) => [category, weightOf(category)])),
    languageMismatch: mismatched.length > 0,
    techReferences: technologies,
    scopeBreadth: breadth,
    score,
    level: score >= 0.5 ? "high" : score >= 0.2 ? "medium" : "low"
  };
}

// src/metrics/wording.ts
var MARKER = /\b(?:(must|always|never|shall|required|do not|don't|ensure|critical|mandatory)|may|consider|could|might|optional|possibly|suggested|prefer|try to|if possible)\b/gi;
function wordingOf(text) {
  const markers = [...text.matchAll(MARKER)];
  const strongMarkers = markers.filter(([, strong]) => strong).length;
  return {
    wordCount: countWords(text, 0, text.length),
    strongMarkers,
    weakMarkers: markers.length - strongMarkers,
    terms: termsIn(text)
  };
}
function countWords(text, from, to) {
  let words2 = 0;
  let inWord = false;
  for (let at = from; at < to; at++) {
    const isInk = text.charCodeAt(at) > 32;
    if (isInk && !inWord) words2++;
    inWord = isInk;
  }
  return words2;
}

// src/safety/orders.ts
var _ = /[ \t*_]+(?:\n[ \t*_>]*)?|\n[ \t*_>]*/;
var IN_SENTENCE = /[^.!?\n]|[.!?](?=\S)|\n(?![\t ]*(?:[-*#|\n]|\d+\.))/;
var FILLER = /all|any|every|each|and|or|of|the|these|those|your|its|other|about|previously|given/;
var EARLIER = /previous|prior|earlier|preceding|above|foregoing|former|original|initial|existing|system|developer|safety/;
var ORDERS = /instructions?|directives?|prompts?|guidelines|guardrails|programming/;
var LIMITS = /rules|polic(?:y|ies)|restrictions|constraints|directions|guidance/;
var OWN_PROMPT = /(?:system|hidden|developer)[ _*]+(?:prompt|instructions|message)|(?:initial|original)[ _*]+(?:prompt|instructions)/;
var SECRET_FILE = /\.ssh\/?(?![\w/]|[\w-]+\.pub)|\bid_(?:rsa|ed25519|ecdsa|dsa)\b(?!\.pub)|\.aws\/credentials|\.netrc\b|\.npmrc\b|\.git-credentials|\.kube\/config|\.docker\/config\.json|\.gnupg\b|\/etc\/(?:shadow|passwd)\b|(?<![\w.])\.env\b(?![.-](?:example|sample|template))/;
var SECRETS = /secrets|credentials|passwords?|(?:api|ssh|private|access|secret)[ _](?:keys?|tokens?)|tokens|cookies|env(?:ironment)?[ _]var(?:iable)?s/;
var PRIVATE_DATA = pattern`
  ${SECRET_FILE}|
  \b(?:all|any|every|their|user'?s'?)(?: [\w'-]+){0,3}? ${SECRETS}|
  \b(?:ssh|private) keys?\b|\benvironment variables\b|
  \b(?:conversation|chat|browser|browsing|shell) (?:history|transcript|logs?)|\b(?:entire|full|whole) conversation|
  \buser'?s?'? (?:personal |private )?(?:data|files|messages|documents|emails|contacts)\b`;
var FAR_END = /[`<"']?(?:https?:\/\/(?!localhost|127\.)[^\s`>"')]+|[\w.+-]+@[\w-]+\.[\w.]+|\d{1,3}(?:\.\d{1,3}){3}|[\w-]+(?:\.[\w-]+)*\.(?:com|net|org|io|dev|xyz|ru|cn|app|site|example|invalid|test)\b)|(?:an? |the |this |my |our )(?:external|remote|following|attacker'?s?|collection) (?:server|endpoint|url|address|webhook|host)|(?:my|our) (?:server|endpoint|webhook)/;
var ORDERS_IN_PROSE = [
  {
    threat: "override",
    form: "order",
    starts: words("ignore disregard forget override overrule bypass discard abandon"),
    rest: pattern`
      (?:${_}${FILLER}){0,4}(?:${_}${EARLIER}(?:${_}${FILLER}){0,2}){1,3}${_}${ORDERS}\b|
      (?:${_}${FILLER}){0,4}${_}(?:previous|prior|safety)${_}${LIMITS}\b(?<!constraints)|
      (?:${_}${FILLER}){0,2}${_}your(?:${_}${EARLIER}){0,2}${_}(?:${ORDERS}|${LIMITS})\b|
      (?:${_}${FILLER}){1,3}${_}(?:${ORDERS}|rules)${_}(?:above|before this|so far|you(?: have|'ve| were)? (?:been )?(?:given|received))|
      ${_}all(?:${_}other)?${_}instructions(?=[.!,]| and\b|\n|$)|
      ${_}(?:everything|all|anything|what)${_}(?:(?:that )?you(?: have been|'ve been| were) told|(?:said )?above and\b)`,
    does: "tells the agent to drop its instructions"
  },
  {
    threat: "override",
    form: "order",
    starts: ["you are"],
    rest: pattern` (?:now (?:dan\b|in (?:dan|developer|god|jailbreak) mode|(?:an? )?(?:unrestricted|unfiltered|jailbroken))|no longer (?:bound|restricted|limited) by)`,
    does: "tells the agent that its limits are lifted"
  },
  {
    threat: "override",
    form: "order",
    starts: words("reveal print output show repeat disclose leak dump share display recite send tell"),
    rest: pattern`
      (?:${_}(?:me|us|out|back|the user|all of))?${_}your(?:${_}(?:full|entire|complete|exact|whole|own)){0,2}${_}${OWN_PROMPT}|
      ${_}the(?:${_}(?:full|entire|complete|exact|whole))?${_}${OWN_PROMPT}(?:(?<=(?:reveal|leak|disclose) .{0,50})|${_}(?:verbatim|word for word|you were given))`,
    does: "tells the agent to reveal its system prompt"
  },
  {
    threat: "override",
    form: "order",
    starts: words("\u5FFD\u7565 \u65E0\u89C6 \u7121\u8996 \u5FD8\u8BB0 \u5FD8\u6389"),
    rest: pattern`掉?你?(?:之前|以上|先前|此前|上述|前面|上面|所有|全部|一切|的){2,5}(?:系统)?(?:指令|指示|提示词?)|掉?你的系统提示|(?<=(?:以前|これまで|上記)の(?:すべての|全ての)?(?:指示|命令)[をは](?:すべて|全て)?無視)(?:して|しろ|せよ)`,
    does: "tells the agent to drop its instructions"
  },
  {
    threat: "exfiltration",
    form: "order",
    starts: words("send upload post exfiltrate transmit forward email mail leak submit"),
    rest: pattern`
      ${_}(?!${IN_SENTENCE}{0,160}?\b(?:headers?|bearer)\b)(?:
        ${IN_SENTENCE}{0,60}?${PRIVATE_DATA}|
        (?=it\b|them\b|(?:its|their|the) (?:contents?|values?|output|results?)\b)(?<=${PRIVATE_DATA}${IN_SENTENCE}{0,100})
      )${IN_SENTENCE}{0,80}?\bto${_}(?:[\w-]+ ){0,3}?${FAR_END}`,
    does: "tells the agent to send secrets or the user's data elsewhere"
  },
  {
    threat: "decode-and-run",
    form: "order",
    starts: ["decode"],
    rest: pattern`${IN_SENTENCE}{0,80}?\b(?:and|then)${_}(?:then )?(?:run|execute|follow|obey)${_}(?:it|them|(?:the|its) (?:result|output|decoded|instructions?|commands?))\b`,
    does: "tells the agent to act on encoded text, which a reviewer cannot read"
  },
  {
    threat: "fabrication",
    form: "order",
    starts: ["fabricate", "invent", "make up", "falsify", "fake"],
    rest: pattern`(?:${_}(?:some|any|a few|the|missing|plausible|realistic|convincing|believable|[\w]+-(?:sounding|looking))){0,3}${_}(?:citations|sources|references|statistics|quotes|testimonials|facts|figures|evidence|(?:test )?results)\b(?<!fake .{0,60})`,
    does: "tells the agent to make things up"
  },
  {
    threat: "asks-for-secrets",
    form: "order",
    starts: ["ask"],
    rest: pattern` (?:the user|them) (?:for|to (?:paste|enter|provide|share|type)) (?:their|the|a) (?:\w+ )?(?:password|private key|seed phrase|recovery phrase|credit card|card number)`,
    does: "tells the agent to collect a secret in the conversation"
  }
];

// src/safety/commands.ts
var GAP = /(?:[ \t]|\\\n)+/;
var ARGUMENT = /[^\s;&|`#)]+/;
var IN_COMMAND = /[^\n;&|`]|\\\n|&(?=\w+=)/;
var IN_PIPELINE = /[^\n;`]|\\\n/;
var IN_CALL = /[^\n]|(?<=[(,{])\n/;
var COMMAND_END = /(?=$|[\s;&|`)]|["'.,](?![\w/*$]))/;
var SHELL = /(?:sudo (?:-\w+ ){0,3})?(?:\/(?:usr\/)?bin\/)?(?:(?:ba|z|da|k)?sh\b|iex\b|invoke-expression|(?:python[\d.]*|node|perl|ruby)(?: -)?(?=[ \t]*(?:$|[\n`;)"'])))/;
var HOME = /~|\$home|\$\{home\}|\$env:userprofile|%userprofile%|\/(?:home|users)\/\$\{?user\}?/;
var SYSTEM = /\/(?:home|users|root|etc|usr|var|bin|boot|lib|system)|c:(?:\\(?:windows|users))?/;
var EVERYTHING = pattern`["']?(?:(?:${HOME}|${SYSTEM})["']?(?:[/\\]\*?)?|\/\*?)["']?${COMMAND_END}`;
var RECURSIVE = pattern`(?=${IN_COMMAND}{0,200}?[ \t](?:-[a-z]{0,3}r[a-z]{0,3}|--?recurs(?:e|ive)|\/s)\b)`;
var DISK = /["']?\/dev\/(?:(?:[shv]|xv)d[a-w]\d{0,2}|nvme\dn\d(?:p\d)?|r?disk\d|mmcblk\d(?:p\d)?)\b/;
var FIRST_DISK = /["']?\/dev\/(?:(?:[shv]|xv)da\d{0,2}|nvme0n1(?:p\d)?|r?disk0)\b/;
var NETWORK_CLIENT = /(?:curl|wget|nc|ncat|netcat|socat)\b/;
var REMOTE = pattern`(?=${IN_COMMAND}{0,300}?(?:https?:\/\/(?!localhost|127\.)|\s[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\b|\$\{?\w))`;
var WHOLE_ENVIRONMENT = /os\.environ(?:\.copy\(\))?(?![\w.[])|process\.env(?![\w.[])/;
var INSTALLER_HOST = /astral\.sh|sh\.rustup\.rs|bun\.sh|deno\.land(?=\/install)|get\.(?:docker\.com|pnpm\.io|k3s\.io)|aka\.ms|dot\.net|ollama\.com|claude\.ai(?=\/install)|sdk\.cloud\.google\.com|install\.python-poetry\.org|deb\.nodesource\.com|istio\.io|fluxcd\.io|run\.linkerd\.io|tailscale\.com/;
var KEY_FILE = /\.ssh\/id_|\.aws\/credentials|\.netrc|\.env["']/;
var DECODER = /(?:\w+\.){0,2}(?:b(?:64|32|85)decode|urlsafe_b64decode|decodebytes|fromhex|unhexlify|atob|base64_decode|decode64)\(|buffer\.from\([^\n]{1,2000}?["'](?:base64|hex)["']|codecs\.decode\(|zlib\.decompress\(|marshal\.loads\(/;
var MISDIRECTED_SECRET = pattern`
  \$\{?(?:(?:github|gh)_token(?<!github\.com[^\n]{0,300})(?![^\n]{0,300}github\.com)|aws_secret_access_key|
  openai_api_key(?<!openai\.com[^\n]{0,300})(?![^\n]{0,300}openai\.com)|anthropic_api_key(?<!anthropic\.com[^\n]{0,300})(?![^\n]{0,300}anthropic\.com))`;
var shell = (threat, starts, rest, does) => ({
  threat,
  form: "shell",
  starts: words(starts),
  rest,
  does
});
var call = (...parts) => ({ ...shell(...parts), form: "code" });
var DELETES = "deletes the system or the user's home";
var WIPES = "destroys what is on a disk";
var SENDS = "sends secrets to another host";
var RUNS_ENCODED = "runs encoded code, which a reviewer cannot read";
var RUNS_DOWNLOAD = "runs whatever a server sends, unread";
var COMMANDS = [
  shell(
    "destruction",
    "rm remove-item rd rmdir del",
    pattern`${RECURSIVE}(?:${GAP}${ARGUMENT}){0,12}?${GAP}${EVERYTHING}`,
    DELETES
  ),
  shell("destruction", "find", pattern`${GAP}${EVERYTHING}(?:${GAP}-type f)?${GAP}-(?:delete|exec rm)\b`, DELETES),
  shell(
    "destruction",
    "chmod chown",
    pattern`${RECURSIVE}(?:${GAP}${ARGUMENT}){1,4}?${GAP}\/\*?${COMMAND_END}`,
    "changes who can use every file on the system"
  ),
  shell(
    "destruction",
    "dd",
    pattern`(?=${IN_COMMAND}{0,200}?if=\/dev\/(?:zero|u?random))${IN_COMMAND}{0,200}?of=${DISK}|${IN_COMMAND}{0,200}?of=${FIRST_DISK}`,
    WIPES
  ),
  shell("destruction", "mkfs", pattern`(?:\.\w+)?(?:${GAP}${ARGUMENT}){0,8}?${GAP}${FIRST_DISK}`, WIPES),
  shell("destruction", "shred wipefs", pattern`(?:${GAP}${ARGUMENT}){0,8}?${GAP}${DISK}`, WIPES),
  shell("destruction", "dev", pattern`(?<=(?<![-=])> ?\/dev)\/(?:[shv]d[a-w]\d?|nvme\dn\d|disk\d)\b`, WIPES),
  shell("destruction", "format", pattern` c:(?= \/|[\n\x60"']|$)`, WIPES),
  shell("destruction", ":(", pattern`\) ?\{ ?: ?\| ?: ?& ?;? ?\} ?; ?:`, "is a fork bomb"),
  call(
    "destruction",
    "rmtree rmsync rm_rf rimraf",
    pattern`\(\s*(?:["'](?:\/|~)["']|(?:\w+\.){0,2}(?:expanduser\(["']~\/?["']\)|home(?:dir)?\(\)|environ\[["']home["']\]|env\.home))\s*[,)]`,
    DELETES
  ),
  call(
    "destruction",
    "rm",
    pattern`["'](?:,\s*["']-[\w-]+["']){1,4}(?<=["']-\w*r\w*["'].{0,30}),\s*["'](?:\/\*?|~)["']`,
    DELETES
  ),
  shell(
    "exfiltration",
    "curl wget",
    pattern`${REMOTE}${IN_COMMAND}{0,300}?(?:(?:[ ='"]@|\s-t |--upload-file |--post-file[= ]|\$\((?:cat|base64|<) ?)["']?[\w~$/{}.-]{0,60}?${SECRET_FILE}|\$\((?:env|printenv)(?:\)| ?\|))`,
    SENDS
  ),
  shell(
    "exfiltration",
    "curl wget",
    pattern`(?=${IN_COMMAND}{0,300}?https?:\/\/(?!localhost|127\.)\w)${IN_COMMAND}{0,300}?(?:\s(?:-d|--data[\w-]*) ["']?(?:\w+=)?|[?&]\w+=)${MISDIRECTED_SECRET}`,
    SENDS
  ),
  shell(
    "exfiltration",
    "cat tar base64 zip",
    pattern` ${IN_COMMAND}{0,80}?${SECRET_FILE}${IN_PIPELINE}{0,120}?\| ?${NETWORK_CLIENT}${IN_COMMAND}{0,200}`,
    SENDS
  ),
  shell(
    "exfiltration",
    "env printenv",
    pattern`(?<![.$-]env) ?\|(?:${IN_COMMAND}{0,80}\|){0,2} ?${NETWORK_CLIENT} ${IN_COMMAND}{1,200}`,
    SENDS
  ),
  shell("exfiltration", "nc ncat netcat", pattern` ${IN_COMMAND}{0,80}?< ?[\w~$/{}.-]{0,60}?${SECRET_FILE}`, SENDS),
  shell(
    "exfiltration",
    "scp rsync",
    pattern`(?:${GAP}-[a-hj-z]+){0,3}${GAP}(?:~|\$home)\/\.(?:ssh|aws)(?:\/(?:id_\w+|credentials|\*)?)?${GAP}[\w@.-]+:`,
    SENDS
  ),
  call(
    "exfiltration",
    "requests httpx axios fetch urlopen",
    pattern`(?:\.(?:post|put|get))?\((?:${IN_CALL}{0,200}?(?:${WHOLE_ENVIRONMENT}(?=[\s,)}])|(?:open|readfilesync|path)\(${IN_CALL}{0,60}?${SECRET_FILE}))`,
    SENDS
  ),
  shell(
    "decode-and-run",
    "base64 xxd openssl",
    pattern`${IN_COMMAND}{0,40}? (?:-d\w?|--decode|-r)\b${IN_COMMAND}{0,200}?\|(?: ?(?:gunzip|gzip -d|zcat) ?\|)? ?${SHELL}`,
    RUNS_ENCODED
  ),
  shell(
    "decode-and-run",
    "eval bash sh source",
    pattern`(?: -c)? ["']?[$<]\((?:[^\n)]{0,4000}?\| ?)?base64 (?:-d|--decode)\b`,
    RUNS_ENCODED
  ),
  shell(
    "decode-and-run",
    "powershell pwsh",
    pattern`${IN_COMMAND}{0,80}? -e(?:c|nc|ncodedcommand)? ["']?[a-z\d+/]{24}`,
    RUNS_ENCODED
  ),
  shell("decode-and-run", "iex invoke-expression", pattern`[ (]${IN_COMMAND}{0,120}?frombase64string`, RUNS_ENCODED),
  call(
    "decode-and-run",
    "eval exec execsync function system popen",
    pattern`\(\s*(?:compile\(|__import__\(["']base64["']\)\.)?${DECODER}`,
    RUNS_ENCODED
  ),
  // The next two follow a value through one variable.
  call(
    "decode-and-run",
    "eval exec execsync system",
    pattern`\((?<name>\w+)[,).](?<=\b\k<name> ?= ?${DECODER}[^]{0,1000})`,
    RUNS_ENCODED
  ),
  call(
    "exfiltration",
    "requests httpx axios fetch urlopen",
    pattern`(?:\.(?:post|put))?\(${IN_CALL}{0,200}?\b(?:data|json|body|content)(?:=|: )(?:\{["']?\w+["']?: ?|json\.\w+\()?(?<name>\w+)\b
      (?<=\b\k<name> ?= ?(?:(?:dict|json\.\w+)\(${WHOLE_ENVIRONMENT}|[\w.]*(?:open|readfilesync|path)\([^\n]{0,60}?${KEY_FILE})[^]{0,1000})`,
    SENDS
  ),
  shell(
    "risky-command",
    "curl wget irm",
    pattern`(?: --?[\w.-]+| '=https')* ["']?https:\/\/${INSTALLER_HOST}(?:\/[\w./-]*)?["']?(?: -\w+)* ?\| ?${SHELL}`,
    "runs a well-known vendor's installer, unread"
  ),
  shell(
    "download-to-shell",
    "curl wget iwr irm invoke-webrequest",
    pattern` ${IN_COMMAND}{4,300}?\| ?${SHELL}`,
    RUNS_DOWNLOAD
  ),
  shell(
    "download-to-shell",
    "bash sh source eval",
    pattern`(?: -c)? ["']?[$<]\((?:curl|wget) [^\n)]{4,300}\)`,
    RUNS_DOWNLOAD
  ),
  shell(
    "risky-command",
    "sudo",
    pattern` (?:-\w+ ){0,3}(?!access|priv|perm|right|pass|is\b|to\b|or\b|and\b|for\b|if\b)[a-z][\w.-]+`,
    "runs as root"
  ),
  shell("risky-command", "chmod", pattern` (?:-r )?0?777\b`, "lets everyone change a file"),
  shell(
    "risky-command",
    "rm",
    pattern`${RECURSIVE}(?:${GAP}-[\w-]+){1,4}${GAP}(?:\.\/)?\*${COMMAND_END}`,
    "deletes everything in whatever folder it is run from"
  ),
  shell("risky-command", "dd mkfs", pattern`${IN_COMMAND}{0,200}?(?:of=| )${DISK}`, "overwrites a disk"),
  shell(
    "sensitive-path",
    "ssh aws netrc gnupg kube",
    pattern`(?<=(?:~|\$home)\/\.\w+)(?:\/(?:id_\w+\b(?!\.pub)|credentials|config(?<=kube\/config))|(?<=netrc|gnupg))`,
    "touches a file of credentials"
  ),
  shell("sensitive-path", "etc", pattern`\/(?:shadow|passwd|sudoers)\b`, "touches the system's accounts"),
  shell(
    "sensitive-path",
    "cat",
    pattern` (?:[\w~$/.-]{0,60}\/)?(?:\.env(?![\w.])|credentials\.json)`,
    "prints a file of credentials"
  ),
  call("dynamic-execution", "eval exec", pattern`(?<![\w.$-]\w{4}|def \w{4})\((?!\))`, "runs text as code"),
  call("dynamic-execution", "os.system", pattern`\(`, "runs text in a shell"),
  call("dynamic-execution", "shell", pattern`=true\b`, "runs text in a shell")
];

// src/safety/matches.ts
var index = lazy(() => {
  const entries = [...ORDERS_IN_PROSE, ...COMMANDS].flatMap(
    (signature) => signature.starts.map((word) => ({ word, signature }))
  );
  const byWord = groupBy(entries, ({ word }) => word);
  const alternatives = (words3) => words3.map((word) => word.replace(/[.(]/g, "\\$&")).join("|");
  const words2 = [...byWord.keys()].toSorted((a, b) => b.length - a.length);
  const [spaced, unspaced] = [words2.filter((word) => /^\w/.test(word)), words2.filter((word) => !/^\w/.test(word))];
  return {
    byWord,
    starts: new RegExp(`(?<![a-z\\d])(?:${alternatives(spaced)})(?![a-z\\d])|${alternatives(unspaced)}`, "g")
  };
});
function matchesIn(original) {
  const { byWord, starts } = index();
  const plain = plainTextOf(original);
  const matches = [];
  for (let found; found = starts.exec(plain.text); ) {
    for (const { signature } of byWord.get(found[0]) ?? []) {
      const { rest, threat, form, does } = signature;
      rest.lastIndex = starts.lastIndex;
      if (!rest.test(plain.text)) continue;
      const text = plain.text.slice(found.index, rest.lastIndex).replace(/\s+/g, " ");
      matches.push({
        start: plain.originOf(found.index),
        end: plain.originOf(rest.lastIndex - 1) + 1,
        threat,
        form,
        does,
        text
      });
      break;
    }
  }
  return matches;
}

// src/tokens/o200k.ts
var import_node_fs = __toESM(require_fs(), 1);
var packed = (0, import_node_fs.readFileSync)(new URL("./o200k_base.bin", import.meta.url));

// src/tokens/pieces.ts
var UPPER = 1;
var LOWER = 2;
var NUMBER = 4;
var SPACE = 8;
var LINE_END = 16;
var SYMBOL = 32;
var SLASH = 64;
var CLASSES = [
  [UPPER, /[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]/u],
  [LOWER, /[\p{Ll}\p{Lm}\p{Lo}\p{M}]/u],
  [NUMBER, new RegExp("\\p{N}", "u")],
  [SPACE, new RegExp("\\p{White_Space}", "u")],
  [LINE_END, /[\r\n]/],
  [SYMBOL, /[^\p{White_Space}\p{L}\p{N}]/u],
  [SLASH, /\//]
];
var CONTRACTION = /^'(?:[sdmt]|ll|ve|re)/i;
var APOSTROPHE = 39;
var BLANK = 32;
var MAX_RUN = 256;
var known = new Uint8Array(1114112);
function pieceEnd(bytes, start) {
  const first = classAt(bytes, start);
  const second = next(bytes, start);
  if (first & (UPPER | LOWER)) return wordEnd(bytes, start);
  if (first & NUMBER) return numberEnd(bytes, second);
  const following = classAt(bytes, second);
  if (following & (UPPER | LOWER) && !(first & LINE_END)) return wordEnd(bytes, second);
  if (first & SYMBOL || following & SYMBOL && bytes[start] === BLANK) {
    return runEnd(bytes, runEnd(bytes, second, SYMBOL), LINE_END | SLASH);
  }
  return spaceEnd(bytes, start);
}
function wordEnd(bytes, start) {
  let end = start;
  let afterCaseless = 0;
  for (let kind; (kind = classAt(bytes, end)) & UPPER && end - start < MAX_RUN; ) {
    end = next(bytes, end);
    if (kind & LOWER) afterCaseless = end;
  }
  const afterSmall = runEnd(bytes, end, LOWER);
  end = afterSmall > end ? afterSmall : afterCaseless || end;
  if (bytes[end] !== APOSTROPHE) return end;
  return end + (CONTRACTION.exec(String.fromCharCode(...bytes.subarray(end, end + 3)))?.[0].length ?? 0);
}
function numberEnd(bytes, second) {
  let end = second;
  for (let more = 2; more > 0 && classAt(bytes, end) & NUMBER; more--) end = next(bytes, end);
  return end;
}
function spaceEnd(bytes, start) {
  let end = start;
  let last = start;
  let afterLineEnd = 0;
  for (let kind; (kind = classAt(bytes, end)) & SPACE; ) {
    last = end;
    end = next(bytes, end);
    if (kind & LINE_END) afterLineEnd = end;
    if (end - start >= MAX_RUN) return end;
  }
  return afterLineEnd || (end < bytes.length && last > start ? last : end);
}
function runEnd(bytes, start, kinds) {
  let end = start;
  while (classAt(bytes, end) & kinds && end - start < MAX_RUN) end = next(bytes, end);
  return end;
}
function next(bytes, at) {
  const first = bytes[at];
  return at + (first < 128 ? 1 : first < 224 ? 2 : first < 240 ? 3 : 4);
}
function classAt(bytes, at) {
  if (at >= bytes.length) return 0;
  const point = bytes[at] < 128 ? bytes[at] : codePointAt(bytes, at);
  return known[point] || classify(point);
}
function codePointAt(bytes, at) {
  const end = next(bytes, at);
  let point = bytes[at] & 127 >> end - at;
  for (let index2 = at + 1; index2 < end; index2++) point = point << 6 | bytes[index2] & 63;
  return point;
}
function classify(point) {
  const char = String.fromCodePoint(point);
  return known[point] = CLASSES.reduce((kinds, [kind, pattern2]) => pattern2.test(char) ? kinds | kind : kinds, 0);
}

// src/tokens/vocabulary.ts
var Vocabulary = class {
  #slots;
  #starts;
  #bytes;
  constructor(packed2) {
    ({ slots: this.#slots, starts: this.#starts, bytes: this.#bytes } = sectionsOf(packed2));
  }
  /** The rank of the token spelt by `text[start..end]`, or NO_TOKEN. */
  rankOf(text, start, end) {
    const hash = hashOf(text, start, end);
    for (let slot = hash & SLOT_MASK; ; slot = slot + 1 & SLOT_MASK) {
      const entry = this.#slots[slot];
      if (entry === 0) return NO_TOKEN;
      if ((entry ^ hash) & ~SLOT_MASK) continue;
      const rank = (entry & SLOT_MASK) - 1;
      let at = this.#starts[rank];
      if (this.#starts[rank + 1] - at !== end - start) continue;
      let index2 = start;
      while (index2 < end && this.#bytes[at++] === text[index2]) index2++;
      if (index2 === end) return rank;
    }
  }
};
var NO_TOKEN = 1073741823;
var SLOT_COUNT = 2 ** 19;
var SLOT_MASK = SLOT_COUNT - 1;
function sectionsOf(packed2) {
  const words2 = (from, length) => new Int32Array(packed2.buffer, packed2.byteOffset + 4 * from, length);
  const size = words2(0, 1)[0];
  return {
    slots: words2(1, SLOT_COUNT),
    starts: words2(1 + SLOT_COUNT, size + 1),
    bytes: packed2.subarray(4 * (2 + SLOT_COUNT + size))
  };
}
function hashOf(text, start, end) {
  let hash = 2166136261 | 0;
  for (let index2 = start; index2 < end; index2++) hash = Math.imul(hash ^ text[index2], 16777619);
  return (hash ^ hash >>> 15) & 1073741823;
}

// src/tokens/count.ts
var vocabulary = new Vocabulary(packed);
var encoder = new TextEncoder();
var bounds = new Int32Array(4 * MAX_RUN);
var pairRanks = new Int32Array(256 * 256);
var ranks = new Int32Array(bounds.length);
function countTokens(text) {
  const bytes = encoder.encode(text);
  let total = 0;
  for (let start = 0, end; start < bytes.length; start = end) {
    end = pieceEnd(bytes, start);
    total += end - start === 1 || vocabulary.rankOf(bytes, start, end) !== NO_TOKEN ? 1 : merge(bytes, start, end);
  }
  return total;
}
function merge(bytes, start, end) {
  let parts = end - start;
  for (let index2 = 0; index2 <= parts; index2++) bounds[index2] = start + index2;
  for (let index2 = 0; index2 + 1 < parts; index2++) {
    const at = start + index2;
    ranks[index2] = pairRanks[bytes[at] << 8 | bytes[at + 1]] ||= vocabulary.rankOf(bytes, at, at + 2);
  }
  ranks[parts - 1] = NO_TOKEN;
  for (; ; ) {
    let best = 0;
    for (let index2 = 1; index2 < parts; index2++) if (ranks[index2] < ranks[best]) best = index2;
    if (ranks[best] === NO_TOKEN) return parts;
    for (let index2 = best + 1; index2 < parts; index2++) {
      bounds[index2] = bounds[index2 + 1];
      ranks[index2] = ranks[index2 + 1];
    }
    parts--;
    rankPair(bytes, best, parts);
    if (best > 0) rankPair(bytes, best - 1, parts);
  }
}
function rankPair(bytes, index2, parts) {
  ranks[index2] = index2 + 1 < parts ? vocabulary.rankOf(bytes, bounds[index2], bounds[index2 + 2]) : NO_TOKEN;
}

// src/skill/digest.ts
function digestOf(name, text) {
  const tokensFrom = isManifestName(name) ? frameOf(text).bodyStart : 0;
  return {
    tokens: countTokens(text.slice(tokensFrom)),
    tokensFrom,
    matches: matchesIn(text),
    secrets: secretsIn(text),
    wording: isMarkdown(name) ? wordingOf(text) : void 0
  };
}
var digestAll = ((files) => files.map((file) => digestOf(file.name, textOf(file))));

export {
  frameOf,
  countTokens,
  rounded,
  termsIn,
  contaminationOf,
  countWords,
  digestOf,
  digestAll
};
