import ranks from "gpt-tokenizer/bpeRanks/o200k_base";
import { packVocabulary } from "./vocabulary.ts";

/** The build evaluates this module and ships the result as a file, so a run only reads it. */
export const packed: Uint8Array = packVocabulary(ranks);
