// Starts a provider under gdb in an empty network namespace, asks for its schemas, and notes where it builds them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect as connectHttp2 } from "node:http2";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { GoProcess } from "./go-memory.mjs";

const SDK = "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema";
const FIRST_SDK = "github.com/hashicorp/terraform-plugin-sdk/internal/helper/plugin";
const FRAMEWORK = "github.com/hashicorp/terraform-plugin-framework/internal";

/** The framework's answer lies on the stack, so its first fields are copied at once. */
const ANSWER = Array.from({ length: 12 }, (_, index) => `*(long*)($rcx+${8 * index})`);

/** Go passes the first arguments in rax, rbx and rcx. Each library has a file, since gdb leaves one at a name it lacks. */
const COMMANDS = [
  ...[5, 6].map(
    (protocol) =>
      `dprintf *'${FRAMEWORK}/toproto${protocol}.GetProviderSchemaResponse',"answer${" %lu".repeat(ANSWER.length)}\\n",${ANSWER}`,
  ),
  `dprintf *'${FIRST_SDK}.(*GRPCProviderServer).GetSchema',"firstSdk %lu\\n",$rax`,
  `dprintf *'${SDK}.(*GRPCProviderServer).GetProviderSchema',"sdk %lu\\n",$rax
  break *'${SDK}.schemaMap.CoreConfigSchema'
  commands
    silent
    printf "arguments %lu %lu\\n",$resource,$rax
    disable $outermost
    continue
  end
  set $outermost = $bpnum
  disable $outermost
  break *'${SDK}.(*Resource).CoreConfigSchema'
  commands
    silent
    set $resource = $rax
    enable $outermost
    continue
  end`,
];

const ENVIRONMENT = {
  // The fixed greeting without which a provider refuses to start.
  TF_PLUGIN_MAGIC_COOKIE: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
  PLUGIN_PROTOCOL_VERSIONS: "5,6",
  // Some schemas are built for the answer alone, and would be collected before they are read.
  GOGC: "off",
  GOMAXPROCS: "1",
  TF_LOG_SDK: "off",
  TF_LOG_SDK_PROTO: "off",
  TF_LOG_SDK_FRAMEWORK: "off",
  GODEBUG: "asyncpreemptoff=1",
};

async function askForSchemas([, protocol, , socket]) {
  const session = connectHttp2("http://localhost", { createConnection: () => connect(socket) });
  const request = session.request({
    ":method": "POST",
    ":path": protocol === "5" ? "/tfplugin5.Provider/GetSchema" : "/tfplugin6.Provider/GetProviderSchema",
    "content-type": "application/grpc",
    te: "trailers",
  });
  await Promise.race([once(request.end(Buffer.alloc(5)).resume(), "end"), once(session, "close")]);
  session.destroy();
}

/** Calls `read` while the provider still runs. `argumentMaps` leads from an SDK resource's address to that of its arguments. */
export async function withProvider(binary, read) {
  const dir = mkdtempSync(join(tmpdir(), "tfstrata-provider-"));
  const files = COMMANDS.flatMap((text, index) => {
    writeFileSync(join(dir, `${index}.gdb`), `${text}\n`);
    return ["-x", `${index}.gdb`];
  });
  const commands = ["-ex", "starti", "-ex", "info proc", "-ex", "set language c", ...files, "-ex", "continue"];
  const gdb = spawn(
    "unshare",
    ["-rn", "gdb", "-nx", "-batch", "-readnever", "-iex", "set auto-load off", ...commands, binary],
    {
      cwd: dir,
      env: { ...ENVIRONMENT, PATH: process.env.PATH, HOME: dir, TMPDIR: dir },
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const seen = { argumentMaps: new Map() };
  try {
    await new Promise((resolve, reject) => {
      gdb.on("exit", () => reject(new Error(`${binary} ended before it had answered.`)));
      createInterface(gdb.stdout).on("line", (line) => {
        const [key, first, second] = line.split(" ");
        if (key === "arguments") seen.argumentMaps.set(Number(first), Number(second));
        else if (key === "answer") seen.answer = line.match(/\d+/g).map(Number);
        else if (["process", "sdk", "firstSdk"].includes(key)) seen[key] = Number(first);
        else if (line.includes("|unix|")) askForSchemas(line.split("|")).then(resolve, reject);
      });
    });
    // gdb's last lines come by another way than the provider's answer.
    await setTimeout(1000);
    return read({ ...seen, go: new GoProcess(seen.process, binary) });
  } finally {
    gdb.kill();
    rmSync(dir, { recursive: true, force: true });
  }
}
