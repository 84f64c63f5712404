import { type Document, Lexer, parseDocument, Parser } from "yaml";
import { MAX_YAML_DEPTH } from "./limits.ts";

/** Throws on nesting past the limit. Near the end of the stack, the engine can abort where it ought to throw. */
export function parseYaml(text: string): Document.Parsed {
  // Each level takes one of these signs, so most texts need no closer look.
  if ((text.match(/[[{:?-]/g)?.length ?? 0) > MAX_YAML_DEPTH && isTooDeep(text))
    throw new Error(`it is nested more than ${MAX_YAML_DEPTH} levels deep`);
  return parseDocument(text, { prettyErrors: false, logLevel: "error" });
}

function isTooDeep(text: string): boolean {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_YAML_DEPTH) return true;
  }
  return false;
}
