/** The arguments that Terraform reads while it loads the files, by the type of their block. */
export const CONSTANT_ARGUMENTS: Readonly<Record<string, readonly string[]>> = {
  variable: ["default", "description", "sensitive", "nullable", "ephemeral"],
  output: ["description", "sensitive", "ephemeral"],
  lifecycle: ["create_before_destroy", "prevent_destroy", "ignore_changes"],
};
