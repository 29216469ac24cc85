import { describe, expect, test } from "vitest";
import { parseFile } from "../../src/syntax/parse";
import cases from "../data/syntax-cases.json";

const steps = (list) =>
  list
    .map((step) =>
      step.kind === "attribute"
        ? `.${step.name}`
        : step.kind === "index"
          ? `[${shape(step.key)}]`
          : `*<${steps(step.steps)}>`,
    )
    .join("");
const parts = (list) =>
  list
    .map((part) => {
      if (part.kind === "text") return JSON.stringify(part.value);
      if (part.kind === "interpolation") return shape(part.expression);
      if (part.kind === "for") return `for(${part.valueName.name}: ${parts(part.parts)})`;
      return `if(${shape(part.condition)}: ${parts(part.whenTrue)} | ${parts(part.whenFalse)})`;
    })
    .join(" ");

function shape(e) {
  const all = (list) => list.map(shape).join(", ");
  return {
    literal: () => JSON.stringify(e.value),
    name: () => e.name,
    template: () => `T<${parts(e.parts)}>`,
    access: () => shape(e.base) + steps(e.steps),
    call: () => `${e.name}(${all(e.arguments)}${e.expandsLast ? "..." : ""})`,
    tuple: () => `[${all(e.items)}]`,
    object: () => `{${e.items.map(({ key, value }) => `${shape(key)}=${shape(value)}`).join(", ")}}`,
    for: () => `for(${all([e.collection, e.key, e.value, e.condition].filter(Boolean))}${e.groups ? "..." : ""})`,
    unary: () => `(${e.operator}${shape(e.operand)})`,
    binary: () => `(${shape(e.left)} ${e.operator} ${shape(e.right)})`,
    conditional: () => `(${shape(e.condition)} ? ${shape(e.whenTrue)} : ${shape(e.whenFalse)})`,
    parenthesized: () => `P<${shape(e.inner)}>`,
  }[e.kind]();
}

test.each(cases)("$source is valid: $valid, as Terraform judges it", ({ source, valid }) => {
  expect(parseFile("/main.tf", source).problems.length === 0).toBe(valid);
});

test.each([
  ["a ? b : c ? d : e ? f : g", "(a ? b : (c ? d : (e ? f : g)))"],
  ["a ? b ? c : d : e", "(a ? (b ? c : d) : e)"],
  ["a.b == c.d[0].e", "(a.b == c.d[0].e)"],
  ["!a.b && -c[0] < 1 - 2 - 3", "((!a.b) && ((-c[0]) < ((1 - 2) - 3)))"],
  ["(a + b).c * 2", "(P<(a + b)>.c * 2)"],
  ["a.*.b[0]", "a*<.b>[0]"],
  ["a[*].b[*].c", "a*<.b*<.c>>"],
  ["a[ * ].b[c.d]", "a*<.b[c.d]>"],
  ["a.0.id", "a[0].id"],
  ["[1e3, 1.e3, a-1, a - 1]", "[1000, 1000, a-1, (a - 1)]"],
  ['"  a  "', '"  a  "'],
  ['"${a} ${b}"', 'T<a " " b>'],
  ['"$$${a}\\n"', '"$${a}\\n"'],
  ['"a ${~ b ~} c"', 'T<"a" b "c">'],
  ['"%{if a}b%{else}%{for x in c}${x}%{endfor}%{endif}!"', 'T<if(a: "b" | for(x: x)) "!">'],
  ["<<EOT\nEOT${a}\nEOT", 'T<"EOT" a "\\n">'],
  ["<<-끝\n    a\n\n  ${b} c\n  끝", 'T<"  a\\n\\n" b " c\\n">'],
  ["{\n a = b\n (c) = true\n null : 1\n}", '{"a"=b, P<c>=true, "null"=1}'],
  ["{\n for k, v in a :\n k => v... if v\n}", "for(a, k, v, v...)"],
  ["provider :: aws :: f(a, b...)", "provider::aws::f(a, b...)"],
])("%j has Terraform's shape", (text, expected) => {
  expect(shape(parseFile("/main.tf", `x = ${text}\n`).attributes[0].value)).toBe(expected);
});

const around = (line) => `resource "a" "first" {}

resource "a" "typed" {
  before = 1
  nested {
    inner = 1
  }
  ${line}
  after = a.first.id
  tags = {
    x = 1
  }
}

/*
resource "a" "commented" {}
*/
resource "a" "last" {
  input = <<END
resource "a" "quoted" {}
END
}
`;

describe("a half-typed line", () => {
  test.each([
    'foo = "abc',
    "foo = {",
    'foo = "${var."',
    "foo {",
    "foo = <<EOT",
    "foo = f(",
    "foo = [",
    'foo = "${',
    "foo = ",
    "foo = aws_vpc.",
    "foo",
    "foo = 1 2",
    "foo = [a b]",
    ")",
  ])("%s gives one error, on its line, and costs nothing else", (line) => {
    const file = parseFile("/main.tf", around(line));
    expect(file.problems.map(({ span }) => file.lines.positionAt(span.start).line)).toEqual([7]);
    expect(file.blocks.map(({ labels, broken }) => [labels[1].name, broken])).toEqual([
      ["first", false],
      ["typed", true],
      ["last", false],
    ]);
    expect(file.blocks[1].attributes.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["before", "after", "tags"]),
    );
  });
});

test("an edit rebuilds its own block only, and spans in the others follow the text", () => {
  const before = parseFile("/main.tf", around("foo = 1"));
  const after = parseFile("/main.tf", around("foo = [1, 2]"), { previous: before });
  expect(after.blocks.map((block, index) => block === before.blocks[index])).toEqual([true, false, true]);
  expect(after.offsetOf(after.blocks[2].source)).toBe(after.text.indexOf('resource "a" "last"'));
});

test.each([`x = ${"[".repeat(50_000)}\n`, `x = 1${" + 1".repeat(10_000)}\n`, `x = a${"[*]".repeat(10_000)}\n`])(
  "nesting past the limit is refused as a limit (%#)",
  (text) => {
    expect(parseFile("/main.tf", text).problems.map(({ isLimit }) => isLimit)).toEqual([true]);
  },
);

test("a reference in JSON has its true position, after escapes", () => {
  const text = '{"locals": {"a": "\\"\\u00e9 ${local.b[\\"k\\"]}"}}';
  const { expression } = parseFile("/main.tf.json", text).blocks[0].attributes[0].value.parts[1];
  expect(text.slice(expression.start, expression.end)).toBe('local.b[\\"k\\"]');
});

test.each([
  ["after", "locals { a = 1 }\n\n\nlocals { a = 1 }\n"],
  ["before", "locals {\n  a = 1\n}\n\n\nlocals { a = 1 }\n"],
])("a local that is copied to a block %s its own has a place of its own", (_, text) => {
  const previous = parseFile("/main.tf", "locals { a = 1 }\n", { isEdited: true });
  const file = parseFile("/main.tf", text, { previous, isEdited: true });
  const offsets = file.blocks.map(({ attributes: [{ source, start }] }) => file.offsetOf(source, start));
  expect(offsets).toEqual([text.indexOf("a = 1"), text.lastIndexOf("a = 1")]);
});
