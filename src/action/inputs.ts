import { resolve } from "node:path";
import { getInput, getMultilineInput } from "@actions/core";
import { parseChoice, parseList, parsePoints } from "../config/choices.ts";
import { type Choices, FAIL_ON, GATE_ON } from "../config/config.ts";

export interface Inputs {
  folder: string;
  paths: string[];
  choices: Choices;
  comment: boolean;
  token: string;
}

export function readInputs(): Inputs {
  return {
    folder: resolve(process.env.GITHUB_WORKSPACE ?? ".", getInput("working-directory")),
    paths: getMultilineInput("path"),
    choices: {
      failOn: optional("fail-on", (name, text) => parseChoice(name, text, FAIL_ON)),
      gateOn: optional("gate-on", (name, text) => parseChoice(name, text, GATE_ON)),
      minScore: optional("min-score", parsePoints),
      maxDrop: optional("max-drop", parsePoints),
      only: parseList(getInput("only")),
      skip: parseList(getInput("skip")),
    },
    comment: flag("comment"),
    token: getInput("token"),
  };
}

function flag(name: string): boolean {
  return optional(name, (label, text) => parseChoice(label, text, ["true", "false"])) === "true";
}

function optional<Value>(name: string, parse: (name: string, text: string) => Value): Value | undefined {
  const text = getInput(name);
  return text === "" ? undefined : parse(`the input ${name}`, text);
}
