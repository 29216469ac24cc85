/** The rules about whole files. Their findings are worded where the files are read. */
export const RULES_FILES = {
  "syntax-error.summary": "The text is not HCL.",
  "syntax-error.placeholder":
    "{placeholder} seems to be a placeholder in a template. Terraform cannot read this file until a value takes its place.",
  "syntax-error.more":
    "The file has {count, plural, one{# more place} other{# more places}} that Terraform cannot read.",
  "test-data.go": "It lies in the testdata of Go code, so it is perhaps wrong on purpose.",
  "syntax-error.old":
    "This seems to be code for Terraform 0.11. Later versions cannot read it in {count, plural, one{# place} other{# places}}, and those blocks are not checked. For a later version, start here: {first}",
  "unreadable-file.summary": "A file or folder cannot be read, so it is not checked.",
  "not-checked.summary": "A block, a module call or a variable file cannot be checked.",
  "invalid-settings.summary": "An entry of .tfstrata.json is wrong, so it is not used.",
  "unused-ignore.summary": "An ignore comment silences nothing.",
} as const;
