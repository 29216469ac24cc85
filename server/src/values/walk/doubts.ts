/** What a result hangs on. We put a default out of sight, work the result out again, and see whether it stands. */
import type { Declaration } from "../../module/declaration";
import { attributeOf } from "../../syntax/query";
import { Evaluation } from "./evaluation";

export interface Footing {
  /** The root variables without whose defaults it does not stand. */
  readonly defaults: readonly Declaration[];
  /** A `.tfvars` file that is not loaded and sets one of those. */
  readonly overriddenIn: string | undefined;
  /** Its module has an instance for certain, and no such file could change it. */
  readonly certain: boolean;
}

const MOST_TRIED = 24;

export class Doubts {
  private all: Evaluation | undefined;
  private overridden: Evaluation | undefined;
  private readonly single = new Map<Declaration, Evaluation>();

  constructor(private readonly trusting: Evaluation) {}

  aboutDefaults(): Evaluation {
    this.all ??= this.distrusting(() => true);
    return this.all;
  }

  aboutOverridden(): Evaluation {
    if (this.trusting.inputs.otherVarFiles.length === 0) return this.trusting;
    this.overridden ??= this.distrusting((variable) => this.fileSetting(variable) !== undefined);
    return this.overridden;
  }

  footingOf(exists: boolean, holdsIn: (evaluation: Evaluation) => boolean): Footing {
    if (!exists || holdsIn(this.aboutDefaults())) return { defaults: [], overriddenIn: undefined, certain: exists };
    const fresh = this.distrusting(() => false);
    holdsIn(fresh);
    const certain = holdsIn(this.aboutOverridden());
    const suspects = [...fresh.defaultsRead].filter((variable) => certain || this.fileSetting(variable));
    const needed = suspects.slice(0, MOST_TRIED).filter((variable) => !holdsIn(this.about(variable)));
    const defaults = needed.length > 0 ? needed : suspects;
    const [first] = defaults;
    return { defaults, overriddenIn: first && !certain ? this.fileSetting(first) : undefined, certain };
  }

  private about(variable: Declaration): Evaluation {
    const evaluation = this.single.get(variable) ?? this.distrusting((other) => other === variable);
    this.single.set(variable, evaluation);
    return evaluation;
  }

  private distrusting(picks: (variable: Declaration) => boolean): Evaluation {
    const { graph, inputs, distrusts } = this.trusting;
    return new Evaluation(graph, inputs, (variable) => distrusts(variable) || picks(variable));
  }

  private fileSetting({ name }: Declaration): string | undefined {
    return this.trusting.inputs.otherVarFiles.find(({ body }) => attributeOf(body, name))?.path;
  }
}
