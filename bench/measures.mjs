import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

export function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export function median(values) {
  return percentile(values, 0.5);
}

/** One `tfstrata check`, in a new process. */
export function checkRun(folder) {
  const tellsPeak = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  let result;
  const ms = timed(() => {
    const args = ["--import", tellsPeak, CLI, "check", "--format", "json"];
    result = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 30 });
  });
  if (result.status !== 0 && result.status !== 1) throw new Error(`tfstrata check failed:\n${result.stderr}`);
  return { ms, megabytes: Number(result.stderr) / 1024 };
}
