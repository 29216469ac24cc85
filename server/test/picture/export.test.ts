/** `tfstrata graph`, held to the programs that read what it writes. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { programs } from "../../../client/test/support/programs.mjs";
import { toDot } from "../../src/picture/formats/dot";
import { toMermaid } from "../../src/picture/formats/mermaid";
import { toSvg } from "../../src/picture/formats/svg";
import { sceneOf } from "../../src/picture/scene";
import { tfstrata } from "../support/built";
import { scratchFolder } from "../support/scratch";
import { largeRoot, pictured } from "./drawn";

const NAMES = [
  'say "hi"',
  "a]) --> b[(c",
  "<img src=x onerror=f()>",
  "</text><script>",
  "back\\slash \\N",
  "&amp; #35; `*x*` _y_",
  "%%{init}%% $$x$$ fa:fa-car",
  "end",
  "direction TB",
  "__proto__",
  "서버",
];

/** Terraform refuses most of them for a block, but a file's name is a label too. Each is on a box and on a frame. */
function awkwardScene() {
  const blocks = NAMES.map(
    (_, n) =>
      `resource "aws_vpc" "n${n}" { tags = aws_vpc.n${(n + 1) % NAMES.length}.tags }\nmodule "n${n}" { source = "./m" }\n`,
  );
  const picture = pictured({ "main.tf": blocks.join(""), "m/main.tf": 'resource "terraform_data" "x" {}\n' });
  const renamed = (each) => ({ ...each, name: NAMES[each.name.slice(1)] ?? each.name });
  return sceneOf({ ...picture, items: picture.items.map(renamed), calls: picture.calls.map(renamed) });
}

const SAMPLE = { "main.tf": readFileSync(join(import.meta.dirname, "../layers/samples/ecs-and-cloudfront/main.tf")) };

function graph(files, ...args) {
  const { status, stdout, stderr } = tfstrata(scratchFolder(files), ["graph", ...args]);
  expect(status, stderr).toBe(0);
  return stdout;
}

describe("--focus", () => {
  const related = ["aws_vpc.main", "aws_lb_target_group.app", "aws_lb_listener.app", "aws_ecs_service.app"];

  test("keeps what a block waits for and what waits for it", () => {
    const { nodes, edges } = JSON.parse(graph(SAMPLE, "--focus", "aws_lb_target_group.app"));
    const addresses = nodes.map(({ address }) => address);
    expect(nodes.filter(({ kind }) => kind === "resource").map(({ address }) => address)).toEqual(related);
    expect(addresses).toEqual(expect.arrayContaining(edges.flatMap(({ from, to }) => [from, to])));
    expect(graph(SAMPLE, "--focus", "aws_lb_target_group.app[0]", "--format", "dot").match(/\[label=/g)).toHaveLength(
      4,
    );
  });

  test("draws a local that it names", () => {
    const files = { "main.tf": 'resource "aws_vpc" "v" {}\nlocals { id = aws_vpc.v.id }\n' };
    expect(graph(files, "--focus", "local.id", "--format", "dot")).toMatch(/aws_vpc.*local\\nid.*n1 -> n0/s);
  });

  test("refuses an address that is not there", () => {
    const { status, stderr } = tfstrata(scratchFolder(SAMPLE), ["graph", "--focus", "aws_vpc.mian"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean "aws_vpc.main"?')]);
  });
});

test("a large root is folded unless --unfold is given", () => {
  const boxes = (...args) => graph(largeRoot(1000, 20), "--format", "dot", ...args).match(/\[label=/g).length;
  expect([boxes(), boxes("--unfold")]).toEqual([20, 1000]);
});

test("a root without resources gives an empty picture", () => {
  expect(graph({ "main.tf": 'variable "x" {}\n' }, "--format", "svg")).toMatch(/^<svg [^>]*height="\d+"/);
});

describe.skipIf(!programs.dot)("Graphviz", () => {
  function textsOf(input) {
    const { objects } = JSON.parse(execFileSync(programs.dot, ["-Tjson"], { input, encoding: "utf8" }));
    return objects.flatMap(({ _ldraw_ }) => _ldraw_.flatMap(({ text }) => text ?? []));
  }

  test("reads the sample", () => {
    expect(textsOf(graph(SAMPLE, "--format", "dot"))).toEqual(
      expect.arrayContaining(["aws_cloudfront_distribution", "ECS system: main"]),
    );
  });

  test("shows any name as text", () => {
    expect(textsOf(toDot(awkwardScene()))).toEqual(
      expect.arrayContaining(NAMES.flatMap((name) => [name, `module: ${name}`])),
    );
  });
});

describe.skipIf(!programs.chromium)("in a browser", () => {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: programs.chromium });
    page = await browser.newPage({ offline: true });
    await page.addScriptTag({ path: fileURLToPath(import.meta.resolve("mermaid/dist/mermaid.min.js")) });
  });
  afterAll(() => browser?.close());

  const textNodesOf = (markup, type) =>
    page.evaluate(
      ([markup, type]) => {
        const parsed = new DOMParser().parseFromString(markup, type);
        if (parsed.querySelector("parsererror, script, img")) throw new Error(markup);
        const walker = parsed.createTreeWalker(parsed, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode.data);
        return texts;
      },
      [markup, type],
    );

  async function throughMermaid(source) {
    const { svg } = await page.evaluate((text) => mermaid.render("graph", text), source);
    return textNodesOf(svg, "text/html");
  }

  test("Mermaid reads the sample, and a large root", async () => {
    expect(await throughMermaid(graph(SAMPLE, "--format", "mermaid"))).toContain("aws_cloudfront_distribution");
    expect(await throughMermaid(graph(largeRoot(1000, 20), "--format", "mermaid"))).toContain("part19.tf");
  });

  test("Mermaid shows any name as text", async () => {
    // It wraps long lines at a space.
    const text = (await throughMermaid(toMermaid(awkwardScene()))).join(" ");
    for (const wanted of NAMES.flatMap((name) => [`aws_vpc ${name}`, `module: ${name}`]))
      expect(text).toContain(wanted);
  });

  test("the SVG is XML, with any name as text", async () => {
    const texts = await textNodesOf(toSvg(awkwardScene()), "image/svg+xml");
    expect(texts).toEqual(expect.arrayContaining(NAMES.flatMap((name) => [name, `module: ${name}`])));
  });
});
