export const RULES_SCHEMA = {
  "schema.other-version": "This goes by {provider} {version}, and the root may use another version.",
  "schema.root-version": "This goes by {provider} {version}, and may not hold for {rootVersion}, which the root uses.",
  "schema.may-be-skipped": "Terraform may skip this with the inputs in sight, and fails once it evaluates it.",

  "unknown-type.summary": "The provider has no such type of resource or data source.",
  "unknown-type.resource": "The provider {provider} has no resource type {type}.",
  "unknown-type.data": "The provider {provider} has no data source {type}.",
  "unknown-type.ephemeral": "The provider {provider} has no ephemeral resource {type}.",
  "unknown-type.only-data": "It has a data source of that name, which a data block reads.",
  "unknown-type.only-resource": "It has a resource type of that name, which a resource block manages.",
  "unknown-type.look-up": "Look the type up in the provider's documentation.",

  "unknown-argument.summary": "A block sets something that its type does not take.",
  "unknown-argument.no-argument": "{block} takes no argument named {name}.",
  "unknown-argument.no-block": "{block} takes no block named {name}.",
  "unknown-argument.remove": "Remove it, or look up in the provider's documentation where it belongs.",
  "unknown-argument.read-only": "The provider sets the {name} of {block}, so it can only be read. Remove it.",
  "unknown-argument.needs-block":
    "In {block}, {name} is a block and not an argument. Write it without =, once for each item.",
  "unknown-argument.needs-equals": "In {block}, {name} is an argument and not a block. Give it a value with =.",
  "unknown-argument.not-dynamic":
    "Terraform reads {name} before it evaluates anything, so no dynamic block can make it. Write the block out.",
  "unknown-argument.no-top-block": "Terraform has no block named {name}.",
  "unknown-argument.reserved-in-provider":
    "A provider block takes no {name}, since Terraform reserves that name. Remove it.",
  "unknown-argument.only-for-resources":
    "Only the lifecycle of a resource block takes {name}. Set it on the resources that need it.",
  "unknown-argument.too-many":
    "{block} takes at most {most, plural, one{one {name} block} other{# {name} blocks}}. Merge this one into another, or remove it.",

  "missing-argument.summary": "A block leaves out something that its type requires.",
  "missing-argument.empty-block":
    "{block} is empty, but requires {names}. Add {count, plural, one{it} other{them}}, or remove the block.",
  "missing-argument.missing": "{block} requires {names}. {count, plural, one{Add it.} other{Add them.}}",

  "unknown-attribute.summary": "An expression reads an attribute that the resource does not have.",
  "unknown-attribute.no-attribute": "{block} has no attribute named {name}.",
  "unknown-attribute.look-up": "Look up in the provider's documentation what it exports.",
  "unknown-attribute.list": "{block} is a list, so it has no {name}. Pick an item first, as with [0].",
  "unknown-attribute.set": "{block} is a set, so it has no {name}. Go over its items with for, or with [*].",
  "unknown-attribute.whole-element":
    "Check value = {iterator}.value too: it passes the whole element, where {iterator}.value.value is perhaps meant.",
  "unknown-attribute.iterator": "The iterator {iterator} has only a key and a value, and no {name}.",

  "deprecated-argument.summary": "The provider has deprecated an argument or a nested block.",
  "deprecated-argument.deprecated":
    "{name} is deprecated in {provider} {version}. The provider's documentation says what takes its place.",
} as const;
