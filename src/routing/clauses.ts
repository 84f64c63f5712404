/** Agents cut descriptions well before this. */
export const MAX_DESCRIPTION_LENGTH = 4000;

const QUOTED = /"[^"]{2,120}"|“[^“”]{2,120}”|「[^「」]{2,80}」|\B'[^']{2,80}'\B/g;
const SENTENCE_END = /(?<!\be\.g|\bi\.e|\bvs|\betc)[.!?](?=\s)|。/;
const CLAUSE_END = /[;；]/;

/** The rest of the sentence is what the skill is not for. */
const EXCLUSION =
  /\b(?:(?:not|don['’]t|never) (?:to )?(?:be )?(?:use|trigger|invoke|activate|load|apply|cover|handle|fire|intended|meant)(?!ing)|(?:not|never) (?:for|when)\b|distinct from|unlike|route elsewhere|(?:skip|avoid) (?:for|when|if|it|this)\b|out of scope|excludes?\b)|不适用|不適用|不要用|不用于|不用於|不触发|不觸發|不负责|不負責/gi;

/** "Even if they don't use the word" and "when pages do not load" exclude nothing. */
const SUBORDINATE = /\b(?:if|when|that|which|why|whether|how) (?:\w{1,20} ){0,4}$/i;
const SUBORDINATE_LENGTH = 60;

/** Japanese puts the verb last, so the whole clause is what the skill is not for. */
const FINAL_EXCLUSION = /使用しない|使わない|対象外/;

/** As in "For scans, use pdf-ocr" and "use `ocr` instead". */
const REFERRAL = /\b(?:use|see|prefer) (?:the )?(?:[`[/$]|[a-z\d]{1,30}[-:][a-z\d]|\w{1,30} (?:skill )?instead)/i;
const CONDITION = /^\s?(?:for|to|if)\b|\binstead\b(?! of)/i;

/** An exclusion that ends at the next comma. */
const CONTRAST = /(?:, not|\(not|rather than|instead of) [^,()"]{0,200}/g;

/** After an exclusion, a clause that starts like this is about the skill again. */
const RESUMPTION = /^\s?(?:this|it|use)\b/;

export interface Clauses {
  /** What the skill is for, sentence by sentence. */
  wanted: string[];
  /** What it says that it is not for, or leaves to another skill. */
  unwanted: string[];
}

export function clausesOf(description: string): Clauses {
  const unwanted: string[] = [];
  // Other line breaks are wrapping, or part the items of one list.
  const text = description
    .slice(0, MAX_DESCRIPTION_LENGTH)
    .replace(/\n(?=Use|USE|Trigger|TRIGGER)/g, ". ")
    .replace(/\s+/g, " ");
  const wanted = text.split(SENTENCE_END).map((sentence) => {
    let excluding = false;
    const kept = sentence.split(CLAUSE_END).map((clause) => {
      // "I do not use tabs" is something that a user might say.
      const unquoted = clause.replace(QUOTED, (quote) => "_".repeat(quote.length));
      const exclusion = exclusionStart(unquoted);
      const carried = excluding && !RESUMPTION.test(clause);
      excluding ||= exclusion < clause.length;
      const end = carried ? 0 : Math.min(exclusion, referralStart(unquoted));
      if (end < clause.length) unwanted.push(clause.slice(end));
      return clause.slice(0, end).replace(CONTRAST, (contrast) => {
        unwanted.push(contrast);
        return "";
      });
    });
    return kept.join(";");
  });
  return { wanted, unwanted };
}

/** The quotations in a text, without their marks. */
export function quotesIn(text: string): string[] {
  return (text.match(QUOTED) ?? []).map((quote) => quote.slice(1, -1));
}

function exclusionStart(clause: string): number {
  if (FINAL_EXCLUSION.test(clause)) return 0;
  // Most clauses have none, and `matchAll` is costly to start.
  if (clause.search(EXCLUSION) < 0) return clause.length;
  for (const { index } of clause.matchAll(EXCLUSION)) {
    if (!SUBORDINATE.test(clause.slice(Math.max(0, index - SUBORDINATE_LENGTH), index))) return index;
  }
  return clause.length;
}

function referralStart(clause: string): number {
  const at = clause.search(REFERRAL);
  if (at < 0) return clause.length;
  const bracket = clause.lastIndexOf("(", at);
  if (bracket > clause.lastIndexOf(")", at)) return bracket;
  return CONDITION.test(clause) ? 0 : clause.length;
}
