/**
 * Whether a result rests on the default of a root variable, which a user may override out of our sight. The root is
 * evaluated again without that default, to see whether the result still holds.
 */
import type { Declaration } from "../../module/declaration";
import { attributeOf } from "../../syntax/query";
import { Evaluation } from "./evaluation";

export interface Certainty {
  /** The root variables without whose defaults it does not hold. */
  readonly defaults: readonly Declaration[];
  /** A `.tfvars` file that is not loaded and sets one of those. */
  readonly overriddenIn: string | undefined;
  /** Its module has an instance for certain, and no such file could change it. */
  readonly certain: boolean;
}

const MOST_TRIED = 24;

/** The same root, with some of its defaults out of sight. */
export class WithoutDefaults {
  private withoutAll: Evaluation | undefined;
  private withoutOverridden: Evaluation | undefined;
  private readonly withoutOne = new Map<string, Evaluation>();

  constructor(private readonly full: Evaluation) {}

  all(): Evaluation {
    this.withoutAll ??= this.without(() => true);
    return this.withoutAll;
  }

  /** Without the defaults that a variable file overrides which is not loaded. */
  overridden(): Evaluation {
    if (this.full.inputs.otherVarFiles.length === 0) return this.full;
    this.withoutOverridden ??= this.without((name) => this.fileSetting(name) !== undefined);
    return this.withoutOverridden;
  }

  certaintyOf(exists: boolean, holdsIn: (evaluation: Evaluation) => boolean): Certainty {
    if (!exists || holdsIn(this.all())) return { defaults: [], overriddenIn: undefined, certain: exists };
    // A new evaluation has read nothing else, so it tells which defaults this result reads.
    const fresh = this.without(() => false);
    holdsIn(fresh);
    const certain = holdsIn(this.overridden());
    const read = [...fresh.defaultsRead].flatMap(
      (address) => this.full.graph.root.module.declarations.get(address) ?? [],
    );
    const suspects = read.filter(({ name }) => certain || this.fileSetting(name));
    const needed = suspects.slice(0, MOST_TRIED).filter(({ name }) => !holdsIn(this.one(name)));
    const defaults = needed.length > 0 ? needed : suspects;
    const [first] = defaults;
    return { defaults, overriddenIn: first && !certain ? this.fileSetting(first.name) : undefined, certain };
  }

  private one(name: string): Evaluation {
    const evaluation = this.withoutOne.get(name) ?? this.without((other) => other === name);
    this.withoutOne.set(name, evaluation);
    return evaluation;
  }

  private without(picks: (name: string) => boolean): Evaluation {
    const { graph, inputs, distrusts } = this.full;
    return new Evaluation(graph, inputs, (name) => distrusts(name) || picks(name));
  }

  private fileSetting(name: string): string | undefined {
    return this.full.inputs.otherVarFiles.find(({ body }) => attributeOf(body, name))?.path;
  }
}
