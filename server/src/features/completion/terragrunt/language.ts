/** The blocks and arguments of Terragrunt 1.0, without the experimental ones. */
import { BACKENDS } from "../backends";
import { languageOf, type Written } from "../notation";

const IF_EXISTS = "if_exists!:overwrite_terragrunt|overwrite|skip|error";
const RUN = "commands!:list(string) execute!:list(string) working_dir suppress_stdout:bool";
const HOOK: Written = { arguments: `${RUN} run_on_error:bool if:bool` };
const PART: Written = {
  arguments: "source!:path path!:path values:object no_dot_terragrunt_stack:bool no_validation:bool",
};

export const inUnit = languageOf({
  "": {
    arguments: `inputs:object prevent_destroy:bool terraform_binary terraform_version_constraint
      terragrunt_version_constraint download_dir iam_role iam_assume_role_duration:number iam_assume_role_session_name
      iam_web_identity_token`,
    blocks: `include:named terraform:once dependency:named locals:once dependencies:once generate:named remote_state:once
      feature:named exclude:once errors:once catalog:once`,
  },
  include: { arguments: "path! expose:bool merge_strategy:deep|shallow|no_merge" },
  terraform: {
    arguments: "source:path include_in_copy:list(string) exclude_from_copy:list(string) copy_terraform_lock_file:bool",
    blocks: "extra_arguments:named before_hook:named after_hook:named error_hook:named",
  },
  extra_arguments: {
    arguments: `commands!:list(string) arguments:list(string) env_vars:map(string) required_var_files:list(string)
      optional_var_files:list(string)`,
  },
  before_hook: HOOK,
  after_hook: HOOK,
  error_hook: { arguments: `${RUN} on_errors!:list(string)` },
  dependency: {
    arguments: `config_path!:path mock_outputs:object mock_outputs_allowed_terraform_commands:list(string)
      mock_outputs_merge_strategy_with_state:shallow|deep_map_only|no_merge skip_outputs:bool enabled:bool`,
  },
  dependencies: { arguments: "paths!:list(string)" },
  generate: {
    arguments: `path!:path ${IF_EXISTS} contents! disable:bool if_disabled:skip|remove|remove_terragrunt comment_prefix
      disable_signature:bool`,
  },
  remote_state: {
    arguments: `backend!:${Object.keys(BACKENDS).join("|")} config!:object generate:object encryption:object
      disable_init:bool disable_dependency_optimization:bool`,
  },
  "remote_state.generate": { arguments: `path!:path ${IF_EXISTS}` },
  feature: { arguments: "default!:any" },
  exclude: { arguments: "if!:bool actions!:list(string) no_run:bool exclude_dependencies:bool" },
  errors: { blocks: "retry:named ignore:named" },
  retry: { arguments: "retryable_errors!:list(string) max_attempts!:number sleep_interval_sec!:number" },
  ignore: { arguments: "ignorable_errors!:list(string) message signals:map" },
  catalog: { arguments: "urls!:list(string) default_template no_shell:bool no_hooks:bool" },
});

export const inStack = languageOf({
  "": { blocks: "unit:named stack:named locals:once" },
  unit: PART,
  stack: PART,
});
