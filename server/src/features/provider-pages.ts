/** Where a provider documents a type. */
import { bundledProviderAt } from "../catalog/providers";
import { say } from "../messages/say";
import type { Passage } from "./markdown";
import type { ProviderBlock } from "./provider-blocks";

const FOLDERS = { resource: "resources", data: "data-sources", ephemeral: "ephemeral-resources" };

/** From a resource type to the name of its page, in turn. Some types share a page, and a few pages keep the prefix. */
const RENAMINGS: readonly (readonly [RegExp, string])[] = [
  [/^aws_alb/, "aws_lb"],
  [/^(google_\w+_iam)_(?:member|binding|policy|audit_config)$/, "$1"],
  [/^google_(?:folder|project|service_account)(?:_iam|_organization_policy)?$/, "google_$&"],
  [/^google_(?:project|organization)_iam_(?:custom_role|member_remove)$/, "google_$&"],
  [/^google_(?:kms_crypto_key_iam|kms_key_ring_iam|organization_iam|organization_policy)$/, "google_$&"],
  [/^google_(?:project_service|project_default_service_accounts|service_account_key)$/, "google_$&"],
];

/** Only for a bundled provider: any other may come from a private registry. */
export function pageOf({ provider: { schemas }, kind, type }: ProviderBlock): Passage[] {
  const { version } = schemas;
  const source = bundledProviderAt(schemas.source)?.source;
  if (source?.split("/").length !== 2 || !/^[\w.+-]+$/.test(version + type)) return [];
  const name = (kind === "resource" ? RENAMINGS : []).reduce((each, [from, to]) => each.replace(from, to), type);
  const page = kind === "provider" ? "" : `/${FOLDERS[kind]}/${name.slice(name.indexOf("_") + 1)}`;
  const url = `https://registry.terraform.io/providers/${source}/${version}/docs${page}`;
  return [{ paragraph: [{ label: say("argument.page", { type, source, version }), url }] }];
}
