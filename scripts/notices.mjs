import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const packageFolder = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

/** The licences of the npm packages that the given files belong to. */
export function thirdPartyNotices(files) {
  const folders = new Set(files.flatMap((file) => resolve(file).match(packageFolder) ?? []));
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  return ["tfstrata includes the following software.", ...notices, providersNotice()]
    .join(`\n\n${"-".repeat(80)}\n\n`)
    .concat("\n");
}

function providersNotice() {
  const providers = JSON.parse(readFileSync("server/data/schemas/providers.json", "utf8"));
  const lines = providers.flatMap(({ source, version, license }) =>
    license ? `${source} ${version} (${license})` : [],
  );
  return `data/schemas and data/descriptions are made from these Terraform providers, whose source code their publishers
offer as terraform-provider-NAME. The licences are in data/licenses.\n\n${lines.join("\n")}`;
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}
