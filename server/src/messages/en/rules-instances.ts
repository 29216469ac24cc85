/** count, for_each and instance keys, and values that are known only after apply. */
export const RULES_INSTANCES = {
  "certainty.if-instances": "This holds if the module has instances, which is out of sight.",
  "certainty.defaults": "This hangs on the {count, plural, one{default} other{defaults}} of {names}.",
  "certainty.defaults-overridden":
    "This hangs on the {count, plural, one{default} other{defaults}} of {names}, which {file} overrides. Name your file with --var-file or in the settings.",
  "certainty.this-default": "The finding hangs on this default of {address}.",

  "unknown.read-for-argument": "{subject} is read only during apply, because one of its arguments is unknown.",
  "unknown.separate-input": "Let the module decide by a separate input that is known at plan.",
  "unknown.stops-here": "Terraform stops here.",
  "unknown.fresh":
    "So a fresh deployment fails, though a stack that already has that resource may plan until the resource is replaced.",
  "unknown.only-fresh": "Only a fresh deployment fails, since the deployed stack knows the value.",
  "unknown.perhaps-deployed": "A fresh deployment fails, and perhaps this change too, since it may change the value.",
  "unknown.split-stack": "Otherwise, split the stack here.",

  "count-unknown.summary": "A count is known only after apply.",
  "count-unknown.decide": "Decide by a value that is known at plan, as in {example}.",
  "count-unknown.count": "The count of {address} is known only after apply.",
  "count-unknown.count.input":
    "{input} is known only after apply, and the count of the module's {address} depends on it.",
  "count-unknown.enabled": "The enabled argument of {address} is known only after apply.",
  "count-unknown.enabled.input":
    "{input} is known only after apply, and the enabled argument of the module's {address} depends on it.",

  "count-type.summary": "A count is not a whole number from zero up.",
  "count-type.ephemeral":
    "The count of {address} is ephemeral, but a number of instances is kept in the plan. Use a value that is not.",
  "count-type.null": "The count of {address} is null, but must be a whole number. Use 0 for no instances.",
  "count-type.range": "The count of {address} is {value}, but must be a whole number from zero up.",
  "count-type.bool": "The count of {address} is a bool, but must be a number. Write `condition ? 1 : 0`.",
  "count-type.string": "The count of {address} is a string that spells no number. Give it a whole number.",
  "count-type.guard":
    "The condition in the count of {address} picks {value}, which is no number and so stops the plan. If that is a guard, change the values that the condition tests.",
  "count-type.other": "The count of {address} is {type}, but must be a number. Use length(), or for_each.",

  "count-and-for-each.summary": "A block has both count and for_each.",
  "count-and-for-each.both":
    "{address} has both count and for_each, and Terraform takes only one. To switch it off, write for_each = '{' for key, item in items : key => item if condition '}'.",
  "count-and-for-each.count-here": "count is set here.",

  "for-each-unknown.summary": "The keys of a for_each are known only after apply.",
  "for-each-unknown.write-keys":
    "Write the keys out and read the unknown from each.value, as in for_each = '{' web = aws_subnet.web.id '}'.",
  "for-each-unknown.read-at-plan": "Let the data source be read at plan, if you can.",
  "for-each-unknown.known-keys": "Use keys that are known at plan, if you can.",
  "for-each-unknown.keys": "The instance keys of {address} are known only after apply.",
  "for-each-unknown.input":
    "{input} holds a value known only after apply, and the instance keys of the module's {address} come from it.",
  "for-each-unknown.take-map": "Let the module take a map whose keys are known at plan.",

  "for-each-sensitive.summary": "A for_each is given a sensitive or ephemeral collection.",
  "for-each-sensitive.other-keys": "Take the keys from a value that is not ephemeral.",
  "for-each-sensitive.nonsensitive-keys":
    "If the keys are no secret, loop over nonsensitive(toset(keys(…))) and look each value up by each.key.",
  "for-each-sensitive.nonsensitive": "If the keys are no secret, loop over nonsensitive(…).",
  "for-each-sensitive.sensitive":
    "The for_each of {address} is sensitive, and Terraform shows and stores instance keys.",
  "for-each-sensitive.sensitive.input":
    "{input} is sensitive, and the instance keys of the module's {address} come from it.",
  "for-each-sensitive.sensitive.pass-other": "Pass a collection that is not sensitive as a whole.",
  "for-each-sensitive.ephemeral":
    "The for_each of {address} is ephemeral, and Terraform shows and stores instance keys.",
  "for-each-sensitive.ephemeral.input":
    "{input} is ephemeral, and the instance keys of the module's {address} come from it.",
  "for-each-sensitive.ephemeral.pass-other": "Pass a collection that is not ephemeral as a whole.",

  "for-each-type.summary": "A for_each is given something other than a map or a set of strings.",
  "for-each-type.null":
    "The for_each of {address} is null, but must be a map or a set of strings. For no instances, give it '{}' or toset([]).",
  "for-each-type.holds-null":
    "The for_each of {address} is a set that holds null, which cannot be a key. Filter it out, or use compact().",
  "for-each-type.other": "The for_each of {address} is {type}, but must be a map or a set of strings.",
  "for-each-type.make-map": "Make a map, as in '{' for item in items : item.name => item '}'.",
  "for-each-type.toset-or-map":
    "Use toset() on a list of strings, or make a map, as in '{' for item in items : item.name => item '}'.",

  "rekey.review-old-keys":
    "A stack that was deployed with -target, or by a caller that passes known values, holds the old keys. Add a moved block for each instance, or it is replaced.",
  "rekey.review-unique": "Check that these keys are unique and stay the same.",
  "rekey.review-repeats":
    "The set made one instance of equal items, and now each gets its own. Check that no item can repeat.",
  "rekey.review-position": "Removing an item later renumbers those after it.",
  "rekey.review-type":
    "The type of this value is not declared. Check that every caller gives it the same type as those in sight.",

  "stack-boundary.summary": "The plan needs something that exists only after apply.",
  "stack-boundary.unknown": "{address} takes {names} from values known only after apply.",
  "stack-boundary.unknown-from": "{address} takes {names} from values known only after apply, such as {source}.",
  "stack-boundary.defer": "Name their source in its depends_on, so that it is read at apply.",
  "stack-boundary.later-root":
    "Apply their source first with -target, or use a kubectl_manifest or a Helm chart instead. Otherwise, move it to a later root.",
  "stack-boundary.needs-provider": "This needs the provider during the plan.",
  "stack-boundary.unknown-too": "{name} is unknown too.",
  "stack-boundary.may-fail":
    "The first plan runs without them, and so does any that replaces their source. If that fails, apply their source first with -target, or move what uses this provider to a later root.",
  "stack-boundary.fails": "{address} needs them during the plan, so a plan from an empty state fails.",
  "stack-boundary.fails-now": "{address} needs them during the plan, so the plan of this change fails.",

  "missing-instance-key.summary":
    "An attribute is read from a block with count or for_each, without saying of which instance.",
  "missing-instance-key.count": "{address} has count, so it is a list of instances.",
  "missing-instance-key.for-each": "{address} has for_each, so it is a map of instances.",
  "missing-instance-key.pick": "Pick one, as in {one}, or take all with {all}.",
  "missing-instance-key.set-here": "{argument} is set here.",
  "missing-instance-key.review":
    "Check that this is the instance of {address} that is meant, and that it always exists.",

  "unexpected-instance-key.summary": "An instance key is given to a block that has neither count nor for_each.",
  "unexpected-instance-key.single":
    "{address} has neither count nor for_each, so it has one instance and takes no key. Remove the key.",
  "unexpected-instance-key.review": "Check that {address} has not lost its count or for_each by mistake.",
  "unexpected-instance-key.declared-here": "{address} is declared here.",
} as const;
