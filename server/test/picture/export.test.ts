/** `tfstrata graph`, held to the programs that read what it writes. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { programs } from "../../../client/test/support/programs.mjs";
import { tfstrata } from "../support/built";
import { scratchFolder } from "../support/scratch";
import { largeRoot } from "./drawn";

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

/** Each is a resource in a cycle and in a system, and a module call. JSON takes any name. */
const AWKWARD = {
  "main.tf.json": JSON.stringify({
    resource: {
      aws_vpc: Object.fromEntries(NAMES.map((name) => [name, { tags: "${aws_subnet.a.id}" }])),
      aws_subnet: { a: { vpc_id: "${aws_vpc.end.id}", depends_on: ["aws_vpc.__proto__"] } },
    },
    module: Object.fromEntries(NAMES.map((name) => [name, { source: "./m" }])),
  }),
  "m/main.tf": 'resource "terraform_data" "x" {}\n',
};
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
  function textsOf(files) {
    const input = graph(files, "--format", "dot");
    const { objects } = JSON.parse(execFileSync(programs.dot, ["-Tjson"], { input, encoding: "utf8" }));
    return objects.flatMap(({ _ldraw_ }) => _ldraw_.flatMap(({ text }) => text ?? []));
  }

  test("reads the sample", () => {
    expect(textsOf(SAMPLE)).toEqual(expect.arrayContaining(["aws_cloudfront_distribution", "ECS system: main"]));
  });

  test("shows any name as text", () => {
    expect(textsOf(AWKWARD)).toEqual(expect.arrayContaining(NAMES.flatMap((name) => [name, `module: ${name}`])));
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

  async function throughMermaid(files) {
    const { svg } = await page.evaluate((text) => mermaid.render("graph", text), graph(files, "--format", "mermaid"));
    return textNodesOf(svg, "text/html");
  }

  test("Mermaid reads the sample, and a large root", async () => {
    expect(await throughMermaid(SAMPLE)).toContain("aws_cloudfront_distribution");
    expect(await throughMermaid(largeRoot(1000, 20))).toContain("part19.tf");
  });

  test("Mermaid shows any name as text", async () => {
    // It wraps long lines at a space.
    const text = (await throughMermaid(AWKWARD)).join(" ");
    for (const wanted of NAMES.flatMap((name) => [`aws_vpc ${name}`, `module: ${name}`]))
      expect(text).toContain(wanted);
  });

  test("the SVG is XML, with any name as text", async () => {
    const texts = await textNodesOf(graph(AWKWARD, "--format", "svg"), "image/svg+xml");
    expect(texts).toEqual(expect.arrayContaining(NAMES.flatMap((name) => [name, `module: ${name}`])));
  });
});
