/** The code that is measured: the given folder, ten copies of it, and a generated root of any size. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export function survey(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".tf") && !name.includes(".terraform/"))
    .map((name) => ({
      path: join(folder, name),
      lines: readFileSync(join(folder, name), "utf8").split("\n").length - 1,
    }));
  if (files.length === 0) throw new Error(`${folder} holds no .tf file.`);
  const linesIn = new Map();
  for (const { path, lines } of files) linesIn.set(dirname(path), (linesIn.get(dirname(path)) ?? 0) + lines);
  const [[root, rootLines]] = [...linesIn].sort((a, b) => b[1] - a[1]);
  const [{ path: file }] = files.filter(({ path }) => dirname(path) === root).sort((a, b) => b.lines - a.lines);
  return { root, rootLines, file, fileCount: files.length, lines: files.reduce((sum, { lines }) => sum + lines, 0) };
}

export function copyOf(folder, into) {
  cpSync(folder, into, { recursive: true, verbatimSymlinks: true, filter: (path) => basename(path) !== ".git" });
  return into;
}

export function tenCopies(folder, into) {
  for (let copy = 0; copy < 10; copy++) copyOf(folder, join(into, `copy${copy}`));
  return into;
}

/** Makes a folder a repository with one commit. */
export function commitAll(cwd) {
  const settings = ["user.name=bench", "user.email=bench@example.com", "gc.auto=0"].flatMap((each) => ["-c", each]);
  const git = (...args) => execFileSync("git", [...settings, ...args], { cwd, stdio: "pipe" });
  git("init", "--quiet", "--initial-branch=main");
  git("add", "--all");
  git("commit", "--quiet", "--message=Base");
}

const QUEUE_MODULE = `variable "name" {}
variable "group" {}
resource "aws_sqs_queue" "this" {
  name = var.name
  tags = { group = var.group }
}
output "arn" {
  value = aws_sqs_queue.this.arn
}
`;

/** Each service has five resources and reads an earlier one, so the graph is connected and grows deeper. */
function service(n) {
  const earlier = n > 0 ? `aws_security_group.s${Math.floor(n * 0.9)}.id` : '"sg-1"';
  return `locals {
  s${n} = { for zone in var.zones : zone => "s${n}-\${zone}" }
}
resource "aws_security_group" "s${n}" {
  vpc_id = aws_vpc.main.id
  ingress {
    from_port       = 443
    to_port         = 443
    protocol        = "tcp"
    security_groups = [${earlier}]
  }
}
resource "aws_iam_role" "s${n}" {
  assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [] })
}
resource "aws_iam_role_policy" "s${n}" {
  role   = aws_iam_role.s${n}.id
  policy = jsonencode({ Statement = [{ Action = "sqs:*", Resource = module.s${n}.arn }] })
}
resource "aws_lambda_function" "s${n}" {
  for_each      = local.s${n}
  function_name = each.value
  role          = aws_iam_role.s${n}.arn
  vpc_config {
    security_group_ids = [aws_security_group.s${n}.id]
  }
  depends_on = [aws_iam_role_policy.s${n}${n % 10 === 0 ? ", aws_vpc.main" : ""}]
}
module "s${n}" {
  source = "./queue"
  name   = "s${n}"
  group  = aws_security_group.s${n}.id
}
`;
}

export function generatedRoot(dir, resources) {
  mkdirSync(join(dir, "queue"), { recursive: true });
  writeFileSync(join(dir, "queue/main.tf"), QUEUE_MODULE);
  writeFileSync(join(dir, "main.tf"), 'variable "zones" {\n  default = ["a", "b"]\n}\nresource "aws_vpc" "main" {}\n');
  for (let first = 0; first < resources / 5; first += 20)
    writeFileSync(join(dir, `services-${first}.tf`), Array.from({ length: 20 }, (_, n) => service(first + n)).join(""));
  return dir;
}

/** Each environment has zones of its own, which every service reads, so that they share little. */
export function withEnvironments(root, count) {
  for (let n = 0; n < count; n++) writeFileSync(join(root, `region${n}.tfvars`), `zones = ["a${n}", "b${n}"]\n`);
  return root;
}
