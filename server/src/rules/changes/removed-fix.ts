/** The `removed` block that keeps the objects of a deleted resource or call. */
import { blockAddressOf } from "../../changes/address";
import type { Change } from "../../changes/change";
import { usesAlong } from "../../changes/moves/addresses";
import { pairingOf } from "../../changes/moves/pairs";
import { say, sentences } from "../../messages/say";
import { isOverrideFile } from "../../module/files";
import { mayDeclare } from "../../module/module";
import { endpointOf } from "../../resolve/address";
import { attributeOf } from "../../syntax/query";
import { spanIn } from "../../text/span";
import { titled } from "../fix-title";
import { partsOf } from "../graph/endpoints";
import { firstToForget, releaseName, supportIn } from "../releases";
import type { Fix, Root } from "../rule";

/** None for one instance of a block that stays, which `removed` cannot name. */
export function removedFix(root: Root, { action, path, from: movedFrom, before }: Change): Fix[] {
  const use = usesAlong(root, path).at(-1);
  const name = path[usesAlong(root, path).length - 1]?.name;
  if (action !== "destroy" || movedFrom !== undefined || !use || use.downloaded || !name) return [];
  const { module } = use;
  const isRemoved = module.removed.some((block) => {
    const endpoint = endpointOf(attributeOf(block, "from")?.value);
    return endpoint && partsOf(endpoint)[0]?.address === name;
  });
  if (isRemoved || module.declarations.has(name) || mayDeclare(module, name.slice(name.lastIndexOf(".") + 1)))
    return [];
  // The block would also forget the objects of a renamed call, which are then created a second time.
  const isRenamed = pairingOf(root).pairs.some(({ lost }) =>
    `${blockAddressOf(lost.path)}.`.startsWith(`${use.prefix}${name}.`),
  );
  if (isRenamed) return [];
  const since = firstToForget(root);
  const support = supportIn(root, since);
  const written = module.files.filter((file) => !file.path.endsWith(".json") && !isOverrideFile(file.path));
  const file =
    written.find((each) => each.path === before?.node.declaration.block.source.path) ??
    written.find((each) => each.path.endsWith("/main.tf")) ??
    written[0];
  if (support === "none" || !file) return [];
  const end = file.text.trimEnd().length;
  const text = `${end > 0 ? "\n\n" : ""}removed {\n  from = ${name}\n\n  lifecycle {\n    destroy = false\n  }\n}${end < file.text.length ? "" : "\n"}`;
  return [
    {
      ...titled("fix.add-removed", { address: name }),
      review: sentences(
        say("removed.review"),
        support === "some" && say("removed.review-version", { release: releaseName(root, since) }),
      ),
      isChoice: true,
      edits: () => [{ span: spanIn(file, end), text }],
    },
  ];
}
