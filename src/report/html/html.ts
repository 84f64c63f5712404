import escape from "escape-html";

/** Markup that is safe to send. Only `html` makes it. */
export interface Html {
  readonly markup: string;
}

type Part = string | number | Html | readonly Html[];

/** A template in which every string is escaped. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  const markupOf = (part: Part): string => {
    if (typeof part !== "object") return escape(String(part));
    return "markup" in part ? part.markup : part.map(markupOf).join("");
  };
  return { markup: String.raw({ raw: strings }, ...parts.map(markupOf)) };
}
