/** The edits that are timed. Each changes one line of a few blocks that are put at the top of a real file. */
import { equal } from "node:assert";
import { readFileSync } from "node:fs";

const BLOCKS = `resource "aws_security_group" "bench_a" {
  ingress {
    from_port = 443
    to_port = 443
    protocol = "tcp"
    security_groups = [
EDGE
    ]
  }
COMMENT
}
resource "aws_security_group" "bench_b" {
FORCED
  ingress {
    from_port = 443
    to_port = 443
    protocol = "tcp"
    security_groups = [aws_security_group.bench_a.id]
  }
}
locals {
VALUE
}
resource "aws_sqs_queue" "bench" {
  count = length(local.bench_names)
}
NAME
}
output "bench" {
  value = aws_sns_topic.bench.arn
}
`.split("\n");

/** `text` is new on every turn. Where `isWrong`, it must bring the finding `code`, and otherwise clear it. */
const KINDS = {
  EDGE: { code: "cycle", text: (turn, isWrong) => `"sg-${turn}", ${isWrong ? "aws_security_group.bench_b.id" : ""}` },
  VALUE: {
    code: "count-unknown",
    text: (turn, isWrong) => `bench_names = split(",", "n${turn},${isWrong ? `\${aws_sns_topic.bench.id}` : ""}")`,
  },
  NAME: {
    code: "undeclared-reference",
    text: (turn, isWrong) => `resource "aws_sns_topic" "bench${isWrong ? turn : ""}" {`,
  },
  FORCED: { code: "will-replace", text: (turn, isWrong) => `description = "bench${isWrong ? turn : ""}"` },
  COMMENT: { text: (turn) => `# note ${turn}` },
};

export const REAL_EDITS = ["EDGE", "VALUE", "NAME"];
export const EDITS_WITH_BASE = [...REAL_EDITS, "FORCED"];
export const HOVER_AT = { line: 0, character: 12 };
export const COMPLETION_AT = {
  line: BLOCKS.indexOf("  count = length(local.bench_names)"),
  character: "  count = length(local.".length,
};

export class EditedFile {
  #lines = BLOCKS.map((line) => KINDS[line]?.text(0, false) ?? line);
  #turn = 0;
  #rest;

  constructor(path) {
    this.#rest = readFileSync(path, "utf8").replace(/^\uFEFF/, "");
  }

  get text() {
    return this.#lines.join("\n") + this.#rest;
  }

  /** Makes a mistake of one kind and then mends it, kind after kind. It gives the time until the right findings arrive. */
  async editNext(server, uri, kinds) {
    const turn = ++this.#turn;
    const [kind, isWrong] = [kinds[Math.floor((turn - 1) / 2) % kinds.length], turn % 2 === 1];
    const { code, text } = KINDS[kind];
    const line = BLOCKS.indexOf(kind);
    const range = { start: { line, character: 0 }, end: { line, character: this.#lines[line].length } };
    this.#lines[line] = text(turn, isWrong);
    const start = performance.now();
    const diagnostics = await server.change(uri, range, this.#lines[line]);
    const ms = performance.now() - start;
    const isFound = diagnostics.some((each) => each.code === code && each.range.start.line < BLOCKS.length);
    if (code) equal(isFound, isWrong, `${code} after edit ${turn}`);
    return ms;
  }
}
