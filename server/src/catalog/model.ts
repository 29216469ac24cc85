/** The words of the creation model. docs/layers.md says what each means. */

export const LAYERS = ["Independent", "Dependent", "Binding"] as const;
export type Layer = (typeof LAYERS)[number];

export const PROPERTIES = [
  "Optional-dependent",
  "Ready-sensitive",
  "Manual-step",
  "Async",
  "Runtime-config",
  "External-dependency",
] as const;
export type PropertyName = (typeof PROPERTIES)[number];

export const PART_LABELS = ["Binding", "Runtime-config"] as const;
export type PartLabel = (typeof PART_LABELS)[number];
