/** The TextMate grammar, run by the engine that VS Code uses. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const require = createRequire(import.meta.url);
await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => require("../../syntaxes/tfstrata.tmLanguage.json"),
}).loadGrammar("source.tfstrata");

function tokenize(text) {
  let state = textmate.INITIAL;
  const tokens = text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens.map(({ startIndex, endIndex, scopes }) => ({
      text: line.slice(startIndex, endIndex),
      scope: scopes.at(-1).replace(".tfstrata", ""),
    }));
  });
  return { tokens, closed: state.depth === 1 };
}

test.each([
  ['resource "aws_vpc" "main" {}', "resource", "entity.name.type"],
  ['resource "aws_vpc" "main" {}', '"main"', "variable.other.enummember"],
  ["a {\n  lifecycle {\n  }\n}", "lifecycle", "entity.name.type"],
  ['variable "v" { type = string }', "string", "support.type.primitive"],
  ["이름-1 = 1", "이름-1", "variable.other.property"],
  ["a = b == c", "b", "variable.other.readwrite"],
  ["a = 1.5e3", "1.5e3", "constant.numeric"],
  ["a = ec2-1.id", "ec2-1", "variable.other.readwrite"],
  ["a = null", "null", "constant.language"],
  ["a = null_resource.x", "null_resource", "variable.other.readwrite"],
  ["a = b.true", "true", "variable.other.member"],
  ["a = var.x", "var", "variable.language"],
  ["a = provider::aws::arn_parse(b)", "provider::aws::arn_parse", "support.function"],
  ["a = f(b...)", "...", "keyword.operator.expansion"],
  ["a = { for k, v in m : k => v if v }", "=>", "keyword.operator"],
  ["a = [\n  for x in {\n  } : x\n]", "in", "keyword.control"],
  ['a = "x # y // z"', "x # y // z", "string.quoted.double"],
  ['a = "x\\"y"', '\\"', "constant.character.escape"],
  ['a = "$${b}"', "b}", "string.quoted.double"],
  ['a = "${f("}", { b = 1 })} tail"', " tail", "string.quoted.double"],
  ['a = "%{~ if b ~}x%{ endif }"', "endif", "keyword.control"],
  ['a = <<-EOT\n  " { # EOT\n  EOT\nb = 1', '  " { # EOT', "string.unquoted.heredoc"],
  ["a = <<EOT\n${upper(b)}\nEOT", "upper", "support.function"],
  ['/* "\n{ */ a = 1', "a", "variable.other.property"],
  ['a = 1 // " {', ' " {', "comment.line"],
  ['a = "half typed\nb = 1', "b", "variable.other.property"],
])("in %j, %j is %s", (source, text, scope) => {
  const { tokens, closed } = tokenize(source);
  expect(tokens).toContainEqual({ text, scope });
  expect(closed).toBe(true);
});
