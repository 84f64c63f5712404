import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import{jStat}from"./shared-jstat.js";function mean(values){return jStat.mean([...values])}function summaryOf(values){const{length:n}=values;const stddev=n<2?0:jStat.stdev([...values],true);return{mean:mean(values),stddev,stdError:stddev/Math.sqrt(n),min:Math.min(...values),max:Math.max(...values),n}}function clamp(value,low=0,high=1){return Math.min(high,Math.max(low,value))}export{mean,summaryOf,clamp};
