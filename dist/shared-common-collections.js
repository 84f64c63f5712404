import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/common/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function sum(items, valueOf) {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}
function unique(items) {
  return [...new Set(items)];
}
function compareText(a, b) {
  return a < b ? -1 : Number(a > b);
}
function lastAtOrBefore(sorted, position, positionOf) {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = low + high >>> 1;
    const item = sorted[middle];
    if (item !== void 0 && positionOf(item) <= position) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
function lazy(compute) {
  let cached;
  return () => (cached ??= { value: compute() }).value;
}
function memoize(compute) {
  return (key) => {
    if (!key.memory.has(compute)) key.memory.set(compute, compute(key));
    return key.memory.get(compute);
  };
}

export {
  groupBy,
  sum,
  unique,
  compareText,
  lastAtOrBefore,
  lazy,
  memoize
};
