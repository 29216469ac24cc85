/** A random root with one refactoring to ask for. */
import { posix } from "node:path";
import { format } from "../../../../src/edits/format";
import { randomFrom } from "../../../support/mutations";
import { Generator } from "./roots";

const FILES = { variable: "variables.tf", output: "outputs.tf", provider: "providers.tf" };

function filesOf(modules) {
  const files = {};
  for (const [dir, blocks] of modules) {
    files[posix.join(dir, "note.txt")] = `A note in ${dir}.\n`;
    blocks.forEach(({ kind, header, lines }, at) => {
      const path = posix.join(dir, FILES[kind] ?? (at > 10 ? "more.tf" : "main.tf"));
      files[path] = (files[path] ? `${files[path]}\n` : "") + format(`${header} {\n${lines.join("\n")}\n}\n`);
    });
  }
  return files;
}

/** `isAllowed` is false where Terraform's language has no way to write the result. */
export function generate(seed) {
  const { below } = randomFrom(seed);
  const generator = new Generator(() => below(1_000_000) / 1_000_000);
  const { modules, chance, pick } = generator;
  generator.module(".", 0);
  const callsIn = (dir) => modules.get(dir).filter(({ kind }) => kind === "call");
  const files = filesOf(modules);
  if (chance(0.4)) {
    const dir = chance(0.7) ? "." : pick([...modules.keys()].filter((each) => callsIn(each).length > 0));
    return { files, kind: "inline", dir, name: pick(callsIn(dir)).name, isAllowed: true };
  }

  const dir = chance(0.8) ? "." : pick([...modules.keys()]);
  const everyCall = [...modules.keys()].flatMap(callsIn);
  const isPrivate = (call) => !call.isRepeated && everyCall.every((other) => other === call || other.dir !== call.dir);
  const into = chance(0.35) ? pick(callsIn(dir).filter(isPrivate)) : undefined;
  const blocks = modules.get(dir).filter((block) => block.address && block !== into);
  const first = pick(blocks);
  const addresses = blocks.filter((block) => block === first || chance(0.35)).map(({ address }) => address);
  const isAllowed = blocks.every(
    ({ address, trigger }) => !trigger || addresses.includes(address) === addresses.includes(trigger),
  );
  return { files, kind: into ? "join" : "extract", dir, name: into?.name ?? "part", addresses, isAllowed };
}
