/** A workspace that is not on this computer's disk, as in a browser. */
export const VIRTUAL = {
  "virtual.no-base":
    "The base is off in a browser and in a virtual workspace, where tfstrata cannot run git. To see what an edit destroys or replaces, open a clone in a desktop or remote editor.",
  "virtual.no-schemas":
    "Reading schemas is off in a browser and in a virtual workspace, where tfstrata cannot run Terraform. Run tfstrata schemas --output in a clone, commit the file, and name it under schemaFiles in .tfstrata.json.",
  "virtual.too-large":
    "This workspace is too large to read whole here: the limit is {files} files that tfstrata reads, {folders} folders and {megabytes} MB. So it checks only the folders of open files and the modules that they call. It does not see who calls those folders, and a rename does not reach such callers. Open a smaller folder, or a clone in a desktop or remote editor.",
  "virtual.no-answer": "no answer in {seconds} seconds",
} as const;
