import { AGENTS } from "../../agents/agents.ts";
import { limitsMet } from "../../agents/support.ts";
import { defineRule } from "../rule.ts";

export const agentLimit = defineRule({
  id: "agent-limit",
  category: "agents",
  severity: "error",
  summary: "Every agent in `targets` loads the skill whole.",
  why: "Each agent has limits of its own, listed in [Agents](agents.md). Every report says which ones a skill meets; naming an agent as a target makes its limits errors.",
  examples: {
    pass: [{ fields: "argument-hint: file", context: { targets: ["claude-code"] } }],
    fail: [
      { fields: "argument-hint: file", context: { targets: ["claude-ai"] } },
      { body: "Fill in $ARGUMENTS.", context: { targets: ["codex"] } },
    ],
  },
  *check(skill, _, { targets }) {
    for (const id of targets) {
      for (const { fact, at, reason } of limitsMet(skill, id)) {
        if (fact.effect === "unknown") continue;
        yield {
          key: `${id} ${fact.when}`,
          at,
          message: `${AGENTS[id].name} ${fact.effect} this skill: ${reason}`,
          help: `Change the skill, or take ${id} out of \`targets\`.`,
        };
      }
    }
  },
});
