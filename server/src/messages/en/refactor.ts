/** What all refactorings share: their check, their commands and their actions in the editor. */
export const REFACTOR = {
  "self-check.base": "the present text",
  "self-check.new-error": "It would bring a new error in {file}. {message}",
  "self-check.perhaps-error": "It would perhaps bring a new error in {file}. {message}",
  "self-check.failure":
    "It would stop the plan: {expression} in {file} fails with the present values. If a condition or a count guards it now, leave it there.",
  "self-check.failure-in":
    "It would stop the plan in {environment}: {expression} in {file} fails with the values there. If a condition or a count guards it now, leave it there.",
  "self-check.import-again":
    "The import at {place} gets a new address, and a release before 1.7 is allowed here. That may import the object again, and replace it. Apply the import, and delete its block first.",
  "self-check.name-taken":
    "It needs a new file {file}, and a folder or an unreadable file has that name. Move that away first.",
  "self-check.line-ends":
    "A heredoc would move from {from}, with {old} line ends, to {to}, with {new}. Its value holds its line ends, so it would change. Give the files the same line ends and apply that first, or leave the heredoc where it is.",
  "self-check.mixed-line-ends":
    "{file} has both LF and CRLF line ends, and a heredoc of it would be written again with only one kind. Its value holds its line ends, so it would change. Give the file one kind and apply that first.",
  "self-check.unread": "It cannot be checked, because {file} is unreadable or does not parse. Mend that file first.",
  "self-check.change": "A deployed {root} would not stay as it is. Its next plan would {action} {address}.",
  "self-check.change-in":
    "A deployed {root} would not stay as it is. In {environment}, its next plan would {action} {address}.",
  "self-check.unsure":
    "In {root}, it hangs on values out of sight whether these stay as they are: {addresses}. Read the next plan before you apply it.",
  "selection.unknown": "This root has no {address}.",
  "selection.instance": "{address} names one instance, but a block moves with all of its instances. Leave out the key.",
  "selection.empty": "Pick at least one block.",
  "selection.two-modules": "{first} and {second} lie in different modules. Pick blocks of one module.",
  "refactor.safe": "In every environment in sight, this adds nothing but moves to the plan of a deployed stack.",
  "refactor.safe-handover": "In every environment in sight, the objects only pass from one state to the other.",
  "refactor.no-call": "{address} is no module call. Name one, as in module.network.",
  "refactor.gone": "The text has changed, so this is no longer on offer here. Choose it again.",
  "refactor.needs-files": "This editor cannot create or delete files for tfstrata. Use the tfstrata command instead.",
  "refactor.no-cut":
    "tfstrata sees nothing in this root that needs two applies and that a cut would cure. Choose the blocks to move yourself.",
  "refactor.extract-module": "Extract to a module…",
  "refactor.inline-module": "Inline this module",
  "refactor.move-to-root": "Move to another root…",
  "refactor.merge": "Merge into one block with for_each",
  "refactor.cut": "Move {addresses} to another root…",
  "refactor.checking": "Checking the refactoring in every environment",
  "view.refactor": "Refactor…",
  "view.refactor.hint": "Extract, move, merge or inline the picked boxes. Ctrl+click or P picks more (R)",
  "view.picked": "{count, plural, one{# box is} other{# boxes are}} picked.",
  "refactor.ask-module": "The name of the module call. It may be a new one, or one that exists.",
  "refactor.ask-root": "The folder of the other root, from this one's. It may be a new one, or one that exists.",
  "refactor.moves": "It moves {addresses}.",
  "refactor-command.no-target": "Say where the blocks go, with --module NAME or --to-root DIR.",
  "refactor-command.unchanged": "No file was changed.",
  "refactor-command.patch-from":
    "The patch reaches outside the working directory. Apply it in the folder {folder}/ instead.",
  "refactor-command.created": "Created {path}",
  "refactor-command.changed": "Changed {path}",
  "refactor-command.deleted": "Deleted {path}",
  "help.rename": "rename a block with all its uses, and write its moved block",
  "help.rename.address":
    "an address such as aws_vpc.main, var.name, provider.aws.west or module.app.aws_ecs_service.web",
  "help.rename.name": "the new name, without the type",
  "help.extract": "move blocks of the root in this folder into a module, or to another root",
  "help.extract.addresses":
    "resources, data sources and module calls, such as aws_vpc.main. With --to-root and none, those that need a second apply",
  "help.extract.module": "the module call that takes them, new or existing",
  "help.extract.to-root": "the root that takes them, new or existing",
  "help.inline": "replace a module call of the root in this folder with the module's blocks",
  "help.merge": "merge look-alike blocks of the root in this folder into one with for_each",
  "help.merge.addresses": "resources of one type, or calls of one module",
  "help.inline.address": "the call, such as module.network",
} as const;
