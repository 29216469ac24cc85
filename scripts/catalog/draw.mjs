// Draws resource types at random, for checking their Layers against the providers' docs.
//   node scripts/catalog/draw.mjs SEED [COUNT]
import { createHash } from "node:crypto";
import { resourceSchemas } from "./derive.mjs";

const [seed, count = 60] = process.argv.slice(2);
const drawn = ["aws", "azurerm", "google"]
  .flatMap((provider) => [...resourceSchemas(provider).keys()])
  .map((type) => `${createHash("sha256").update(`${seed} ${type}`).digest("hex")} ${type}`)
  .sort()
  .slice(0, Number(count))
  .map((line) => line.split(" ")[1]);
console.log(drawn.sort().join("\n"));
