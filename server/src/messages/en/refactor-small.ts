/** Extracting and inlining an expression, exposing it as an output, merging blocks, and the names in test files. */
export const REFACTOR_SMALL = {
  "small.title.extract-local": "Extract a local",
  "small.title.extract-local-all": "Extract a local for every equal expression",
  "small.title.use-local": "Use {address} for every equal expression",
  "small.title.extract-variable": "Extract a variable",
  "small.title.extract-variable-all": "Extract a variable for every equal expression",
  "small.title.inline-local": "Inline {address} everywhere, and remove it",
  "small.title.inline-here": "Inline {address} here",
  "small.title.expose": "Expose as an output",
  "small.title.expose-up": "Expose as an output, up to {count, plural, one{the root} other{all # roots}}",
  "small.title.expose-to": "Expose as an output, up to the root in {folder}",
  "small.title.merge": "Merge {names} into one block with for_each",

  "small.stale": "The text has changed since this was offered. Ask for it again.",
  "small.broken": "A syntax error or an unreadable file hides some of the code that this would change. Mend it first.",
  "small.json": "This would change {file}, and JSON files are not rewritten. Make the change by hand.",
  "small.in-override": "This is an override file, which can declare nothing new. Extract the expression by hand.",
  "small.uneditable.downloaded": "This would change {file}, in a downloaded module, which is not yours to change.",
  "small.uneditable.shared":
    "This would change {file}, which is linked or copied into other modules. A change that suits one could break another.",
  "small.uneditable.generated": "This would change {file}, which is generated. Make the change in what generates it.",
  "small.uneditable.not-utf8":
    "This would change {file}, which is not UTF-8, so writing it back would spoil it. Save it as UTF-8 first.",
  "small.hidden-use": "A syntax error or an unreadable file in {folder} may hide a use of {address}. Mend it first.",
  "small.declared-again": "{address} is declared again or overridden at {place}. Make the two into one first.",
  "small.named-elsewhere": "{file} may name {address}, and would be left behind. Make the change by hand.",
  "small.wants-constant": "Terraform takes no local or variable in {argument} here. Leave the value written out.",
  "small.out-of-scope":
    "The expression reads {name}, which means nothing outside its block or loop. Select a part without it.",
  "small.captured": "A loop variable here is named {name}, and would hide the new reference. Rename it first.",
  "small.captured-at": "{address} reads {name}, which is a loop variable at {place}. Rename that variable first.",
  "small.reads-own-block":
    "The expression reads its own block, {address}. Through a local that would be a cycle, so leave it in place.",
  "small.reads-itself": "{address} reads itself, so it has no value to put in its place. Break that cycle first.",
  "small.caught":
    "A try or can around the expression hides its errors, which would stop the plan anywhere else. Select the whole call.",
  "small.needs-name":
    "{place} needs {address} by its name, and cannot take its value. Inline it at the other places one by one.",
  "small.constant-condition":
    "Without {address}, the condition at {place} would read nothing, which Terraform refuses. Remove that condition first.",
  "small.impure": "{address} calls {name}, which gives each reader another result once it is inlined. Keep the local.",
  "small.ephemeral-root":
    "The value is ephemeral, and Terraform allows no ephemeral output in a root module. Read it where it is needed.",
  "small.exposed-already": "Each module up to the root has an output with this value already.",

  "small.review-always-evaluated":
    "{expression} is now evaluated in every plan, also where a condition or an empty count skipped it. Check that it cannot fail then.",
  "small.review-read-sooner":
    "The data source now reads a resource through a local, so it no longer waits for that resource to change. Add depends_on if it must.",
  "small.review-read-later":
    "The data source at {place} now names a resource itself, so it is read only during apply whenever that resource changes. Check that nothing needs it sooner.",
  "small.review-called-once":
    "{name} is now called once for the module. Check that no instance or item needs a result of its own.",
  "small.review-converted":
    "var.{name} has the type {type}, so Terraform converts the value. Check that nothing compares it with == to a tuple or an object.",
  "small.review-import-version":
    "required_version also allows Terraform before 1.6, where the id of an import must be written out. Check that nobody still runs one.",
  "small.review-terragrunt-input":
    "Some of the inputs that Terragrunt gives this module are out of sight. Check that none is named {name}, since it would replace the default.",
  "small.review-perhaps-sensitive":
    "The value comes from a provider or module that is out of sight, and may be sensitive. If it is, add sensitive = true to the new outputs.",
  "small.review-passed-whole":
    "{call} is passed on whole at {place}, so the new output goes there too. Check that this does no harm.",
  "small.review-ephemeral-stops":
    "The value is ephemeral, and Terraform allows no ephemeral output in a root module. So {folder} gets no output, and can read it from its call.",

  "merge.undeclared": "{address} is not declared in this module. Give the addresses as that module writes them.",
  "merge.too-few": "Merging takes at least two blocks. Select more.",
  "merge.kind": "{address} is neither a resource nor a module call, so it cannot be merged. Leave it out.",
  "merge.types": "{first} and {other} are of different types, and one block has one type. Merge each type apart.",
  "merge.repeated": "{address} has {argument} already, so its instances have keys of their own. Leave it out.",
  "merge.meta-argument":
    "{first} and {other} differ in {argument}, which all instances of a block share. Make it the same, or leave one out.",
  "merge.reads-itself": "{address} names itself at {place}, which with for_each would be a cycle. Leave it out.",
  "merge.reads-other":
    "{reader} waits for {other}, and instances of one block cannot wait for each other. Leave one of them out.",
  "merge.feeds-itself":
    "{address} waits for {other}, which reads one of its outputs. With for_each that may be a cycle, so leave it out.",
  "merge.own-provider":
    "The module in {folder} configures a provider, so Terraform allows no for_each on its call. Move the provider block to the root first.",
  "merge.no-moved-blocks":
    "required_version or a version file allows no Terraform with moved blocks, so merging would destroy what is deployed. Allow 1.1 or later first.",
  "merge.removed":
    "The removed block at {place} names {address}, and cannot take an instance key. Apply and delete that block first.",
  "merge.nested-blocks":
    "The blocks differ in their {type} blocks in a way that for_each cannot express. Make those alike, or leave a block out.",
  "merge.scoped":
    "The blocks differ in {argument}, where {name} has a meaning that it lacks in for_each. Make that argument the same, or leave a block out.",
  "merge.no-default":
    "Only some of the calls set {argument}, and no default for it is in sight. Set it in each call first.",
  "merge.review-out-of-sight":
    "Some of the module that {address} calls is out of sight. Check that it has no provider block, or Terraform will refuse for_each.",

  "test-file.not-declared": "{address} is not declared in {folder}, so terraform test fails here.",
  "test-file.variable-not-declared":
    "{address} is neither declared in {folder} nor set in this test, so the test fails unless it gets a value from outside.",
  "test-file.no-run": "This file has no run named {name}, so terraform test fails here.",
  "test-file.later-run":
    "The run {name} has not ended at this point, so it has no outputs yet. Read an earlier run, or read this run's own as output.name.",
} as const;
