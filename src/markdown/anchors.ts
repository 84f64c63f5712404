import Slugger from "github-slugger";

const CUSTOM_ID = /\{:? ?#([^\s{}]+)\}$/;
const HTML_ID = /\s(?:id|name)=["']?([^\s"'>]+)/gi;

/** The fragments that GitHub gives a file's headings, and those that its author set by hand. */
export function anchorsOf(headings: readonly string[], text: string): Set<string> {
  const slugger = new Slugger();
  const anchors = ["", "top"];
  for (const heading of headings) {
    anchors.push(slugger.slug(heading));
    const custom = CUSTOM_ID.exec(heading);
    if (custom?.[1]) anchors.push(custom[1], new Slugger().slug(heading.slice(0, custom.index).trim()));
  }
  for (const [, id = ""] of text.matchAll(HTML_ID)) anchors.push(id);
  return new Set(anchors.map(foldAnchor));
}

/** Removes the differences that nobody can see or type, such as an emoji's variation selector. */
export function foldAnchor(anchor: string): string {
  return anchor
    .normalize()
    .toLowerCase()
    .replace(/\uFE0F|^user-content-/g, "");
}
