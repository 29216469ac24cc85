/** Why a rename is refused, and what to check after one. */
export const RENAME = {
  "rename.invalid-name":
    '"{name}" is not a valid name. Start with a letter or _, and go on with letters, digits, _ or -.',
  "rename.reserved-name": "A variable cannot be named {name}, which has its own meaning in a module block.",
  "rename.taken": "{address} is already declared, at {place}.",
  "rename.already-named": "{place} already names {address}. Remove that first, or pick another name.",
  "rename.uneditable.downloaded":
    "{address} is named at {place}, in a downloaded module, which is not yours to change.",
  "rename.uneditable.shared":
    "{address} is named at {place}, in a file that is linked or copied into other modules. A change that suits one could break another.",
  "rename.uneditable.generated":
    "{address} is named at {place}, in a generated file. Rename it in what generates that file.",
  "rename.uneditable.not-utf8":
    "{address} is named at {place}, in a file that is not UTF-8, so writing it back would spoil it. Save it as UTF-8 first.",
  "rename.hidden-use": "A syntax error or an unreadable file in {folder} may hide a use of {address}. Mend it first.",
  "rename.duplicate": "{address} is declared again at {place}, so its uses may mean either. Change one label by hand.",
  "rename.terragrunt-file":
    "Terragrunt runs this module, and {file} may name {name}, which a rename would leave behind. Rename it by hand in both.",
  "rename.terragrunt-inputs":
    "Terragrunt runs this module, and its inputs may name {name}, which a rename would leave behind. Rename it by hand in both.",
  "rename.stack-passed-whole":
    "{stack} passes on all outputs of this stack at {place}, so not every read of {name} can be found. Read them by name there.",
  "rename.inferred-link":
    "{stack} reads {name} at {place}, perhaps from this stack. The link is only inferred, so rename it by hand in both.",
  "rename.unlinked-read":
    "{stack} reads {name} at {place}, from a state that may be this stack's. A rename cannot follow it there, so rename it by hand in both.",
  "rename.shared-by-stacks":
    "{place} names {name} for {stack} too, where it means another module's. Give each its own line first.",
  "rename.sets-other-variable":
    "{stack} takes the value at {place} too, and it may start to set that stack's own variable {name}. Pick another name.",
  "rename.computed-caller":
    "A call in {folder} has a computed source that may be this module, so {address} may be named there. Rename it by hand.",
  "rename.test-file":
    "{file} may name {address}, but is in JSON or has a syntax error, so it would be left behind. Mend it, or make the change by hand.",
  "rename.shared-override":
    "The override at {place} names {address} for the modules of several runs. Move it into those runs first.",
  "rename.test-reads-whole":
    "The test takes all outputs of this module at {place}, so not every read of {name} can be found. Read them by name there.",
  "rename.test-var-file":
    "{file} sets {address} for every module that {test} runs. Set it in the variables block of that test first.",
  "rename.alias-in-test":
    "{file} may give its own provider for {address}, which it finds by name alone. Rename the alias by hand in both.",
  "rename.other-dialect":
    "{file} may name {address}, but belongs to the other dialect, so it would be left behind. Rename it by hand.",
  "rename.module-passed-whole":
    "{call} is passed on whole at {place}, so not every read of {name} can be found. Read its outputs by name there.",
  "rename.unreadable-var-file": "{file} cannot be read, and may set {address}. Mend it first.",
  "rename.encrypted-var-file":
    "{file} is encrypted, and may set {address}. Decrypt it in place with {command} and try again. Before you commit, see that every file with its values is encrypted.",
  "rename.broken-var-file": "A syntax error in {file} may hide a value of {address}. Mend it first.",
  "rename.shared-var-file":
    "{file} sets {address}, and may do so for {folder} too. Give each root its own variable file first.",
  "rename.no-name":
    "Put the cursor on the name of a resource, data source, module call, local, variable, output or provider alias.",
  "rename.undeclared": "{address} is declared nowhere, so there is nothing to rename.",
  "rename.no-moved-blocks":
    "required_version or a version file allows no Terraform with moved blocks, so a rename would destroy {address}. Rename it by hand, and run terraform state mv.",
  "rename.earlier-address":
    "{address} is an earlier address in the moved block at {place}, and a state may still hold it. Pick another name.",
  "rename.input-exists":
    "The unit {unit} already passes an input {name}, which would start to set this variable. Remove that first, or pick another name.",
  "rename.review-title": "Rename to {name}",
  // A notification shows only its first line, so these two start with the harm.
  "rename.review.count":
    "This may destroy and recreate {addresses}, whose count was added or removed since the base. If that is not applied yet, the rename's moved block switches off Terraform's own move to or from [0]. Apply first, or write that move as a moved block too.",
  "rename.review.fallback":
    "{stack} may plan with a fallback value instead of failing. Until this stack is applied, it finds no output {newName} at {place}.",
  "rename.review.exported":
    "{file} already names TF_VAR_{newName}, which may start to set this variable. Check that it is meant for it, or pick another name.",
  "rename.review.script":
    "{file} sets {name} from outside, which a rename cannot follow. Change it to {newName} there, or Terraform may take the default without a warning.",
  "rename.step.alias":
    "Apply this before you delete a block that uses the provider. Until then the state names the alias {name}, and Terraform cannot destroy without it.",
  "rename.step.fetchers":
    "A call in {folders} may fetch this module from its repository. Change {name} to {newName} there when it takes the new version.",
  "rename.step.apply-first": "Apply this stack before you plan {stacks}. Only then does its state hold {newName}.",
  "rename.step.environment-variable":
    "If a pipeline or a workspace sets TF_VAR_{name}, rename that to TF_VAR_{newName}. Otherwise Terraform takes the default without a warning.",
} as const;
