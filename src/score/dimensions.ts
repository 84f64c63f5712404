export const DIMENSIONS = ["D1", "D2", "D3", "D4", "D5"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** From 0 to 1. One that was not measured is absent. */
export type Dimensions = { [Key in Dimension]?: number | undefined };
export type Weights = Record<Dimension, number>;

export const WEIGHTS: Weights = { D1: 0.15, D2: 0.3, D3: 0.2, D4: 0.2, D5: 0.15 };

export const DIMENSION_NAMES: Record<Dimension, string> = {
  D1: "structure",
  D2: "effectiveness",
  D3: "reliability",
  D4: "quality",
  D5: "triggering",
};
