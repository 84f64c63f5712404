import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { CHROMIUM, openPage } from "./support/browser.ts";
import { COLLECTION } from "./support/collection.ts";
import { cli } from "./support/programs.ts";
import { tempFolder } from "./support/repository.ts";
import { skill } from "./support/skills.ts";

async function reportOn(files) {
  const root = tempFolder(files);
  await cli(root, "check", "--format", "html", "--output", "report.html");
  const { page, complaints } = await openPage(pathToFileURL(join(root, "report.html")).href);
  return { page, complaints, names: () => page.locator(".skill:visible summary > :nth-child(2) b").allTextContents() };
}

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  test("ranks, filters, sorts and opens by keyboard alone, in light and dark", async () => {
    const { page, complaints, names } = await reportOn({
      ...COLLECTION,
      ...skill("skills/broken", { body: "See [notes](gone.md)." }),
    });
    expect(await names()).toEqual(["notes", "pdf-extract", "pdf-forms", "broken"]);
    await page.keyboard.press("/");
    await page.keyboard.type("extract");
    expect([await names(), await page.locator("output").innerText()]).toEqual([["pdf-extract"], "1 of 4"]);
    for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    expect(await page.locator(".skill[open]").innerText()).toMatch(
      /D1 structure[^]*Claude Code[^]*Run OCR on the scanned contract/,
    );

    await page.getByLabel("Find").fill("");
    await page.getByLabel("Order").selectOption("Worst first");
    expect((await names())[0]).toBe("broken");
    await page.getByLabel("Show").selectOption("With errors");
    expect([await names(), await page.locator("mark").textContent()]).toEqual([["broken"], "gone.md"]);

    const background = async (colorScheme) => (
      await page.emulateMedia({ colorScheme }),
      page.evaluate("getComputedStyle(document.body).backgroundColor")
    );
    expect([await background("light"), await background("dark"), complaints]).toEqual([
      "rgb(255, 255, 255)",
      "rgb(15, 18, 22)",
      [],
    ]);
  });

  test("a skill's text stays text", async () => {
    const markup = `"></title></script><img src=x onerror=alert(1)>`;
    const { page, complaints, names } = await reportOn(
      skill("a<img>", { name: `'${markup}'`, body: `[x](gone.md) \`${markup}\`` }),
    );
    expect([
      await page.locator("img").count(),
      await page.locator("script").count(),
      await names(),
      complaints,
    ]).toEqual([0, 1, [markup], []]);
  });

  test("1,000 skills can be filtered", async () => {
    const { page, names } = await reportOn(
      Object.assign({}, ...Array.from({ length: 1000 }, (_, n) => skill(`skills/s${n}`))),
    );
    await page.getByLabel("Find").fill("s999");
    expect([await names(), await page.locator(".chart .bar").count()]).toEqual([["s999"], 10]);
  });
});
