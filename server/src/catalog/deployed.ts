/** What the attributes of a deployed resource hold, where the block does not write them and the schema cannot say. */
import { providerOfType } from "./schemas";

export type Held =
  /** Drawn at random, so that it equals nothing else. */
  | { readonly kind: "random" }
  /** The same as another attribute, once the resource is there. */
  | { readonly kind: "copy"; readonly of: string }
  /** The same as an argument, and unknown in a plan that changes that. */
  | { readonly kind: "echo"; readonly of: string }
  /** The time of its creation, which an update keeps unless it changes the argument that sets it. */
  | { readonly kind: "start"; readonly setBy: string }
  /** The argument of the same name in the provider's block. */
  | { readonly kind: "provider" }
  | { readonly kind: "constant"; readonly value: string }
  /** Nothing can be said, whatever holds for the rest of the provider. */
  | { readonly kind: "other" };

const RANDOM: Held = { kind: "random" };
const PROVIDER: Held = { kind: "provider" };
const OTHER: Held = { kind: "other" };
const idIs = (of: string): Record<string, Held> => ({ id: { kind: "copy", of } });
const startIn = (setBy: string): Record<string, Held> => ({
  id: { kind: "start", setBy },
  [setBy]: { kind: "start", setBy },
});

/** By resource type, `data.` type or provider, then by attribute. `*` stands for all others that cannot be written. */
const HELD: Readonly<Record<string, Readonly<Record<string, Held>>>> = {
  terraform_data: { id: RANDOM, output: { kind: "echo", of: "input" } },
  null_resource: { id: RANDOM },
  random: { "*": RANDOM },
  random_id: idIs("b64_url"),
  random_integer: { "*": OTHER, ...idIs("result") },
  random_password: { id: { kind: "constant", value: "none" } },
  random_shuffle: { "*": OTHER },
  random_string: idIs("result"),
  random_uuid: idIs("result"),
  time_offset: startIn("base_rfc3339"),
  time_rotating: startIn("rfc3339"),
  tls_private_key: { "*": RANDOM },

  aws: { region: PROVIDER },
  aws_athena_workgroup: idIs("name"),
  aws_autoscaling_group: idIs("name"),
  aws_cloudwatch_log_group: idIs("name"),
  aws_db_parameter_group: idIs("name"),
  aws_db_subnet_group: idIs("name"),
  aws_dynamodb_table: idIs("name"),
  aws_ecr_repository: idIs("name"),
  aws_ecs_cluster: idIs("arn"),
  aws_eks_cluster: idIs("name"),
  aws_iam_group: idIs("name"),
  aws_iam_instance_profile: idIs("name"),
  aws_iam_policy: idIs("arn"),
  aws_iam_role: idIs("name"),
  aws_iam_user: idIs("name"),
  aws_key_pair: idIs("key_name"),
  aws_kms_key: idIs("key_id"),
  aws_lambda_function: idIs("function_name"),
  aws_lb: idIs("arn"),
  aws_lb_listener: idIs("arn"),
  aws_lb_target_group: idIs("arn"),
  aws_rds_cluster: idIs("cluster_identifier"),
  aws_route53_zone: idIs("zone_id"),
  aws_s3_bucket: idIs("bucket"),
  aws_secretsmanager_secret: idIs("arn"),
  aws_sns_topic: idIs("arn"),
  aws_sqs_queue: idIs("url"),
  aws_ssm_parameter: idIs("name"),

  "data.aws_caller_identity": idIs("account_id"),
  "data.aws_partition": idIs("partition"),
  "data.aws_region": { ...idIs("region"), name: { kind: "copy", of: "region" } },

  google: { project: PROVIDER, region: PROVIDER, zone: PROVIDER },
  google_storage_bucket: idIs("name"),
};

const NUMERIC = { names: ["numeric", "number"], fallback: true };
const SYNONYMS = new Map([
  ["random_password", NUMERIC],
  ["random_string", NUMERIC],
]);

/** The names of one argument that has several, and its value where none of them is written. */
export function synonymsOf(type: string, name: string): { names: readonly string[]; fallback: boolean } | undefined {
  const found = SYNONYMS.get(type);
  return found?.names.includes(name) ? found : undefined;
}

export function heldIn(type: string, attribute: string, isWritable: boolean): Held | undefined {
  const names = isWritable ? [attribute] : [attribute, "*"];
  for (const owner of [type, providerOfType(type)]) {
    const rows = Object.hasOwn(HELD, owner) ? HELD[owner] : undefined;
    const name = rows && names.find((each) => Object.hasOwn(rows, each));
    if (name) return rows[name];
  }
  return undefined;
}

/** No two objects of one type have the same value in these. */
export function isIdentifier(attribute: string): boolean {
  return ["id", "arn", "self_link"].includes(attribute);
}

/** The argument that a `name_prefix` or `bucket_prefix` stands in for. With that one written, the prefix is empty. */
export function prefixedBy(attribute: string): string | undefined {
  return /^(.+)_prefix$/.exec(attribute)?.[1];
}

/** The arguments of a provider's block that decide where its data sources look. */
export const PLACE_ARGUMENTS: readonly string[] = ["region", "project", "zone", "subscription_id"];
