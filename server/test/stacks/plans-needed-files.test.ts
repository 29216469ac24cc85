import { tmpdir } from "node:os";
import { describe, expect, test } from "vitest";
import { realDisk } from "../../src/host/real-disk";
import { open, ROOT } from "../support/fixture";
import { scratchFolder, writeFiles } from "../support/scratch";
import { backend, block, holds, listed, namesIn, output, reads, zips } from "./listed-plans";

describe("a file", () => {
  test.each([
    ["in a folder that a provider packs", zips('"${path.module}/src"'), "app/src/a.py", "app"],
    ["above the root", zips('"../src"'), "src/a.py", "app"],
    ["in a folder around the root", `locals { top = "\${path.module}/.." }\n${zips("local.top")}`, "a.py", "app"],
    ["of a module out of sight", block('module "f"', 'source = "a/b/aws"', 'path = "fn"'), "app/fn/a.py", "app"],
    ["that is no text", holds('filemd5("f.zip")'), "app/f.zip", "app"],
    ["that a pattern finds", holds('[for f in fileset(path.module, "**/*.png") : filemd5(f)]'), "app/a.png", "app"],
    ["at a path out of sight", holds('file("../config/${terraform.workspace}.yaml")'), "config/dev.yaml", "app"],
    ["that pins the version", holds(1), "app/.terraform-version", "app"],
    ["that a script builds", block('data "external" "e"', 'program = ["fn/bin/a.sh"]'), "app/fn/src/a.rs", "app"],
    ["beside the root's scripts", block('data "external" "e"', 'program = ["bin/a.sh"]'), "app/src/a.rs", ""],
    ["of notes beside those at an open path", holds('file("../data/${terraform.workspace}")'), "data/README.md", ""],
    ["that nothing names", zips('"${path.module}/src"'), "app/README.md", ""],
    ["in a checkout below a folder that a string names", holds(JSON.stringify(tmpdir())), "app/README.md", ""],
    ["that a pattern passes over", holds('fileset(path.module, "*.png")'), "app/README.md", ""],
    ["beside one that is named", `locals { top = ".." }\n${holds('file("${local.top}/a.txt")')}`, "b.txt", ""],
    ["of notes in a folder that is packed", zips('"src"'), "app/src/README.md", ""],
    ["of notes in the root that is packed", zips("path.module"), "app/guide.md", ""],
    ["of Markdown that is packed", zips('"site"'), "app/site/index.md", "app"],
    ["in a folder named like a key", holds('{ a = 1 }["docs"]'), "app/docs/a.txt", ""],
    ["in a folder named like a text that is compared", holds('terraform.workspace == "qa"'), "app/qa/a.txt", ""],
    ["named like the end of an ARN", holds(1) + output('"${terraform_data.x.id}/logs"'), "app/logs/a.txt", ""],
    ["that a provisioner runs", holds(`1\n${block('provisioner "local-exec"', 'command = "./a.sh"')}`), "app/a.sh", ""],
    ["in the folder that a separator spells", holds('split(".", "a.b")'), "app/README.md", ""],
  ])("%s", (_, text, path, expected) => {
    const content = (version) => (/\.(?:zip|png)$/.test(path) ? `\0${version}` : version);
    expect(listed({ "app/main.tf": text, [path]: content("1") }, { [path]: content("2") })).toBe(expected);
  });

  const inEnvironments = (text) => ({
    "app/main.tf": `variable "env" {}\n${text}`,
    "app/dev.tfvars": 'env = "dev"',
    "app/prod.tfvars": 'env = "prod"',
  });

  test.each([
    ["by a template", zips('"src/${var.env}"'), { "app/src/prod/a.py": "" }],
    ["by a variable file", zips("var.env"), { "app/prod/a.py": "" }],
    ["if it does not parse", holds("var.env"), { "app/prod.tfvars": "env = [" }],
  ])("reaches only its environment %s", (_, text, edits) => {
    expect(listed(inEnvironments(text), edits)).toBe("app:prod");
  });

  test("is compared with a folder too", () => {
    const files = { "app/main.tf": zips('"src"'), "app/src/a.py": "1", "other/main.tf": zips('"src"') };
    expect(namesIn(open({ ...files, "app/src/a.py": "2" }, { base: files }).workspace, ROOT)).toBe("app");
  });
});

describe("a file around the stacks", () => {
  const partial = { "app/main.tf": block("terraform", 'backend "s3" {}') };

  test.each([
    ["init/a.tfbackend", 'bucket = "b"', "app"],
    ["Dockerfile.backend", "FROM a", ""],
    ["backend/nginx.conf", "listen 80;", ""],
  ])("such as %s may complete a backend", (path, text, expected) => {
    expect(listed(partial, { [path]: text })).toBe(expected);
  });

  test("does not complete a backend if it goes with another stack", () => {
    const files = { ...partial, "old/main.tf": holds(1), "old/a.tfbackend": 'bucket = "b"' };
    expect(listed(files, { "old/main.tf": undefined, "old/a.tfbackend": undefined })).toBe("");
  });

  test("pins the version of those that pin none, and changes no output", () => {
    const files = {
      "net/main.tf": backend("net") + output(1),
      "app/main.tf": reads("net"),
      "app/.terraform-version": "1.9.0",
      ".terraform-version": "1.9.0",
    };
    expect(listed(files, { ".terraform-version": "1.9.1" })).toBe("net other");
  });

  test("is not read outside the repository", () => {
    const outside = scratchFolder();
    writeFiles(outside, { "a.txt": "" });
    const paths: string[] = [];
    const disk = { ...realDisk, read: (path) => paths.push(path) && realDisk.read(path) };
    const unit = (n) => ({ "app/terragrunt.hcl": `inputs = { a = file("${outside}/a.txt"), n = ${n} }` });
    expect(listed({ ...unit(1), "app/main.tf": 'variable "a" {}\nvariable "n" {}' }, unit(2), disk)).toBe("app");
    expect(paths.filter((path) => path.startsWith(outside))).toEqual([]);
  });
});

test("a file that comes or goes counts only where it fits the pattern of a fileset", () => {
  const files = {
    "app/main.tf": holds('fileset(path.module, "files/*.json")'),
    "app/files/a.json": "",
    "app/files/a.txt": "",
  };
  expect(listed(files, { "app/files/b.txt": "", "app/files/a.txt": undefined })).toBe("");
  expect(listed(files, { "app/files/b.json": "" })).toBe("app");
  expect(listed(files, { "app/files/a.json": undefined })).toBe("app");
});

test.each(['"../files/*.json"', "var.pattern", 'format("../%s/*.json", "files")'])(
  "a fileset climbs out of its folder by the pattern %s",
  (pattern) => {
    const hashes = holds(`[for f in fileset(path.module, ${pattern}) : filemd5(f)]`);
    const files = {
      "app/main.tf": `variable "pattern" { default = "../files/*.json" }\n${hashes}`,
      "files/a.json": "",
    };
    for (const edits of [{ "files/b.json": "" }, { "files/a.json": "1" }, { "files/a.json": undefined }])
      expect(listed(files, edits)).toBe("app");
    expect(listed(files, { "files/b.txt": "", "more/b.json": "" })).toBe("");
  },
);

test("any file counts for a fileset whose pattern a variable may change", () => {
  const main = `variable "type" { default = "yaml" }\n${holds('fileset("files", "*.${var.type}")')}`;
  const files = { "app/main.tf": main, "app/files/a.json": "", "app/prod.tfvars": 'type = "json"' };
  expect(listed(files, { "app/files/b.json": "" })).toBe("app");
});

test.each(["app/terraform.tfvars", "app/secrets.tfvars"])("a change to the encrypted %s lists its stack", (path) => {
  const [locked, changed] = ["\0GITCRYPT\0a", "\0GITCRYPT\0b"];
  const files = { "app/main.tf": `variable "a" {}\n${holds("var.a")}`, [path]: locked };
  expect(listed(files, { [path]: changed })).toBe("app");
  expect(listed(files, { "app/README.md": "" })).toBe("");
});
