/** Random roots that Terraform can deploy in a second or two: `count`, `for_each`, nested modules and typed variables. */
import { posix } from "node:path";

const NAMES = ["main", "this", "web", "db", "cache", "queue", "logs", "edge"];
const WORDS = ["red", "green", "blue", "amber"];

/** What a module's expressions can read, by sort. All but `late` is known at plan time. */
const newScope = () => ({ text: [], late: [], list: [], map: [], flag: [], repeated: [], waitable: [], single: [] });

export class Generator {
  /** From a folder to its blocks. */
  modules = new Map();

  constructor(random) {
    this.random = random;
  }

  chance = (share) => this.random() < share;
  between = (low, high) => low + Math.floor(this.random() * (high - low + 1));
  pick = (items) => items[this.between(0, items.length - 1)];
  word = () => JSON.stringify(this.pick(WORDS));
  words = () => WORDS.slice(this.between(0, 1), this.between(2, 3)).map((word) => JSON.stringify(word));

  text(scope, isEarly = false) {
    const read = () => this.pick([this.word(), ...scope.text, ...(isEarly ? [] : [...scope.late, ...scope.late])]);
    return this.pick([
      read,
      read,
      read,
      () => `"\${${read()}}-${this.pick(WORDS)}"`,
      () => `upper(${read()})`,
      () => `(${this.flag(scope)} ? ${read()} : ${read()})`,
      () => `join("-", ${this.list(scope)})`,
      () => `join("", [for item in ${this.list(scope)} : "\${item}\${${read()}}"])`,
    ])();
  }

  flag = (scope) => this.pick([...scope.flag, ...scope.flag, `length(${this.list(scope)}) > 1`]);
  list = (scope) => this.pick([...scope.list, ...scope.list, `[${this.words().join(", ")}]`]);
  map = (scope) => this.pick([...scope.map, ...scope.map, `{ a = ${this.word()}, b = ${this.word()} }`]);

  /** `each` is what the block itself may read, and `instances` how others reach one member of it. */
  repetition(scope, share) {
    if (!this.chance(share)) return { lines: [], each: [], instances: (of, member) => [`${of}.${member}`] };
    const byKey = (of, member) => `join(",", [for key, one in ${of} : "\${key}\${one.${member}}"])`;
    const counted = (line, more) => ({
      lines: [`count = ${line}`],
      each: ["tostring(count.index)"],
      instances: (of, member) => [`join(",", ${of}[*].${member})`, ...more(of, member)],
    });
    const keyed = (line, each, more = (_of, _member) => []) => ({
      lines: [`for_each = ${line}`],
      each,
      isKeyed: true,
      instances: (of, member) => [byKey(of, member), ...more(of, member)],
    });
    const [flag, other] = [this.flag(scope), this.pick(scope.repeated)];
    return this.pick([
      counted("2", (of, member) => [`${of}[1].${member}`]),
      counted(`${flag} ? 1 : 0`, (of, member) => [
        `(${flag} ? ${of}[0].${member} : "off")`,
        `try(${of}[0].${member}, "off")`,
      ]),
      counted(`length(${this.list(scope)})`, () => []),
      keyed(`toset(${this.list(scope)})`, ["each.key", "each.value"]),
      keyed(`{ a = ${this.word()}, b = ${this.text(scope, true)} }`, ["each.value"], (of, member) => [
        `${of}["a"].${member}`,
      ]),
      other ? keyed(other, ["each.value.id", `${other}[each.key].id`]) : keyed(this.map(scope), ["each.key"]),
    ]);
  }

  variable(scope, name, isRoot) {
    const read = `var.${name}`;
    const words = () => `[${this.words().join(", ")}]`;
    const kinds = [
      { type: "string", sort: "text", fixed: this.word, given: (outer) => this.text(outer, true) },
      { type: "string", sort: "late", fixed: this.word, given: (outer) => this.text(outer) },
      { type: "string", sort: "late", fixed: this.word, given: (outer) => this.text(outer) },
      { type: "string", sort: "text", fixed: () => "80", given: (outer) => `length(${this.list(outer)})` },
      {
        type: "string",
        sort: "late",
        fixed: this.word,
        given: (outer) => this.text(outer),
        more: ["sensitive = true"],
      },
      { type: "bool", sort: "flag", fixed: () => String(this.chance(0.7)), given: this.flag },
      { type: "list(string)", sort: "list", fixed: words, given: this.list },
      { type: "set(string)", sort: "list", reads: [`sort(${read})`], fixed: words, given: this.list },
      { type: "map(string)", sort: "map", fixed: () => `{ a = ${this.word()}, b = 2 }`, given: this.map },
      {
        type: 'object({ name = string, size = optional(number, 2), note = optional(string, "none") })',
        sort: "text",
        reads: [`${read}.name`, `"\${${read}.size}x"`, `${read}.note`],
        fixed: () => `{ name = ${this.word()} }`,
        given: (outer) => `{ name = ${this.text(outer, true)}, size = "3" }`,
      },
    ];
    const kind = this.pick(kinds);
    const hasDefault = isRoot || this.chance(0.4);
    const isValidated = kind.type === "string" && this.chance(0.1);
    scope[kind.sort].push(...(kind.reads ?? [read]));
    const lines = [
      `type = ${kind.type}`,
      ...(hasDefault ? [`default = ${kind.fixed()}`] : []),
      ...(kind.more ?? []),
      ...(isValidated ? [`validation {\ncondition = ${read} != "x"\nerror_message = "Not x."\n}`] : []),
    ];
    return { kind: "variable", name, header: `variable "${name}"`, lines, hasDefault, given: kind.given };
  }

  local(scope, name) {
    const [sort, value] = this.pick([
      ["text", this.text(scope, true)],
      ["late", this.text(scope)],
      ["list", `[${this.words().join(", ")}]`],
      ["map", `merge(${this.map(scope)}, { c = ${this.text(scope, true)} })`],
    ]);
    scope[sort].push(`local.${name}`);
    return { kind: "local", header: "locals", lines: [`${name} = ${value}`] };
  }

  waits(scope) {
    return scope.waitable.length > 0 && this.chance(0.2) ? [`depends_on = [${this.pick(scope.waitable)}]`] : [];
  }

  resource(scope, name, dir) {
    const type = this.chance(0.85) ? "terraform_data" : "null_resource";
    const address = `${type}.${name}`;
    const { lines, each, instances, isKeyed } = this.repetition(scope, 0.45);
    const inner = {
      ...scope,
      text: [...scope.text, ...each.filter((one) => !one.endsWith(".id"))],
      late: [...scope.late, ...each],
    };
    const path = this.chance(0.1)
      ? this.pick(['"${path.module}/note.txt"', 'file("${path.module}/note.txt")'])
      : undefined;
    const trigger = this.chance(0.04) ? this.pick(scope.single) : undefined;
    const own =
      type === "null_resource"
        ? [
            ...(dir === "." && this.chance(0.5) ? ["provider = null.second"] : []),
            `triggers = ${this.chance(0.4) ? this.map(scope) : `{ value = ${path ?? this.text(inner)} }`}`,
          ]
        : [
            `input = ${path ?? this.pick([this.text(inner), this.text(inner), this.list(scope), this.map(scope)])}`,
            `triggers_replace = ${this.text(inner)}${this.chance(0.2) ? " # a new one each time" : ""}`,
          ];
    const block = {
      kind: "resource",
      address,
      trigger,
      header: `${this.chance(0.3) ? `# About ${name}.\n` : ""}resource "${type}" "${name}"`,
      lines: [
        ...lines,
        ...own,
        ...this.waits(scope),
        ...(trigger ? [`lifecycle {\nreplace_triggered_by = [${trigger}]\n}`] : []),
      ],
    };
    scope.late.push(...instances(address, "id"));
    scope.waitable.push(address);
    if (isKeyed) scope.repeated.push(address);
    if (lines.length === 0) scope.single.push(address);
    return block;
  }

  data(scope, name) {
    const lines = [`inputs = { value = ${this.text(scope, true)} }`];
    scope.late.push(`data.null_data_source.${name}.outputs["value"]`);
    return { kind: "data", header: `data "null_data_source" "${name}"`, lines };
  }

  call(scope, name, dir, depth, siblings) {
    const earlier = this.chance(0.2) ? this.pick(siblings.filter(({ kind }) => kind === "call")) : undefined;
    const target =
      earlier?.dir ?? (this.chance(0.7) ? posix.join(dir, "modules", name) : `shared/${name}${this.modules.size}`);
    const blocks = this.modules.get(target) ?? this.module(target, depth + 1);
    const { lines, each, instances } = this.repetition(scope, 0.3);
    const inner = {
      ...scope,
      text: [...scope.text, ...each.filter((one) => !one.endsWith(".id"))],
      late: [...scope.late, ...each],
    };
    const given = blocks.filter((block) => block.kind === "variable" && (!block.hasDefault || this.chance(0.5)));
    const source = posix.relative(`/${dir}`, `/${target}`);
    const address = `module.${name}`;
    const block = {
      kind: "call",
      address,
      name,
      dir: target,
      isRepeated: lines.length > 0,
      header: `module "${name}"`,
      lines: [
        `source = "${source.startsWith("..") ? source : `./${source}`}"`,
        ...(dir === "." && this.chance(0.25) ? [`providers = { null = ${this.pick(["null", "null.second"])} }`] : []),
        ...lines,
        ...given.map((variable) => `${variable.name} = ${variable.given(inner)}`),
        ...this.waits(scope),
      ],
    };
    for (const output of blocks.filter(({ kind }) => kind === "output"))
      scope.late.push(...instances(address, output.name));
    scope.waitable.push(address);
    return block;
  }

  module(dir, depth) {
    const [scope, blocks, isRoot] = [newScope(), [], depth === 0];
    this.modules.set(dir, blocks);
    const namesOf = (pool, count) => [...new Set(Array.from({ length: count }, () => this.pick(pool)))];
    for (const name of namesOf(["name", "zones", "tags", "size", "prefix"], this.between(2, 4)))
      blocks.push(this.variable(scope, name, isRoot));
    const names = namesOf(NAMES, isRoot ? this.between(7, 12) : this.between(2, 4));
    names.forEach((name, at) => {
      if (this.chance(0.3)) blocks.push(this.local(scope, name));
      if (this.chance(0.06)) blocks.push(this.data(scope, name));
      const isCall = at > 0 && depth < 2 && (this.chance(0.2) || (isRoot && at === 2));
      blocks.push(isCall ? this.call(scope, name, dir, depth, blocks) : this.resource(scope, name, dir));
    });
    for (const name of namesOf(["id", "label", "summary"], this.between(1, 3))) {
      const value = this.chance(0.5) ? this.pick(scope.late) : this.text(scope);
      const more = [
        ...(isRoot || this.chance(0.1) ? ["sensitive = true"] : []),
        ...(this.chance(0.3) ? this.waits(scope) : []),
      ];
      blocks.push({ kind: "output", name, header: `output "${name}"`, lines: [`value = ${value}`, ...more] });
    }
    const mentions = (text) => blocks.some(({ lines }) => lines.some((line) => line.includes(text)));
    if (mentions("null = null }")) blocks.push({ kind: "provider", header: 'provider "null"', lines: [] });
    if (mentions("null.second"))
      blocks.push({ kind: "provider", header: 'provider "null"', lines: ['alias = "second"'] });
    return blocks;
  }
}
