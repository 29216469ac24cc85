/** Environments, Terragrunt, and the links between stacks. */
export const STACKS = {
  "environments.only-in": "(Only in {names}.)",
  "environments.others-differ": "(In {names}. There is a similar finding in {others}.)",
  "environments.too-many":
    "This root has {count} environments, and only the first {most} are checked. Name those that matter under environments in .tfstrata.json.",
  "environments.root-in": "{root} ({environment})",
  "environments.no-such": 'No stack here has the environment "{name}". There are {names}.',
  "environments.none":
    'No stack here has the environment "{name}". If the layout is unusual, name it under environments in .tfstrata.json.',
  "rollout.in-environment": "For the environment {name}.",
  "stacks.step": "Step {number}",
  "stacks.reads": "reads {stack}: {outputs}",
  "stacks.after": "after {stack}",
  "stacks.reads-unseen": "{address} reads no stack in sight",
  "stacks.title": "Terraform Stacks",
  "stacks.working": "Some stacks are still being read.",
  "stacks.not-drawn": "There are too many stacks to draw. The view Terraform Stacks lists them.",
  "stacks.how-to-read":
    "An arrow points from a stack to one that it reads. A dashed one only orders them, and a dotted one is inferred.",
  "environments.all": "All environments",
  "environments.all-detail": "Only what is the same in each",
  "environments.pick": "The environment to show in the graph, the tree and the rollout",
  "environments.name": "Terraform environment",
  "environments.none-found": "No root of this workspace has environments.",
  "stacks.inferred": "(inferred)",
  "stacks.on-cycle": "(in a circle)",
  "stacks.summary":
    "{stacks, plural, one{# stack} other{# stacks}} and {links, plural, one{# link} other{# links}}. Apply them step by step.",
  "stacks.has-cycle": "Some wait for each other in a circle, so they share a step that no order can carry out.",
  "stacks.unresolved":
    "{count, plural, one{# read leads} other{# reads lead}} to no stack in sight, and may need an earlier step:",
  "stacks.more": "{count} more are listed with --format json.",
  "stacks.too-many": "{count} stacks are too many to draw. Name a folder that holds fewer, or use --format dot.",
  "stacks.rollout-none": "There is no rollout, since no stack here is meant to be applied.",
  "rollout.unresolved":
    "{file}:{line}: {address} leads to no stack in sight. Make sure that what it reads is applied before {stack}.",
  "rollout.left-out": "{stack} is left out. {reason}",
  "rollout.left-out.module": "It has no backend, and lies among modules, examples or tests.",
  "rollout.left-out.other-environment": "By its path, it perhaps belongs to the environment {name}.",
  "rollout.left-out.template": "Other units include its file, so it is perhaps not meant to run.",
  "rollout.left-out.excluded": "An exclude block may keep Terragrunt from applying it.",
  "stacks.rollout-title": "Rollout of the stacks",
  "stacks.rollout-lead": "Apply them in this order. The stacks of one step do not read each other.",
  "stacks.rollout-cycle":
    "There is no rollout: {stacks} wait for each other in a circle. Mend the stack-cycle findings first.",
  "stacks.rollout-which":
    "{stack} has the environments {names}, and one pipeline deploys one of them. Name it with --environment.",
  "stacks.unit-unseen": "This unit's module is out of sight, so nothing is known of what it creates.",
  "variable-value.summary": "A value that a variable's type or validation refuses.",
  "variable-value.type": "{address} takes {type}, and {value} cannot be converted to that. Correct the value.",
  "variable-value.shape":
    "{address} takes {type}, and this value does not fit that. Compare it with the variable's type.",
  "variable-value.not-constant":
    "A variable file takes only constants, so Terraform refuses {text} here. Write the value out, or compute it in a local of the module.",
  "variable-value.lacks": "{path} lacks {name}, which the type of {address} requires. Add it.",
  "variable-value.part": "{path} must be of the type {kind}, and cannot be converted to that. Correct it.",
  "variable-value.null": "{address} is not nullable and has no default, so it cannot be null. Give it a value.",
  "variable-value.unparsed":
    "Terragrunt passes this string as it is, and Terraform parses it, because the type of {address} is not a plain one. Declare type = string, or pass jsonencode(…).",
  "variable-value.placeholder":
    "It looks like a placeholder, so this matters only if nothing fills it in before the plan.",
  "variable-value.declared": "{address} is declared here.",
  "variable-value.validation": "This value fails a validation of {address}.",
  "variable-value.says": 'It says: "{why}"',
  "variable-value.see-condition": "Correct it to meet the condition.",
  "variable-value.condition": "This condition is false.",
  "variable-unused-value.summary": "A value that an environment gives to no variable.",
  "variable-unused-value.message": "The root declares no variable {name}, so this value is ignored.",
  "variable-unused-value.remove": "Remove it, or declare the variable.",
  "variable-unused-value.review":
    "The value starts to apply to {meant}, which can change what is deployed. Read the plan.",
  "variable-missing.summary": "A required variable that one environment lacks and the others give.",
  "variable-missing.message":
    "{environment} gives no value to {address}, which has no default, so its plan stops to ask. {others} {count, plural, one{gives} other{give}} one. Add it here.",
  "variable-missing.unit":
    "This unit gives no value to {address}, which has no default, so its plan stops to ask. {others} {count, plural, one{runs the same module and gives} other{run the same module and give}} one. Add it to inputs.",
  "variable-missing.declared": "{address} is declared here, without a default.",
  "variable-missing.given": "{environment} gives it here.",
  "undeclared-reference.unit-local": "This file declares no local {name}, so Terragrunt cannot run the unit.",
  "undeclared-reference.unit-dependency":
    "Neither this file nor one that it includes declares a dependency {name}, so Terragrunt cannot run the unit.",
  "include-invalid.summary": "A Terragrunt include that is missing, broken or leads in a circle.",
  "include-invalid.missing":
    "{file} does not exist or cannot be read, so Terragrunt cannot run this unit. Correct the path.",
  "include-invalid.not-above":
    "No folder above this unit holds {file}, so Terragrunt cannot run it from here. Correct the name, or add the file.",
  "include-invalid.stray":
    "No folder above this unit holds the file that it includes, and it lies in a module with the name of its own source. Perhaps it is a stray copy: if so, delete it.",
  "include-invalid.broken": "{file} has a syntax error, so Terragrunt cannot run this unit. Mend that file.",
  "include-invalid.itself": "This file includes itself, which Terragrunt refuses. Point the path at the shared file.",
  "include-invalid.nested":
    "{file} has an include of its own, and Terragrunt takes only one level of them. Include both files here.",
  "include-invalid.read-loop":
    "The files that this reads go on to read each other, so Terragrunt never ends. Move what they share into another file.",
  "stack-cycle.summary": "Stacks that read each other, so that none can be applied first.",
  "stack-cycle.message":
    "{stacks} wait for each other in a circle, so from nothing none of them can be applied first. Remove a read that is not needed, or move what one needs of another into a stack of its own.",
  "stack-cycle.itself": "{stack} waits for itself, so it can never be applied. Point this at the unit that it needs.",
  "stack-cycle.perhaps-deployed":
    "Each has a lock file, so perhaps they are deployed, and this matters only for a rebuild or a new environment.",
  "stack-cycle.step": "{from} waits for {to} here.",
  "dependency-missing.summary": "A Terragrunt dependency whose path leads to no unit.",
  "dependency-missing.nothing": "The path {path}, counted from the unit {unit}, does not exist.",
  "dependency-missing.no-unit": "From the unit {unit}, {path} leads to a folder with no terragrunt.hcl.",
  "dependency-missing.refused": "So Terragrunt refuses to run {unit}.",
  "dependency-missing.no-order":
    "With skip_outputs, Terragrunt still runs {unit}, but this dependency does not make it wait.",
  "dependency-missing.correct-it": "Point the path at the folder of a unit, or remove the dependency.",
  "stack-output-missing.summary": "A read of an output that the other stack does not have.",
  "stack-output-missing.read": "{stack} has no output {name}, so this fails once {stack} is applied as it is written.",
  "stack-output-missing.add": "Add the output to {stack}, or read another.",
  "stack-output-missing.removed":
    "The output {name} is gone, but {readers} still {count, plural, one{reads it, so its next plan fails} other{read it, so their next plans fail}}. Keep it until nothing reads it.",
  "stack-output-missing.read-here": "{stack} reads it here.",
} as const;
