import type { Declaration } from "../../module/declaration";

/**
 * The attribute of a block that an argument's name may ask for: `id` of an `aws_security_group` for
 * `vpc_security_group_ids`, or a call's output of the very same name. The block may not have it.
 */
export function attributeAskedOf({ kind, type }: Declaration, argument: string): string | undefined {
  if (kind === "module") return argument.includes("_") ? argument : undefined;
  const [, thing, attribute] = /^(.+)_(id|arn|name)s?$/.exec(argument) ?? [];
  if (!thing) return undefined;
  const own = type.slice(type.indexOf("_"));
  return own.endsWith(`_${thing}`) || `_${thing}`.endsWith(own) ? attribute : undefined;
}
