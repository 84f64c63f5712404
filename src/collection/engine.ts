// All that routing needs, as one chunk of the bundle.
export { checkRouting } from "./check.ts";
export { overBudget } from "./cost.ts";
export { reviewCollections } from "./review.ts";
