/** What one stack reads of another. */

import type { Expression, Step } from "../syntax/ast";
import { stringOf } from "../syntax/query";
import { type Span, spanIn, textOf } from "../text/span";
import type { Owner } from "./owners";
import type { StateName } from "./states";

/** `dependencies` is Terragrunt's block that only orders units. */
export type LinkKind = "remote-state" | "tfe-outputs" | "dependency" | "dependencies" | "setting";

/** `Where` is a span, or a place once the read is plain data. */
export interface StackRead<Where = Span> {
  readonly kind: LinkKind;
  /** As in `data.terraform_remote_state.network` or `dependency.network`. */
  readonly address: string;
  readonly at: Where;
  /** A state, or a unit's folder. Nothing where it is out of sight. */
  readonly target: StateName | string | undefined;
  /** Set where only this environment of the reader has this read. */
  readonly environment?: string | undefined;
  /** It happens, whatever is out of sight. */
  readonly isCertain: boolean;
  readonly outputs: readonly OutputRead<Where>[];
  /** Where all outputs are passed on at once, so that any may be read. */
  readonly wholeReads: readonly Where[];
  /** The keys of `mock_outputs` that some expression gives, and that so stand in no entry. */
  readonly computedMocks?: readonly string[];
  /** The path that a unit gives, where it is sure to be looked up from the unit's present folder. */
  readonly written?:
    | {
        readonly path: string;
        readonly at: Where;
        /** Terragrunt refuses to run the unit if nothing is there. */
        readonly isNeeded: boolean;
      }
    | undefined;
}

export interface OutputRead<Where = Span> {
  readonly name: string;
  readonly at: Where;
  /** The plan fails if the output is missing. */
  readonly isRequired: boolean;
  /** It is only a key of `mock_outputs` or of `defaults`. */
  readonly isMock?: boolean;
}

/** Of `.name` or `["name"]`. */
export function nameInStep(step: Step | undefined): { name: string; at: Span } | undefined {
  if (step?.kind === "attribute")
    return { name: step.name, at: spanIn(step.source, step.end - step.name.length, step.end) };
  return step?.kind === "index" ? nameInString(step.key) : undefined;
}

export function nameInString(key: Expression | undefined): { name: string; at: Span } | undefined {
  const name = stringOf(key);
  if (!key || name === undefined) return undefined;
  // Inside a string of JSON, a quote is escaped.
  const quote = /^\\?"/.exec(textOf(key))?.[0].length ?? 0;
  return { name, at: spanIn(key.source, key.start + quote, key.end - quote) };
}

/** From the stack that reads to the one that it reads. */
export interface Link<Where = Span> {
  readonly from: string;
  readonly to: Owner;
  readonly read: StackRead<Where>;
}

export function mayRead({ outputs, wholeReads }: StackRead<unknown>, names: readonly string[]): boolean {
  return wholeReads.length > 0 || outputs.some(({ name, isMock }) => !isMock && names.includes(name));
}
