import { termsIn } from "./contamination.ts";

/** The counts that need nothing but a file's text. */
export interface Wording {
  wordCount: number;
  strongMarkers: number;
  weakMarkers: number;
  terms: string[];
}

const MARKER =
  /\b(?:(must|always|never|shall|required|do not|don't|ensure|critical|mandatory)|may|consider|could|might|optional|possibly|suggested|prefer|try to|if possible)\b/gi;

export function wordingOf(text: string): Wording {
  const markers = [...text.matchAll(MARKER)];
  const strongMarkers = markers.filter(([, strong]) => strong).length;
  return {
    wordCount: countWords(text, 0, text.length),
    strongMarkers,
    weakMarkers: markers.length - strongMarkers,
    terms: termsIn(text),
  };
}

export function countWords(text: string, from: number, to: number): number {
  let words = 0;
  let inWord = false;
  for (let at = from; at < to; at++) {
    const isInk = text.charCodeAt(at) > 0x20;
    if (isInk && !inWord) words++;
    inWord = isInk;
  }
  return words;
}
