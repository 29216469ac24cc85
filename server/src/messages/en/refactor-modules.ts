/** Extracting and inlining a module, and why blocks cannot leave theirs. */
export const REFACTOR_MODULES = {
  "border.nothing-selected": "Select at least one resource, data source or module call.",
  "border.undeclared": "{address} is not declared in {folder}.",
  "border.not-movable":
    "{address} cannot move on its own. Select resources, data sources, module calls or locals, outside any check block.",
  "border.unreadable": "A syntax error or an unreadable file in {folder} may hide a reference. Mend it first.",
  "border.duplicate": "{address} is declared again at {place}, so its uses may mean either. Change one label first.",
  "border.uneditable.downloaded":
    "{place} would have to change, and is in a downloaded module, which is not yours to change.",
  "border.uneditable.shared":
    "{place} would have to change, and several modules link to that file. A change that suits one could break another.",
  "border.uneditable.generated":
    "{place} would have to change, and is in a generated file. Change what generates that file.",
  "border.uneditable.not-utf8":
    "{place} would have to change, and that file is not UTF-8, so writing it back would spoil it. Save it as UTF-8 first.",
  "border.uneditable.json":
    "{place} would have to change, and tfstrata does not rewrite JSON. Write that block in HCL first.",
  "border.uneditable.override":
    "{place} would have to change, and is in an override file, which applies only within its own folder. Merge it into the block that it overrides first.",
  "border.replace-triggered-by":
    "{reader} has {target} in replace_triggered_by, at {place}, which can name only a resource of the same module. Move both or neither.",
  "border.action":
    "{reader} triggers {target}, at {place}, and can trigger only an action of the same module. Move both or neither.",
  "border.other-dialect":
    "{file} may name {address}, but belongs to the other dialect, so it would be left behind. Move that block by hand.",
} as const;
