import { expect, test } from "vitest";
import { hubOf } from "../../src/picture/hub";
import { openingOf } from "../../src/picture/opening";
import { pictured } from "./drawn";

const PANEL = { width: 546, height: 630 };
const times = (count, textOf) => Array.from({ length: count }, (_, at) => textOf(at)).join("\n");
const chain = (length) => times(length, (at) => `resource "a_b" "r${at}" { x = ${at ? `a_b.r${at - 1}.id` : 1} }`);
const lookups = times(8, (at) => `data "a_b" "d${at}" {}`);
const calls = (count) => times(count, (at) => `module "m${at}" { source = "./m" }`);
const boxesOf = (picture, view, room = PANEL) => openingOf(picture, view, room).scene.boxes.length;

test("a large root opens folded until it can be read, unless the user has chosen", () => {
  const picture = pictured({ "main.tf": `${calls(3)}\n${lookups}`, "m/main.tf": chain(15) });
  expect(boxesOf(picture, {})).toBe(3);
  expect(boxesOf(picture, {}, { width: 3000, height: 2000 })).toBe(45);
  expect(boxesOf(picture, { folded: new Map([["module.m0 call", false]]) })).toBe(45);
});

test("a small root, and one of too few calls, stay unfolded", () => {
  expect(boxesOf(pictured({ "main.tf": calls(3), "m/main.tf": chain(15) }), {})).toBe(45);
  expect(boxesOf(pictured({ "main.tf": `${calls(2)}\n${lookups}`, "m/main.tf": chain(22) }), {})).toBe(44);
});

test("what does not fit is shown around its busiest box that has instances", () => {
  const readers = (name, count) => times(count, (at) => `resource "a_b" "${name}${at}" { x = a_b.${name} }`);
  const text = `resource "a_b" "off" { count = 0 }\nresource "a_b" "on" {}\n${readers("off", 3)}\n${readers("on", 2)}`;
  const drawing = openingOf(pictured({ "main.tf": text }), {}, PANEL);
  expect(hubOf(drawing)).toBe(drawing.layout.areas.get("a_b.on"));
});

test("the title of a frame is clear of the title around it", () => {
  const called = 'resource "aws_vpc" "a" {}\nresource "aws_subnet" "a" { vpc_id = aws_vpc.a.id }';
  const { scene, layout } = openingOf(pictured({ "main.tf": calls(1), "m/main.tf": called }), {}, PANEL);
  const [outer, inner] = scene.frames.map(({ id }) => layout.areas.get(id)).map(({ y, height }) => y - height / 2);
  expect(inner - outer).toBeGreaterThanOrEqual(17);
});

const NESTED = {
  "main.tf": `${calls(2)}\nresource "a_b" "last" { x = [module.m0, module.m1] }`,
  "m/main.tf": `module "inner" { source = "../n" }\n${times(4, (at) => `resource "a_long_type" "r${at}" {}`)}`,
  "n/main.tf": times(3, (at) => `resource "another_long_type" "r${at}" {}`),
};

test("a small root with unfolded calls opens whole and readable, with each box in its own frames alone", () => {
  const { scene, layout } = openingOf(pictured(NESTED), {}, PANEL);
  expect(12 * Math.min(PANEL.width / layout.width, PANEL.height / layout.height)).toBeGreaterThanOrEqual(10);
  expect(scene.frames).toHaveLength(4);
  const addressOf = (id) => id.replace(/ call$/, "");
  for (const frame of scene.frames)
    for (const { id } of [...scene.boxes, ...scene.frames].filter((each) => each !== frame)) {
      if (`${addressOf(frame.id)}.`.startsWith(`${addressOf(id)}.`) && id.endsWith(" call")) continue;
      const [outer, { x, y, width, height }] = [frame.id, id].map((each) => layout.areas.get(each));
      const [across, down] = [2 * Math.abs(x - outer.x), 2 * Math.abs(y - outer.y)];
      if (id.startsWith(addressOf(frame.id)))
        expect(across + width < outer.width && down + height < outer.height, id).toBe(true);
      else expect(across > width + outer.width || down > height + outer.height, id).toBe(true);
    }
});
