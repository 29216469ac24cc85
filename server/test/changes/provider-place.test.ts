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
