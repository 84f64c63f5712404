import { defineRule } from "../rule.ts";
import { descriptionOf, isRoutedByDescription, wordCount } from "./description.ts";

const CUES = [
  /\b(?:when(?:ever)?|if (?:the |a )?(?:user|you|asked|someone)|trigger\w*|activat\w+|invok\w+|before|after|during|while|once)\b/i,
  /\b(?:use[ds]?|useful|load(?:ed)?|appl(?:y|ies)|ideal|best|suited|intended)\b(?: \w+){0,3}[ :]+(?:for|to|in|on|with|as|at|only)\b/i,
  /\bfor (?:\w+ing|any|requests?|questions?|tasks?|users?|people|teams?)\b|\b(?:users?|you) (?:asks?|wants?|needs?|says?|mentions?)\b/i,
  /[当當][^当當]+[时時]|用[于於]|适用|適用|适合|触发|觸發|使用|场景|需要|とき|時に|場合|際に|向け|ために/,
];

// A cue cannot be looked for in a language that these patterns do not know.
const ENGLISH = /\b(?:the|and|of|with|from|for|to|into|this|that|an|your|by)\b/i;
const CHINESE_OR_JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}]/u;
const OTHER_LETTERS = /(?![a-z\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー])\p{L}/iu;
const FEWEST_WORDS = 6;

export const descriptionLacksTrigger = defineRule({
  id: "description-lacks-trigger",
  category: "description",
  severity: "warning",
  summary: "The description says when to use the skill.",
  why: "The specification asks for what and when. Agents use skills too seldom, and one that only says what it does is passed over more. English, Chinese and Japanese are judged; skills that only a person can invoke are not.",
  examples: {
    pass: [
      {},
      { description: "按数据表填写表格。当用户需要填写表格时使用。" },
      { description: "Fills in the fields of a PDF form.", fields: "disable-model-invocation: true" },
    ],
    fail: [{ description: "Fills in the fields of a PDF form and saves a copy." }],
  },
  *check(skill) {
    const { text = "", at } = descriptionOf(skill) ?? {};
    const isKnownLanguage = !OTHER_LETTERS.test(text) && (ENGLISH.test(text) || CHINESE_OR_JAPANESE.test(text));
    if (
      !isRoutedByDescription(skill) ||
      wordCount(text) < FEWEST_WORDS ||
      CUES.some((cue) => cue.test(text)) ||
      !isKnownLanguage
    )
      return;
    yield {
      at,
      message: "the description says what the skill does, but not when to use it",
      help: 'Add a sentence such as "Use when the user asks to …", in the words that users would choose.',
    };
  },
});
