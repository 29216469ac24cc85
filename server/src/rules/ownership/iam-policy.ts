/** What a Google Cloud IAM policy grants, where it is known JSON or comes from a `google_iam_policy` data source. */
import { parse } from "jsonc-parser";
import { attributeOf } from "../../syntax/query";
import { typeMadeBy } from "../../values/walk/nested-blocks";
import { differ, lacks } from "./differences";
import { blocksAt, elementsAt, type Identity, identityAt } from "./identity";
import type { BlockCopy } from "./instances";

interface Binding {
  readonly role: Identity;
  readonly members: readonly Identity[] | undefined;
}

interface Policy {
  readonly bindings: readonly Binding[];
  readonly audits: boolean;
}

/** The policy at an argument of `owner` certainly lacks something that `own`, a member, binding or audit config, adds. */
export function policyLacks(owner: BlockCopy, argument: string, own: BlockCopy): boolean {
  const policy = policyOf(identityAt(owner, argument));
  if (!policy) return false;
  if (!attributeOf(own.declaration.block, "role")) return !policy.audits;
  const role = identityAt(own, "role");
  const added = attributeOf(own.declaration.block, "member") ? [identityAt(own, "member")] : elementsAt(own, "members");
  const bindings = policy.bindings.filter((each) => !differ(each.role, role));
  return added?.some((member) => bindings.every(({ members }) => lacks(members, member))) === true;
}

function policyOf({ text, isClear, sources = [] }: Identity): Policy | undefined {
  const [source] = sources;
  if (!source) return isClear ? fromJson(text) : undefined;
  return sources.length === 1 && source.declaration.type === "google_iam_policy" ? fromBlocks(source) : undefined;
}

function fromJson(text: string): Policy | undefined {
  const document: unknown = parse(text);
  if (typeof document !== "object" || document === null) return undefined;
  const { bindings = [], auditConfigs }: Readonly<Record<string, unknown>> = Object(document);
  const known = (value: unknown): Identity => ({ text: String(value), isClear: true });
  return {
    bindings: [bindings]
      .flat()
      .map(Object)
      .map(({ role, members }) => ({ role: known(role), members: [members].flat().map(known) })),
    audits: auditConfigs !== undefined,
  };
}

function fromBlocks(copy: BlockCopy): Policy | undefined {
  const bindings = blocksAt(copy, "binding")?.map(({ block, scope }) => ({
    role: identityAt({ ...copy, scope }, "role", block),
    members: elementsAt({ ...copy, scope }, "members", block),
  }));
  const audits = copy.declaration.block.blocks.some((each) => typeMadeBy(each) === "audit_config");
  return bindings && { bindings, audits };
}
