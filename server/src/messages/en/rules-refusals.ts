export const RULES_REFUSALS = {
  "destroy-provisioner-reference.summary": "A destroy-time provisioner reads something other than its own resource.",
  "destroy-provisioner-reference.in-provisioner":
    "A destroy-time provisioner cannot read {name}, only self, count.index, each.key, path and terraform. Keep the value in an argument of the resource, and read it from self.",
  "destroy-provisioner-reference.in-connection":
    "This connection cannot read {name}, because the resource has a destroy-time provisioner. Read the value from self, or move the connection into the provisioners that run at creation.",
  "destroy-provisioner-reference.provisioner-here": "This provisioner runs when the resource is destroyed.",

  "replace-trigger-invalid.summary": "replace_triggered_by holds something that it does not take.",
  "replace-trigger-invalid.not-a-list": "replace_triggered_by takes a list that is written out, in brackets.",
  "replace-trigger-invalid.not-a-resource":
    "replace_triggered_by takes only managed resources, and {entry} is none. Keep the value in the input of a terraform_data, and name that resource here.",
  "replace-trigger-invalid.key":
    "In replace_triggered_by, a key must be a constant, count.index or each.key. Use one of those, or name the whole resource.",
  "replace-trigger-invalid.computed":
    "replace_triggered_by takes the bare address of a resource or of its attribute. To follow any other value, keep it in the input of a terraform_data, and name that resource here.",
  "replace-trigger-invalid.review": "From now on, a change to this trigger replaces the resource.",
  "replace-trigger-invalid.review-holder":
    "If {resource} is deployed, check the plan: it may be replaced once, when {address} is created.",
  "fix.trigger-through-resource": "Keep the value in {address}, and name that",

  "output-sensitive.summary": "A root's output holds a sensitive value and is not marked sensitive.",
  "output-sensitive.refused":
    "The output {name} holds a sensitive value, which Terraform refuses unless a root marks it.",
  "output-sensitive.advice": "Add sensitive = true, or wrap the value in nonsensitive() if it is no secret.",
  "output-sensitive.if-root": "This folder has no backend, and passes if it is only called as a module.",
  "output-sensitive.review": "The plan then hides the value. It is still in the state, where other stacks can read it.",
  "constant-required.summary": "An argument that must be a constant reads another value.",
  "constant-required.default":
    "The {argument} of a variable must be a constant, so it cannot use {name}. Use null, and choose the value in a local.",
  "constant-required.dotted-key":
    "Terraform cannot tell whether the key {name} is a name or a reference. Put it in quotes.",
  "constant-required.other":
    "Terraform reads {argument} before it evaluates anything, so it cannot use {name}. Write a constant.",
  "constant-required.cloud":
    "Terraform reads the cloud block before it evaluates anything, so it cannot use {name}. Write a constant. If you run OpenTofu, set the dialect to opentofu.",
  "constant-required.backend":
    "Terraform sets up the backend before it evaluates anything, so it cannot use {name}: init fails unless -backend-config replaces this value. Write a constant, or remove the argument and pass it with -backend-config. If you run OpenTofu, set the dialect to opentofu.",
  "constant-required.backend-tofu":
    "Only OpenTofu can use {name} here, and {script} runs it. If it runs this root too, set the dialect to opentofu.",
  "constant-required.backend-config":
    "Terraform cannot use {name} in a backend. {script} passes -backend-config, which may replace this value. If it does, remove the argument.",
  "constant-required.ignore-changes":
    "Terraform reads ignore_changes before it evaluates anything. Write the list of arguments out, or write all.",

  "undeclared-reference.self":
    "self exists only in a provisioner, a connection and a postcondition. Keep the value in a local, and read that.",
  "undeclared-reference.no-repetition":
    "{name} exists only in a block with {argument}, and {address} has none. Add {argument}, or use another value.",
  "undeclared-reference.in-dynamic":
    "{name} exists only in a block with for_each, and {address} has none. The item of this dynamic block is {meant}.",
  "undeclared-reference.other-repetition":
    "{name} exists only in a block with {argument}, and {address} has {other}. Its instances differ by {instead}.",
  "undeclared-reference.in-repetition":
    "{name} comes from this {argument}, so the {argument} cannot read it. Use another value.",
  "undeclared-reference.no-member": "{name} does not exist: {root} has only {members}.",
  "undeclared-reference.no-alias": "No provider block configures {address}.",

  "module-argument.own-provider":
    "{call} configures its own provider {provider}, and such a module takes no {argument}. Move the provider block here, and pass it in.",
  "module-argument.missing-provider":
    "{call} expects {names}, and a module inherits no provider with an alias. {count, plural, one{Pass it} other{Pass them}} under providers.",
  "module-argument.expected-here": "The module expects {name} here.",

  "count-unknown.published":
    "The count of {address} tests {input}, so a caller that passes the id of something new cannot plan. Decide with a bool variable, or take the id inside an object, whose presence is known.",
  "count-unknown.more-tests": "The same holds for {count, plural, one{# more block} other{# more blocks}}.",
  "count-unknown.tests-too": "{address} tests it too.",
} as const;
