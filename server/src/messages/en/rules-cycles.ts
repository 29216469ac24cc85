/** Cycles and self-references, and the ways out of them. */
export const RULES_CYCLES = {
  "cycle.summary": "Blocks wait for each other in a loop, so Terraform cannot order them.",
  "cycle.loop": "Cycle: {loop}.",
  "cycle.local":
    "A local is worked out as a whole, so one part of it cannot read another. Move the part that is read into a local of its own.",
  "cycle.more-blocks": "The tangle holds {count, plural, one{# more block} other{# more blocks}}.",
  "cycle.use-local": "Put the {argument} of {address} in a local, and read that in both places.",
  "cycle.also": "Also in the tangle: {reason}",
  "cycle.reads-itself": "{address} reads itself.",
  "cycle.each-waits": "Each waits for the next, so none can come first.",
  "cycle.more-steps": "{count} more",
  "cycle.remove-reference":
    "Remove one of these references, or move it into a separate resource that comes after both.",
  "cycle.fix-offered": 'The fix "{title}" breaks the loop.',
  "cycle.review-removal":
    "{address} no longer waits for {entry}. If it must, put the entry back and break the loop at another step.",
  "cycle.name-output": "Only an output that is named directly, or after a literal key, is waited for alone.",
  "cycle.one-object": "{address} is one object, so reading its {read} also waits for its {other}.",
  "cycle.computed-key.quoted": "{written} has a computed key, so it waits for everything in {call}, its inputs too.",
  "cycle.computed-key.unquoted":
    "The reference has a computed key, so it waits for everything in {call}, its inputs too.",
  "cycle.no-output.quoted": "{written} names no single output, so it waits for everything in {call}, its inputs too.",
  "cycle.no-output.unquoted":
    "The reference names no single output, so it waits for everything in {call}, its inputs too.",
  "cycle.own-input": "Give each its own input.",
  "cycle.own-output": "Give each its own output.",
  "cycle.own-local": "Give each its own local.",
  "cycle.whole-module":
    "A depends_on entry for {call} waits for everything in that module, its inputs too. Read the one output that is needed instead.",
  "cycle.call-argument":
    "The {argument} of {call} holds back everything in that module, even an output that needs nothing. An input holds back only what reads it.",
  "cycle.provider":
    "{provider} must be configured before {address}, which it manages, and yet its arguments wait for it. Give {address} a provider configuration of its own, with an alias.",
  "cycle.validation":
    "Whatever reads {variable} also waits for {validation}, and so for all that its conditions name. Keep the check on one side only, or move it to a precondition.",
  "cycle.review-levels":
    'Items with a parent get new addresses: if any are deployed, add a moved block for each. An item deeper than {levels} levels fails the plan with "Invalid index" until you add a level.',
  "cycle.comment-last-level":
    "The last level takes all that is left, so an item that lies deeper fails the plan. Then add a level.",
  "cycle.review-shared-value":
    "What read {outputs} now gets the same value from the caller, and no longer waits for the resource that has it. Check that it need not exist first.",
  "cycle.move-resource-up":
    "{output} comes from {resource}, which itself waits for {call}. Move that resource up into the caller, pass its value to both calls, and give it what it needs from {call} through a separate resource.",

  "self-reference.summary": "A resource names itself.",
  "self-reference.whole-blocks": "Terraform orders whole blocks, so no instance can read another.",
  "self-reference.arguments-first": "Its arguments must be known before it is created.",
  "self-reference.each-other": "The instances of {address} name each other, so each waits for the others.",
  "self-reference.more-than-once": "{address} names itself more than once, which Terraform can take for a cycle.",
  "self-reference.write-id": "Write the id of the import out.",
  "self-reference.write-self": "Write self in the place of its name.",
  "self-reference.move-instances": "Move the instances that are read into a block of their own.",
  "self-reference.build-value": "Build the value from what exists before it, such as a name in a local or a random_id.",
  "self-reference.refers": "{address} refers to itself.",
  "self-reference.if-instances": "This holds if it has instances, which is out of sight.",
  "self-reference.use-local": "Put the value of {argument} in a local, and read that in both places.",
} as const;
