import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { relatedTo } from "../../src/picture/focus";
import { bestLayoutOf, layoutLike, layoutOf } from "../../src/picture/layout";
import { blocksOf } from "../../src/picture/picks";
import { sceneOf } from "../../src/picture/scene";
import { largeRoot, pictured } from "./drawn";

const idsOf = (all) => all.map(({ id }) => id).sort();

const SMALL = `
  resource "aws_vpc" "main" {}
  resource "aws_subnet" "a" { vpc_id = aws_vpc.main.id }
  resource "aws_subnet" "b" { vpc_id = aws_vpc.main.id }
  module "app" {
    source  = "./app"
    subnets = [aws_subnet.a.id]
  }
  #- app/main.tf
  variable "subnets" {}
  resource "terraform_data" "x" { input = [var.subnets, terraform_data.y.id] }
  resource "terraform_data" "y" { input = [var.subnets, terraform_data.x.id] }
`;

test("a small root opens unfolded, with its systems and modules as frames", () => {
  const { boxes, frames } = sceneOf(pictured(SMALL));
  expect(boxes).toHaveLength(5);
  expect(frames.map(({ type, name }) => `${type} ${name}`)).toEqual(["VPC system main", "module app"]);
});

test("a folded module takes over the arrows and the cycle of what is inside", () => {
  const { boxes, arrows } = sceneOf(pictured(SMALL), { folded: new Map([["module.app call", true]]) });
  expect(boxes.find(({ id }) => id === "module.app call")).toMatchObject({ kind: "folded", onCycle: true });
  expect(arrows.filter(({ from }) => from === "module.app call")).toMatchObject([{ to: "aws_subnet.a", count: 2 }]);
});

test("the end of a call is a box inside the call's frame", () => {
  const scene = sceneOf(pictured(`${SMALL}  #- z.tf\n  resource "terraform_data" "z" { depends_on = [module.app] }`));
  const { areas } = layoutOf(scene, "right");
  const { parent } = scene.boxes.find(({ id }) => id === "module.app");
  expect(areas.get(parent).width).toBeGreaterThan(areas.get("module.app").width);
});

test("a focus leaves out what neither waits nor is waited for", () => {
  expect(idsOf(sceneOf(pictured(SMALL), { focus: ["aws_subnet.b"] }).boxes)).toEqual(["aws_subnet.b", "aws_vpc.main"]);
});

test.each([1, 20, 200])("1,000 resources in %i files open as a few boxes that hold them all", (files) => {
  const picture = pictured(largeRoot(1000, files));
  const { boxes } = sceneOf(picture);
  expect(boxes.length).toBeGreaterThan(5);
  expect(boxes.length).toBeLessThanOrEqual(48);
  expect(boxes.flatMap(({ holds }) => holds).sort()).toEqual(picture.items.map(({ address }) => address).sort());

  const revealed = sceneOf(picture, { reveal: "aws_sqs_queue.q777" }).boxes;
  expect(idsOf(revealed)).toContain("aws_sqs_queue.q777");
  expect(revealed.length).toBeLessThan(120);
});

/** Any references among a few resources, cycles too, some of which form systems. */
const roots = fc.array(fc.uniqueArray(fc.nat(23), { maxLength: 6 }), { minLength: 24, maxLength: 24 }).map((reads) => {
  const address = (n) => [["aws_vpc", "aws_subnet", "aws_lb", "aws_sqs_queue"][n % 4], `r${n}`];
  const block = (others, n) =>
    `resource "${address(n).join('" "')}" {\n  tags = [${others.map((other) => `${address(other).join(".")}.id`)}]\n}\n`;
  return pictured({ "main.tf": reads.map(block).join("") });
});

const acyclic = (picture) => ({ ...picture, links: picture.links.map((link) => ({ ...link, onCycle: false })) });

test("arrows that are left out change nothing about what leads to what", () => {
  let omitted = 0;
  fc.assert(
    fc.property(roots.map(acyclic), (picture) => {
      const scene = sceneOf(picture);
      omitted += scene.omitted.length;
      for (const { id } of scene.boxes) expect(relatedTo([id], scene.arrows)).toEqual(relatedTo([id], picture.links));
    }),
    { seed: 1, numRuns: 30 },
  );
  expect(omitted).toBeGreaterThan(0);
});

test("boxes lie apart and inside their frames, and every arrow has a route", () => {
  const gap = (a, b) =>
    Math.max(Math.abs(a.x - b.x) - (a.width + b.width) / 2, Math.abs(a.y - b.y) - (a.height + b.height) / 2);
  fc.assert(
    fc.property(roots, fc.constantFrom("right", "down"), (picture, flow) => {
      const scene = sceneOf(picture);
      const { areas, routes } = layoutOf(scene, flow);
      for (const box of scene.boxes) {
        const others = scene.boxes.filter((other) => other !== box);
        expect(others.every(({ id }) => gap(areas.get(id), areas.get(box.id)) > 0)).toBe(true);
        if (box.parent) expect(gap(areas.get(box.parent), areas.get(box.id))).toBeLessThan(0);
      }
      for (const { id } of scene.arrows)
        expect(routes.get(id).filter(({ x, y }) => Number.isFinite(x + y)).length).toBeGreaterThan(1);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("in packed rows, boxes lie apart and below what they wait for", () => {
  fc.assert(
    fc.property(roots, fc.integer({ min: 100, max: 900 }), (picture, rowWidth) => {
      const scene = sceneOf(picture);
      const { areas } = layoutLike({ ...scene, frames: [] }, { flow: "down", rowWidth });
      const apart = (a, b) => a === b || a.y !== b.y || Math.abs(a.x - b.x) > (a.width + b.width) / 2;
      for (const area of areas.values()) expect([...areas.values()].every((other) => apart(area, other))).toBe(true);
      const isOneWay = ({ from, to }) => {
        const reached = new Set([to]);
        for (const id of reached) for (const arrow of scene.arrows) if (arrow.from === id) reached.add(arrow.to);
        return !reached.has(from);
      };
      for (const { from, to } of scene.arrows.filter(isOneWay))
        expect(areas.get(from).y).toBeGreaterThan(areas.get(to).y);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test.each([
  [546, 630],
  [786, 830],
])("a root of 26 boxes fits a panel of %i by %i with text of 10 pixels", (width, height) => {
  const text = readFileSync(new URL("../layers/samples/ecs-and-cloudfront/main.tf", import.meta.url), "utf8");
  const scene = sceneOf(pictured({ "main.tf": text }));
  const layout = bestLayoutOf(scene, { width, height });
  expect(scene.boxes.filter(({ id }) => layout.areas.has(id))).toHaveLength(26);
  expect(12 * Math.min(width / layout.width, height / layout.height)).toBeGreaterThanOrEqual(10);
});

const WITH_CALL = {
  "main.tf": 'resource "a_b" "off" {\n  count = 0\n}\nresource "a_b" "on" {}\nmodule "m" {\n  source = "./m"\n}\n',
  "m/main.tf": 'resource "a_b" "x" {}\nresource "a_b" "y" {}\n',
};

test("only a block without instances is marked so", () => {
  expect(idsOf(sceneOf(pictured(WITH_CALL)).boxes.filter(({ isOff }) => isOff))).toEqual(["a_b.off"]);
});

test("a picked box stands for its block, and a folded call for the call", () => {
  const picture = pictured(WITH_CALL);
  const blocksIn = (view) =>
    sceneOf(picture, view)
      .boxes.flatMap((box) => blocksOf(box, picture))
      .sort();
  expect(blocksIn({})).toEqual(["a_b.off", "a_b.on", "module.m.a_b.x", "module.m.a_b.y"]);
  expect(blocksIn({ folded: new Map([["module.m call", true]]) })).toEqual(["a_b.off", "a_b.on", "module.m"]);
});
