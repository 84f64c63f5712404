import { vocabulary } from "./count.ts";
import { NO_TOKEN } from "./vocabulary.ts";

const encoder = new TextEncoder();
const bytes = new Uint8Array(256);

/** Tokens are ranked roughly by how often they occur, so the vocabulary doubles as a frequency list of many languages. */
export function rankOfToken(text: string): number {
  const { read, written } = encoder.encodeInto(text, bytes);
  const rank = read === text.length ? vocabulary.rankOf(bytes, 0, written) : NO_TOKEN;
  return rank === NO_TOKEN ? Infinity : rank;
}
