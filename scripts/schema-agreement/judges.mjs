/** Asks tfstrata and Terraform about many samples at once, as the modules of one root. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installed, tools } from "../catalog/installed.mjs";
import { findingsIn } from "../replay/engine.mjs";

const BATCH = 100;
const CODES = /^(?:unknown-(?:type|argument|attribute)|missing-argument)$/;

/** For each sample, its schema findings. Without `isPinned`, the root allows any version of each bundled major one. */
export function tfstrataOn(samples, providers, isPinned = true) {
  return inBatches(samples, (dir, batch) => {
    writeRoot(dir, [...batch.keys()], providers, isPinned);
    return findingsIn(dir)
      .filter(({ code }) => CODES.test(code))
      .map(({ code, place, severity, message, fixes }) => ({
        code,
        path: place.path,
        line: place.range.start.line + 1,
        severity,
        message,
        fix: fixes[0]?.title,
      }));
  });
}

/** For each sample, the errors of `terraform validate`. One that cannot be loaded gets only the errors that say why. */
export function terraformOn(samples, providers) {
  return inBatches(samples, (dir, batch) => {
    const used = providers.filter(({ name }) => batch.some(({ text }) => new RegExp(`"${name}[_"]`).test(text)));
    const plugins = [...new Set(used.map((each) => `-plugin-dir=${installed(each).plugins}`))];
    const unloadable = [];
    for (;;) {
      const left = [...batch.keys()].filter((index) => !unloadable.some(({ path }) => indexOf(path) === index));
      writeRoot(dir, left, used, true);
      const init = terraform(dir, "init", "-json", ...plugins);
      if (init.status === 0)
        return [...unloadable, ...errorsAmong(JSON.parse(terraform(dir, "validate", "-json").stdout).diagnostics)];
      const logged = init.stdout.split("\n").filter((line) => line.startsWith('{"@'));
      const errors = errorsAmong(logged.flatMap((line) => JSON.parse(line).diagnostic ?? []));
      if (!errors.some(({ path }) => left.includes(indexOf(path)))) throw new Error(init.stdout + init.stderr);
      unloadable.push(...errors);
    }
  });
}

function inBatches(samples, judge) {
  return Array.from({ length: Math.ceil(samples.length / BATCH) }, (_, turn) => turn * BATCH).flatMap((start) => {
    const batch = samples.slice(start, start + BATCH);
    const dir = mkdtempSync(join(tmpdir(), "schema-agreement-"));
    try {
      for (const [index, { text }] of batch.entries()) {
        mkdirSync(join(dir, `sample${index}`));
        writeFileSync(join(dir, `sample${index}/main.tf`), text);
      }
      const found = judge(dir, batch);
      return batch.map((_, index) => found.filter(({ path }) => indexOf(path) === index));
    } finally {
      rmSync(dir, { recursive: true });
    }
  });
}

function indexOf(path) {
  return Number(/sample(\d+)\/main\.tf$/.exec(path)?.[1]);
}

function writeRoot(dir, indexes, providers, isPinned) {
  const required = providers.map(
    ({ name, version }) => `${name} = { version = "${isPinned ? version : `~> ${Number.parseInt(version, 10)}.0`}" }`,
  );
  const calls = indexes.map(
    (index) => `module "sample${index}" {\nsource = "./sample${index}"\nout_of_sight = var.out_of_sight\n}\n`,
  );
  writeFileSync(
    join(dir, "main.tf"),
    `terraform {\nrequired_providers {\n${required.join("\n")}\n}\n}\nvariable "out_of_sight" {}\n${calls.join("")}`,
  );
}

function errorsAmong(diagnostics) {
  return diagnostics
    .filter(({ severity, range }) => severity === "error" && range)
    .map(({ summary, detail, range }) => ({
      path: range.filename,
      line: range.start.line,
      lastLine: range.end.line,
      summary,
      detail,
    }));
}

/** In an empty network namespace, so that no provider can reach anything. */
function terraform(dir, ...args) {
  return spawnSync("unshare", ["-rn", join(tools, "terraform/bin/terraform"), ...args], {
    cwd: dir,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { PATH: process.env.PATH, HOME: dir, CHECKPOINT_DISABLE: "1", AWS_EC2_METADATA_DISABLED: "true" },
  });
}
