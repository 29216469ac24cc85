/**
 * Orders that a cloud needs and that no argument gives.
 *
 * A route is a chain of `argument>types`: `subnet_id>aws_subnet vpc_id>aws_vpc` leads from a resource to its subnet, and
 * from there to the VPC. Two resources are tied where their routes end at the same thing. Conditions are those of
 * `conditions.ts`.
 */

export interface Ordering {
  readonly waiter: string;
  readonly when?: readonly string[];
  /** The argument that must hold a policy which lets anyone in. */
  readonly publicPolicy?: string;
  readonly awaited: readonly Awaited[];
  /** The waiter's routes, one for each route of the awaited. An empty one leads to the account and region. */
  readonly routes: readonly string[];
  /** The awaited names the waiter's value after this text, and reads nothing from it. */
  readonly prefix?: string;
  /** One of the awaited is enough, for each thing that is shared. */
  readonly oneSuffices?: true;
  /** Only an awaited resource with this in its text, or behind it, counts. The shared one may supply it itself. */
  readonly evidence?: RegExp;
  /** One sentence. It also becomes the comment above the entry. */
  readonly why: string;
  readonly hint?: string;
}

export interface Awaited {
  readonly types: readonly string[];
  /** After the first, a route counts only where its argument is set. */
  readonly routes: readonly string[];
  readonly when?: readonly string[];
}

const TO_VPC = "subnet_id>aws_subnet vpc_id>aws_vpc";
const BUCKET = "bucket>aws_s3_bucket";
const API = "rest_api_id>aws_api_gateway_rest_api";
const TARGET_GROUP = "aws_lb_target_group,aws_alb_target_group";
const FUNCTION = "aws_lambda_function,aws_lambda_alias";
const API_METHOD = [
  API,
  "resource_id>aws_api_gateway_resource,aws_api_gateway_rest_api",
  "http_method>aws_api_gateway_method",
];

const gateway: readonly Awaited[] = [
  { types: ["aws_internet_gateway", "aws_internet_gateway_attachment"], routes: ["vpc_id>aws_vpc"] },
];
const rolePolicies: readonly Awaited[] = [
  { types: ["aws_iam_role_policy", "aws_iam_role_policy_attachment"], routes: ["role>aws_iam_role"] },
  { types: ["aws_iam_policy_attachment"], routes: ["roles>aws_iam_role"] },
];
const versioning: readonly Awaited[] = [{ types: ["aws_s3_bucket_versioning"], routes: [BUCKET] }];

const natGateway = {
  waiter: "aws_nat_gateway",
  when: ["connectivity_type!=private"],
  awaited: gateway,
  why: "A public NAT gateway fails unless its VPC already has an internet gateway.",
};
const elasticIp = {
  waiter: "aws_eip",
  awaited: gateway,
  why: "An Elastic IP can be associated only in a VPC that already has an internet gateway.",
};
const eksCluster = {
  waiter: "aws_eks_cluster",
  routes: ["role_arn>aws_iam_role"],
  awaited: rolePolicies,
  why: "EKS needs the role's policies to create the cluster, and to clean up when it is destroyed.",
};
const eksNodes = {
  waiter: "aws_eks_node_group",
  routes: ["node_role_arn>aws_iam_role"],
  awaited: rolePolicies,
  why: "Nodes need the role's policies to join the cluster, and to clean up when they are destroyed.",
};
const replication = {
  waiter: "aws_s3_bucket_replication_configuration",
  awaited: versioning,
  why: "S3 replicates only between buckets that already have versioning.",
};
const notification = {
  waiter: "aws_s3_bucket_notification",
  oneSuffices: true,
  why: "S3 tests the target of a notification when it is saved, so the permission must be there first.",
} as const;

export const ORDERINGS: readonly Ordering[] = [
  { ...natGateway, routes: [TO_VPC] },
  { ...natGateway, routes: ["vpc_id>aws_vpc"] },
  { ...elasticIp, routes: [`instance>aws_instance ${TO_VPC}`] },
  { ...elasticIp, routes: [`network_interface>aws_network_interface ${TO_VPC}`] },
  { ...eksCluster, oneSuffices: true },
  { ...eksCluster, evidence: /AmazonEKS(?:Cluster|Service)Policy/ },
  { ...eksNodes, oneSuffices: true },
  { ...eksNodes, evidence: /AmazonEKSWorkerNode|AmazonEKS_CNI_Policy|AmazonEC2ContainerRegistry/ },
  {
    waiter: "aws_ecs_service",
    routes: ["iam_role>aws_iam_role"],
    awaited: [{ types: ["aws_iam_role_policy"], routes: ["role>aws_iam_role"] }],
    why: "If the role's policy is destroyed first, the service sticks in DRAINING.",
  },
  {
    waiter: "aws_ecs_service",
    routes: [`load_balancer.target_group_arn>${TARGET_GROUP}`],
    awaited: [
      { types: ["aws_lb_listener", "aws_alb_listener"], routes: [`default_action>${TARGET_GROUP}`] },
      { types: ["aws_lb_listener_rule", "aws_alb_listener_rule"], routes: [`action>${TARGET_GROUP}`] },
    ],
    oneSuffices: true,
    why: "ECS refuses a target group that no load balancer forwards to yet.",
  },
  {
    waiter: "aws_lambda_function",
    when: ["vpc_config"],
    routes: ["role>aws_iam_role"],
    awaited: rolePolicies,
    evidence: /AWSLambdaVPCAccessExecutionRole|AWSLambdaENIManagementAccess|ec2:CreateNetworkInterface\b|"ec2:\*"/,
    oneSuffices: true,
    why: "Lambda refuses a function in a VPC until its role may create network interfaces.",
  },
  {
    waiter: "aws_lambda_function",
    routes: ["file_system_config.arn>aws_efs_access_point file_system_id>aws_efs_file_system"],
    awaited: [{ types: ["aws_efs_mount_target"], routes: ["file_system_id>aws_efs_file_system"] }],
    why: "Lambda refuses a file system whose mount targets are not available yet.",
  },
  {
    waiter: "aws_lambda_function",
    when: ["!logging_config.log_group"],
    routes: ["function_name"],
    prefix: "/aws/lambda/",
    awaited: [{ types: ["aws_cloudwatch_log_group"], routes: ["name"] }],
    why: "A function that runs first creates this log group itself, and Terraform then cannot.",
  },
  {
    ...notification,
    routes: [`lambda_function.lambda_function_arn>${FUNCTION}`, BUCKET],
    awaited: [
      {
        types: ["aws_lambda_permission"],
        routes: [`function_name>${FUNCTION}`, "source_arn>aws_s3_bucket"],
        when: ["principal=s3.*"],
      },
    ],
  },
  {
    ...notification,
    routes: ["queue.queue_arn>aws_sqs_queue"],
    awaited: [{ types: ["aws_sqs_queue_policy"], routes: ["queue_url>aws_sqs_queue"] }],
  },
  {
    ...notification,
    routes: ["topic.topic_arn>aws_sns_topic"],
    awaited: [{ types: ["aws_sns_topic_policy"], routes: ["arn>aws_sns_topic"] }],
  },
  {
    waiter: "aws_s3_bucket_policy",
    publicPolicy: "policy",
    routes: [BUCKET],
    awaited: [{ types: ["aws_s3_bucket_public_access_block"], routes: [BUCKET], when: ["block_public_policy!=true"] }],
    why: "A new bucket refuses a public policy until its public access block is lifted.",
  },
  {
    waiter: "aws_s3_bucket_acl",
    routes: [BUCKET],
    awaited: [{ types: ["aws_s3_bucket_ownership_controls"], routes: [BUCKET] }],
    why: "A new bucket refuses ACLs until its ownership controls allow them.",
  },
  {
    waiter: "aws_s3_bucket_acl",
    when: ["acl=public-read,public-read-write,authenticated-read"],
    routes: [BUCKET],
    awaited: [{ types: ["aws_s3_bucket_public_access_block"], routes: [BUCKET] }],
    why: "A new bucket refuses a public ACL until its public access block is lifted.",
  },
  { ...replication, routes: [BUCKET] },
  { ...replication, routes: ["rule.destination.bucket>aws_s3_bucket"] },
  {
    waiter: "aws_api_gateway_deployment",
    routes: [API],
    awaited: [{ types: ["aws_api_gateway_method", "aws_api_gateway_integration"], routes: [API] }],
    why: "A deployment is a snapshot of the API, so its methods and integrations must be there first.",
    hint: "Naming them in triggers gives the order too, and also redeploys when they change.",
  },
  {
    waiter: "aws_api_gateway_integration_response",
    routes: API_METHOD,
    awaited: [{ types: ["aws_api_gateway_integration"], routes: API_METHOD }],
    oneSuffices: true,
    why: "API Gateway refuses a response for an integration that is not there yet.",
  },
  {
    waiter: "aws_config_delivery_channel",
    routes: [""],
    awaited: [{ types: ["aws_config_configuration_recorder"], routes: [""] }],
    oneSuffices: true,
    why: "AWS Config refuses a delivery channel until the region has a recorder.",
  },
  {
    waiter: "google_sql_database_instance",
    routes: ["settings.ip_configuration.private_network>google_compute_network"],
    awaited: [{ types: ["google_service_networking_connection"], routes: ["network>google_compute_network"] }],
    oneSuffices: true,
    why: "Cloud SQL refuses a private address until the network has its service connection.",
  },
  {
    waiter: "azurerm_key_vault_secret",
    routes: ["key_vault_id>azurerm_key_vault"],
    awaited: [{ types: ["azurerm_key_vault_access_policy"], routes: ["key_vault_id>azurerm_key_vault"] }],
    evidence: /_client_config\.[\w-]+\.object_id/,
    oneSuffices: true,
    why: "The vault refuses a secret until the access policy of whoever deploys is there.",
  },
];
