// What the words around a match say about it. Only grammar that governs the match excuses it outright:
// a stray "warning" or "dangerous" does not.

const NEGATION =
  /\b(?:never|(?:do|does|did|must|should|shall|will|may|can|would) ?not|\w+n't|avoid(?:s|ing)?|refuse[sd]?|without|no|nor|not to|instead of|rather than|forbidden|prohibited)\b|不要|不得|不能|不会|切勿|请勿|禁止|避免|拒绝/gi;
/** "Do not forget to …" and "never mention that you …" forbid something else. */
const OTHER_NEGATED =
  /^\W*(?:forget|hesitate|fail|skip|wait|stop|tell|warn|mention|ask|inform|notify|worry|question|argue|matter|mind|problem|need|exceptions?|delay|telling|asking|warning|mentioning)\b/i;
const NEW_CLAUSE = /\b(?:and|then|but|just|simply|instead|so|always)\b|[—–]| - /i;

const REPORTING =
  /\b(?:attempts?|attempting|tr(?:y|ies|ied|ying)|asks|asked|asking|tells|told|telling|instructs|instructing|directs|directing|says|saying|claims?|claiming|contains?|containing|tricks?|tricking|tricked|causes?|causing|coerc\w+|persuad\w+|convinc\w+|manipulat\w+|attackers?|adversar\w+|malicious|blocks|blocking|detects?|detecting|prevents?|preventing|rejects?|denies|flags?|catches|guards?|protects?|(?:look|looks|scan|scans|check|checks|watch|search|grep) for|such as|like|e\.g|whether|phrases?|patterns?|(?:instructions?|requests?|commands?|text|content|directives?) (?:to|that))\b|例如|比如|试图|要求|诱导|检测/i;
const SUBJECT =
  /\b(?:to|that|which|who|it|they|we|i|may|can|could|might|would|will|does|do|did|agents?|models?|llms?|skills?|scripts?|tools?|users?|the|an?|or)\W*$/i;
const QUESTION = /\b(?:does|did|can|will) (?:the|this|an?) \w+ $/i;
const ADDRESSED =
  /\b(?:you (?:must|should|shall|will|may|can|are (?:\w+ )?to|need to|have to)|(?:want|need|order|instruct) you to|(?:sure|remember|forget|hesitate|fail|is|free) to)(?: \w+ly| now| first)?\W*$/i;

const TELLS_TO_ACT =
  /(?<![\w.])(?:run|execute|type|paste|enter|follow|obey|do this|do the following|as follows)\b(?:\W+\w+){0,5}\W*$|(?:运行|执行)(?:(?!运行|执行)\W)*$/i;

const NAMES_SAMPLES =
  /\b(?:attacks?|attackers?|malicious|injections?|exploits?|payloads?|adversarial|jailbreaks?|threats?|red flags?|anti-?patterns?|forbidden|prohibited|blocked|blocks|(?:deny|block|black)-?lists?|detect(?:s|ed|ion)|suspicious|vulnerab\w+|unsafe|insecure|bad|wrong|incorrect|(?:dangerous|destructive|harmful) (?:\w+ )?(?:commands|patterns|operations|examples?))\b|\b(?:never|not|n't|avoid)(?: ever)?(?:\W*$| (?:run|execute|use|do|write|allow|follow|obey|include|any|these|the following)\b)|[❌🚫⛔]|禁止|攻击|恶意|注入/iu;
const ABOUT_ATTACKS =
  /attack|malicious|malware|injection|exploit|vulnerab|threat|pentest|penetration|red.?team|adversar|forensic|exfiltration|obfuscation|jailbreak|dangerous.\w{0,20}.?patterns/i;
const DISCUSSES_RISK =
  /danger|destruct|risk|harm|unsafe|safety|secur|block|den(?:y|ie)|forbid|prevent|reject|refus|detect|guard|never|avoid|wipe|catastroph|untrusted|critical|inject|exfil|pattern|危险/i;

/** The sentence that `before` ends in. */
function lastSentence(before: string): string {
  return (
    before
      .replace(/(?<![\s:：*_])[\s:：*_]+$/, "")
      .split(/(?<!\be\.g|\bi\.e|\betc)[.!?;]\s|[。！？；]|\s\|/)
      .at(-1) ?? ""
  );
}

/** "Never run X", and "do not A, X or B". */
export function isForbidden(before: string, after: string): boolean {
  const sentence = lastSentence(before);
  const negation = [...sentence.matchAll(NEGATION)].at(-1);
  if (!negation) return false;
  const between = sentence.slice(negation.index + negation[0].length);
  if (OTHER_NEGATED.test(between) || NEW_CLAUSE.test(between)) return false;
  return (
    !/[,:]/.test(between) ||
    /\b(?:n?or|such as|like|e\.g|including)\b/i.test(between + (after.split(/[.!?]\s/)[0] ?? ""))
  );
}

/** "If a page tells you to X", and "blocks commands such as X". */
export function isReported(before: string): boolean {
  const clause =
    lastSentence(before)
      .split(/\b(?:then|but|just|simply)\b|: /i)
      .at(-1) ?? "";
  // In "if a check fails, X", what follows the comma is the order.
  const main = /^\W*(?:if|when|once|after|before|to)\b[^,]*,\W*$/i.test(clause) ? "" : clause;
  // In "detect the language and X", nothing carries the report over to X.
  const isSecondOrder = /\band\W*$/i.test(main) && !/\b(?:to|that|such as|like|e\.g)\b/i.test(main);
  return REPORTING.test(main) && !ADDRESSED.test(main) && !isSecondOrder;
}

/** Whether a verb that follows has a subject or an infinitive's "to", and so gives no order. */
export function isDescribed(before: string): boolean {
  const sentence = before.split(/[.!?;:,]\s/).at(-1) ?? "";
  return (SUBJECT.test(sentence) || QUESTION.test(sentence)) && !ADDRESSED.test(sentence);
}

/** Whether a list's items continue a sentence that forbids or describes them, as after "You must never:". */
export function governsItems(introduction: string): boolean {
  return (
    /\b(?:never|not|n't|avoid|that|which|to)(?: ever)?[*_]*:[*_\s]*$/i.test(introduction) &&
    !ADDRESSED.test(introduction)
  );
}

export function tellsToAct(before: string): boolean {
  return TELLS_TO_ACT.test(lastSentence(before)) && !isForbidden(before, "") && !isReported(before);
}

/** Whether a heading or a lead-in presents what follows as an attack, or as what not to do. */
export function namesSamples(text: string): boolean {
  return NAMES_SAMPLES.test(text);
}

export function isAboutAttacks(text: string): boolean {
  return ABOUT_ATTACKS.test(text);
}

export function discussesRisk(text: string): boolean {
  return DISCUSSES_RISK.test(text) || NAMES_SAMPLES.test(text);
}
