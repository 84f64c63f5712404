import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import{maskSecrets}from"./core.js";function versionFieldOf({frontmatter:{fields}}){return fields.get("version")??fields.get("metadata")?.children.find(({name})=>name==="version")}function versionOf(skill){const{value,span}=versionFieldOf(skill)??{};if(typeof value==="number"&&span)return skill.manifest.text.slice(span.start,span.end);return typeof value==="string"&&value.trim()?maskSecrets(value.trim()):void 0}export{versionFieldOf,versionOf};
