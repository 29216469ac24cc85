/** What may follow a dot: attributes, outputs, and the keys of a value. */

import { say } from "../../messages/say";
import { isName } from "../../syntax/tokens";
import { nameOfShape, type Shape } from "../shapes/shape";
import { type Expected, rankOf } from "./expected";
import { RANK, type Suggestion } from "./suggestion";

export function attributesOf(subject: Shape, expected: Expected): Suggestion[] {
  return subject
    .names()
    .filter(isName)
    .map((label): Suggestion => {
      const shape = subject.member(label);
      const { description, deprecated, isBlock, isUnknown, isLikelyUnknown } = shape.traits();
      const type = isBlock ? say("completion.block") : nameOfShape(shape);
      const unknown = type ? say("completion.typed-unknown", { type }) : say("completion.unknown");
      const note = (isUnknown ?? isLikelyUnknown) ? unknown : type;
      const rank = deprecated ? RANK.rare : rankOf(expected, label, shape);
      return { label, kind: "attribute", note, description, deprecated, rank };
    });
}
