import { expect, test } from "vitest";
import { block, predictionFor, resource } from "./predicted";

const TOPICS = resource("google_pubsub_topic.a") + resource("google_pubsub_topic.b");
const google = (...lines) => block('provider "google"', ...lines);
const aws = (version, type = "aws_sqs_queue") =>
  block("terraform", block("required_providers", `aws = { version = "${version}" }`)) +
  block('provider "aws"', 'region = "«eu-west-1¦eu-west-2»"') +
  resource(`${type}.a`);
const TWO = google('project = "a"') + google('alias = "b"', 'project = "b"') + google('alias = "c"', 'project = "a"');

test.each([
  ["another project", 1, google('project = "«a¦b»"') + TOPICS],
  ["another project in a local", 1, google("project = local.p") + block("locals", 'p = "«a¦b»"') + TOPICS],
  ["the same project in a local", 0, google('project = «"a"¦local.p»') + block("locals", 'p = "a"') + TOPICS],
  ["another argument", 0, google('project = "a"', "user_project_override = «true¦false»") + TOPICS],
  [
    "a resource with its own project",
    0,
    google('project = "«a¦b»"') + resource("google_pubsub_topic.a", 'project = "c"'),
  ],
  [
    "a resource whose own project is null",
    1,
    google('project = "«a¦b»"') + resource("google_pubsub_topic.a", "project = null"),
  ],
  ["a resource that lies in no project", 0, google('project = "«a¦b»"') + resource("google_folder.a")],
  ["a name that is still being typed", 0, google('project = «"a"¦var.pro»') + TOPICS],
  [
    "another subscription",
    1,
    block('provider "azurerm"', 'subscription_id = "«a¦b»"') + resource("azurerm_resource_group.a"),
  ],
  ["only new resources", 0, `${google('project = "«a¦b»"')}«¦${TOPICS}»`],
  ["a configuration for another project", 1, TWO + resource("google_pubsub_topic.a", "«¦provider = google.b»")],
  ["a configuration for the same project", 0, TWO + resource("google_pubsub_topic.a", "«¦provider = google.c»")],
  ["another region in AWS 5", 1, aws("~> 5.0")],
  ["another region for a global resource", 0, aws("~> 5.0", "aws_iam_user")],
  ["another region in AWS 6, where the state keeps it", 0, aws("~> 6.0")],
])("%s gives %i notes", (_, count, fixture) => {
  expect(predictionFor(fixture).unseen).toHaveLength(count);
});

const role = (arn, ...lines) => block('provider "aws"', ...lines, block("assume_role", `role_arn = "${arn}"`));
const arn = (account, name = "deploy") => `arn:aws:iam::${account}:role/${name}`;
const [ONE, OTHER] = ["111111111111", "222222222222"];
const QUEUE = resource("aws_sqs_queue.a");
const SWITCHED = resource("aws_sqs_queue.a", "«¦provider = aws.b»");
const HIDDEN = block('variable "account"');

test.each([
  ["a role in another account", 1, role(arn(`«${ONE}¦${OTHER}»`)) + QUEUE],
  ["another role in the same account", 0, role(arn(ONE, "«a¦b»")) + QUEUE],
  ["another role in an account out of sight", 0, HIDDEN + role(arn("${var.account}", "«a¦b»")) + QUEUE],
  ["an account that is half typed", 0, role(arn(`«${ONE}¦2222»`)) + QUEUE],
  ["another profile", 1, block('provider "aws"', 'profile = "«dev¦prod»"') + QUEUE],
  ["a profile that is taken out", 0, block('provider "aws"', '«profile = "dev"¦»') + QUEUE],
  ["a switch to another account", 1, role(arn(ONE)) + role(arn(OTHER), 'alias = "b"') + SWITCHED],
  ["a switch within the account", 0, role(arn(ONE)) + role(arn(ONE, "admin"), 'alias = "b"') + SWITCHED],
  [
    "a switch to an account out of sight",
    1,
    HIDDEN + block('provider "aws"') + role(arn("${var.account}"), 'alias = "b"') + SWITCHED,
  ],
  [
    "a switch between two with one role out of sight",
    0,
    HIDDEN + role(arn("${var.account}")) + role(arn("${var.account}"), 'alias = "b"') + SWITCHED,
  ],
  [
    "another cluster",
    1,
    block('provider "kubernetes"', 'config_context = "«a¦b»"') + resource("kubernetes_namespace_v1.a"),
  ],
  [
    "another cluster in an object",
    1,
    block('provider "helm"', 'kubernetes = { config_context = "«a¦b»" }') + resource("helm_release.a"),
  ],
])("%s gives %i notes", (_, count, fixture) => {
  const note = { message: expect.stringMatching(/another account or server/) };
  expect(predictionFor(fixture).unseen).toMatchObject(Array(count).fill(note));
});

test("the note names the provider, its argument and a resource", () => {
  const { changes, unseen } = predictionFor(google('project = "«a¦b»"') + TOPICS);
  expect(changes).toEqual([]);
  expect(unseen).toMatchObject([
    {
      message: expect.stringMatching(/^provider\.google .* another project .* google_pubsub_topic\.a\./),
      place: { range: { start: { line: 1 } } },
    },
  ]);
});
