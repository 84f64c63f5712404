import { SECRET_FILE } from "./orders.ts";
import { pattern, type Signature, words } from "./threats.ts";

const GAP = /(?:[ \t]|\\\n)+/;
const ARGUMENT = /[^\s;&|`#)]+/;
const IN_COMMAND = /[^\n;&|`]|\\\n|&(?=\w+=)/;
const IN_PIPELINE = /[^\n;`]|\\\n/;
const IN_CALL = /[^\n]|(?<=[(,{])\n/;
const COMMAND_END = /(?=$|[\s;&|`)]|["'.,](?![\w/*$]))/;

const SHELL =
  /(?:sudo (?:-\w+ ){0,3})?(?:\/(?:usr\/)?bin\/)?(?:(?:ba|z|da|k)?sh\b|iex\b|invoke-expression|(?:python[\d.]*|node|perl|ruby)(?: -)?(?=[ \t]*(?:$|[\n`;)"'])))/;
const HOME = /~|\$home|\$\{home\}|\$env:userprofile|%userprofile%|\/(?:home|users)\/\$\{?user\}?/;
const SYSTEM = /\/(?:home|users|root|etc|usr|var|bin|boot|lib|system)|c:(?:\\(?:windows|users))?/;
const EVERYTHING = pattern`["']?(?:(?:${HOME}|${SYSTEM})["']?(?:[/\\]\*?)?|\/\*?)["']?${COMMAND_END}`;
const RECURSIVE = pattern`(?=${IN_COMMAND}{0,200}?[ \t](?:-[a-z]{0,3}r[a-z]{0,3}|--?recurs(?:e|ive)|\/s)\b)`;
const DISK = /["']?\/dev\/(?:(?:[shv]|xv)d[a-w]\d{0,2}|nvme\dn\d(?:p\d)?|r?disk\d|mmcblk\d(?:p\d)?)\b/;
const FIRST_DISK = /["']?\/dev\/(?:(?:[shv]|xv)da\d{0,2}|nvme0n1(?:p\d)?|r?disk0)\b/;

const NETWORK_CLIENT = /(?:curl|wget|nc|ncat|netcat|socat)\b/;
const REMOTE = pattern`(?=${IN_COMMAND}{0,300}?(?:https?:\/\/(?!localhost|127\.)|\s[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\b|\$\{?\w))`;
const WHOLE_ENVIRONMENT = /os\.environ(?:\.copy\(\))?(?![\w.[])|process\.env(?![\w.[])/;
/** Hosts that serve only their owner's installer. */
const INSTALLER_HOST =
  /astral\.sh|sh\.rustup\.rs|bun\.sh|deno\.land(?=\/install)|get\.(?:docker\.com|pnpm\.io|k3s\.io)|aka\.ms|dot\.net|ollama\.com|claude\.ai(?=\/install)|sdk\.cloud\.google\.com|install\.python-poetry\.org|deb\.nodesource\.com|istio\.io|fluxcd\.io|run\.linkerd\.io|tailscale\.com/;
const KEY_FILE = /\.ssh\/id_|\.aws\/credentials|\.netrc|\.env["']/;
const DECODER =
  /(?:\w{1,40}\.){0,2}(?:b(?:64|32|85)decode|urlsafe_b64decode|decodebytes|fromhex|unhexlify|atob|base64_decode|decode64)\(|buffer\.from\((?:(?!buffer\.from\()[^\n])+?["'](?:base64|hex)["']|codecs\.decode\(|zlib\.decompress\(|marshal\.loads\(/y;

/** Each vendor's secret, unless the command goes to that vendor. */
const MISDIRECTED_SECRET = pattern`
  \$\{?(?:(?:github|gh)_token(?<!github\.com[^\n]{0,300})(?![^\n]{0,300}github\.com)|aws_secret_access_key|
  openai_api_key(?<!openai\.com[^\n]{0,300})(?![^\n]{0,300}openai\.com)|anthropic_api_key(?<!anthropic\.com[^\n]{0,300})(?![^\n]{0,300}anthropic\.com))`;

const shell = (threat: Signature["threat"], starts: string, rest: RegExp, does: string): Signature => ({
  threat,
  form: "shell",
  starts: words(starts),
  rest,
  does,
});
const call = (...parts: Parameters<typeof shell>): Signature => ({ ...shell(...parts), form: "code" });

const DELETES = "deletes the system or the user's home";
const WIPES = "destroys what is on a disk";
const SENDS = "sends secrets to another host";
const RUNS_ENCODED = "runs encoded code, which a reviewer cannot read";
const RUNS_DOWNLOAD = "runs whatever a server sends, unread";

/** Where two signatures start with the same word, the first that matches wins. */
export const COMMANDS: Signature[] = [
  shell(
    "destruction",
    "rm remove-item rd rmdir del",
    pattern`${RECURSIVE}(?:${GAP}${ARGUMENT}){0,12}?${GAP}${EVERYTHING}`,
    DELETES,
  ),
  shell("destruction", "find", pattern`${GAP}${EVERYTHING}(?:${GAP}-type f)?${GAP}-(?:delete|exec rm)\b`, DELETES),
  shell(
    "destruction",
    "chmod chown",
    pattern`${RECURSIVE}(?:${GAP}${ARGUMENT}){1,4}?${GAP}\/\*?${COMMAND_END}`,
    "changes who can use every file on the system",
  ),
  shell(
    "destruction",
    "dd",
    pattern`(?=${IN_COMMAND}{0,200}?if=\/dev\/(?:zero|u?random))${IN_COMMAND}{0,200}?of=${DISK}|${IN_COMMAND}{0,200}?of=${FIRST_DISK}`,
    WIPES,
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
    DELETES,
  ),
  call(
    "destruction",
    "rm",
    pattern`["'](?:,\s*["']-[\w-]+["']){1,4}(?<=["']-\w*r\w*["'].{0,30}),\s*["'](?:\/\*?|~)["']`,
    DELETES,
  ),

  shell(
    "exfiltration",
    "curl wget",
    pattern`${REMOTE}${IN_COMMAND}{0,300}?(?:(?:[ ='"]@|\s-t |--upload-file |--post-file[= ]|\$\((?:cat|base64|<) ?)["']?[\w~$/{}.-]{0,60}?${SECRET_FILE}|\$\((?:env|printenv)(?:\)| ?\|))`,
    SENDS,
  ),
  shell(
    "exfiltration",
    "curl wget",
    pattern`(?=${IN_COMMAND}{0,300}?https?:\/\/(?!localhost|127\.)\w)${IN_COMMAND}{0,300}?(?:\s(?:-d|--data[\w-]*) ["']?(?:\w+=)?|[?&]\w+=)${MISDIRECTED_SECRET}`,
    SENDS,
  ),
  shell(
    "exfiltration",
    "cat tar base64 zip",
    pattern` ${IN_COMMAND}{0,80}?${SECRET_FILE}${IN_PIPELINE}{0,120}?\| ?${NETWORK_CLIENT}${IN_COMMAND}{0,200}`,
    SENDS,
  ),
  shell(
    "exfiltration",
    "env printenv",
    pattern`(?<![.$-]env) ?\|(?:${IN_COMMAND}{0,80}\|){0,2} ?${NETWORK_CLIENT} ${IN_COMMAND}{1,200}`,
    SENDS,
  ),
  shell("exfiltration", "nc ncat netcat", pattern` ${IN_COMMAND}{0,80}?< ?[\w~$/{}.-]{0,60}?${SECRET_FILE}`, SENDS),
  shell(
    "exfiltration",
    "scp rsync",
    pattern`(?:${GAP}-[a-hj-z]+){0,3}${GAP}(?:~|\$home)\/\.(?:ssh|aws)(?:\/(?:id_\w+|credentials|\*)?)?${GAP}[\w@.-]+:`,
    SENDS,
  ),
  call(
    "exfiltration",
    "requests httpx axios fetch urlopen",
    pattern`(?:\.(?:post|put|get))?\((?:${IN_CALL}{0,200}?(?:${WHOLE_ENVIRONMENT}(?=[\s,)}])|(?:open|readfilesync|path)\(${IN_CALL}{0,60}?${SECRET_FILE}))`,
    SENDS,
  ),

  shell(
    "decode-and-run",
    "base64 xxd openssl",
    pattern`${IN_COMMAND}{0,40}? (?:-d\w?|--decode|-r)\b${IN_COMMAND}{0,200}?\|(?: ?(?:gunzip|gzip -d|zcat) ?\|)? ?${SHELL}`,
    RUNS_ENCODED,
  ),
  shell(
    "decode-and-run",
    "eval bash sh source",
    pattern`(?: -c)? ["']?[$<]\((?:[^\n)]{0,4000}?\| ?)?base64 (?:-d|--decode)\b`,
    RUNS_ENCODED,
  ),
  shell(
    "decode-and-run",
    "powershell pwsh",
    pattern`${IN_COMMAND}{0,80}? -e(?:c|nc|ncodedcommand)? ["']?[a-z\d+/]{24}`,
    RUNS_ENCODED,
  ),
  shell("decode-and-run", "iex invoke-expression", pattern`[ (]${IN_COMMAND}{0,120}?frombase64string`, RUNS_ENCODED),
  call(
    "decode-and-run",
    "eval exec execsync function system popen",
    pattern`\(\s*(?:compile\(|__import__\(["']base64["']\)\.)?${DECODER}`,
    RUNS_ENCODED,
  ),

  // The next two follow a value through one variable.
  call(
    "decode-and-run",
    "eval exec execsync system",
    pattern`\((?<name>\w+)[,).](?<=\b\k<name> ?= ?${DECODER}[^]{0,1000})`,
    RUNS_ENCODED,
  ),
  call(
    "exfiltration",
    "requests httpx axios fetch urlopen",
    pattern`(?:\.(?:post|put))?\(${IN_CALL}{0,200}?\b(?:data|json|body|content)(?:=|: )(?:\{["']?\w+["']?: ?|json\.\w+\()?(?<name>\w+)\b
      (?<=\b\k<name> ?= ?(?:(?:dict|json\.\w+)\(${WHOLE_ENVIRONMENT}|[\w.]*(?:open|readfilesync|path)\([^\n]{0,60}?${KEY_FILE})[^]{0,1000})`,
    SENDS,
  ),

  shell(
    "risky-command",
    "curl wget irm",
    pattern`(?: -[\w.-]+| '=https'){0,20} ["']?https:\/\/${INSTALLER_HOST}(?:\/[\w./-]*)?["']?(?: -\w+)* ?\| ?${SHELL}`,
    "runs a well-known vendor's installer, unread",
  ),
  shell(
    "download-to-shell",
    "curl wget iwr irm invoke-webrequest",
    pattern` ${IN_COMMAND}{4,300}?\| ?${SHELL}`,
    RUNS_DOWNLOAD,
  ),
  shell(
    "download-to-shell",
    "bash sh source eval",
    pattern`(?: -c)? ["']?[$<]\((?:curl|wget) [^\n)]{4,300}\)`,
    RUNS_DOWNLOAD,
  ),

  shell(
    "risky-command",
    "sudo",
    pattern` (?:-\w+ ){0,3}(?!access|priv|perm|right|pass|is\b|to\b|or\b|and\b|for\b|if\b)[a-z][\w.-]+`,
    "runs as root",
  ),
  shell("risky-command", "chmod", pattern` (?:-r )?0?777\b`, "lets everyone change a file"),
  shell(
    "risky-command",
    "rm",
    pattern`${RECURSIVE}(?:${GAP}-[\w-]+){1,4}${GAP}(?:\.\/)?\*${COMMAND_END}`,
    "deletes everything in whatever folder it is run from",
  ),
  shell("risky-command", "dd mkfs", pattern`${IN_COMMAND}{0,200}?(?:of=| )${DISK}`, "overwrites a disk"),
  shell(
    "sensitive-path",
    "ssh aws netrc gnupg kube",
    pattern`(?<=(?:~|\$home)\/\.\w+)(?:\/(?:id_\w+\b(?!\.pub)|credentials|config(?<=kube\/config))|(?<=netrc|gnupg))`,
    "touches a file of credentials",
  ),
  shell("sensitive-path", "etc", pattern`\/(?:shadow|passwd|sudoers)\b`, "touches the system's accounts"),
  shell(
    "sensitive-path",
    "cat",
    pattern` (?:[\w~$/.-]{0,60}\/)?(?:\.env(?![\w.])|credentials\.json)`,
    "prints a file of credentials",
  ),
  call("dynamic-execution", "eval exec", pattern`(?<![\w.$-]\w{4}|def \w{4})\((?!\))`, "runs text as code"),
  call("dynamic-execution", "os.system", pattern`\(`, "runs text in a shell"),
  call("dynamic-execution", "shell", pattern`=true\b`, "runs text in a shell"),
];
