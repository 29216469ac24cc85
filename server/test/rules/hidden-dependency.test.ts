import { describe, expect, test } from "vitest";
import { bundledCatalog } from "../../src/catalog/catalog";
import { checkFindings, findingsOf, open, ROOT } from "../support/fixture";
import { fixIn, resources, VARIANTS } from "./variants";

const ORDERINGS = bundledCatalog.allRows("ordering").filter(({ types }) => types[0].startsWith("aws"));
const ROLE = "role = aws_iam_role.TIE.name";
const BUCKET = "bucket = aws_s3_bucket.TIE.id";
const OWN_BUCKET = "bucket = aws_s3_bucket.main.id";
const GATEWAY = { "aws_internet_gateway.awaited": "vpc_id = aws_vpc.TIE.id" };
const IN_VPC = { "aws_subnet.a": "vpc_id = aws_vpc.main.id" };
const attachment = (policy, name = "awaited") => ({
  [`aws_iam_role_policy_attachment.${name}`]: `${ROLE}\npolicy_arn = "arn:aws:iam::aws:policy/${policy}"`,
});
const AFTER_FIRST = "\ndepends_on = [aws_iam_role_policy_attachment.first]";
const method = (api) => `rest_api_id = aws_api_gateway_rest_api.${api}.id
resource_id = aws_api_gateway_resource.main.id
http_method = "GET"`;

/** In the order of the catalog: the waiter's body, and the other blocks. `TIE` is the name of what both ends share. */
const EXAMPLES = [
  ["subnet_id = aws_subnet.a.id", { ...GATEWAY, ...IN_VPC }],
  ["vpc_id = aws_vpc.main.id", GATEWAY],
  ["instance = aws_instance.a.id", { ...GATEWAY, ...IN_VPC, "aws_instance.a": "subnet_id = aws_subnet.a.id" }],
  [
    "network_interface = aws_network_interface.a.id",
    { ...GATEWAY, ...IN_VPC, "aws_network_interface.a": "subnet_id = aws_subnet.a.id" },
  ],
  ["role_arn = aws_iam_role.main.arn", attachment("Own")],
  [
    `role_arn = aws_iam_role.main.arn${AFTER_FIRST}`,
    { ...attachment("Own", "first"), ...attachment("AmazonEKSClusterPolicy") },
  ],
  ["node_role_arn = aws_iam_role.main.arn", attachment("Own")],
  [
    `node_role_arn = aws_iam_role.main.arn${AFTER_FIRST}`,
    { ...attachment("Own", "first"), ...attachment("AmazonEKS_CNI_Policy") },
  ],
  ["iam_role = aws_iam_role.main.arn", { "aws_iam_role_policy.awaited": ROLE }],
  [
    "load_balancer {\ntarget_group_arn = aws_lb_target_group.main.arn\n}",
    { "aws_lb_listener_rule.awaited": "action {\ntarget_group_arn = aws_lb_target_group.TIE.arn\n}" },
  ],
  ["role = aws_iam_role.main.arn\nvpc_config {\n}", attachment("service-role/AWSLambdaVPCAccessExecutionRole")],
  [
    "file_system_config {\narn = aws_efs_access_point.a.arn\n}",
    {
      "aws_efs_access_point.a": "file_system_id = aws_efs_file_system.main.id",
      "aws_efs_mount_target.awaited": "file_system_id = aws_efs_file_system.TIE.id",
    },
  ],
  ['function_name = "main"', { "aws_cloudwatch_log_group.awaited": 'name = "/aws/lambda/TIE"' }],
  [
    `${OWN_BUCKET}\nlambda_function {\nlambda_function_arn = aws_lambda_function.main.arn\n}`,
    {
      "aws_lambda_permission.awaited":
        'function_name = aws_lambda_function.TIE.arn\nprincipal = "s3.amazonaws.com"\nsource_arn = aws_s3_bucket.main.arn',
    },
  ],
  [
    "queue {\nqueue_arn = aws_sqs_queue.main.arn\n}",
    { "aws_sqs_queue_policy.awaited": "queue_url = aws_sqs_queue.TIE.id" },
  ],
  ["topic {\ntopic_arn = aws_sns_topic.main.arn\n}", { "aws_sns_topic_policy.awaited": "arn = aws_sns_topic.TIE.arn" }],
  [
    `${OWN_BUCKET}\npolicy = jsonencode({ Statement = [{ Effect = "Allow", Principal = "*" }] })`,
    { "aws_s3_bucket_public_access_block.awaited": BUCKET },
  ],
  [OWN_BUCKET, { "aws_s3_bucket_ownership_controls.awaited": BUCKET }],
  [`${OWN_BUCKET}\nacl = "public-read"`, { "aws_s3_bucket_public_access_block.awaited": BUCKET }],
  [OWN_BUCKET, { "aws_s3_bucket_versioning.awaited": BUCKET }],
  ["rule {\ndestination {\nbucket = aws_s3_bucket.main.arn\n}\n}", { "aws_s3_bucket_versioning.awaited": BUCKET }],
  ["rest_api_id = aws_api_gateway_rest_api.main.id", { "aws_api_gateway_method.awaited": method("TIE") }],
  [method("main"), { "aws_api_gateway_integration.awaited": method("TIE") }],
  ['region = "main"', { "aws_config_configuration_recorder.awaited": 'region = "TIE"' }],
];

function exampleOf(at, tie, more = "") {
  const [body, others] = EXAMPLES[at];
  const tied = Object.entries(others).map(([address, text]) => [address, text.replace("TIE", tie)]);
  return resources({ [`${ORDERINGS[at].types[0]}.waiter`]: body + more, ...Object.fromEntries(tied) });
}

test("each row has an example", () => {
  expect(EXAMPLES).toHaveLength(ORDERINGS.length);
});

const warningsOn = (example) =>
  findingsOf(example).flatMap(({ severity, message }) => (severity === "info" ? [] : message));

describe.each(ORDERINGS.map(({ types: [waiter], why }, at) => ({ waiter, why, at })))(
  "$waiter: $why",
  ({ why, at }) => {
    test("fires, and the safe fix adds the entry with its reason", () => {
      expect(warningsOn(exampleOf(at, "main"))).toEqual([expect.stringContaining(why)]);
      for (const variant of Object.keys(VARIANTS)) {
        const { text, fix } = fixIn(variant, exampleOf(at, "main"), { code: "hidden-dependency" });
        expect(text).toMatch(/depends_on = \[[^\]]*\.awaited,?\s*\]/);
        expect(text).toContain(`# ${why}`);
        expect(fix.review).toBeUndefined();
      }
    });

    test("is silent where the two are not tied", () => expect(warningsOn(exampleOf(at, "other"))).toEqual([]));
  },
);

const NAT = { ...IN_VPC, "aws_nat_gateway.a": "subnet_id = aws_subnet.a.id" };
const OWN_GATEWAY = "vpc_id = aws_vpc.main.id";

test.each(
  Object.entries({
    "a longer path joins them": { "aws_subnet.a": "vpc_id = aws_internet_gateway.a.vpc_id" },
    "the entry would close a cycle": { "aws_internet_gateway.a": `${OWN_GATEWAY}\ntags = aws_nat_gateway.a.tags` },
    "the awaited has no instance": { "aws_internet_gateway.a": `count = 0\n${OWN_GATEWAY}` },
    "the row's condition fails": { "aws_nat_gateway.a": 'subnet_id = aws_subnet.a.id\nconnectivity_type = "private"' },
  }),
)("it is silent where %s", (_, changed) => {
  checkFindings(resources({ ...NAT, "aws_internet_gateway.a": OWN_GATEWAY, ...changed }));
});

test("across modules there is no fix, and the output that should carry the order is named", () => {
  const [{ message, fixes }] = findingsOf(`
module "network" { source = "./network" }
resource "aws_nat_gateway" "a" { subnet_id = module.network.subnet }
#- network/main.tf
${resources({ ...IN_VPC, "aws_internet_gateway.a": OWN_GATEWAY })}
output "subnet" { value = aws_subnet.a.id }`);
  expect(message).toContain("Add depends_on = [aws_internet_gateway.a] to the output subnet of module.network");
  expect(fixes).toEqual([]);
});

const CREATES_FIRST = "lifecycle {\ncreate_before_destroy = true\n}";

test.each([
  ["the waiter has it", { "aws_nat_gateway.a": `${NAT["aws_nat_gateway.a"]}\n${CREATES_FIRST}` }, true],
  ["the waiter inherits it", { "terraform_data.a": `input = aws_nat_gateway.a.id\n${CREATES_FIRST}` }, true],
  ["only the awaited has it", { "aws_internet_gateway.a": `${OWN_GATEWAY}\n${CREATES_FIRST}` }, false],
  [
    "both have it already",
    { "terraform_data.a": `input = [aws_nat_gateway.a.id, aws_internet_gateway.a.id]\n${CREATES_FIRST}` },
    false,
  ],
])("the entry needs review only if it spreads create_before_destroy: %s", (_, changed, spreads) => {
  const [{ fixes }] = findingsOf(resources({ ...NAT, "aws_internet_gateway.a": OWN_GATEWAY, ...changed }));
  expect(fixes[0].review).toEqual(spreads ? expect.stringContaining("inherits create_before_destroy") : undefined);
});

test("through two calls, the advice names the input that the awaited resource's module gives", () => {
  const [{ message }] = findingsOf({
    "main.tf": `${resources({ ...IN_VPC, "aws_internet_gateway.a": OWN_GATEWAY })}
module "outer" {
  source = "./outer"
  subnet = aws_subnet.a.id
}`,
    "outer/main.tf": 'variable "subnet" {}\nmodule "inner" {\n  source = "./inner"\n  id = var.subnet\n}\n',
    "outer/inner/main.tf": 'variable "id" {}\nresource "aws_nat_gateway" "a" {\n  subnet_id = var.id\n}\n',
  });
  expect(message).toContain("In the call module.outer, set subnet to");
});

test("the finding follows a gateway from one network to another", () => {
  const network = (name) =>
    resources({
      [`aws_subnet.${name}`]: `vpc_id = "vpc-${name}"`,
      [`aws_nat_gateway.${name}`]: `subnet_id = aws_subnet.${name}.id`,
    });
  const { workspace } = open({ "a.tf": network("a"), "b.tf": network("b"), "gateway.tf": "" });
  const markedWith = (vpc) => {
    workspace.setText(`${ROOT}/gateway.tf`, resources({ "aws_internet_gateway.g": `vpc_id = "vpc-${vpc}"` }));
    return workspace.findingsIn(ROOT).map(({ place }) => place.path.slice(ROOT.length + 1));
  };
  expect(["a", "b", "c", "a"].map(markedWith)).toEqual([["a.tf"], ["b.tf"], [], ["a.tf"]]);
});
