/** Why one block waits for another. `waiter` starts the sentence. */
export const WAITS = {
  "waits.validation-name": "the validation of {name}",
  "waits.provider": "{waiter} is managed through {awaited}, which must be configured first.",
  "waits.validation": "{waiter} needs the value of {awaited}.",
  "waits.action": "{waiter} runs {awaited} before it is created.",
  "waits.own-expansion": "{waiter} waits for its own count, for_each and depends_on.",
  "waits.module-expansion":
    "{waiter} waits for the count, for_each and depends_on of {awaited}, as everything in that module does.",
  "waits.module-end": "{waiter} is finished only after {awaited}, like everything else in it.",
  "waits.validated": "{waiter} reads {written}, and so waits for its validation.",
  "waits.depends-on.block": "{waiter} has {written} in depends_on.",
  "waits.depends-on.module": "{waiter} has {written} in depends_on, which waits for all of {awaited}.",
  "waits.input.block": "{waiter} is set from {written}.",
  "waits.input.module": "{waiter} is set from {written}, which waits for all of {awaited}.",
  "waits.value.block": "{waiter} reads {written}.",
  "waits.value.module": "{waiter} reads {written}, which waits for all of {awaited}.",
  "waits.import.block": "{waiter} is imported with {written} in {argument}.",
  "waits.import.module": "{waiter} is imported with {written} in {argument}, which waits for all of {awaited}.",
  "waits.argument.block": "{waiter} reads {written} in {argument}.",
  "waits.argument.module": "{waiter} reads {written} in {argument}, which waits for all of {awaited}.",
  "waits.validation-as-subject": "The validation of {name}",
} as const;
