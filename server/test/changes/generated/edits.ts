/** What people do to a root. Each edit gets a module, changes it in place, and does nothing where it does not fit. */
import { addressOf, expressionsIn, JOINS, Model, repeaterOf, TYPES, WORDS } from "./model";
import { render } from "./render";

const moved = (from, to) => `moved {\n  from = ${from}\n  to   = ${to}\n}\n`;
const ofKind = ({ blocks }, ...kinds) => blocks.filter(({ kind }) => kinds.includes(kind));
const before = ({ blocks }, block) => blocks.slice(0, blocks.indexOf(block));
const insert = ({ blocks }, next, block) => blocks.splice(blocks.indexOf(next), 0, block);
const isText = ({ target }) => target?.sort !== "list";

function modulesUnder(module) {
  return [module, ...ofKind(module, "call").flatMap((call) => modulesUnder(call.module))];
}

function become(expression, other) {
  for (const key of Object.keys(expression)) delete expression[key];
  Object.assign(expression, other);
}

/** The arguments that hold strings, each with its block. */
function argumentsIn(module) {
  return module.blocks.flatMap((block) =>
    Object.values(block.args)
      .filter(isText)
      .map((expression) => ({ block, expression })),
  );
}

function dropWaitsFor(module, target) {
  for (const block of module.blocks)
    for (const key of ["trigger", "dependsOn"]) if (block[key]?.target === target) block[key] = undefined;
}

function readersOf(module, target) {
  return module.blocks.flatMap(expressionsIn).filter((expression) => expression.target === target);
}

const EDITS = {
  setting(model, module) {
    const setting = model.pick(ofKind(module, "setting").filter(({ store }) => store !== "hidden"));
    if (!setting) return;
    const { value, sort } = setting;
    const word = model.pick(WORDS);
    if (sort === "text") setting.value = word;
    else if (model.chance(0.2)) setting.value = value.toReversed();
    else setting.value = value.includes(word) ? value.filter((each) => each !== word) : [word, ...value];
  },

  argument(model, module) {
    const { block, expression } = model.pick(argumentsIn(module)) ?? {};
    if (block) become(expression, model.expression(before(module, block)));
  },

  literal(model, module) {
    const expression = model.pick(module.blocks.flatMap(expressionsIn).filter(({ literal }) => literal));
    if (expression) expression.literal += "x";
  },

  add(model, module) {
    const next = model.pick(ofKind(module, "resource", "call"));
    if (next) insert(module, next, model.resource(before(module, next)));
  },

  delete(model, module) {
    const block = model.pick(ofKind(module, "resource", "call"));
    if (!block) return;
    module.blocks.splice(module.blocks.indexOf(block), 1);
    for (const reader of readersOf(module, block)) become(reader, model.literal());
    dropWaitsFor(module, block);
    const lifecycle = `lifecycle {\n    destroy = ${model.chance(0.3)}\n  }`;
    if (model.chance(0.5)) module.statements.push(`removed {\n  from = ${addressOf(block)}\n  ${lifecycle}\n}\n`);
  },

  rename(model, module) {
    const block = model.pick(ofKind(module, "resource", "call"));
    for (let times = block ? model.pick([1, 1, 2]) : 0; times > 0; times--) {
      const from = addressOf(block);
      block.name = model.name("renamed");
      const to = addressOf(block) + (model.chance(0.05) ? "_typo" : "");
      if (model.chance(0.7)) module.statements.unshift(moved(from, to));
    }
  },

  repetition(model, module) {
    const block = model.pick(ofKind(module, "resource", "call"));
    if (!block) return;
    const keysOf = () => ({ count: ["[0]", "[1]"], for_each: ['["a"]', '["b"]'] })[repeaterOf(block)] ?? [""];
    const [address, from] = [addressOf(block), keysOf()];
    block.repeat = model.repeat(before(module, block));
    const to = keysOf();
    if (from[0] === to[0] || model.chance(0.4)) return;
    for (const [at, key] of from.slice(0, to.length).entries())
      module.statements.push(moved(address + key, address + to[at]));
  },

  renameKey(model, module) {
    const block = model.pick(module.blocks.filter((each) => repeaterOf(each) === "for_each"));
    const { value, store } = block?.repeat.target ?? {};
    if (!value?.length || store === "hidden") return;
    const [from, to] = [value[0], model.name("key")];
    value[0] = to;
    module.statements.push(moved(`${addressOf(block)}["${from}"]`, `${addressOf(block)}["${to}"]`));
  },

  intoModule(model, module) {
    const block = model.pick(ofKind(module, "resource"));
    if (!block) return;
    const inner = model.emptyModule();
    const call = { kind: "call", name: model.name("c"), module: inner, args: {} };
    const passed = (value, sort) => {
      const input = model.input(sort);
      inner.blocks.push(input);
      call.args[input.name] = value;
      return input;
    };
    for (const [name, value] of Object.entries(block.args))
      if (!value.isOwnKey) block.args[name] = { target: passed(value, "text") };
    if (block.repeat) block.repeat = { ...block.repeat, target: passed({ target: block.repeat.target }, "list") };
    module.blocks.splice(module.blocks.indexOf(block), 1, call);
    inner.blocks.push(Object.assign(block, { trigger: undefined, dependsOn: undefined }));
    for (const [variant, reader] of [...readersOf(module, block), model.reference(block)].entries()) {
      inner.blocks.push({ kind: "output", name: model.name("out"), args: { value: { ...reader } } });
      become(reader, { ...model.reference(call), variant });
    }
    dropWaitsFor(module, block);
    if (model.chance(0.7)) module.statements.push(moved(addressOf(block), `${addressOf(call)}.${addressOf(block)}`));
  },

  lifecycle(model, module) {
    const block = model.pick(ofKind(module, "resource"));
    if (block) Object.assign(block, model.lifecycle(before(module, block)));
  },

  dependsOn(model, module) {
    const block = model.pick(ofKind(module, "resource", "data", "call"));
    if (block) block.dependsOn = model.dependency(before(module, block), 0.8);
  },

  sensitivity(model, module) {
    const setting = model.pick(ofKind(module, "setting").filter(({ sort }) => sort === "text"));
    if (setting) setting.isSensitive = !setting.isSensitive;
  },
};

/** A base with these would plan changes by itself, or could not be deployed. */
const LAST_EDITS = {
  timestamp(model, module) {
    const { expression } = model.pick(argumentsIn(module)) ?? {};
    if (expression) become(expression, { raw: model.pick(["timestamp()", "uuid()"]) });
  },

  import(model) {
    const args = { one: model.literal(), two: model.literal(), input: model.literal() };
    const block = { kind: "resource", type: Object.keys(TYPES)[0], name: model.name("imported"), args };
    model.root.blocks.push(block);
    model.root.statements.push(`import {\n  to = ${addressOf(block)}\n  id = "existing"\n}\n`);
  },
};

/** These change no value. */
const REFACTORINGS = {
  extractLocal(model, module) {
    const { block, expression } = model.pick(argumentsIn(module)) ?? {};
    if (!block || expressionsIn({ args: [expression] }).some(({ isOwnKey }) => isOwnKey)) return;
    const local = model.local({ ...expression });
    insert(module, block, local);
    become(expression, { target: local });
  },

  respell(model, module) {
    for (const expression of module.blocks.flatMap(expressionsIn))
      if (JOINS.includes(expression.form)) expression.form = model.pick(JOINS);
  },

  restore(model, module) {
    const setting = model.pick(ofKind(module, "setting").filter(({ store }) => store !== "hidden"));
    if (setting) setting.store = model.store(module.isRoot);
  },

  renameValue(model, module) {
    const block = model.pick(ofKind(module, "local", "data"));
    if (block) block.name = model.name("renamed");
  },

  moveFolder(model, module) {
    if (!module.isRoot) module.dir = `modules/${model.name("m")}/`;
  },
};

/** Two versions of a root. The base has been edited too, so it may hold `moved` and `removed` blocks of its own. */
export function generate(seed, { hasHidden = false } = {}) {
  const model = new Model(seed, hasHidden);
  const edit = (edits, times) =>
    Array.from({ length: times }, () => {
      const [name, apply] = model.pick(edits);
      apply(model, model.chance(0.65) ? model.root : model.pick(modulesUnder(model.root)));
      return name;
    });
  const [edits, last, refactorings] = [EDITS, LAST_EDITS, REFACTORINGS].map(Object.entries);
  edit(edits, model.random.below(3));
  const { files: base, hidden } = render(model);
  const names = edit(refactorings, model.random.below(4));
  const common = edits.slice(0, 3);
  if (model.chance(0.9)) names.push(...edit([...edits, ...common, ...last], 2 + model.random.below(5)));
  return { base, present: render(model).files, hidden, edits: names };
}
