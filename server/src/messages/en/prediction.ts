export const PREDICTION = {
  "chain.block-gone": "{address} is no longer declared.",
  "chain.block-new": "{address} is newly declared.",
} as const;
