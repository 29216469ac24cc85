/** Every `ordering`, `owner` and `definition` row beyond AWS: it fires, and is silent for two things that do not belong together. */
import { describe, expect, test } from "vitest";
import { bundledCatalog } from "../../src/catalog/catalog";
import { applyFix, findingsOf } from "../support/fixture";
import { Example } from "./row-examples";

const rowsOf = (kind) => bundledCatalog.allRows(kind).filter(({ types }) => !types[0].startsWith("aws_"));
const said = (example, code) =>
  findingsOf(String(example))
    .filter((finding) => finding.code === code)
    .map(({ message }) => message)
    .join("\n");

test("each row names its source", () => {
  const rows = ["ordering", "owner", "definition"].flatMap(rowsOf);
  expect(rows.filter(({ source }) => !/^(terraform-provider-|https:)/.test(source))).toEqual([]);
});

describe.each(rowsOf("ordering"))("$types.0: $why", (row) => {
  const waiter = `${row.types[0]}.waiter`;
  /** `apart` is the place of the route that leads elsewhere. */
  const exampleOf = ({ types: [type], routes, when, helpsIf = [] }, apart = -1) => {
    const example = new Example();
    for (const [at, route] of routes.entries()) {
      example.route(waiter, row.routes[at], `shared${at}`);
      example.route(`${type}.awaited`, route, at === apart ? "other" : `shared${at}`);
    }
    if (row.between) example.surround(waiter, row.between);
    example.meet(waiter, row.when);
    example.meet(`${type}.awaited`, when);
    for (const each of helpsIf) if (!each.at) example.meet(`${type}.awaited`, each.when);
    example.prove(`${type}.awaited`, row.evidence);
    for (const address of Object.keys(example.blocks))
      if (address.endsWith(".shared0")) example.meet(address, row.sharedWhen);
    return example;
  };

  test("fires, and is silent where any route leads elsewhere", () => {
    for (const awaited of row.awaited) {
      expect(said(exampleOf(awaited), "hidden-dependency")).toContain(
        `${waiter} does not wait for ${awaited.types[0]}.awaited. ${row.why}`,
      );
      expect(said(exampleOf(awaited), "hidden-dependency").includes("seldom fails")).toBe(!!row.isRare);
      for (const at of row.routes.keys()) expect(said(exampleOf(awaited, at), "hidden-dependency")).toBe("");
    }
  });
});

describe.each(rowsOf("owner"))("$types.0: $argument", ({ types: [type], argument, when, hasDefault, owner }) => {
  const address = `${type}.main`;
  const exampleOf = (isOwned) => {
    const example = new Example();
    example.set(address, hasDefault ? "name" : argument, "2");
    if (owner || isOwned) example.meet(address, when);
    if (owner) {
      example.route(`${owner.types[0]}.main`, `${owner.link}>${type}`, isOwned ? "main" : "other");
      example.meet(`${owner.types[0]}.main`, owner.when);
    }
    return example;
  };

  test("fires, the fix ignores it, and it is silent where nothing changes it", () => {
    const { files } = applyFix(String(exampleOf(true)), { code: "runtime-config-drift" });
    expect(files["main.tf"]).toContain(`ignore_changes = [${argument.replaceAll(".", "[0].")}]`);
    expect(said(exampleOf(false), "runtime-config-drift")).not.toContain(address);
  });
});

test.each(rowsOf("definition"))("$definer.when.0 defines a kind", ({ types: [type], when, definer, same = [] }) => {
  const [user, defining] = [`${type}.user`, `${definer.types[0]}.definer`];
  const exampleOf = (name) => {
    const example = new Example();
    example.meet(defining, definer.when);
    example.prove(defining, definer.evidence);
    if (name === "same") example.meet(user, when);
    example.set(user, "depends_on", `[${defining}]`);
    for (const [own, theirs] of same) {
      example.set(user, own, `"${name}"`);
      example.set(defining, theirs, '"same"');
    }
    return example;
  };
  expect(said(exampleOf("same"), "stack-boundary")).toContain(`${defining} defines it`);
  expect(said(exampleOf("other"), "stack-boundary")).toBe("");
});
