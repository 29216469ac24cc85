/** Moving inline rules and policies into resources of their own. `{noun}` comes from the split's catalog row. */
export const RULES_SPLITS = {
  "sg-mixed-rules.summary":
    "A security group has inline and standalone rules for one direction, and applies undo each other.",
  "sg-mixed-rules.both":
    "{address} has both inline and standalone {direction} rules. One apply removes {rules}, and the next brings it back.",
  "sg-mixed-rules.no-fix": "There is no automatic fix.",
  "sg-mixed-rules.write-by-hand": "Write each inline rule as an {type} too, and delete any that repeats one.",
  "sg-mixed-rules.move": "Move the inline rules into separate resources.",
  "sg-mixed-rules.standalone-here": "A standalone {direction} rule.",

  "split.cannot.downloaded":
    "The inline {noun} of {address} cannot be moved out, because it is in a downloaded module.",
  "split.cannot.json": "The inline {noun} of {address} cannot be moved out, because it is written in JSON.",
  "split.cannot.override": "The inline {noun} of {address} cannot be moved out, because an override file changes it.",
  "split.cannot.syntax-error": "The inline {noun} of {address} cannot be moved out, because it has a syntax error.",
  "split.cannot.unreadable":
    "The inline {noun} of {address} cannot be moved out, because a file of its module cannot be read.",
  "split.cannot.read-elsewhere":
    "The inline {noun} of {address} cannot be moved out, because {reader} reads its {argument}, which would no longer be set.",
  "split.cannot.already-set":
    "The inline {noun} of {address} cannot be moved out, because {other} already sets its {noun}, and it can have only one.",
  "split.cannot.provider-locked":
    "The inline {noun} of {address} cannot be moved out, because {type} came with provider version {since}, and the lock file holds {version}.",
  "split.cannot.provider-version":
    'The inline {noun} of {address} cannot be moved out, because {type} came with provider version {since}, which "{constraint}" does not allow.',
  "split.cannot.line-break":
    "The inline {noun} of {address} cannot be moved out, because a heredoc or a line break in an expression would not survive the move.",
  "split.cannot.dynamic-block":
    "The inline {noun} of {address} cannot be moved out, because a dynamic block needs a for_each and one content block.",
  "split.cannot.nested-block":
    "The inline {noun} of {address} cannot be moved out, because the standalone resource has no place for the {type} block.",
  "split.cannot.computed":
    "The inline {noun} of {address} cannot be moved out, because its {noun} are computed, and their fields are not written out.",
  "split.cannot.no-argument":
    "The inline {noun} of {address} cannot be moved out, because the standalone resource has no argument for {field}.",
  "split.cannot.by-row": "The inline {noun} of {address} cannot be moved out, because {because}.",
  "split.cannot.repeated":
    "The inline {noun} of {address} cannot be moved out, because one repeats another or a separate resource, and two resources would then own the same thing. Remove the repetition first.",
  "split.cannot.empty-element":
    "The inline {noun} of {address} cannot be moved out, because a list holds an empty string, which a separate resource refuses.",
  "split.cannot.whole-iterator":
    "The inline {noun} of {address} cannot be moved out, because the iterator {iterator} is read whole, and not by .key or .value.",
  "split.cannot.unknown-condition":
    "The inline {noun} of {address} cannot be moved out, because a separate resource would exist only if {condition}, which may be known only after apply.",
  "split.cannot.key-type":
    "The inline {noun} of {address} cannot be moved out, because the keys of {collection} are not strings.",
  "split.cannot.unknown-length":
    "The inline {noun} of {address} cannot be moved out, because how many elements {collection} has may be known only after apply, and separate resources must be counted at plan time. Write the list out, element by element.",
  "split.cannot.sensitive":
    "The inline {noun} of {address} cannot be moved out, because {value} may be sensitive, which for_each refuses.",
  "split.must-come-first":
    "A split would not work: AWS checks the {noun} of {address} when it creates {reader}, so the {noun} must come first. Build the ARN that the {noun} needs from a name in a local.",
  "split.cannot-order":
    "A split would not work: AWS checks the {noun} of {address} when it creates {reader}, and from here that cannot be made to wait for a separate {noun}.",
  "split.comment-needs": "Needs the {needed} in place.",
  "split.comment-needed": "{noun} of {address}",
  "split.review-test": "{file} reads {argument} of {address}, which is no longer set there. Change the test to match.",
  "split.review-order": "The {nouns} may now be created after {addresses}: check that this order works.",
  "split.review-ignored":
    "{address} ignores changes to {argument}, so what is deployed may differ from this text. The next apply would write the text over it: bring the text up to date first.",
  "split.review-late-read":
    "A depends_on on the module delays data sources while the new resources have a change, so the next plan may change or replace {addresses}. Apply the new resources first, with -target.",
  "split.review-positions":
    "The keys of {addresses} are positions in a list. If you later remove or insert an item before the end, those after it are changed or replaced, and are missing for a moment.",
  "split.review-create-first":
    "{address} has create_before_destroy, and the new resources do not. When it is replaced, the old one loses its {noun} while it is still in use, unless you give them the setting too.",
  "split.no-standalone": "The {argument} of {address} cannot become a resource of its own.",
  "split.leaves-loop": "Moving the inline {noun} out of {address} would leave a loop.",
  "split.imports-in-root-each": "Put them in the root module, once for each call.",
  "split.imports-in-root": "Put them in the root module.",
  "split.imports-as-blocks": "Fill in and uncomment the blocks below; otherwise delete them.",
  "split.imports-as-commands": "Fill in the commands below and run them in the root module, then delete them.",
  "split.imports-keys": "A plan shows the keys, and a resource that it does not list needs no import.",
  "split.imports-ids": "This lists the ids:",
  "split.imports-needed": "If these {noun} are deployed, import them first, or apply fails with {failure}.",
  "split.callers-differ": "The callers of this module pass inputs that need different code.",
} as const;
