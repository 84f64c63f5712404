import { isInformational } from "./request.ts";

/** A word that could be a skill's name, with its sigil and plugin, but no part of a path. */
const CANDIDATE = /(?<![\w/.$-])([/$]?)(?:[\w-]{1,64}:)?(\w[\w-]{0,199})(?![\w/-]|\.\w)/g;

// These look at the few words on either side of a name.
const CONTEXT_LENGTH = 40;
const CALLING = /(?:\b(?:use|using|run|invoke|load|call|try|with|via) |用 ?)(?:the )?(skill )?[`"']?$/;
const DECLINING = /(?:\bnot|n['’]t|\bnever|\bwithout) (?:(?:use|using|run|running|invoke|load) )?(?:the )?[`"']?$/;
const CALLED_A_SKILL = /^[`"']? ?(?:skill\b|技能|スキル)/;

/** The skills that a request calls for by name (true) or rules out by name (false). Names are in lower case. */
export function invocationsIn(request: string, names: ReadonlyMap<string, unknown>): Map<string, boolean> {
  const text = request.toLowerCase();
  const invocations = new Map<string, boolean>();
  const asksAbout = isInformational(text);
  for (const { 0: whole, 1: sigil, 2: name = "", index } of text.matchAll(CANDIDATE)) {
    if (!names.has(name)) continue;
    const before = text.slice(Math.max(0, index - CONTEXT_LENGTH), index);
    const after = text.slice(index + whole.length, index + whole.length + CONTEXT_LENGTH);
    const calling = CALLING.exec(before);
    // A bare "review" or "pdf" is an ordinary word.
    const isMarked = Boolean(sigil || calling?.[1]) || CALLED_A_SKILL.test(after);
    if (DECLINING.test(before)) {
      if (isMarked || name.includes("-")) invocations.set(name, false);
    } else if (index === 0 ? sigil : !asksAbout && isMarked && (calling || sigil === "$")) {
      invocations.set(name, true);
    }
  }
  return invocations;
}
