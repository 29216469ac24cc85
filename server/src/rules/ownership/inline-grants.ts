/** Compares a separate grant with those that a resource holds inline, which spell roles and members in their own way. */
import type { OwnerSide } from "../../catalog/kinds/conflict";
import type { Body } from "../../syntax/ast";
import { differ, lacks } from "./differences";
import { blocksAt, elementsAt, type Identity, identityAt } from "./identity";
import type { BlockCopy } from "./instances";

type Spelling = NonNullable<OwnerSide["grants"]>;

interface Grant {
  readonly role: Identity;
  readonly members: readonly Identity[];
}

/** As in `serviceAccount:ci@example.com`. */
const KIND_OF_MEMBER = /^\w+:/;

/** One of the blocks of `owner` may give each member of `own` the same role. */
export function mayGrantInline(owner: BlockCopy, argument: string, own: BlockCopy, spelling: Spelling): boolean {
  const { role, members } = grantIn(own, own.declaration.block, spelling);
  if (role.text === "" || members.length === 0) return false;
  const inline = blocksAt(owner, argument)?.map(({ block, scope }) => grantIn({ ...owner, scope }, block, spelling));
  if (!inline) return true;
  const granted = inline.flatMap((each) => (differ(each.role, role) ? [] : each.members));
  return !members.some((member) => lacks(granted, member));
}

function grantIn(copy: BlockCopy, body: Body, { members, roles }: Spelling): Grant {
  const role = identityAt(copy, "role", body);
  const named = ["member", ...members].map((name) => identityAt(copy, name, body));
  return {
    role: { ...role, text: new Map(Object.entries(roles)).get(role.text) ?? role.text },
    members: [...named, ...(elementsAt(copy, "members", body) ?? [identityAt(copy, "members", body)])]
      .filter(({ text }) => text !== "")
      .map((each) => ({ ...each, text: each.text.replace(KIND_OF_MEMBER, "") })),
  };
}
