/**
 * A random root as data, so that an edit can rename or repeat a block and its references follow.
 *
 * A block reads only those before it in its module, so there is no cycle. An expression is a string: a `literal`, a
 * reference to a `target` block, or a `form` that joins `parts`. A _setting_ is a known string or list of strings that
 * lives in a local, a default, `terraform.tfvars` or a YAML file. Settings decide the instances.
 */
import { randomFrom } from "../../support/mutations";

export const WORDS = ["a", "b", "c", "d", "e"];
export const JOINS = ["template", "format", "join"];
const FORMS = [...JOINS, "upper", "md5", "json", "if", "lookup"];
const STORES = ["local", "default", "tfvars", "yaml"];

/** The argument that replaces each type, the one that updates it, and what can be read from it. */
export const TYPES = {
  terraform_data: { replacing: "triggers_replace", updating: "input", attributes: ["id", "id", "output", "input"] },
  null_resource: { replacing: "triggers", attributes: ["id", 'triggers["one"]'] },
  random_id: { replacing: "keepers", attributes: ["id", "hex", 'keepers["one"]'], required: "byte_length = 8" },
};

export class Model {
  /** With `hasHidden`, some settings are given to Terraform alone, so they are out of our sight. */
  constructor(seed, hasHidden) {
    this.random = randomFrom(seed);
    this.serial = 0;
    this.hasHidden = hasHidden;
    // Starting a provider takes longer than all the rest of a case.
    this.hasProviders = this.chance(0.3);
    this.modules = [];
    const inner = this.newModule([]);
    const outer = this.newModule([inner]);
    this.root = this.newModule([inner, outer], true);
  }

  chance(share) {
    return this.random.below(1000) < share * 1000;
  }

  pick(items) {
    return items[this.random.below(items.length)];
  }

  name(prefix) {
    return `${prefix}${++this.serial}`;
  }

  words() {
    return WORDS.filter(() => this.chance(0.5));
  }

  emptyModule(isRoot = false) {
    const module = { dir: isRoot ? "" : `modules/${this.name("m")}/`, isRoot, blocks: [], statements: [] };
    this.modules.push(module);
    return module;
  }

  newModule(callable, isRoot = false) {
    const module = this.emptyModule(isRoot);
    const { blocks } = module;
    if (!isRoot) blocks.push(this.input("text"), this.input("text"), this.input("list"));
    for (const sort of isRoot ? ["text", "text", "text", "list", "list"] : ["text"])
      blocks.push(this.setting(sort, isRoot));
    for (let left = isRoot ? 7 + this.random.below(5) : 2 + this.random.below(3); left > 0; left--) {
      if (callable.length > 0 && this.chance(0.25)) blocks.push(this.call(this.pick(callable), blocks));
      else if (this.hasProviders && this.chance(0.2)) blocks.push(this.data(blocks));
      else if (this.chance(0.2)) blocks.push(this.local(this.expression(blocks)));
      else blocks.push(this.resource(blocks));
    }
    if (!isRoot)
      for (const name of ["first", "second"])
        blocks.push({ kind: "output", name, args: { value: this.expression(blocks) } });
    return module;
  }

  input(sort) {
    return { kind: "input", name: this.name("in"), sort, args: {} };
  }

  setting(sort, isRoot) {
    const store = isRoot && this.hasHidden && this.chance(0.4) ? "hidden" : this.store(isRoot);
    const value = sort === "text" ? this.pick(WORDS) : this.words();
    const isSensitive = sort === "text" && this.chance(0.1);
    return { kind: "setting", name: this.name("s"), sort, store, value, isSensitive, args: {} };
  }

  store(isRoot) {
    return this.pick(STORES.filter((store) => isRoot || store !== "tfvars"));
  }

  local(value) {
    return { kind: "local", name: this.name("l"), args: { value } };
  }

  resource(earlier) {
    const type = this.hasProviders ? this.pick(Object.keys(TYPES)) : "terraform_data";
    const args = { one: this.expression(earlier), two: this.expression(earlier, 0), input: this.expression(earlier) };
    const block = { kind: "resource", type, name: this.name("r"), args, repeat: this.repeat(earlier) };
    return { ...block, ...this.lifecycle(earlier), dependsOn: this.dependency(earlier, 0.1) };
  }

  lifecycle(earlier) {
    const watched = this.pick(earlier.filter(({ kind }) => kind === "resource"));
    return {
      ignores: this.chance(0.2) ? this.pick(["all", "replacing", "key", "updating"]) : undefined,
      trigger: watched && this.chance(0.25) ? this.reference(watched) : undefined,
      createsFirst: this.chance(0.1),
    };
  }

  data(earlier) {
    const args = { one: this.expression(earlier, 0) };
    return { kind: "data", name: this.name("d"), args, dependsOn: this.dependency(earlier, 0.5) };
  }

  call(module, earlier) {
    const inputs = module.blocks.filter(({ kind }) => kind === "input");
    const given = ({ sort }) => (sort === "list" ? { target: this.list(earlier) } : this.expression(earlier));
    const args = Object.fromEntries(inputs.map((input) => [input.name, given(input)]));
    const [repeat, dependsOn] = [this.repeat(earlier), this.dependency(earlier, 0.3)];
    return { kind: "call", name: this.name("c"), module, args, repeat, dependsOn };
  }

  dependency(earlier, share) {
    const target = this.pick(earlier.filter(({ kind }) => kind === "resource" || kind === "call"));
    return target && this.chance(share) ? { target } : undefined;
  }

  list(earlier) {
    return this.pick(earlier.filter(({ sort }) => sort === "list"));
  }

  repeat(earlier) {
    const target = this.list(earlier);
    if (!target || this.chance(0.5)) return undefined;
    const form = this.pick(["number", "switch", "length", "set", "map"]);
    return { form, target, number: this.random.below(4), word: this.pick(WORDS) };
  }

  literal() {
    return { literal: this.pick(WORDS) };
  }

  /** `variant` picks the attribute and the way to an instance, once the target's type and repetition are final. */
  reference(target) {
    return { target, variant: this.random.below(1000), word: this.pick(WORDS) };
  }

  expression(earlier, depth = 2) {
    if (depth > 0 && this.chance(0.35)) {
      const parts = [0, 1].map(() => this.expression(earlier, depth - 1));
      const texts = earlier.filter(({ kind, sort }) => kind === "setting" && sort === "text");
      const condition = texts.length > 0 ? { target: this.pick(texts) } : this.literal();
      return { form: this.pick(FORMS), parts: [...parts, condition], word: this.pick(WORDS) };
    }
    if (this.chance(0.15)) return { isOwnKey: true };
    const readable = earlier.filter(({ kind, sort }) => kind !== "output" && sort !== "list");
    // Recent blocks more often, which makes long chains.
    const target = this.pick(this.chance(0.5) ? readable.slice(-3) : readable);
    return target && this.chance(0.8) ? this.reference(target) : this.literal();
  }
}

/** Every expression of a block, inner ones too. */
export function expressionsIn({ args }) {
  const within = (expression) => [expression, ...(expression.parts ?? []).flatMap(within)];
  return Object.values(args).flatMap(within);
}

export function repeaterOf({ repeat }) {
  return repeat && (["set", "map"].includes(repeat.form) ? "for_each" : "count");
}

export function addressOf({ kind, type, name }) {
  return { resource: `${type}.${name}`, call: `module.${name}`, data: `data.null_data_source.${name}` }[kind];
}
