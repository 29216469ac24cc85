/** A plan over files in memory, for the tests that compare values themselves with Terraform's. */
import { posix } from "node:path";
import { buildGraph } from "../../src/graph/build";
import { buildModule } from "../../src/module/module";
import { buildModuleTree } from "../../src/resolve/module-tree";
import { parseFile, parseTemplate } from "../../src/syntax/parse";
import { createPlan } from "../../src/values/plan";

export function planned(files, dir = "/root") {
  const texts = new Map(Object.entries(files).map(([name, text]) => [posix.join(dir, name), text]));
  const parsed = [...texts].filter(([path]) => /\.tf(vars)?$/.test(path)).map(([path, text]) => parseFile(path, text));
  const moduleAt = (folder) => {
    const own = parsed.filter(({ path }) => posix.dirname(path) === folder && path.endsWith(".tf"));
    return own.length > 0 ? buildModule(folder, "terraform", own, false) : undefined;
  };
  const graph = buildGraph(buildModuleTree(moduleAt(dir), { moduleAt, downloadedDir: () => undefined }));
  const varFiles = parsed.filter(({ path }) => path.endsWith("/terraform.tfvars"));
  const others = parsed.filter((file) => file.path.endsWith(".tfvars") && !varFiles.includes(file));
  const plan = createPlan(graph, {
    dialect: "terraform",
    varFiles,
    otherVarFiles: others.map((body) => ({ path: body.path, body })),
    readFile: (path) => texts.get(path),
    listFiles: (folder) =>
      [...texts.keys()].filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1)),
    parseTemplate,
  });
  const node = (address) => graph.nodes.find((each) => each.address === address);
  /** The value of a local, or of a block's first argument, in each instance. */
  const valuesAt = (address) => plan.valuesOf(node(address), node(address).declaration.block.attributes[0].value);
  return { graph, plan, node, valuesAt };
}
