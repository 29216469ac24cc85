import { lifecycleSwitch } from "../../changes/lifecycle";
import { declarationAt } from "../../changes/moves/addresses";
import { say, sentences } from "../../messages/say";
import type { Attribute } from "../../syntax/ast";
import type { Report, Root, RootRule } from "../rule";
import {
  byEdit,
  isSureWhereDeployed,
  type Loss,
  type Losses,
  lossesIn,
  markOf,
  notesOn,
  severityOfRefusal,
} from "./losses";

export const destroyPrevented: RootRule = {
  code: "destroy-prevented",
  severity: "error",
  summary: say("destroy-prevented.summary"),
  scope: "root",
  check: (root) =>
    byEdit(
      root,
      lossesIn(root).filter((loss) => protectionOf(root, loss)),
    ).map((each) => reportOn(root, each)),
};

/** Only the present text counts, so a block that is deleted takes its protection along. */
export function protectionOf(root: Root, { path }: Loss): Attribute | undefined {
  const declaration = declarationAt(root, path);
  return declaration?.kind === "resource" ? lifecycleSwitch(declaration, "prevent_destroy") : undefined;
}

function reportOn(root: Root, losses: Losses): Report {
  const first = losses.find(({ certain }) => certain) ?? losses[0];
  const others = losses.filter((loss) => loss !== first);
  const { action, address, doubt } = first;
  const protection = protectionOf(root, first) as Attribute;
  return {
    ...markOf(root, losses),
    severity: severityOfRefusal([first]),
    message: sentences(
      say(`destroy-prevented.${action}.${isSureWhereDeployed(first) ? "sure" : "perhaps"}`, { address }),
      others.length > 0 && say("destroy-prevented.more", { count: others.length }),
      first.because().at(-1)?.message,
      doubt,
      say("destroy-prevented.advice"),
    ),
    related: [
      { span: protection, message: say("destroy-prevented.here", { address }) },
      ...notesOn([first, ...others]),
    ],
  };
}
