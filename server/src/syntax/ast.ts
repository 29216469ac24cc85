/**
 * One immutable AST for `.tf`, `.tfvars` and their JSON forms.
 *
 * Every node is a span. Its source is the top-level item that holds it, so an
 * item whose text did not change is the same object after an edit.
 */
import type { Span } from "../text/span";

export interface Body {
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly Block[];
}

export interface Block extends Span, Body {
  readonly kind: "block";
  readonly type: string;
  readonly labels: readonly Label[];
  /** The type and the labels. */
  readonly header: Span;
  /** The offset just after the opening brace. */
  readonly bodyStart: number;
  /** A syntax error hides some of its items: claim nothing from what it lacks, and edit nothing in it. */
  readonly broken: boolean;
}

/** Its span leaves the quotes out. */
export interface Label extends Span {
  readonly name: string;
}

export interface Attribute extends Span {
  readonly kind: "attribute";
  readonly name: string;
  readonly value: Expression;
}

export type Expression =
  | Literal
  | Template
  | Name
  | Access
  | Call
  | Tuple
  | ObjectLiteral
  | For
  | Unary
  | Binary
  | Conditional
  | Parenthesized
  | Broken;

/** Also a string or heredoc without sequences (escapes and indentation resolved), and a bare object key. */
export interface Literal extends Span {
  readonly kind: "literal";
  readonly value: string | number | boolean | null;
}

/** A string or heredoc with at least one `${}` or `%{}`. A lone interpolation passes its value on unconverted. */
export interface Template extends Span {
  readonly kind: "template";
  readonly parts: readonly TemplatePart[];
}

/** Text comes with escapes, `~` and a heredoc's indentation already applied. */
export type TemplatePart =
  | { readonly kind: "text"; readonly value: string }
  | { readonly kind: "interpolation"; readonly expression: Expression }
  | {
      readonly kind: "if";
      readonly condition: Expression;
      readonly whenTrue: readonly TemplatePart[];
      readonly whenFalse: readonly TemplatePart[];
    }
  | ({ readonly kind: "for"; readonly parts: readonly TemplatePart[] } & Loop);

export interface Loop {
  readonly keyName: Label | undefined;
  readonly valueName: Label;
  readonly collection: Expression;
}

export interface Name extends Span {
  readonly kind: "name";
  readonly name: string;
}

/** `base.a[0][*].b`. The base is never itself an access. */
export interface Access extends Span {
  readonly kind: "access";
  readonly base: Expression;
  readonly steps: readonly Step[];
}

export type Step = AttributeStep | IndexStep | SplatStep;

/** Its span includes the dot. */
export interface AttributeStep extends Span {
  readonly kind: "attribute";
  readonly name: string;
}

/** `[key]`, or the legacy `.0`. */
export interface IndexStep extends Span {
  readonly kind: "index";
  readonly key: Expression;
}

/** `[*]` or `.*`, with the steps that apply to each element. */
export interface SplatStep extends Span {
  readonly kind: "splat";
  readonly steps: readonly Step[];
}

export interface Call extends Span {
  readonly kind: "call";
  /** With its namespace, as in `provider::aws::arn_parse`. */
  readonly name: string;
  readonly arguments: readonly Expression[];
  /** The last argument is followed by `...`. */
  readonly expandsLast: boolean;
}

export interface Tuple extends Span {
  readonly kind: "tuple";
  readonly items: readonly Expression[];
}

export interface ObjectLiteral extends Span {
  readonly kind: "object";
  readonly items: readonly ObjectItem[];
}

export interface ObjectItem extends Span {
  readonly key: Expression;
  readonly value: Expression;
}

export interface For extends Span, Loop {
  readonly kind: "for";
  /** Present in the object form. */
  readonly key: Expression | undefined;
  readonly value: Expression;
  readonly condition: Expression | undefined;
  /** The value is followed by `...`. */
  readonly groups: boolean;
}

export interface Unary extends Span {
  readonly kind: "unary";
  readonly operator: "-" | "!";
  readonly operand: Expression;
}

export type BinaryOperator = "*" | "/" | "%" | "+" | "-" | ">" | ">=" | "<" | "<=" | "==" | "!=" | "&&" | "||";

export interface Binary extends Span {
  readonly kind: "binary";
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Conditional extends Span {
  readonly kind: "conditional";
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

export interface Parenthesized extends Span {
  readonly kind: "parenthesized";
  readonly inner: Expression;
}

/** The value of an attribute that has a syntax error. Nothing is known about it. */
export interface Broken extends Span {
  readonly kind: "broken";
}
