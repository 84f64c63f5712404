// Prints how often a lift is called significant, when there is none and when it is 0.2.
import { simulate } from "./simulation.ts";

const EXPERIMENTS = 4000;

console.log("| Evals | Expectations each | No effect | A lift of 0.2 |\n| --: | --: | --: | --: |");
for (const evals of [1, 2, 4, 8, 12]) {
  for (const expectations of [1, 4]) {
    const rate = (lift: number) =>
      `${(100 * simulate({ evals, trials: 5, expectations, lift }, EXPERIMENTS)).toFixed(1)}%`;
    console.log(`| ${evals} | ${expectations} | ${rate(0)} | ${rate(0.2)} |`);
  }
}
