/** The blocks and arguments of the language itself. */
import { type Shape, shapeNamed, withTraits } from "../shapes/shape";
import { BACKENDS } from "./backends";
import type { OpenBlock } from "./statement";

/**
 * Names with spaces between them, the likeliest first. An argument is a string unless a type follows a colon. `!` marks
 * what is required.
 */
interface Written {
  readonly arguments?: string;
  readonly blocks?: string;
}

export interface Items {
  readonly arguments: ReadonlyMap<string, Shape>;
  readonly blocks: readonly string[];
  readonly requiredBlocks: readonly string[];
}

const REPEATED = "count:number for_each:map depends_on:list";
const CONDITION: Written = { arguments: "condition!:bool error_message!" };
const READ: Written = { arguments: `${REPEATED} provider:any`, blocks: "lifecycle dynamic" };
const PROVISIONER = "when:any on_failure:any";

export const PROVISIONERS: Readonly<Record<string, string>> = {
  "local-exec": "command! working_dir interpreter:list(string) environment:map(string) quiet:bool",
  "remote-exec": "inline:list(string) script scripts:list(string)",
  file: "source content destination!",
};

/** By the type of the block, or by that and its label or the block around it. `""` is a file. */
const WRITTEN: ReadonlyMap<string, Written> = new Map(
  Object.entries({
    "": {
      blocks: "resource variable output module data locals provider terraform moved import removed check ephemeral",
    },
    resource: { ...READ, blocks: "lifecycle dynamic provisioner connection" },
    data: READ,
    "check.data": { arguments: "provider:any depends_on:list", blocks: "dynamic" },
    ephemeral: READ,
    module: { arguments: `source! version ${REPEATED} providers:any` },
    variable: {
      arguments: "type:any description default:any sensitive:bool nullable:bool ephemeral:bool",
      blocks: "validation",
    },
    output: {
      arguments: "value!:any description sensitive:bool ephemeral:bool depends_on:list",
      blocks: "precondition",
    },
    provider: { arguments: "alias" },
    terraform: { arguments: "required_version", blocks: "required_providers backend cloud" },
    cloud: { arguments: "organization hostname token", blocks: "workspaces" },
    "cloud.workspaces": { arguments: "name project tags:any" },
    "backend.workspaces": { arguments: "name prefix" },
    import: { arguments: "to!:any id identity:object for_each:map provider:any" },
    moved: { arguments: "from!:any to!:any" },
    removed: { arguments: "from!:any", blocks: "lifecycle provisioner connection" },
    check: { blocks: "assert! data" },
    lifecycle: { blocks: "precondition postcondition" },
    "removed.lifecycle": { arguments: "destroy:bool" },
    "resource.lifecycle": {
      arguments: "create_before_destroy:bool prevent_destroy:bool ignore_changes:list replace_triggered_by:list",
      blocks: "precondition postcondition",
    },
    dynamic: { arguments: "for_each!:list iterator:any labels:list(string)", blocks: "content!" },
    provisioner: { arguments: PROVISIONER, blocks: "connection" },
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
        { arguments: `${own} ${PROVISIONER}`, blocks: "connection" },
      ]),
    ),
    ...Object.fromEntries(
      Object.entries(BACKENDS).map(([name, own]) => [
        `backend ${name}`,
        { arguments: own, ...(name === "remote" && { blocks: "workspaces" }) },
      ]),
    ),
  }),
);

export const LABEL_COUNTS: ReadonlyMap<string, number> = new Map([
  ...["resource", "data", "ephemeral"].map((type): [string, number] => [type, 2]),
  ...["module", "variable", "output", "provider", "check", "dynamic", "provisioner", "backend"].map(
    (type): [string, number] => [type, 1],
  ),
]);

export const LITERALS = ["true", "false", "null"];

export function languageItemsIn(blocks: readonly Pick<OpenBlock, "type" | "labels">[]): Items {
  const { type = "", labels = [] } = blocks.at(-1) ?? {};
  const written =
    WRITTEN.get(`${type} ${labels[0]}`) ?? WRITTEN.get(`${blocks.at(-2)?.type}.${type}`) ?? WRITTEN.get(type);
  const nested = written?.blocks?.split(" ") ?? [];
  return {
    arguments: new Map(written?.arguments?.split(/\s+/).map(argumentOf)),
    blocks: nested.map((name) => name.replace("!", "")),
    requiredBlocks: nested.flatMap((name) => (name.endsWith("!") ? name.slice(0, -1) : [])),
  };
}

function argumentOf(written: string): [name: string, shape: Shape] {
  const [name = "", type = "string"] = written.split(":");
  return [name.replace("!", ""), withTraits(shapeNamed(type), () => ({ isRequired: name.endsWith("!") }))];
}
