import { readFileSync } from "node:fs";

/** Calls whose results are known, or which fail. Several stand on a line, with ` ; ` between them. */
export const CALLS = readFileSync(new URL("calls.txt", import.meta.url), "utf8")
  .trim()
  .split(/ ; |\r?\n/);

export const UNSEEN_CALLS = [
  ...["filebase64", "filebase64sha256", "filebase64sha512", "filemd5", "filesha1", "filesha256", "filesha512"].map(
    (name) => `${name}("data/users.csv")`,
  ),
  ...['base64gzip("a")', 'rsadecrypt("a", "b")', "plantimestamp()", 'pathexpand("~/a")', 'file("absent")'],
  ...['fileexists("absent")', 'provider::aws::arn_parse("a")', "newer_function(1)", "pow(2, 80)", 'format("%e", 1)'],
  ...[
    'regex("(", "a")',
    'fileset(".", "{data,data/deep}/*")',
    'fileset("data", "{a,{b,c}}")',
    'fileset("data", "[a-]")',
  ],
  ...['fileset("data", "users.csv{,.bak}")', 'fileset("dat?", "*")', 'fileset("data", "**/**/**/*")'],
];

export const FILES = {
  "template.tf": 'locals {\n  template = "Hello $${name}"\n}\n',
  "data/teams.yaml": "base: &base\n  size: 2\nweb:\n  <<: *base\n  ports: [80, 443]\n",
  "data/users.csv": 'name,role\r\nana,"a, b"\r\nbo,\r\n',
  "data/deep/a.yaml": "a: 1\n",
  "data/.hidden.yaml": "a: 1\n",
  "data/hosts.tftpl": "%{ for host in hosts ~}\n${upper(host)}:${port}\n%{ endfor ~}\n",
};
