export const RULES_ORDERS = {
  "hidden-dependency.more-waiters":
    "The same holds for {count, plural, one{# more resource} other{# more resources}} of its module.",
  "hidden-dependency.waiter-too": "{address} must wait.",
  "stack-boundary.needs-values":
    "{address} needs its provider during the plan, but {provider} takes {names} from values known only after apply. So the first plan fails.",
  "stack-boundary.needs-definition":
    "The kind of {address} is looked up during the plan, but {definer} defines it only during apply. So the first plan fails, with or without depends_on.",
  "stack-boundary.after-definition": "Move it to a root that is applied later, or install it with a Helm chart.",
  "stack-boundary.defined-here": "{address} defines the kind.",
  "stack-boundary.unknown-here": "{name} is known only after apply.",
  "stack-boundary.more-users":
    "The same holds for {count, plural, one{# more resource} other{# more resources}} of this module.",
} as const;
