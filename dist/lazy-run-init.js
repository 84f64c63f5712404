import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import{createWithin}from"./shared-run-write.js";import"./shared-write-file-atomic.js";import{SCHEMAS_URL}from"./shared-common-product.js";import{readMembers}from"./shared-collection-members.js";import"./shared-frontmatter-frame.js";import{require_dist}from"./shared-common-yaml.js";import{SKILLCI_FILE,SkillgateError,caseFilesOf,code,count,discover,join,openAll,scopeOf}from"./core.js";import{__toESM}from"./shared-builtin-buffer.js";var import_yaml=__toESM(require_dist(),1);var HEADER=`# yaml-language-server: $schema=${SCHEMAS_URL}/skillci.json
# Requests that should and should not load this skill. \`skillgate test\` runs them.
# Replace these two with about ten of each, worded as your users would. Near misses teach the most.
`;function starterCases({name,description}){const[purpose=""]=description.split(/(?<=[.!?])\s|(?<=。)/);const cases=[{name:"asks for what the skill does",input:purpose||`Use the ${name} skill`,expected_trigger:true},{name:"asks for something else",input:"What is the tallest mountain in Peru?",expected_trigger:false}];return HEADER+(0,import_yaml.stringify)({skill:name,thresholds:{trigger_f1:.8},cases},{lineWidth:0})}function workflowFor(action){return`name: Skills
# No \`paths\` filter: a required check that is skipped never reports, and blocks the merge.
on:
  pull_request:
  merge_group:
permissions:
  contents: read
jobs:
  skillgate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ${action}
`}var WORKFLOW=".github/workflows/skills.yml";async function init({paths,cases,action}){const lines=[];for(const place of await openAll({paths})){if(place.kind==="archive")throw new SkillgateError("nothing can be written in an archive");const{skills}=discover(place.tree,scopeOf(place.config,place.paths));const named=skills.filter(path=>cases||place.paths.includes(path)||place.paths.includes(join(path,"SKILL.md")));const wantsWorkflow=paths.length===0||named.length===0;if(!wantsWorkflow||skills.length>0)lines.push(`Found ${count(skills.length,"skill")}.`);else lines.push("Found no skill yet. The check will pick up any folder with a SKILL.md.");lines.push(...await writeCases(place,named));if(wantsWorkflow&&(place.kind==="repository"||named.length===0))lines.push(...await writeWorkflow(place,action))}return lines}async function writeCases({tree,root},skills){const members=await readMembers(tree,skills,{known:[],tested:new Set});return members.map(({listing})=>{const[existing]=caseFilesOf(tree,listing.path);const path=join(listing.path,existing??SKILLCI_FILE);return outcome(path,existing===void 0&&createWithin(root,path,starterCases(listing)))})}async function writeWorkflow({tree,root},action){const folder=".github/workflows";const files=[...tree.list(folder)].filter(([,{kind}])=>kind==="file").map(([name])=>join(folder,name));const[existing]=[...await tree.read(files)].filter(([,{bytes}])=>/uses: \S{1,100}\/skillgate@/.test(Buffer.from(bytes).toString()));if(existing||!createWithin(root,WORKFLOW,workflowFor(action)))return[outcome(existing?.[0]??WORKFLOW,false)];return[outcome(WORKFLOW,true),"Commit it, then require the status check `skillgate` in a branch ruleset."]}function outcome(path,isNew){return isNew?`Wrote ${code(path)}.`:`Left ${code(path)} as it is: it exists already.`}export{init};
