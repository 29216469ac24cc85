/** Files that somebody has yet to decrypt, create or fill in. */
import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check } from "../../src/analysis/check";
import { asText } from "../../src/analysis/disk";
import { Workspace } from "../../src/analysis/workspace";
import { realDisk } from "../../src/host/real-disk";
import { block, brief } from "../rules/blocks";
import { findingsOf, open, ROOT } from "../support/fixture";
import { scratchFolder } from "../support/scratch";

const SIZE = 'variable "size" {\n  type = number\n}\n';

describe("an encrypted variable file", () => {
  const MAC = '"sops": { "mac": "ENC[AES256_GCM,data:bQ==,type:str]" }';

  test.each([
    ["terrahelp", "tfvars", "@terrahelp-encrypted(AAAA)\n"],
    ["terrahelp", "tfvars", 'size = "@terrahelp-encrypted(AAAA)"\n'],
    ["ansible-vault", "tfvars", "$ANSIBLE_VAULT;1.1;AES256\n3132\n"],
    ["sops", "tfvars", `{ "data": "ENC[AES256_GCM,data:AA==,type:str]", ${MAC} }`],
    ["sops", "tfvars.json", `{ "size": "ENC[AES256_GCM,data:AA==,type:float]", ${MAC} }`],
  ])("names %s, and gives no value: %s %j", (tool, ending, text) => {
    const name = `terraform.${ending}`;
    const { workspace, findings } = open({ "main.tf": SIZE, [name]: text, [`vars/dev.${ending}`]: text });
    const expected = [`${name}:1 info not-checked`, `vars/dev.${ending}:1 info not-checked`];
    expect(brief(findings())).toEqual(expected);
    expect(findings()[0].message).toContain(`Decrypt it with ${tool}.`);
    workspace.setText(`${ROOT}/${name}`, text);
    expect(brief(findings())).toEqual(expected);
    workspace.setText(`${ROOT}/${name}`, ending === "tfvars" ? "size = 1\n" : '{ "size": 1 }');
    expect(brief(findings())).toEqual(expected.slice(1));
  });

  test("is not told from a comment", () => {
    const text = '# Write "@terrahelp-encrypted(…)" for a secret.\nsize = 1\n';
    expect(findingsOf({ "main.tf": SIZE, "terraform.tfvars": text })).toEqual([]);
  });
});

describe("links to a variable file that does not exist", () => {
  function found(files) {
    const dir = scratchFolder({ ".git/HEAD": "", "a/main.tf": SIZE, "b/main.tf": SIZE, ...files });
    for (const root of ["a", "b"]) symlinkSync("../common.auto.tfvars", `${dir}/${root}/common.auto.tfvars`);
    const workspace = new Workspace({ disk: realDisk, folders: [dir], options: {}, canChange: false });
    return check(workspace, { folders: [dir], files: [] }).findings;
  }

  test.each([
    ["common.auto.example.tfvars", "", "from ../common.auto.example.tfvars."],
    ["common.auto.tfvars.sample", "", "from ../common.auto.tfvars.sample."],
    [".gitignore", "*.tfvars\n", "Git ignores"],
  ])("are one info with %s", (name, text, words) => {
    const findings = found({ [name]: text });
    expect(findings).toMatchObject([{ code: "not-checked", severity: "info" }]);
    expect(findings[0].message).toContain(words);
    expect(findings[0].message).toContain("1 more link");
  });

  test("are each a warning where nothing suggests a set-up step", () => {
    const findings = found({ "other.example.tfvars": "", ".gitignore": "*.tfstate\n" });
    expect(findings.map(({ code }) => code)).toEqual(["unreadable-file", "unreadable-file"]);
  });

  test("are no finding once it is there", () => {
    expect(found({ "common.auto.tfvars": "size = 1\n", ".gitignore": "*.tfvars\n" })).toEqual([]);
  });
});

test.each([
  ["<REPLACE_ME>", "info"],
  ["CHANGE_ME", "info"],
  ["__SIZE__", "info"],
  ["replacement", "error"],
  ["", "error"],
])("a value of %j that is refused is an %s", (value, severity) => {
  const validated = `variable "key" {\n  validation {\n    condition = var.key == "k"\n    error_message = "No."\n  }\n}\n`;
  const files = {
    "main.tf": `${SIZE}module "m" {\n  source = "./m"\n  key = local.key\n}\nlocals {\n  key = "${value}"\n}\n`,
    "m/main.tf": validated,
    "terraform.tfvars": `size = "${value}"\n`,
  };
  expect(brief(findingsOf(files))).toEqual(
    ["main.tf:6", "terraform.tfvars:1"].map((at) => `${at} ${severity} variable-value`),
  );
});

test.each([
  ["{{cookiecutter.name}}", 0],
  ["{% if db %}db{% endif %}", 0],
  ["{app}", 1],
])("a folder %s has %i findings", (name, count) => {
  expect(findingsOf({ "main.tf": SIZE, [`${name}/infra/main.tf`]: 'output "a" {\n  value = var.b\n}\n' })).toHaveLength(
    count,
  );
});

test("a mistake in a variable file that is only there to be filled in is an info", () => {
  const findings = findingsOf({ "main.tf": block("locals"), "a.tfvars": "a = 1 2", "template.tfvars": "a = 1 2" });
  expect(findings.map(({ severity }) => severity)).toEqual(["warning", "info"]);
});

test("a file that git-crypt has encrypted is told apart from other binary files", () => {
  expect(["\0GITCRYPT\0x", "a\0"].map((text) => asText(text).cause)).toEqual(["encrypted", "not-utf8"]);
});
