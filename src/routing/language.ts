// The word lists. English has all of them; Chinese and Japanese have fillers and negation.

function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Words that say nothing about a task: grammar, courtesy, and the frame of "Use this skill when the user asks…". */
export const FILLERS = setOf(`
  a an the this that these those some any each every all both either such more most other another own same one many much
  i me my we us our you your he she it its itself they them their something anything everything thing things
  and or but if so as than then because since while until whether rather instead not no without
  of to in on at by for from with into onto about over before after against up out off per via within across between
  through during am is are was were be been being do does did has have had can could should would will may might must
  what which who whom whose when whenever where why how there here
  also just very already still now only even really actually well yet again too e g etc
  please help thanks hey ok okay want wants need needs like let lets get got give tell going able way
  use uses used using user users skill skills ask asks asked say says mention mentions trigger triggers
  include includes including
  的 了 是 在 有 和 与 與 或 及 把 就 都 也 要 想 吗 嗎 呢 吧 个 個 这 這 那 这个 這個 一个 一個 一下
  我 你 他 我们 我們 帮 幫 帮我 幫我 请 請 当 當 时 時 用户 用戶 使用 需要 进行 進行 場合 ユーザー スキル
`);

export const NEGATIONS = setOf("not no never without 不要 不用 不是 无需 無需 别 別");

/** Verbs that any task could be asked for with. */
export const LIGHT_VERBS = setOf(
  "add build check create draft find generate make produce put run set show take turn update write",
);

/** What follows these is the setting of a task, not the task. */
export const PREPOSITIONS = setOf("from for before after since because based with using against so about on in");

/** "Write a changelog" asks for a changelog; in "post the changelog" it is already there. */
export const INDEFINITE = setOf("a an new");
export const DEFINITE = setOf("the this that these our my existing");

/** The fillers that an order can start with. */
export const COURTESIES = setOf("can could please help");
