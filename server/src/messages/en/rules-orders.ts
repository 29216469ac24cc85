export const RULES_ORDERS = {
  "hidden-dependency.more-waiters":
    "{count, plural, one{# more resource needs} other{# more resources need}} to wait for it too.",
  "hidden-dependency.more-waiters-of-several":
    "{count, plural, one{# more resource needs} other{# more resources need}} to wait for one or more of them too.",
  "hidden-dependency.rare": "The apply seldom fails for this.",
  "hidden-dependency.head-start":
    "The apply may well pass, since there is a wait for {address}, which seldom ends before {awaited}.",
  "hidden-dependency.may-exist": "The apply passes if what {address} provides is there already.",
  "hidden-dependency.by-command": "{file} does the same with {command}, so this matters only without that step.",
  "first-step.targeted": "{file} has a step with -target={target}, so this matters only without that step.",
  "unused-code.folder": "It is in the folder {folder}, which is perhaps never deployed.",
  "unused-code.no-release": "No release of Terraform meets the required_version of the root, so it is perhaps retired.",
  "unused-code.removed-type":
    "The root uses {type}, which its provider no longer has, so it is perhaps no longer deployed.",
  "unused-code.broken-example": "This example has errors that stop a plan, so it is perhaps no longer run.",
  "unused-code.broken-uncalled":
    "Nothing in sight calls this module, and it has errors that stop a plan, so it is perhaps never deployed.",
  "hidden-dependency.read-inside": "The plan reads {sign} from {address}, so that is perhaps there already.",
  "hidden-dependency.in-use": "{sign} shows that the project is in use already, so this is perhaps enabled by now.",
  "hidden-dependency.imported":
    "The root imports {address}, so the project is in use already and this is perhaps enabled by now.",
  "hidden-dependency.wide":
    "The change takes edits in {count} places, and an apply passes without it once {address} exists.",
  "unused-code.fragments":
    "The files of this folder need blocks that it lacks, so it is perhaps never deployed as it stands.",
  "hidden-dependency.set-input": "In the call {call}, write {input} = {value}.",
  "hidden-dependency.use-output":
    "In {holder}, set {argument} to the output {output} of {call}, which already waits for it.",
  "hidden-dependency.or-whole-call": "Or add {first} to the depends_on of {holder}, which orders the whole module.",
  "hidden-dependency.waiter-too": "{address} must wait.",
  "stack-boundary.needs-definition":
    "The kind of {address} is looked up during the plan, but {definer} defines it only during apply. So a plan fails until that is deployed, with or without depends_on.",
  "stack-boundary.after-definition":
    "Apply {definer} first with -target, or use a kubectl_manifest or a Helm chart instead. Otherwise, move it to a later root.",
  "stack-boundary.defined-here": "{address} defines the kind.",
  "stack-boundary.more-users": "The same holds for {count, plural, one{# more block} other{# more blocks}}.",
} as const;
