import { pictureOf } from "../../src/picture/of-root";
import { open, ROOT } from "../support/fixture";

export function pictured(fixture) {
  const { workspace } = open(fixture);
  return pictureOf(workspace, workspace.rootAt(ROOT));
}

export function linksIn({ links }) {
  return links.map(({ from, to, kind, onCycle }) => `${from} -${kind}-> ${to}${onCycle ? " (cycle)" : ""}`).sort();
}

/** `count` queues over `files` files, each of which reads an earlier one. */
export function largeRoot(count, files) {
  const texts = {};
  for (let n = 0; n < count; n++) {
    const name = `part${n % files}.tf`;
    const reads = n > 0 ? `  name = aws_sqs_queue.q${Math.floor(n / 3)}.name\n` : "";
    texts[name] = `${texts[name] ?? ""}resource "aws_sqs_queue" "q${n}" {\n${reads}}\n`;
  }
  return texts;
}
