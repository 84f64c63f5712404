import { resolve } from "node:path";
import { getInput, getMultilineInput } from "@actions/core";
import {
  parseCapabilities,
  parseChoice,
  parseLevel,
  parseList,
  parsePoints,
  parseTargets,
  parseWhole,
} from "../config/choices.ts";
import { type Choices, FAIL_ON, GATE_ON } from "../config/config.ts";
import { PROFILE_NAMES } from "../config/profiles.ts";

export interface Inputs {
  folder: string;
  paths: string[];
  choices: Omit<Choices, "advisories">;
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
      minLevel: optional("min-level", parseLevel),
      contextBudget: optional("context-budget", parseWhole),
      gateCapabilities: optional("gate-capabilities", parseCapabilities),
      profile: optional("profile", (name, text) => parseChoice(name, text, PROFILE_NAMES)),
      targets: optional("targets", parseTargets),
      links: flag("links"),
      perFile: flag("per-file"),
      only: parseList(getInput("only")),
      skip: parseList(getInput("skip")),
    },
    comment: flag("comment") ?? false,
    token: getInput("token"),
  };
}

function flag(name: string): boolean | undefined {
  return optional(name, (label, text) => parseChoice(label, text, ["true", "false"]) === "true");
}

function optional<Value>(name: string, parse: (name: string, text: string) => Value): Value | undefined {
  const text = getInput(name);
  return text === "" ? undefined : parse(`the input ${name}`, text);
}
