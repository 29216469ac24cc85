/** What all refactorings share: their check, their commands and their actions in the editor. */
export const REFACTOR = {
  "self-check.base": "the present text",
  "self-check.new-error": "It would bring a new error in {file}. {message}",
  "self-check.perhaps-error": "It would perhaps bring a new error in {file}. {message}",
  "self-check.unread": "It cannot be checked, because {file} does not parse. Mend that file first.",
  "self-check.change": "A deployed {root} would not stay as it is. Its next plan would {action} {address}.",
  "self-check.change-in":
    "A deployed {root} would not stay as it is. In {environment}, its next plan would {action} {address}.",
  "self-check.unsure":
    "In {root}, it hangs on values out of sight whether these stay as they are: {addresses}. Read the next plan before you apply it.",
} as const;
