import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  SkillgateError
} from "./shared-common-errors.js";

// src/config/config.ts
var CONFIG_PATHS = [".github/skillgate.yml", ".github/skillgate.yaml"];
var FAIL_ON = ["error", "warning", "never"];
var MAX_LEVEL = 4;
var GATE_ON = ["new", "all"];
var DEFAULT_CONFIG = {
  profile: "recommended",
  targets: [],
  advisories: [],
  include: [],
  exclude: [],
  failOn: "error",
  gateOn: "new",
  minScore: 0,
  maxDrop: 100,
  minLevel: 0,
  links: false,
  rules: {},
  overrides: [],
  only: [],
  skip: [],
  perFile: false
};
function withChoices(config, choices) {
  return { ...config, ...Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== void 0)) };
}

// src/config/error.ts
var ConfigError = class extends SkillgateError {
  path;
  line;
  reason;
  constructor(path, line, reason) {
    super(`${path}:${line}: ${reason}`);
    this.path = path;
    this.line = line;
    this.reason = reason;
  }
};

// src/config/profiles.ts
var PROFILE_NAMES = ["recommended", "spec", "strict", "skillspec"];
var at = (severity, ids) => Object.fromEntries(
  ids.trim().split(/\s+/).map((id) => [id, { severity }])
);
var PROFILES = {
  recommended: {},
  /** The open specification to the letter. It has no rule about the body, so only safety errors block there. */
  spec: {
    ...at("error", "byte-order-mark non-standard-field"),
    ...at("warning", "broken-link missing-file broken-symlink tools-list"),
    ...at("off", "orphan-file description-too-short description-too-broad keyword-stuffing token-budget"),
    "metadata-type": { severity: "error", options: { allow: [] } }
  },
  /** skill-validator's and SkillCI's house rules. */
  strict: {
    ...at(
      "error",
      "byte-order-mark unresolved-path link-leaves-skill link-leaves-repository unclosed-fence token-limit skill-ratio"
    ),
    ...at(
      "warning",
      `non-standard-field extraneous-file unknown-folder nested-folder nested-skill token-budget keyword-stuffing
      description-too-long description-markup sample-link risky-command sensitive-path dynamic-execution`
    ),
    "name-format": { options: { "ascii-only": true } },
    "metadata-type": { severity: "error", options: { allow: [] } },
    "description-too-short": { options: { "min-words": 8 } },
    "orphan-file": { options: { everywhere: true } }
  },
  /** SkillSpec 1.0: what it says must be is an error, and what a level needs is a warning. */
  skillspec: {
    ...at(
      "error",
      "duplicate-name empty-body template-leftover execution-block semver-version spdx-license possible-credential"
    ),
    ...at(
      "warning",
      `three-part-description missing-section asks-for-inputs script-dependency undisclosed-endpoint surprise-write
      dynamic-execution asks-for-secrets encoded-blob`
    ),
    ...at("off", "metadata-type orphan-file"),
    "name-format": { options: { "ascii-only": true } },
    "non-standard-field": { options: { allow: ["version", "inputs"] } }
  }
};

export {
  PROFILE_NAMES,
  PROFILES,
  CONFIG_PATHS,
  FAIL_ON,
  MAX_LEVEL,
  GATE_ON,
  DEFAULT_CONFIG,
  withChoices,
  ConfigError
};
