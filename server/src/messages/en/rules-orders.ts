export const RULES_ORDERS = {
  "hidden-dependency.more-waiters":
    "The same holds for {count, plural, one{# more resource} other{# more resources}} of its module.",
  "hidden-dependency.waiter-too": "{address} must wait.",
  "stack-boundary.needs-definition":
    "The kind of {address} is looked up during the plan, but {definer} defines it only during apply. So a plan fails until that is deployed, with or without depends_on.",
  "stack-boundary.after-definition":
    "Apply {definer} first with -target, or use a kubectl_manifest or a Helm chart instead. Otherwise, move it to a later root.",
  "stack-boundary.defined-here": "{address} defines the kind.",
  "stack-boundary.more-users": "The same holds for {count, plural, one{# more block} other{# more blocks}}.",
} as const;
