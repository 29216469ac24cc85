import fc from "fast-check";
import { expect, test } from "vitest";
import { rolloutOf, wavesByAddress } from "./planned";

const MODULE = `variable "in" {}\nresource "terraform_data" "r" { input = var.in }\noutput "out" { value = terraform_data.r.id }\n`;

/** For each kind of block: how it is named and read, the step that it is, and its text. */
const KINDS = {
  resource: (n) => [`terraform_data.${n}`, ".id", `terraform_data.${n}`, `resource "terraform_data" "${n}" {\ninput`],
  absent: (n) => [`terraform_data.${n}`, "[*].id", undefined, `resource "terraform_data" "${n}" {\ncount = 0\ninput`],
  data: (n) => [`data.acme_x.${n}`, ".id", undefined, `data "acme_x" "${n}" {\ninput`],
  local: (n) => [`local.${n}`, "", undefined, `locals {\n${n}`],
  module: (n) => [`module.${n}`, ".out", `module.${n}.terraform_data.r`, `module "${n}" {\nsource = "./m"\nin`],
  far: (n) => [`module.${n}`, ".out", `module.${n}`, `module "${n}" {\nsource = "acme/far/aws"\nin`],
};

const picks = fc.array(fc.nat(), { maxLength: 3 });
const configurations = fc
  .array(
    fc.record({
      kind: fc.constantFrom("resource", ...Object.keys(KINDS)),
      reads: picks,
      after: picks,
      place: fc.nat(),
    }),
    { minLength: 1, maxLength: 16, size: "max" },
  )
  .map((drawn) =>
    drawn.map(({ kind, reads, after, place }, index) => {
      const [name, member, step, head] = KINDS[kind](`b${index}`);
      const earlier = (numbers) => (index === 0 ? [] : numbers.map((number) => number % index));
      return {
        kind,
        name,
        member,
        step,
        head,
        place,
        reads: earlier(reads),
        after: kind === "local" ? [] : earlier(after),
      };
    }),
  );

function filesOf(blocks) {
  const texts = [...blocks]
    .sort((a, b) => a.place - b.place)
    .map(({ head, reads, after }) => {
      const dependsOn = after.length > 0 ? `depends_on = [${after.map((index) => blocks[index].name)}]\n` : "";
      return `${head} = [${reads.map((index) => blocks[index].name + blocks[index].member)}]\n${dependsOn}}\n`;
    });
  return { "main.tf": texts.join(""), "m/main.tf": MODULE };
}

/** From the drawn blocks alone, each of which waits only for earlier ones. */
function levelsOf(blocks) {
  const levels = [];
  for (const { reads, after, step } of blocks)
    levels.push(Math.max(0, ...[...reads, ...after].map((index) => levels[index])) + (step ? 1 : 0));
  return levels;
}

const RUNS = { seed: 6, numRuns: 150 };

test("a resource comes after all that it waits for, and no later than it must", () => {
  fc.assert(
    fc.property(configurations, (blocks) => {
      const rollout = rolloutOf(filesOf(blocks));
      const levels = levelsOf(blocks);
      const waves = wavesByAddress(rollout);
      expect(waves).toEqual(
        Object.fromEntries(blocks.flatMap(({ step }, index) => (step ? [[step, levels[index]]] : []))),
      );
      expect(rollout.longestChain.map((address) => waves[address])).toEqual(rollout.waves.map(({ number }) => number));
    }),
    RUNS,
  );
});

test("a depends_on adds the waves that go when it is removed", () => {
  fc.assert(
    fc.property(configurations, (blocks) => {
      const length = Math.max(...levelsOf(blocks));
      const expected = blocks
        .filter(({ kind, after }) => after.length > 0 && kind !== "absent")
        .map((block) => [
          block.name,
          length - Math.max(...levelsOf(blocks.map((each) => (each === block ? { ...each, after: [] } : each)))),
        ]);
      const { dependsOn } = rolloutOf(filesOf(blocks));
      expect(dependsOn.map(({ address, wavesAdded }) => [address, wavesAdded]).sort()).toEqual(expected.sort());
    }),
    RUNS,
  );
});

test("where modules out of sight read later blocks, resources still follow the resources that they read", () => {
  fc.assert(
    fc.property(configurations, (acyclic) => {
      const blocks = acyclic.map((block) =>
        block.kind === "far" ? { ...block, reads: [...block.reads, block.place % acyclic.length] } : block,
      );
      const waves = wavesByAddress(rolloutOf(filesOf(blocks)));
      expect(Object.keys(waves).sort()).toEqual(blocks.flatMap(({ step }) => step ?? []).sort());
      for (const { kind, step, reads, after } of blocks)
        for (const earlier of [...reads, ...after].map((index) => blocks[index].step))
          if (kind !== "far" && step && earlier) expect(waves[step]).toBeGreaterThan(waves[earlier]);
    }),
    RUNS,
  );
});

test("what waits for a whole call waits for an input that is made from the call's own output", () => {
  const rollout = rolloutOf(`
    resource "terraform_data" "last" { depends_on = [module.bucket] }
    module "bucket" {
      source = "acme/bucket/aws"
      policy = terraform_data.policy.output
    }
    resource "terraform_data" "policy" { input = module.bucket.arn }
  `);
  expect(wavesByAddress(rollout)).toEqual({ "module.bucket": 1, "terraform_data.policy": 2, "terraform_data.last": 3 });
  expect(rollout.notes.at(-1)).toMatch(/^Placed before some of its own inputs.*module\.bucket/);
});

test("a chain deeper than the stack has its waves", () => {
  const links = Array.from({ length: 6000 }, (_, n) => `resource "acme_x" "r${n}" { a = acme_x.r${n + 1}.id }\n`);
  expect(rolloutOf({ "main.tf": `${links.join("")}resource "acme_x" "r6000" {}\n` }).longestChain).toHaveLength(6001);
});
