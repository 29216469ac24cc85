/** What a plan accepts, and an apply or the next change breaks. */
export const RULES_ADVICE = {
  "hidden-dependency.summary": "The cloud needs an order that no reference gives.",
  "hidden-dependency.add": "Add {count, plural, one{it} other{them}} to depends_on.",
  "hidden-dependency.add-own":
    "Add {own} to depends_on. It cannot name {other}{count, plural, one{, which is in another module} other{ or the rest of the # in other modules}}.",
  "hidden-dependency.input-only": "In the call {call}, set {input} to a value that refers to {awaited}.",
  "hidden-dependency.input-reads":
    "In the call {call}, set {input} to a value that refers to {awaited}, or add that resource to the depends_on of the call.",
  "hidden-dependency.input-from-output":
    "Give {otherCall} an output that has this value and {entry}. In the call {call}, set {input} to that output.",
  "hidden-dependency.no-wait": "{address} does not wait for {awaited}.",
  "hidden-dependency.through-pause":
    "Similar resources wait for it through {pause}, so name that in depends_on to get the same delay.",
  "hidden-dependency.comes-first": "{address} must come first.",
  "hidden-dependency.review":
    "{address} now waits for {input}. A caller that feeds that input from an output of this module may get a cycle.",
  "hidden-dependency.review-creates-first":
    "{awaited} now inherits create_before_destroy through {address}. To replace it, a second one must be able to exist beside it.",
  "hidden-dependency.add-to-output":
    "Add {entry} to the output {output} of {call}, so that whatever reads that output waits too.",
  "hidden-dependency.new-input":
    "Give {call} an input that reads {awaited}, and name that variable in the depends_on of {address}.",
  "hidden-dependency.new-output": "Give {call} an output with {entry}, and let {address} read that output.",

  "not-ready.summary": "A resource takes another before it is ready.",
  "not-ready.takes": "{address} takes {name} {tooSoon}.",
  "not-ready.may-take": "{address} may take {name} {tooSoon}.",
  "not-ready.read-here": "{name} is read here.",
  "not-ready.review-no-instance":
    "Where {addresses} {count, plural, one{has} other{have}} no instance, there is still no wait.",
  "not-ready.waiter-here": "{waiter} ends only once it is ready.",
  "not-ready.read-output": "It does not wait for {names}. Read an output that does, if that module has one.",
  "not-ready.review-cycle":
    "The output {output} then waits for {input}. A caller that makes that input from this output gets a cycle.",
  "not-ready.pass-value": "Give it the {attribute} of {names}, by an input or output of its own.",
  "not-ready.pass-value-if-any":
    "Give it the {attribute} of {names}, where that exists, by an input or output of its own.",
  "not-ready.read.here": "Read {reference} instead, which waits for that.",
  "not-ready.read.input": "Read {reference} in the input {name} of {call} instead, which waits for that.",
  "not-ready.read.output": "Read {reference} in the output {name} of {call} instead, which waits for that.",
  "not-ready.read.block": "Read {reference} in {name} instead, which waits for that.",
  "not-ready.add.here": "Add {entry}.",
  "not-ready.add.input": "Add {entry} to the input {name} of {call}.",
  "not-ready.add.output": "Add {entry} to the output {name} of {call}.",
  "not-ready.add.block": "Add {entry} to {name}.",
  "not-ready.add-if-any.here": "Add {entry}, which waits wherever that has an instance.",
  "not-ready.add-if-any.input": "Add {entry} to the input {name} of {call}, which waits wherever that has an instance.",
  "not-ready.add-if-any.output":
    "Add {entry} to the output {name} of {call}, which waits wherever that has an instance.",
  "not-ready.add-if-any.block": "Add {entry} to {name}, which waits wherever that has an instance.",
  "not-ready.looked-up": "The plan reads {sign} for the same domain, so {name} is perhaps ready already.",
  "not-ready.no-waiter": "Nothing here waits for that.",
  "not-ready.not-validated": "No record here is made from its validation options.",
  "not-ready.new-waiter.block.here": "Read the {attribute} of a new {block}.",
  "not-ready.new-waiter.block.call": "Read the {attribute} of a new {block} in {call}.",
  "not-ready.new-waiter.block.root": "Read the {attribute} of a new {block} in the root.",
  "not-ready.new-waiter.settings.here": "Read the {attribute} of a new {type} with {settings}.",
  "not-ready.new-waiter.settings.call": "Read the {attribute} of a new {type} with {settings} in {call}.",
  "not-ready.new-waiter.settings.root": "Read the {attribute} of a new {type} with {settings} in the root.",
  "not-ready.earlier-stack.block.here":
    "Create it in an earlier stack and look it up with {lookup}, or wait for a person by reading the {attribute} of a new {block}.",
  "not-ready.earlier-stack.block.call":
    "Create it in an earlier stack and look it up with {lookup}, or wait for a person by reading the {attribute} of a new {block} in {call}.",
  "not-ready.earlier-stack.block.root":
    "Create it in an earlier stack and look it up with {lookup}, or wait for a person by reading the {attribute} of a new {block} in the root.",
  "not-ready.earlier-stack.settings.here":
    "Create it in an earlier stack and look it up with {lookup}, or wait for a person by reading the {attribute} of a new {type} with {settings}.",
  "not-ready.earlier-stack.settings.call":
    "Create it in an earlier stack and look it up with {lookup}, or wait for a person by reading the {attribute} of a new {type} with {settings} in {call}.",
  "not-ready.earlier-stack.settings.root":
    "Create it in an earlier stack and look it up with {lookup}, or wait for a person by reading the {attribute} of a new {type} with {settings} in the root.",
  "not-ready.no-waiter-names": "No {type} names {name}.",

  "runtime-config-drift.summary": "An autoscaler owns a setting that each apply resets.",
  "runtime-config-drift.resets": "An autoscaler changes the {argument} of {address}, and each apply sets it back.",
  "runtime-config-drift.resets-to-default":
    "An autoscaler changes the {argument} of {address}, and each apply sets it back to its default.",
  "runtime-config-drift.resource-resets": "{owner} changes the {argument} of {address}, and each apply sets it back.",
  "runtime-config-drift.resource-resets-to-default":
    "{owner} changes the {argument} of {address}, and each apply sets it back to its default.",
  "runtime-config-drift.outside-resets":
    "Something outside Terraform changes the {argument} of {address}, and each apply sets it back.",
  "runtime-config-drift.outside-resets-to-default":
    "Something outside Terraform changes the {argument} of {address}, and each apply sets it back to its default.",
  "runtime-config-drift.refused":
    "Once the {argument} of {address} has changed outside Terraform, as by an autoscaler, the apply fails: the provider refuses to set it back.",
  "runtime-config-drift.owner-here": "{owner} changes it.",
  "runtime-config-drift.ignore": "Add {argument} to ignore_changes.",
  "runtime-config-drift.review":
    "From now on {argument} counts only when {address} is created: editing it changes nothing.",
  "runtime-config-drift.other-environment":
    "But that would also freeze {argument} in {names}, where only Terraform changes it.",
  "runtime-config-drift.other-call":
    "But that would also freeze {argument} of {address}, which only Terraform changes.",
  "runtime-config-drift.other-caller":
    "But that would also freeze {argument} for callers whose {input} leaves it to Terraform alone.",
  "runtime-config-drift.other-root":
    "Wherever {address} has no autoscaler or other owner, ignore_changes would freeze {argument}.",
  "runtime-config-drift.scaler-here": "{scaler} scales it.",

  "count-index-shift.summary": "count goes over a list, so removing one item changes or replaces all after it.",
  "count-index-shift.counted-unquoted": "{address} is counted over a list.",
  "count-index-shift.counted": "{address} is counted over {list}.",
  "count-index-shift.use-state-mv":
    "Use for_each with a key for each item, and terraform state mv for each instance that is deployed.",
  "count-index-shift.use-moved":
    "Use for_each with a key for each item, and a moved block for each instance that is deployed.",
  "count-index-shift.example-many":
    "Removing {first} would turn [0] into {second}, shift the others likewise, and destroy [{last}].",
  "count-index-shift.example-two": "Removing {first} would turn [0] into {second} and destroy [{last}].",
  "count-index-shift.pass-map": "Pass a map with written keys, and use for_each.",
  "count-index-shift.shifts": "Removing an item moves each later one to another index, which changes or replaces it.",
  "count-index-shift.review-input":
    "The moved blocks follow the value of {input} that is in sight. A stack that was deployed with another value needs other moved blocks, or its instances are replaced.",
  "count-index-shift.review-test": "{file} names {address}, whose instances get other keys. Change the test to match.",
  "count-index-shift.review-version":
    "moved blocks need Terraform 1.1, and required_version also allows older releases.",
} as const;
