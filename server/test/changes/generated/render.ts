/** Writes a model as files. */
import { addressOf, repeaterOf, TYPES } from "./model";

const quoted = JSON.stringify;
const blockText = (head, lines) => `${head} {\n${lines.flatMap((line) => (line ? `  ${line}\n` : [])).join("")}}\n`;
const typeOf = ({ sort }) => `type = ${sort === "list" ? "list(string)" : "string"}`;
const variantOf = ({ variant }, choices, shift = 1) => choices[Math.floor(variant / shift) % choices.length];

const PROVIDERS = `terraform {
  required_providers {
    null   = { source = "hashicorp/null" }
    random = { source = "hashicorp/random" }
  }
}
`;

/** `hidden` holds the values of the variables that only Terraform is given. */
export function render({ modules, root, hasProviders }) {
  const files = hasProviders ? { "versions.tf": PROVIDERS } : {};
  const stored = (module, store) => module.blocks.filter((block) => block.store === store);
  for (const module of modules) {
    const blocks = module.blocks.map((block) => BLOCKS[block.kind](block, module));
    files[`${module.dir}main.tf`] = [...blocks, ...module.statements].join("\n");
    const yaml = stored(module, "yaml").map(({ name, value }) => `${name}: ${quoted(value)}\n`);
    if (yaml.length > 0) files[`${module.dir}settings.yaml`] = yaml.join("");
  }
  const assignments = stored(root, "tfvars").map(({ name, value }) => `${name} = ${quoted(value)}\n`);
  if (assignments.length > 0) files["terraform.tfvars"] = assignments.join("");
  return { files, hidden: Object.fromEntries(stored(root, "hidden").map(({ name, value }) => [name, value])) };
}

const BLOCKS = {
  input: (block) => blockText(`variable "${block.name}"`, [typeOf(block)]),
  local: (block) => blockText("locals", [`${block.name} = ${textOf(block.args.value, block)}`]),
  output: (block) => blockText(`output "${block.name}"`, [`value = ${textOf(block.args.value, block)}`]),

  setting(block) {
    const { name, store, value, isSensitive } = block;
    if (isLocal(block)) {
      const text = store === "yaml" ? `yamldecode(file("\${path.module}/settings.yaml")).${name}` : quoted(value);
      return blockText("locals", [`${name} = ${isSensitive ? `sensitive(${text})` : text}`]);
    }
    const fallback = store === "default" && `default = ${quoted(value)}`;
    return blockText(`variable "${name}"`, [typeOf(block), fallback, isSensitive && "sensitive = true"]);
  },

  data: (block) =>
    blockText(`data "null_data_source" "${block.name}"`, [
      `inputs = { one = ${textOf(block.args.one, block)} }`,
      ...metaArguments(block),
    ]),

  call: (block, { isRoot }) =>
    blockText(`module "${block.name}"`, [
      `source = "${isRoot ? "./" : "../../"}${block.module.dir.slice(0, -1)}"`,
      ...metaArguments(block),
      ...Object.entries(block.args).map(([name, value]) => `${name} = ${textOf(value, block)}`),
    ]),

  resource(block) {
    const { type, name, args, ignores, trigger, createsFirst } = block;
    const { replacing, updating, required } = TYPES[type];
    const ignored = {
      all: "all",
      replacing: `[${replacing}]`,
      key: `[${replacing}["one"]]`,
      updating: updating && `[${updating}]`,
    }[ignores];
    const lifecycle = [
      ignored && `ignore_changes = ${ignored}`,
      trigger && `replace_triggered_by = [${triggerText(trigger, block)}]`,
      createsFirst && "create_before_destroy = true",
    ].filter(Boolean);
    return blockText(`resource "${type}" "${name}"`, [
      ...metaArguments(block),
      required,
      `${replacing} = { one = ${textOf(args.one, block)}, two = ${textOf(args.two, block)} }`,
      updating && `${updating} = ${textOf(args.input, block)}`,
      ...(lifecycle.length > 0 ? blockText("lifecycle", lifecycle).split("\n") : []),
    ]);
  },
};

function isLocal({ kind, store }) {
  return kind === "local" || store === "local" || store === "yaml";
}

function metaArguments({ repeat, dependsOn }) {
  const list = repeat && textOf({ target: repeat.target });
  const repetition = {
    number: `count = ${repeat?.number}`,
    switch: `count = contains(${list}, "${repeat?.word}") ? 1 : 0`,
    length: `count = length(${list})`,
    set: `for_each = toset(${list})`,
    map: `for_each = { for at, word in ${list} : word => "\${word}\${at}" }`,
  }[repeat?.form];
  return [repetition, dependsOn && `depends_on = [${addressOf(dependsOn.target)}]`];
}

/** An instance may be named only where it is sure to be there, which it is under the same repetition. */
function triggerText(reference, owner) {
  const { target } = reference;
  const isAlike = target.repeat && metaArguments(target)[0] === metaArguments(owner)[0];
  if (target.repeat && !isAlike) return addressOf(target);
  const key = isAlike ? { count: "[count.index]", for_each: "[each.key]" }[repeaterOf(target)] : "";
  const attributes = ["", "", ".id", `.${TYPES[target.type].replacing}`];
  return (
    addressOf(target) +
    key +
    variantOf(reference, target.type === "terraform_data" ? [...attributes, ".output"] : attributes)
  );
}

function textOf(expression, owner) {
  const { literal, raw, isOwnKey, target, form, parts, word } = expression;
  if (raw) return raw;
  if (literal !== undefined) return quoted(literal);
  if (isOwnKey) return ownKeyText(owner);
  if (target) return referenceText(expression);
  const [a, b, condition] = parts.map((part) => textOf(part, owner));
  return {
    template: `"\${${a}}-\${${b}}"`,
    format: `format("%s-%s", ${a}, ${b})`,
    join: `join("-", [${a}, ${b}])`,
    upper: `upper(${a})`,
    md5: `md5(${a})`,
    json: `jsonencode({ a = ${a}, b = ${b} })`,
    if: `(${condition} == "${word}" ? ${a} : ${b})`,
    lookup: `lookup({ ${word} = ${a} }, ${condition}, ${b})`,
  }[form];
}

function ownKeyText({ repeat }) {
  if (!repeat) return '"single"';
  if (repeat.form === "length") return `${textOf({ target: repeat.target })}[count.index]`;
  return { set: "each.key", map: "each.value" }[repeat.form] ?? '"n${count.index}"';
}

function referenceText(reference) {
  const { target, word } = reference;
  const address = addressOf(target);
  if (!address) return `${isLocal(target) ? "local" : "var"}.${target.name}`;
  if (target.kind === "data") return `${address}.${variantOf(reference, ["inputs", "outputs"])}["one"]`;
  const outputs = target.module?.blocks.filter(({ kind }) => kind === "output").map(({ name }) => name);
  const attribute = variantOf(reference, outputs ?? TYPES[target.type].attributes);
  if (!target.repeat) return `${address}.${attribute}`;
  const isCounted = repeaterOf(target) === "count";
  const ways = [
    `join(",", ${isCounted ? address : `values(${address})`}[*].${attribute})`,
    `join(",", [for each_one in ${address} : each_one.${attribute}])`,
    `try(${address}[${isCounted ? 0 : quoted(word)}].${attribute}, "none")`,
  ];
  return variantOf(reference, ways, 12);
}
