/** Arguments that can leave their resource and become resources of their own, and those that cannot. */

/** One inline argument or block type, and the resource type that takes its place. */
export interface SplitPart {
  readonly inline: string;
  readonly standalone: string;
  /** Stands between the owner's name and the rest of a new resource's name. */
  readonly word: string;
  /** Its value is one entry's only field. Otherwise it is nested blocks, or a list of objects that stands for them. */
  readonly isValue?: boolean;
}

export interface Source {
  readonly argument: string;
  /** What one element is, as the name of a loop variable. */
  readonly noun: string;
  /** Callers pass elements that are known only after apply, so those of a variable make no keys. */
  readonly isGenerated?: boolean;
  /** An element that reads this attribute of the owner's type must read the linking attribute instead. */
  readonly notBy?: string;
}

export interface Split {
  readonly owner: string;
  /** What moves, as in "inline rules". */
  readonly noun: string;
  readonly title: string;
  /** They move together: one that stayed behind would undo the others. */
  readonly parts: readonly SplitPart[];
  /** The standalone resource's argument that names the owner, and the owner's attribute that it takes. */
  readonly link: readonly [argument: string, attribute: string];
  /** From the fields of an entry to the standalone resource's arguments, in the order in which to write them. */
  readonly fields: Readonly<Record<string, string>>;
  /** Fields that hold lists. Each element of each becomes one resource. */
  readonly sources?: Readonly<Record<string, Source>>;
  /** A flag that makes the owner one of its own sources. */
  readonly self?: { readonly field: string; readonly argument: string };
  /** Without this field an entry stands for nothing. */
  readonly essential?: string;
  /** Fields that inline may be `""`, where the standalone resource must leave them out. */
  readonly neverEmpty?: readonly string[];
  /** Fields to leave out when another has one of these values, of which the first is the one to write. */
  readonly omits?: { readonly fields: readonly string[]; readonly when: string; readonly is: readonly string[] };
  /** An entry with this value has no standalone form. */
  readonly refuses?: { readonly field: string; readonly is: string; readonly because: string };
  /** The first of these fields that an entry has goes into the new resource's name. */
  readonly namedBy?: readonly string[];
  /** Arguments of the owner that the standalone resource takes too, beside `provider` and `region`. */
  readonly copies?: readonly string[];
  /** The first provider version that has the standalone type. */
  readonly since?: readonly [major: number, minor: number];
  /** On a loop, every owner is split, and not only as many as it takes. */
  readonly splitsEveryOwner?: boolean;
  /** What waited for the owner is made to wait for the new resources too. */
  readonly keepsOrder?: boolean;
  /** Types that the cloud refuses to create before what moves is in place. */
  readonly checkedBy?: readonly string[];
  readonly review: string;
  readonly imports?: {
    /** What an apply fails with when nothing was imported. */
    readonly failure: string;
    readonly command: string;
    readonly id: string;
    /** The first of these arguments that a resource has ends its id. */
    readonly idEndsIn?: readonly string[];
  };
}

const ROUTE_TARGETS = [
  "carrier_gateway_id",
  "core_network_arn",
  "egress_only_gateway_id",
  "gateway_id",
  "instance_id",
  "local_gateway_id",
  "nat_gateway_id",
  "network_interface_id",
  "transit_gateway_id",
  "vpc_endpoint_id",
  "vpc_peering_connection_id",
];
const ROUTE_FIELDS = {
  cidr_block: "destination_cidr_block",
  ipv6_cidr_block: "destination_ipv6_cidr_block",
  destination_prefix_list_id: "destination_prefix_list_id",
  ...Object.fromEntries(ROUTE_TARGETS.map((name) => [name, name])),
};
const OVERWRITES = "On a deployed stack the next apply writes the same policy again, so nothing needs an import.";
const RESTORES = "Destroying the new resource restores the default policy.";

/** One argument that becomes one resource, whose type is the owner's with the argument's name after it. */
function argumentSplit(owner: string, inline: string, rest: Pick<Split, "link" | "review"> & Partial<Split>): Split {
  const standalone = `${owner}_${inline}`;
  return {
    owner,
    noun: inline.replaceAll("_", " "),
    title: `Move ${inline} into a separate ${standalone}`,
    parts: [{ inline, standalone, word: "", isValue: true }],
    fields: { [inline]: inline },
    essential: inline,
    ...rest,
  };
}

/** Where several would break a loop, the earlier row is preferred. */
export const SPLITS: readonly Split[] = [
  {
    owner: "aws_security_group",
    noun: "rules",
    title: "Split inline rules into separate resources",
    parts: [
      { inline: "ingress", standalone: "aws_vpc_security_group_ingress_rule", word: "from" },
      { inline: "egress", standalone: "aws_vpc_security_group_egress_rule", word: "to" },
    ],
    link: ["security_group_id", "id"],
    fields: { description: "description", from_port: "from_port", to_port: "to_port", protocol: "ip_protocol" },
    sources: {
      cidr_blocks: { argument: "cidr_ipv4", noun: "cidr" },
      ipv6_cidr_blocks: { argument: "cidr_ipv6", noun: "ipv6", isGenerated: true },
      prefix_list_ids: { argument: "prefix_list_id", noun: "prefix_list", isGenerated: true },
      security_groups: { argument: "referenced_security_group_id", noun: "group", isGenerated: true, notBy: "name" },
    },
    self: { field: "self", argument: "referenced_security_group_id" },
    neverEmpty: ["description"],
    omits: { fields: ["from_port", "to_port"], when: "protocol", is: ["-1", "all"] },
    namedBy: ["from_port"],
    since: [4, 56],
    splitsEveryOwner: true,
    review:
      "A deployed group keeps its rules in AWS, so each must be imported or the next apply fails with InvalidPermission.Duplicate. The imports to fill in follow the new rules, as comments. What waits for a group no longer waits for its rules.",
    imports: {
      failure: "InvalidPermission.Duplicate",
      command: "aws ec2 describe-security-group-rules --filters Name=group-id,Values=<group id>",
      id: "<sgr-id>",
    },
  },
  {
    owner: "aws_route_table",
    noun: "routes",
    title: "Split inline routes into separate resources",
    parts: [{ inline: "route", standalone: "aws_route", word: "to" }],
    link: ["route_table_id", "id"],
    fields: ROUTE_FIELDS,
    neverEmpty: Object.keys(ROUTE_FIELDS),
    refuses: { field: "gateway_id", is: "local", because: "AWS makes the local route, and aws_route cannot create it" },
    namedBy: ["cidr_block", "ipv6_cidr_block", "destination_prefix_list_id"],
    keepsOrder: true,
    review:
      "A deployed table keeps its routes in AWS, so each must be imported or the next apply fails with RouteAlreadyExists. The imports to fill in follow the new routes, as comments.",
    imports: {
      failure: "RouteAlreadyExists",
      command: "aws ec2 describe-route-tables --filters Name=vpc-id,Values=<vpc id>",
      id: "<table id>_",
      idEndsIn: ["destination_cidr_block", "destination_ipv6_cidr_block", "destination_prefix_list_id"],
    },
  },
  {
    owner: "aws_iam_role",
    noun: "policies",
    title: "Move inline_policy into separate aws_iam_role_policy resources",
    parts: [{ inline: "inline_policy", standalone: "aws_iam_role_policy", word: "" }],
    link: ["role", "name"],
    fields: { name: "name", policy: "policy" },
    essential: "policy",
    namedBy: ["name"],
    keepsOrder: true,
    review: `${OVERWRITES} Inline policies that are added by hand are no longer removed.`,
  },
  {
    owner: "aws_iam_role",
    noun: "policy attachments",
    title: "Move managed_policy_arns into separate aws_iam_role_policy_attachment resources",
    parts: [{ inline: "managed_policy_arns", standalone: "aws_iam_role_policy_attachment", word: "", isValue: true }],
    link: ["role", "name"],
    fields: {},
    sources: { managed_policy_arns: { argument: "policy_arn", noun: "policy", isGenerated: true } },
    keepsOrder: true,
    review:
      "On a deployed stack the next apply attaches the same policies again, so nothing needs an import. Policies that are attached by hand are no longer removed.",
  },
  argumentSplit("aws_s3_bucket", "policy", {
    link: ["bucket", "id"],
    keepsOrder: true,
    checkedBy: ["aws_cloudtrail", "aws_config_delivery_channel", "aws_lb", "aws_alb", "aws_elb"],
    review: OVERWRITES,
  }),
  argumentSplit("aws_sqs_queue", "redrive_allow_policy", {
    link: ["queue_url", "id"],
    since: [4, 31],
    review: OVERWRITES,
  }),
  argumentSplit("aws_sqs_queue", "redrive_policy", { link: ["queue_url", "id"], since: [4, 31], review: OVERWRITES }),
  argumentSplit("aws_sqs_queue", "policy", {
    link: ["queue_url", "id"],
    keepsOrder: true,
    checkedBy: ["aws_s3_bucket_notification"],
    review: OVERWRITES,
  }),
  argumentSplit("aws_sns_topic", "policy", {
    link: ["arn", "arn"],
    keepsOrder: true,
    checkedBy: ["aws_s3_bucket_notification", "aws_cloudtrail"],
    review: `${OVERWRITES} ${RESTORES}`,
  }),
  argumentSplit("aws_kms_key", "policy", {
    link: ["key_id", "id"],
    copies: ["bypass_policy_lockout_safety_check"],
    since: [4, 59],
    keepsOrder: true,
    checkedBy: ["aws_cloudtrail", "aws_cloudwatch_log_group"],
    review: `A new key has the default policy until the new resource is created. ${OVERWRITES} ${RESTORES}`,
  }),
];

/** Types that only name or configure an owner. They work before its policy is in place, and some must come first. */
export const NEEDS_NO_ORDER =
  /^aws_s3_bucket_(?!notification$|object$)|^aws_route$|_(?:policy|policy_attachment|alias|permission)$/;

/** An argument with no standalone form, and how to get it off a loop. */
export interface Unsplittable {
  readonly type: string;
  readonly argument: string;
  readonly wayOut: string;
}

const BY_NAME = "Put the name of what it points at in a local that both read, and build the ARN or URL from that name.";
const DEFAULT_GROUP = "Terraform revokes every rule that a default group does not list. Use an aws_security_group.";

export const UNSPLITTABLE: readonly Unsplittable[] = [
  {
    type: "aws_iam_role",
    argument: "assume_role_policy",
    wayOut:
      "AWS refuses a principal that does not exist yet, the role itself included. Trust the account, and add a condition on aws:PrincipalArn with the ARN built from a name in a local.",
  },
  { type: "aws_cognito_user_pool", argument: "lambda_config", wayOut: BY_NAME },
  { type: "aws_lambda_function", argument: "environment", wayOut: BY_NAME },
  { type: "aws_acm_certificate", argument: "domain_name", wayOut: "Put the domain name in a local that both read." },
  { type: "aws_default_security_group", argument: "ingress", wayOut: DEFAULT_GROUP },
  { type: "aws_default_security_group", argument: "egress", wayOut: DEFAULT_GROUP },
];
