// What cannot be read from a provider's memory, with the marks that stand in for it.

/** All of their types. */
export const UNREADABLE_PROVIDERS = {
  // It is no program of its own.
  terraform: [["terraform_data", { output: "u", triggers_replace: "y" }]],
  // It was built with Go 1.13. Without marks, each change to its types is "perhaps".
  template: [],
};

/** Written without the plugin SDK or the framework. */
export const UNREADABLE_TYPES = {
  kubernetes: [["kubernetes_manifest", { manifest: "p", object: "mp" }]],
};
