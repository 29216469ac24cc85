/** The blocks and arguments of the language itself, in any release of Terraform or OpenTofu. */
import { BACKENDS } from "./backends";
import { ENCRYPTION } from "./encryption";
import { labelsIn, languageOf, type Table, type Written } from "./notation";

const REPEATED = "count:number for_each:map depends_on:list";
const CONDITION: Written = { arguments: "condition!:bool error_message!" };
const READ: Written = { arguments: `${REPEATED} provider:any`, blocks: "lifecycle:once dynamic:listed" };
const PROVISIONER = "when:any on_failure:any";

const PROVISIONERS: Readonly<Record<string, string>> = {
  "local-exec": "command! working_dir interpreter:list(string) environment:map(string) quiet:bool",
  "remote-exec": "inline:list(string) script scripts:list(string)",
  file: "source content destination!",
};

const WRITTEN: Table = {
  "": {
    blocks: `resource:listed:named variable:named output:named module:named data:listed:named locals provider:listed
      terraform moved import removed check:named ephemeral:listed:named`,
  },
  resource: { ...READ, blocks: "lifecycle:once dynamic:listed provisioner:listed connection:once" },
  data: READ,
  "check.data": { arguments: "provider:any depends_on:list", blocks: "dynamic:listed" },
  ephemeral: READ,
  module: { arguments: `source!:path version ${REPEATED} providers:any`, blocks: "lifecycle:once" },
  variable: {
    arguments: "type:any description default:any sensitive:bool nullable:bool ephemeral:bool const:bool deprecated",
    blocks: "validation",
  },
  output: {
    arguments: "value!:any description sensitive:bool type:any ephemeral:bool depends_on:list deprecated",
    blocks: "precondition",
  },
  provider: { arguments: "alias" },
  terraform: {
    arguments: "required_version",
    blocks: "required_providers:once backend:listed:once cloud:once encryption:once",
  },
  cloud: { arguments: "organization hostname token", blocks: "workspaces:once" },
  "cloud.workspaces": { arguments: "name project tags:any" },
  "backend.workspaces": { arguments: "name prefix" },
  import: { arguments: "to!:any id identity:object for_each:map provider:any" },
  moved: { arguments: "from!:any to!:any" },
  removed: { arguments: "from!:any", blocks: "lifecycle:once provisioner:listed connection:once" },
  check: { blocks: "assert! data:listed:named:once" },
  lifecycle: { arguments: "enabled:bool", blocks: "precondition postcondition" },
  "module.lifecycle": { arguments: "enabled:bool" },
  "removed.lifecycle": { arguments: "destroy:bool" },
  "resource.lifecycle": {
    arguments:
      "create_before_destroy:bool prevent_destroy:bool ignore_changes:list replace_triggered_by:list enabled:bool",
    blocks: "precondition postcondition",
  },
  dynamic: { arguments: "for_each!:list iterator:any labels:list(string)", blocks: "content!:once" },
  provisioner: { arguments: PROVISIONER, blocks: "connection:once" },
  connection: {
    arguments: `host! type user password port:number timeout script_path private_key certificate agent:bool
        agent_identity host_key target_platform bastion_host bastion_host_key bastion_port:number bastion_user
        bastion_password bastion_private_key bastion_certificate proxy_scheme proxy_host proxy_port:number
        proxy_user_name proxy_user_password https:bool insecure:bool use_ntlm:bool cacert`,
  },
  validation: CONDITION,
  precondition: CONDITION,
  postcondition: CONDITION,
  assert: CONDITION,
  ...Object.fromEntries(
    Object.entries(PROVISIONERS).map(([name, own]) => [
      `provisioner ${name}`,
      { arguments: `${own} ${PROVISIONER}`, blocks: "connection:once" },
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(BACKENDS).map(([name, own]) => [
      `backend ${name}`,
      { arguments: own, ...(name === "remote" && { blocks: "workspaces:once" }) },
    ]),
  ),
  ...ENCRYPTION,
};

export const LITERALS = ["true", "false", "null"];

export const languageItemsIn = languageOf(WRITTEN);

export function languageLabelsOf(type: string): string[] {
  return labelsIn(WRITTEN, type);
}
