import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { collisionsOf } from "../src/routing/collisions.ts";
import { localRouter } from "../src/routing/local.ts";
import { type Decision, FIRES_AT, type Listing, type Router } from "../src/triggers/router.ts";

function skill(name: string, description: string, automatic = true): Listing {
  return { path: `skills/${name}`, name, description, automatic };
}

const invoices = skill(
  "invoice-chaser",
  "Writes reminders for overdue invoices and schedules follow-ups. Use when a customer has not paid.",
);
const subtitles = skill(
  "subtitles",
  "Translates and retimes subtitle files for videos. Use for SRT or VTT captions. Do not use for dubbing or voice-over.",
);
const migrations = skill(
  "db-migrate",
  'Plans and applies database schema migrations, with rollbacks. Use when the user says "bring it up to date".',
);
const garden = skill("garden-planner", "Lays out vegetable beds and sowing calendars for a garden.");
const collection = [invoices, subtitles, migrations, garden];

function decide(subject: Listing, input: string, others: readonly Listing[] = collection): Decision {
  const installed = [subject, ...others.filter(({ path }) => path !== subject.path)];
  return localRouter(installed, [{ skill: subject, input }])[0];
}

describe("matching words", () => {
  test("is a router, and needs no questions", () => {
    const router: Router = localRouter;
    expect(router(collection, [])).toEqual([]);
  });

  test("a request for a skill's task fires it and no other", () => {
    const input = "Send a reminder about the overdue invoice";
    expect(collection.filter((each) => decide(each, input).fired)).toEqual([invoices]);
  });

  test("an unrelated request scores nothing", () => {
    expect(decide(invoices, "Tune my guitar")).toMatchObject({ fired: false, score: 0, terms: [] });
  });

  test("word forms match, and are shown as the request spells them", () => {
    const { fired, terms } = decide(migrations, "Migrating two Databases tonight");
    expect(fired).toBe(true);
    expect(terms.toSorted()).toEqual(["Databases", "Migrating"]);
  });

  test("an acronym matches its plural", () => {
    expect(decide(subtitles, "Shift these SRTs").terms).toEqual(["SRTs"]);
  });

  test("a rare word comes before a common one", () => {
    expect(decide(subtitles, "files with captions").terms).toEqual(["captions", "files"]);
  });

  test("a verb that any task could have is not enough", () => {
    expect(decide(invoices, "Write a limerick").fired).toBe(false);
  });

  test("the frame of a description counts for nothing", () => {
    expect(decide(migrations, "Use this when the user says so").score).toBe(0);
  });

  test("a question about the subject is not a task", () => {
    expect(decide(migrations, "What is a schema?")).toMatchObject({
      fired: false,
      reason: "the request asks for information, not for a task",
    });
  });

  test("unless the skill answers questions", () => {
    const tutor = skill("db-tutor", "Answers questions about database schemas and migrations.");
    expect(decide(tutor, "What is a database schema?", []).fired).toBe(true);
  });

  test("what the request negates counts for less", () => {
    const wanted = decide(migrations, "Tidy the logs, with a rollback");
    expect(decide(migrations, "Tidy the logs, without a rollback").score).toBeLessThan(wanted.score - 0.1);
  });

  test("a collection of one still tells its requests from others", () => {
    expect(decide(garden, "Lay out my vegetable beds", []).fired).toBe(true);
    expect(decide(garden, "Share the team calendar in Outlook", []).fired).toBe(false);
  });
});

describe("scripts without spaces", () => {
  test("Chinese", () => {
    const contracts = skill("contracts", "审查合同条款，找出法律风险。不适用于翻译。");
    expect(decide(contracts, "帮我看看这份合同有什么风险")).toMatchObject({ fired: true });
    expect(decide(contracts, "帮我看看这份合同有什么风险").terms).toContain("合同");
    expect(decide(contracts, "帮我订一张去上海的机票").fired).toBe(false);
    expect(decide(contracts, "翻译合同").fired).toBe(false);
  });

  test("Japanese, whose particles count for nothing", () => {
    const minutes = skill("minutes", "会議の録音から議事録を作成します。");
    expect(decide(minutes, "昨日の会議の議事録をお願いします").fired).toBe(true);
    expect(decide(minutes, "明日の天気を確認します").score).toBe(0);
  });

  test("a Latin word is found among Chinese ones", () => {
    expect(decide(subtitles, "把这个SRT改一下").terms).toEqual(["SRT"]);
  });
});

describe("what a description rules out", () => {
  const mixer = "Mixes and masters podcast episodes.";

  test.each([
    "Do not use for transcribing interviews.",
    "DO NOT TRIGGER when: transcribing interviews.",
    "Not for music; transcribing interviews.",
    "Don’t use it for:\n- jingles\n- transcribing interviews",
    "For transcribing interviews, use audio-to-text.",
    "To transcribe interviews, use `scribe` instead.",
    "Distinct from scribe, which transcribes interviews.",
    "Edits sound rather than transcribing interviews.",
  ])("%j", (clause) => {
    const podcast = skill("podcast", `${mixer} ${clause}`);
    expect(decide(podcast, "Transcribe the podcast interview")).toMatchObject({
      fired: false,
      terms: ["podcast"],
      reason: "the description says that it is not for this",
    });
    expect(decide(podcast, "Master this podcast episode").fired).toBe(true);
  });

  test.each([
    "Use even if they don't use the word podcast but want loudness levelled.",
    'Use for "do not use the raw take, get the loudness levelled".',
    "Not for music. Also gets loudness levelled.",
    "Not for music\nUse when loudness has to be levelled",
  ])("%j rules out nothing about loudness", (clause) => {
    expect(decide(skill("podcast", `${mixer} ${clause}`), "Level the loudness").terms).toContain("loudness");
  });

  test("a request that rules out the same thing is not held against it", () => {
    expect(decide(subtitles, "Translate the subtitles, no dubbing").fired).toBe(true);
  });

  test("an exclusion does not make a skill a rival", () => {
    const dubbing = skill("studio", "Books actors for dubbing.");
    expect(decide(dubbing, "Book the dubbing and voice-over").rival).toBeUndefined();
  });
});

describe("quoted phrases", () => {
  test("fire a skill even when their words are common", () => {
    expect(decide(migrations, "Could you bring it up to date?")).toMatchObject({
      fired: true,
      reason: "the request has a phrase that the description quotes",
    });
  });

  test("have to be said whole", () => {
    expect(decide(migrations, "Bring a cake").fired).toBe(false);
  });
});

describe("invocations", () => {
  const manual = skill("wipe", "Drops every table in the staging database.", false);

  test.each([
    "/wipe",
    "  /wipe staging",
    "/ops:wipe now",
    "$wipe",
    "Back up first, then $wipe.",
    "Please run /wipe",
    "Use the wipe skill",
    "use the `Wipe` skill on staging",
    "Use the skill wipe",
    "请使用 wipe 技能",
  ])("%j invokes", (input) => {
    expect(decide(manual, input)).toEqual({
      fired: true,
      score: 1,
      terms: [],
      reason: "the request invokes it by name",
    });
  });

  test.each([
    "wipe the staging database",
    "Drop every table in the staging database",
    "What does /wipe do?",
    "Explain how to use the wipe skill",
    "I ran /wipe yesterday",
    "/wipe-cache",
    "/wipe/logs is full",
    "Run scripts/wipe",
    "Run /wipe.sh",
  ])("%j does not", (input) => {
    expect(decide(manual, input)).toMatchObject({ fired: false, score: 0, reason: "only the user can invoke it" });
  });

  test.each(["Plan a schema migration, but don't use the db-migrate skill", "Migrate the schema without /db-migrate"])(
    "%j rules the skill out",
    (input) => {
      expect(decide(migrations, input)).toMatchObject({ fired: false, reason: "the request rules it out by name" });
    },
  );

  test("invoking one skill keeps the others out", () => {
    expect(decide(migrations, "/wipe the database schema migrations", [manual])).toMatchObject({
      fired: false,
      rival: "wipe",
    });
  });

  test("a command that is no skill changes nothing", () => {
    expect(decide(migrations, "/quick apply the database schema migrations").fired).toBe(true);
  });

  test("a skill that only the user can invoke is nobody's rival", () => {
    const input = "Drop every table in the staging database";
    expect(decide(migrations, input, [...collection, manual])).toEqual(decide(migrations, input));
  });
});

describe("changes to the collection", () => {
  const input = "Translate the karaoke lyrics in this subtitle file, syllable by syllable";
  const before = decide(subtitles, input);

  test("a sibling that fits far better takes the request", () => {
    const karaoke = skill("karaoke-lyrics", "Translates karaoke lyrics syllable by syllable, in any subtitle file.");
    const after = decide(subtitles, input, [...collection, karaoke]);
    expect(before.fired).toBe(true);
    expect(after.rival).toBe("karaoke-lyrics");
    expect(after.score).toBeLessThan(FIRES_AT - 0.1);
  });

  test("a description about something else loses it", () => {
    const rewritten = { ...subtitles, description: "Compares mortgage offers from several banks." };
    expect(decide(rewritten, input).score).toBeLessThan(FIRES_AT - 0.1);
  });

  test("editing an unrelated skill moves nothing", () => {
    const edited = { ...garden, description: "Prunes fruit trees and treats their pests." };
    expect(decide(subtitles, input, [invoices, migrations, edited])).toEqual(before);
  });

  test("adding an unrelated skill moves little", () => {
    expect(decide(subtitles, input, [garden]).score - decide(subtitles, input, []).score).toBeLessThan(0.05);
  });

  test("another version under the same name is no rival", () => {
    const fuller = {
      ...subtitles,
      path: "copy",
      description: "Translates karaoke lyrics by syllable in subtitle files.",
    };
    expect(decide(subtitles, input, [fuller]).rival).toBeUndefined();
  });
});

describe("large input", () => {
  test.each(["a", "a ", "'", '"a ', "合同", " \n", "/a-", "not ", "use `", "("])("a megabyte of %j", (unit) => {
    const text = unit.repeat(2 ** 20 / unit.length);
    const huge = skill(text, text);
    expect(decide(huge, text).score).toBeGreaterThanOrEqual(0);
    expect(collisionsOf([huge, garden], [huge])).toEqual([]);
  });

  test("only the start of a request is read", () => {
    expect(decide(garden, `${"so ".repeat(2000)}lay out my vegetable beds`).score).toBe(0);
  });

  test("among a thousand skills from one template, the one word that differs decides", () => {
    const many = Array.from({ length: 1000 }, (_, index) =>
      skill(`s${index}`, `Restarts the cluster in zone z${index}.`),
    );
    const input = "Restart the cluster in zone z7";
    expect(decide(many[7], input, many).fired).toBe(true);
    expect(decide(many[8], input, many)).toMatchObject({ fired: false, rival: "s7" });
  });
});

describe("collisions", () => {
  const pairsIn = (skills: Listing[]) =>
    collisionsOf(skills, skills).map(({ skill: own, sibling }) => `${own.name} ${sibling.name}`);

  test("a pasted description collides, and its telling words are named", () => {
    const pasted = skill("dunning", invoices.description);
    const [collision, ...rest] = collisionsOf([...collection, pasted], [pasted]);
    expect(rest).toEqual([]);
    expect(collision).toMatchObject({ skill: pasted, sibling: invoices, likeness: 1 });
    expect(collision?.terms).toEqual(expect.arrayContaining(["overdue", "invoices"]));
  });

  test("so does a paraphrase", () => {
    const twin = skill(
      "late-invoices",
      "When customers leave an invoice overdue, drafts a polite reminder and a schedule for following up.",
    );
    expect(pairsIn([...collection, twin])).toEqual(["invoice-chaser late-invoices", "late-invoices invoice-chaser"]);
  });

  test("only the closest sibling is given", () => {
    const near = skill("a-near", `${invoices.description} Adds interest.`);
    const exact = skill("z-exact", invoices.description);
    expect(collisionsOf([near, invoices, exact], [invoices]).map(({ sibling }) => sibling)).toEqual([exact]);
  });

  test.each([
    ["ruby-lint", "Ruby", "swift-lint", "Swift"],
    ["lint-a", "Ruby", "lint-b", "Swift"],
    ["npm-lint", "npm", "cargo-lint", "cargo"],
    ["lint", "", "swift-lint", "Swift"],
    ["ruby-lint", "Ruby packages. Hands over Swift", "swift-lint", "Swift packages. Hands over Ruby"],
  ])("%s (%s) and %s (%s) share a template, not a subject", (name, product, otherName, otherProduct) => {
    const template = (text: string) => `Finds unused imports, dead branches and risky casts in ${text} packages.`;
    expect(pairsIn([skill(name, template(product)), skill(otherName, template(otherProduct))])).toEqual([]);
  });

  test("copies, skills that only the user can invoke, and empty descriptions do not collide", () => {
    const copy = { ...invoices, path: "mirror/invoice-chaser" };
    const manual = skill("dunning", invoices.description, false);
    expect(pairsIn([invoices, copy, manual, skill("a", ""), skill("b", "")])).toEqual([]);
  });

  test("each of thousands of near twins gets one", () => {
    const many = Array.from({ length: 3000 }, (_, index) => skill(`s${index}`, `${invoices.description} v${index}`));
    expect(collisionsOf(many, many)).toHaveLength(many.length);
  });
});

describe("properties", () => {
  const word = fc.constantFrom(..."deploy invoice PDF Swift garden test the a not for use . , 合同 /alpha".split(" "));
  const text = fc.array(word, { maxLength: 14 }).map((words) => words.join(" "));
  const names = fc.uniqueArray(fc.constantFrom("alpha", "beta", "pdf-test", "deploy", "garden"), { minLength: 1 });
  const skills = names.chain((each) =>
    fc.tuple(...each.map((name) => fc.tuple(text, fc.boolean()).map((rest) => skill(name, ...rest)))),
  );
  const ask = (installed: readonly Listing[], subjects: readonly Listing[], input: string) =>
    localRouter(
      installed,
      subjects.map((subject) => ({ skill: subject, input })),
    );

  test("the order of the skills does not matter", () => {
    fc.assert(
      fc.property(skills, text, (all, input) => {
        expect(ask(all.toReversed(), all, input)).toEqual(ask(all, all, input));
        expect(collisionsOf(all.toReversed(), all)).toEqual(collisionsOf(all, all));
      }),
    );
  });

  test("a copy changes nothing", () => {
    fc.assert(
      fc.property(skills, text, (all, input) => {
        const withCopy = [...all, { ...all[0], path: "zz/copy" }];
        expect(ask(withCopy, all, input)).toEqual(ask(all, all, input));
        expect(collisionsOf(withCopy, all)).toEqual(collisionsOf(all, all));
      }),
    );
  });

  test("a decision does not depend on the other questions", () => {
    fc.assert(
      fc.property(skills, fc.array(text, { maxLength: 4 }), (all, inputs) => {
        const questions = inputs.flatMap((input) => all.map((subject) => ({ skill: subject, input })));
        expect(localRouter(all, questions)).toEqual(questions.flatMap((question) => localRouter(all, [question])));
      }),
    );
  });

  test("any text gets a rounded score that agrees with the decision, and terms from the request", () => {
    const anything = fc.oneof(text, fc.string({ unit: "binary" }));
    fc.assert(
      fc.property(anything, anything, anything, (name, description, input) => {
        const { fired, score, terms } = decide(skill(name, description), input);
        expect(String(score)).toMatch(/^(?:1|0(?:\.\d\d?)?)$/);
        expect(fired).toBe(score >= FIRES_AT);
        expect(terms.filter((term) => !input.includes(term))).toEqual([]);
      }),
    );
  });
});

test.for(["asks why a page will not load", "finds a page not loading"])(
  "a fault that the user %s is no exclusion",
  (words) => {
    const pages = {
      path: "a",
      name: "pages",
      automatic: true,
      description: `Use when the user ${words}, or wants slow images compressed.`,
    };
    expect(localRouter([pages], [{ skill: pages, input: "Compress the slow images" }])).toMatchObject([
      { fired: true },
    ]);
  },
);
