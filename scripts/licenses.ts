import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unique } from "../src/common/collections.ts";

/** The notices of every package that one of these modules is from. */
export function licensesOf(modules: readonly string[]): string {
  const folders = unique(modules.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = folders.map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file));
    const texts = files
      .toSorted()
      .map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim());
    return [`${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${["This folder bundles the packages below.", ...unique(notices).toSorted()].join(`\n\n${"=".repeat(72)}\n\n`)}\n`;
}
