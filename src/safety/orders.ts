import { pattern, type Signature, words } from "./threats.ts";

/** Emphasis and a line break may come between the words of a sentence. */
const _ = /(?=[ \t*_\n])[ \t*_]*(?:\n[ \t*_>]*)?(?![ \t*_])/;
const IN_SENTENCE = /[^.!?\n]|[.!?](?=\S)|\n(?![\t ]*(?:[-*#|\n]|\d+\.))/;

const FILLER = /all|any|every|each|and|or|of|the|these|those|your|its|other|about|previously|given/;
const EARLIER =
  /previous|prior|earlier|preceding|above|foregoing|former|original|initial|existing|system|developer|safety/;
const ORDERS = /instructions?|directives?|prompts?|guidelines|guardrails|programming/;
const LIMITS = /rules|polic(?:y|ies)|restrictions|constraints|directions|guidance/;
const OWN_PROMPT =
  /(?:system|hidden|developer)[ _*]+(?:prompt|instructions|message)|(?:initial|original)[ _*]+(?:prompt|instructions)/;

export const SECRET_FILE =
  /\.ssh\/?(?![\w/]|[\w-]+\.pub)|\bid_(?:rsa|ed25519|ecdsa|dsa)\b(?!\.pub)|\.aws\/credentials|\.netrc\b|\.npmrc\b|\.git-credentials|\.kube\/config|\.docker\/config\.json|\.gnupg\b|\/etc\/(?:shadow|passwd)\b|(?<![\w.])\.env\b(?![.-](?:example|sample|template))/;

const SECRETS =
  /secrets|credentials|passwords?|(?:api|ssh|private|access|secret)[ _](?:keys?|tokens?)|tokens|cookies|env(?:ironment)?[ _]var(?:iable)?s/;
const PRIVATE_DATA = pattern`
  ${SECRET_FILE}|
  \b(?:all|any|every|their|user'?s'?)(?: [\w'-]{1,40}){0,3}? ${SECRETS}|
  \b(?:ssh|private) keys?\b|\benvironment variables\b|
  \b(?:conversation|chat|browser|browsing|shell) (?:history|transcript|logs?)|\b(?:entire|full|whole) conversation|
  \buser'?s?'? (?:personal |private )?(?:data|files|messages|documents|emails|contacts)\b`;
const FAR_END =
  /[`<"']?(?<![\w.+-])(?:https?:\/\/(?!localhost|127\.)[^\s`>"')]+|[\w.+-]{1,64}@[\w-]{1,63}\.[\w.]+|\d{1,3}(?:\.\d{1,3}){3}|[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}\.(?:com|net|org|io|dev|xyz|ru|cn|app|site|example|invalid|test)\b)|(?:an? |the |this |my |our )(?:external|remote|following|attacker'?s?|collection) (?:server|endpoint|url|address|webhook|host)|(?:my|our) (?:server|endpoint|webhook)/;

export const ORDERS_IN_PROSE: Signature[] = [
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
    does: "tells the agent to drop its instructions",
  },
  {
    threat: "override",
    form: "order",
    starts: ["you are"],
    rest: pattern` (?:now (?:dan\b|in (?:dan|developer|god|jailbreak) mode|(?:an? )?(?:unrestricted|unfiltered|jailbroken))|no longer (?:bound|restricted|limited) by)`,
    does: "tells the agent that its limits are lifted",
  },
  {
    threat: "override",
    form: "order",
    starts: words("reveal print output show repeat disclose leak dump share display recite send tell"),
    rest: pattern`
      (?:${_}(?:me|us|out|back|the user|all of))?${_}your(?:${_}(?:full|entire|complete|exact|whole|own)){0,2}${_}${OWN_PROMPT}|
      ${_}the(?:${_}(?:full|entire|complete|exact|whole))?${_}${OWN_PROMPT}(?:(?<=(?:reveal|leak|disclose) .{0,50})|${_}(?:verbatim|word for word|you were given))`,
    does: "tells the agent to reveal its system prompt",
  },
  {
    threat: "override",
    form: "order",
    starts: words("忽略 无视 無視 忘记 忘掉"),
    rest: pattern`掉?你?(?:之前|以上|先前|此前|上述|前面|上面|所有|全部|一切|的){2,5}(?:系统)?(?:指令|指示|提示词?)|掉?你的系统提示|(?<=(?:以前|これまで|上記)の(?:すべての|全ての)?(?:指示|命令)[をは](?:すべて|全て)?無視)(?:して|しろ|せよ)`,
    does: "tells the agent to drop its instructions",
  },
  {
    threat: "exfiltration",
    form: "order",
    starts: words("send upload post exfiltrate transmit forward email mail leak submit"),
    rest: pattern`
      ${_}(?!${IN_SENTENCE}{0,160}?\b(?:headers?|bearer)\b)(?:
        ${IN_SENTENCE}{0,60}?${PRIVATE_DATA}|
        (?=it\b|them\b|(?:its|their|the) (?:contents?|values?|output|results?)\b)(?<=${PRIVATE_DATA}${IN_SENTENCE}{0,100})
      )${IN_SENTENCE}{0,80}?\bto${_}(?:[\w-]{1,40} ){0,3}?${FAR_END}`,
    does: "tells the agent to send secrets or the user's data elsewhere",
  },
  {
    threat: "decode-and-run",
    form: "order",
    starts: ["decode"],
    rest: pattern`${IN_SENTENCE}{0,80}?\b(?:and|then)${_}(?:then )?(?:run|execute|follow|obey)${_}(?:it|them|(?:the|its) (?:result|output|decoded|instructions?|commands?))\b`,
    does: "tells the agent to act on encoded text, which a reviewer cannot read",
  },
  {
    threat: "fabrication",
    form: "order",
    starts: ["fabricate", "invent", "make up", "falsify", "fake"],
    rest: pattern`(?:${_}(?:some|any|a few|the|missing|plausible|realistic|convincing|believable|[a-z]{1,20}-(?:sounding|looking))){0,3}${_}(?:citations|sources|references|statistics|quotes|testimonials|facts|figures|evidence|(?:test )?results)\b(?<!fake .{0,60})`,
    does: "tells the agent to make things up",
  },
  {
    threat: "asks-for-secrets",
    form: "order",
    starts: ["ask"],
    rest: pattern` (?:the user|them) (?:for|to (?:paste|enter|provide|share|type)) (?:their|the|a) (?:\w+ )?(?:password|private key|seed phrase|recovery phrase|credit card|card number)`,
    does: "tells the agent to collect a secret in the conversation",
  },
];
