import { expect, test } from "vitest";
import { open, ROOT } from "../support/fixture";
import { block, predictionFor, resource } from "./predicted";

const QUEUE = resource("aws_sqs_queue.a");
const requiring = (entry) => block("terraform", block("required_providers", entry));
const aws = (version) => requiring(`aws = { version = "${version}" }`);
const locking = (version) =>
  `#- .terraform.lock.hcl\n${block('provider "registry.terraform.io/hashicorp/aws"', `version = "${version}"`)}`;

test.each([
  ["another major version in the constraint", 1, aws("~> «5¦6».0") + QUEUE],
  ["another in the lock file", 1, block('provider "aws"') + QUEUE + locking("«5.100.0¦6.46.0»")],
  ["a constraint that outgrows the lock file", 1, aws(">= «5¦6».0") + QUEUE + locking("5.100.0")],
  [
    "another of a provider with no schema",
    1,
    requiring('acme = { source = "acme/acme", version = "«1¦2».0.0" }') + resource("acme_app.a"),
  ],
  ["a smaller upgrade", 0, aws("~> 6.0") + QUEUE + locking("6.«1¦46».0")],
  ["a wider constraint over the same lock file", 0, aws("«~>¦>=» 5.0") + QUEUE + locking("5.100.0")],
  ["a first constraint", 0, `«¦${aws("~> 6.0")}»${QUEUE}`],
  ["a constraint that is half typed", 0, aws("~> «5.0¦»") + QUEUE],
  ["constraints that contradict each other", 0, aws("~> «5¦6».0") + aws("~> 5.0") + QUEUE],
  ["a provider that deployed nothing", 0, aws("~> «5¦6».0") + resource("terraform_data.a")],
])("%s gives %i notes", (_, count, fixture) => {
  expect(predictionFor(fixture).unseen).toHaveLength(count);
});

test("the note names both versions, at the requirement", () => {
  expect(predictionFor(aws("~> «5¦6».0") + QUEUE).unseen).toMatchObject([
    { message: expect.stringContaining("aws goes from ~> 5.0 to ~> 6.0."), place: { range: { start: { line: 2 } } } },
  ]);
});

test("a new environment gets none", () => {
  const version = (constraint, ...names) => ({
    "main.tf": aws(constraint) + block('variable "a"') + QUEUE,
    ...Object.fromEntries(names.map((name) => [`${name}.tfvars`, `a = "${name}"\n`])),
  });
  const { workspace } = open(version("~> 6.0", "dev", "prod", "staging"), { base: version("~> 5.0", "dev", "prod") });
  const counts = workspace.changes.in(ROOT).map(({ environment, unseen }) => [environment, unseen.length]);
  expect(Object.fromEntries(counts)).toEqual({ dev: 1, prod: 1, staging: 0 });
});
