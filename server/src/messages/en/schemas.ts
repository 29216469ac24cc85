/** The schemas of a root's own providers: the command that keeps them, and the files that hold them. */
export const SCHEMAS = {
  "help.schemas": "keep the schemas of an initialised root's providers, by asking Terraform",
  "help.schemas.dir": "the root's folder (default: .)",
  "help.schemas.output": "add them to this file, for the setting schemaFiles, in place of your cache",
  "settings.about.schema-files":
    "Files with the schemas of providers, from tfstrata schemas --output. A path counts from this file.",

  "schemas.kept-in": "Kept {source} {version} in {file}",
  "schemas.kept": "tfstrata now uses the schemas of {providers}, in every root that locks the same version.",
  "schemas.progress": "Reading the schemas of the providers",
  "schemas.which-root": "Whose providers?",
  "schemas.no-uri": "The request needs a uri.",
  "schemas.not-trusted": "This runs Terraform and the root's providers, so it needs a trusted workspace.",
  "schemas.not-initialised":
    "No providers are installed for this root, so there are no schemas to read. Run {program} init -backend=false there first.",
  "schemas.no-program":
    "{program} is not on the PATH, and only it can read the schemas. Install it, or add its folder.",
  "schemas.too-slow":
    "{program} gave no answer in {minutes} minutes. Try {program} providers schema -json in the root.",
  "schemas.program-failed": "{program} could not read the schemas. It says: {reason}",
  "schemas.not-printed": "{program} gave no schema of {source}. Run {program} init in the root, and try again.",
  "schemas.not-written": "The schemas could not be kept: {reason}",
  "schemas.other-file": "{file} is not a file that tfstrata schemas wrote, so it stays as it is. Name another.",
  "schemas.too-large": "{file} would hold more than the {megabytes} MB that tfstrata reads. Use several files.",

  "schemas.file.missing":
    "There is no file {file}, so only the bundled schemas serve. Write it with tfstrata schemas --output {file}.",
  "schemas.file.unreadable":
    "{file} cannot be read as text, so the bundled schemas serve. Delete it, and write it again with tfstrata schemas --output {file}.",
  "schemas.file.not-utf8":
    "{file} is not UTF-8 text, so the bundled schemas serve. It may be UTF-16, as Windows PowerShell writes it. Save it as UTF-8.",
  "schemas.file.too-large":
    "{file} is too large to read, so the bundled schemas serve. Delete it, and write a smaller one with tfstrata schemas --output {file}.",
  "schemas.file.other-format":
    "{file} is damaged or holds no schemas, so the bundled schemas serve. Delete it, and write it again with tfstrata schemas --output {file}.",
  "schemas.file.later-format": "{file} was written by a later tfstrata, so the bundled schemas serve. Update tfstrata.",
  "schemas.file.changed":
    "{file} was cut short or changed since it was written, so the bundled schemas serve. Write it again with tfstrata schemas --output {file}.",
  "schemas.cache-damaged":
    "The schemas kept for {source} {version} are damaged and not used. Run tfstrata schemas in this root again, or delete {file}.",
} as const;
