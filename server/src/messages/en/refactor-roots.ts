/** Moving blocks to another root. `from` and `to` are the folders of the two roots. */
export const REFACTOR_ROOTS = {
  "roots.no-resource": "Select at least one resource or module call. What they read goes along.",
  "roots.same-root": "These blocks are in {from} already. Name another folder.",
  "roots.is-file": "{to} is a file. Name a folder.",
  "roots.not-a-root":
    "{folder} is called as a module, so it has no state of its own. Blocks can only move from one root to another.",
  "roots.file-in-the-way":
    "{to} has a file {file} already. If an earlier move left it, finish that move first. Then delete it.",
  "roots.version-too-old":
    "The blocks that the move writes need {release} or later, and a version constraint or a version file allows no such release. Raise it first.",
  "roots.version-perhaps":
    "The move needs {release} or later, and required_version also allows older releases. Check which one applies these roots.",
  "roots.environments-differ":
    "{from} and {to} do not both have the environments {environments}, so some objects would get no owner and others two. Give both the same ones, or move to a new root.",
  "roots.too-many-environments":
    "{folder} has {count} environments, and the editor works out only the first {most}, so the others would get no steps. Run tfstrata extract --to-root instead.",
  "roots.only-target-is-unit":
    "Terragrunt runs {to} but not {from}, so their deployments cannot be paired. Move to a root of the same kind.",
  "roots.units-differ":
    "Each Terragrunt unit of {from} needs a unit of its own for {to} in the folder beside it. Name a folder beside {from}, with a name that no other unit has there.",
  "roots.units-out-of-sight":
    "A Terragrunt unit whose source is out of sight may also run {from}. It needs a unit for {to} and the same steps.",
  "roots.unit.same-state":
    "The name of the state of {from} does not follow from its unit's folder, so {to} would share it. Use path_relative_to_include() in it, or create the unit of {to} first.",
  "roots.unit.input-out-of-sight":
    "The input {name}, at {place}, has a value that tfstrata cannot write into the unit of {to}. Give {to} that variable and input first.",
  "roots.address-taken": "{to} declares {address} too. Rename one of them and apply that first.",
  "roots.module-out-of-sight":
    "The resources in {address} are out of sight, so their imports cannot be written. Run terraform init, or mend its syntax errors.",
  "roots.module-has-provider":
    "{address} configures a provider of its own, which Terraform needs in order to forget its objects. Move that provider block to the root first.",

  "roots.cycle": "After this move, {from} and {to} would read each other, and neither could be applied first.",
  "roots.cycle.forth": "In {to}, {reader} would need {target} ({place}).",
  "roots.cycle.back": "In {from}, {reader} would need {target} ({place}).",
  "roots.cycle.linked": "{reader} reads {read} already.",
  "roots.cycle.select-more":
    "{count, plural, one{Add} other{Add one of}} {addresses} to the selection, or select fewer blocks.",
  "roots.reads-own-state":
    "What moves reads a state at {place} that is, or depends on, that of {to}. There it would wait for itself. Leave that block in {from}.",
  "roots.reader.unlinked":
    "{stack} reads {output} at {place}, from a state that may be that of {from}. If so, let it read {to} instead.",
  "roots.reader.fixed":
    "The output {output} has to move to {to}, and {stack} reads the outputs of {from} at {place} in a way that tfstrata cannot redirect. Make it read them one by one from a state that is written out, or leave the blocks behind that output in {from}.",
  "roots.outputs-move":
    "The {count, plural, one{output} other{outputs}} {names} {count, plural, one{moves} other{move}} to {to}. A script or a stack outside this workspace that reads from {from} must follow.",
  "roots.ephemeral":
    "{value} is ephemeral, so no output of a root can pass it on. Keep it in one root with what reads it.",
  "roots.sensitive":
    "{values} {count, plural, one{is sensitive, and is now an output} other{are sensitive, and are now outputs}} of {owner}. Whoever applies {reader} can read that, and its state holds a copy.",
  "roots.order-only":
    "{reader} waited for blocks of {owner} only through depends_on, which cannot reach another root. From now on, apply {owner} before {reader}.",
  "roots.tested": "{file} names {address}, which leaves {from}. Move or change that test.",

  "roots.import.loses-data":
    "{address} cannot move: only its state holds its value, and an import would lose or print that. Leave it out, and what moves reads it through an output.",
  "roots.import.unsupported":
    "{address} cannot move, since its provider has no import for it. Leave it out, and what moves reads it through an output.",
  "roots.import.replaces":
    "{address} would be replaced after its import, which does not read {names} back. Leave it out, or add that to its ignore_changes first.",
  "roots.import.lost":
    "An import does not read {name} of {address} back, and ignore_changes keeps it from being set again. So {reader} would read an empty value. Leave {address} out.",
  "roots.import.perhaps-lost":
    "An import does not read {names} of {address} back, and ignore_changes keeps that from being set again. {reader} reads the whole resource, so make sure that nothing needs the old value.",
  "roots.import.triggers":
    "{address} does not come through an import unchanged, so replace_triggered_by would replace {reader}. Leave both out.",
  "roots.import.replaces-reader":
    "An import does not read {names} of {address} back. Setting that again makes what {reader} reads unknown in the plan, so {reader} would be replaced. Leave one of the two out.",
  "roots.import.perhaps-replaces":
    "Setting {names} of {address} again after the import may make its attributes unknown in the plan, and that may replace {readers}. If the plan of the imports shows a replacement, stop and move them separately.",
  "roots.import.read":
    "{address} has no import and would be created again, which changes what {reader} reads of it. Leave it out.",
  "roots.import.unknown-types":
    "tfstrata does not know the import id of {types}, and takes the id attribute. If the plan of the imports fails, look up the form in the provider's documentation.",
  "roots.import.created-again":
    "There is no import for {addresses}. So {from} forgets {count, plural, one{it} other{them}}, and {to} creates {count, plural, one{it} other{them}} again, which only repeats what was done.",
  "roots.import.provisioned-again": "The provisioners of {addresses} run again.",
  "roots.import.updated":
    "An import does not read {names} back, so the first apply may update {addresses} in place, and plan changes for what reads {count, plural, one{it} other{them}}.",

  "roots.provider-source":
    "{from} and {to} mean different providers by the name {name}. Give both the same source first.",
  "roots.provider-version":
    "{from} and {to} ask for different versions of the provider {name}. Check that the blocks suit the one of {to}.",
  "roots.provider-differs":
    "{to} has its own {address}, which may differ from that of {from}. Check that it reaches the same account and region, with the same default tags.",
  "roots.provider-added":
    "{to} had no block for {address} and gets that of {from}, which then configures its present resources too.",
  "roots.backend.unknown":
    "tfstrata cannot give {to} a state of its own in the backend {type}. Create {to} with its terraform block first.",
  "roots.backend.unread":
    "{file} is unreadable or has a syntax error, so tfstrata cannot give {to} a state of its own there. Mend it first.",
  "roots.backend.computed":
    "The backend of {from} computes its {name}, so tfstrata cannot give {to} another. Create {to} with its terraform block first.",
  "roots.backend.name-out-of-sight":
    "The backend of {from} gets its {name} from outside. Give {to} another one when you initialise it: with the same, it would plan to destroy what stays in {from}.",
  "roots.backend.settings-out-of-sight":
    "To read the state of {owner}, {reader} needs settings of that backend which are out of sight. Give them as {addresses}.",
  "roots.backend.taken-for-workspaces":
    "{reader} reads the state of {owner} in the workspace of its own name. If your environments are not workspaces, make that data source name the state of each.",
  "roots.backend.secret": "{file} holds a secret, and is copied to {to}. Keep the copy out of version control too.",
  "roots.backend.workspace-settings":
    "The workspace of {to} needs the variables and credentials of that of {from}, and one must be allowed to read the other's state.",
  "roots.values.out-of-sight": "No file in sight gives a value to {addresses}. Pass to {to} what you pass to {from}.",
  "roots.values.differ":
    "{to} would give {addresses} other values than {from} does, which changes what moves. Set them in {to} before you plan it.",
  "roots.values.assumed":
    "What moves now reads {addresses} of {to}, whose values are out of sight. Check that they are those of {from}.",
  "roots.values.workspace":
    "{address} reads terraform.workspace, and the workspace of {to} has another name. Write the name that it has in {from} before you plan {to}.",
  "roots.values.other-file":
    "{file} sets variables that {to} now has. If you pass it to {from}, pass those values to {to}.",
  "roots.values.secret":
    "The values of {addresses} are sensitive, and are copied to the variable files of {to}. Keep those out of version control as you do the originals.",
  "roots.paths.left-behind":
    "{addresses} {count, plural, one{reaches} other{reach}} back to files in {from}, which are not moved. An argument that stores such a path shows as changed.",
  "roots.paths.in-module":
    "{address} reads path.root or path.cwd, which now means {to}. Check the files that it expects there.",

  "roots.step.commands": "{text}\n{commands}",
  "roots.step.environment": "These steps are for {environment}.",
  "roots.step.other-workspaces": "Repeat these steps for each other workspace.",
  "roots.step.select-state":
    "Initialise {from} and select its state as you usually do. Give {to} the same settings, but a state of its own.",
  "roots.step.each-backend": "Repeat these steps for each of {files}, and pass that file to init in both roots.",
  "roots.step.never-applied":
    "If the blocks that move were never applied, there is nothing to import, and the other steps fall away. Then delete the new blocks in {files}, and apply {from} before {to}.",
  "roots.step.backup":
    "Run all commands in {from}, which must have been applied as it stood before this edit. First save its state, which may hold secrets.",
  "roots.step.ids":
    "Run all commands in {from}, which must have been applied as it stood before this edit. First save its state, which may hold secrets, and print the import ids from it.",
  "roots.step.publish": "Store the new outputs of {from}. This changes no resource.",
  "roots.step.plan": "Plan {to}. It must only import. If it plans anything else, stop: {from} still owns everything.",
  "roots.step.plan-updates": "It may also update {addresses} in place.",
  "roots.step.plan-creates": "It also creates {addresses}.",
  "roots.step.forget": "Let {from} forget the objects. Its plan must destroy nothing.",
  "roots.step.forget-in-state": "Take the objects out of the state of {from}, which cannot plan until {to} is applied.",
  "roots.step.import": "Import them into {to}.",
  "roots.step.settle": "Apply {from} in full. It must plan no change to a resource.",
  "roots.step.readers":
    "{stacks} now {count, plural, one{reads} other{read}} {to}. Only from here on can you plan there again.",
  "roots.step.tidy": "Delete what only the move needed.",
  "roots.step.tidy-each": "Once every environment is done, delete what only the move needed.",
  "roots.step.tidy-blocks": "That includes the new blocks in {files}.",
  "roots.step.tidy-providers":
    "{addresses} {count, plural, one{is} other{are}} no longer used in {from}, and can go too.",

  "roots.comment.removed": "These moved to {to}. The blocks can go once every environment is applied.",
  "roots.comment.imports": "These came from {from}. The blocks can go once every environment is applied.",
  "roots.comment.program": "Prints the import ids of {to} from the state of {from}, as a variable file.",
  "roots.comment.defaults": "Every variable keeps its default.",
  "roots.comment.mocks": "Lets the state be read and edited before that unit is applied.",
  "roots.description.output": "Read by {reader}.",
  "roots.description.input": "The output {output} of {owner}.",
  "roots.description.backend": "The {setting} of the backend of {owner}.",
  "roots.description.import-id": "The import id of {address}. import-ids.jq prints it from the state of {from}.",
  "roots.program.missing": "the state has no such object. Is this the state from before the move?",
  "roots.program.gap": "the state lacks some instances. Apply the text from before the move first.",
} as const;
