/** A plan over files in memory, for the tests that compare values themselves with Terraform's. */
import { posix } from "node:path";
import { Workspace } from "../../src/analysis/workspace";
import { memoryDisk } from "../support/memory-disk";

export function planned(files, dir = "/root") {
  const disk = memoryDisk(new Map(Object.entries(files).map(([name, text]) => [posix.join(dir, name), text])));
  const onFailure = ({ error }) => {
    throw error;
  };
  const { graph, plan } = new Workspace({ disk, folders: [dir], options: {}, canChange: false, onFailure }).rootAt(dir);
  const node = (address) => graph.nodes.find((each) => each.address === address);
  /** The value of a local, or of a block's first argument, in each instance. */
  const valuesAt = (address) => plan.valuesOf(node(address), node(address).declaration.block.attributes[0].value);
  return { graph, plan, node, valuesAt };
}
