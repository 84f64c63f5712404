import { existsSync } from "node:fs";
import { getPrivateKey } from "@probot/get-private-key";
import { SkillgateError } from "../../src/common/errors.ts";

export interface Settings {
  appId: number;
  privateKey: string;
  apiUrl: string;
  databaseUrl: string | undefined;
  dataDir: string;
  /** The address of the rule reference, for links from findings. */
  ruleDocsUrl: string | undefined;
  /** How many jobs run at once, each with a thread. */
  workers: number;
  analysisSeconds: number;
  analysisMegabytes: number;
}

/** What Probot falls back to, and what its template suggests. */
const DEFAULT_SECRET = "development";

export function readSettings(): Settings {
  if (existsSync(".env")) process.loadEnvFile();
  const { env } = process;
  if (!env.WEBHOOK_SECRET?.trim() || env.WEBHOOK_SECRET === DEFAULT_SECRET) {
    throw new SkillgateError(
      "set WEBHOOK_SECRET to a secret of your own; without one, anyone could send this server events",
    );
  }
  const privateKey = getPrivateKey({ env });
  // Without these, Probot would start its set-up mode, which opens a tunnel to this machine.
  if (!(Number(env.APP_ID) > 0) || !privateKey) {
    throw new SkillgateError("set APP_ID, and PRIVATE_KEY or PRIVATE_KEY_PATH, from the GitHub App's settings");
  }
  return {
    appId: Number(env.APP_ID),
    privateKey,
    apiUrl: env.GHE_HOST ? `${env.GHE_PROTOCOL || "https"}://${env.GHE_HOST}/api/v3` : "https://api.github.com",
    databaseUrl: env.DATABASE_URL || undefined,
    dataDir: env.DATA_DIR || "data",
    ruleDocsUrl: env.RULE_DOCS_URL || undefined,
    workers: wholeNumber("WORKERS", 3),
    analysisSeconds: wholeNumber("ANALYSIS_SECONDS", 120),
    analysisMegabytes: wholeNumber("ANALYSIS_MEGABYTES", 512),
  };
}

function wholeNumber(name: string, standard: number): number {
  const value = Number(process.env[name] || standard);
  if (Number.isInteger(value) && value > 0) return value;
  throw new SkillgateError(`${name} must be a whole number above 0`);
}
