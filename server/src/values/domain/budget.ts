/**
 * How an evaluation stops early: Terraform would fail, or the work is too much.
 *
 * A cell is one lazily computed value. Each has a budget of its own, which the cells that it reads do not draw on,
 * so whether it fits does not depend on which of them were computed before.
 */
import type { Memo } from "../../query/memo";

const STEPS_PER_CELL = 400_000;
const DEEPEST_EXPRESSION = 150;
/** A cell that is reached deeper than this is computed first, from an empty stack. */
const DEEPEST_STACK = 250;
/** A cell's own calls take as much of the stack as this many levels of an expression. */
const DEPTH_OF_CELL = 2;

// Made once: evaluation throws often, and nobody reads these stack traces.
const FAILURE = new Error("Terraform would fail here.");
const EXHAUSTED = new Error("The value is too large to work out.");
const TOO_DEEP = new Error("A cell must be computed first.");
const VARIES = new Error("It differs between environments.");

export const meter = {
  steps: Number.POSITIVE_INFINITY,
  /** Of the expression, within the running cell. */
  depth: 0,
  /** Goes up with each operation that might have failed out of our sight. `try` and `can` watch it. */
  possibleFailures: 0,
};

/** For what Terraform certainly rejects. */
export function fail(): never {
  throw FAILURE;
}

/** Stops an evaluation that stands for all of a root's environments, once it reads what differs between them. */
export function vary(): never {
  throw VARIES;
}

export function isVarying(error: unknown): boolean {
  return error === VARIES;
}

/** Nothing where the result differs between environments. */
export function unlessVarying<Result>(compute: () => Result): Result | undefined {
  try {
    return compute();
  } catch (error) {
    if (error !== VARIES) throw error;
    return undefined;
  }
}

export function unlessFailing<Result>(compute: () => Result): Result | undefined {
  const { depth } = meter;
  try {
    return compute();
  } catch (error) {
    if (error !== FAILURE) throw error;
    meter.depth = depth;
    return undefined;
  }
}

export function spend(steps: number): void {
  meter.steps -= steps;
  if (meter.steps < 0 || meter.depth > DEEPEST_EXPRESSION) throw EXHAUSTED;
}

/** One level of a walk into a value. */
export function descend<Result>(walk: () => Result): Result {
  meter.depth++;
  spend(1);
  const result = walk();
  meter.depth--;
  return result;
}

let cellRuns = 0;

/** How many cells have been worked out so far. It measures work, and does not hang on the machine. */
export function cellCount(): number {
  return cellRuns;
}

let stackDepth = 0;
/** Cells that were cut short for the stack's sake, innermost first. */
const interrupted: Cell<unknown>[] = [];

/** A result that is computed at most once, when first asked for. Chains of any length fit the stack. */
export class Cell<Result> {
  private state: "new" | "running" | "done" | "varies" = "new";

  /** `result` stands where the computation fails, exhausts its budget or needs itself. */
  constructor(
    private compute: (() => Result) | undefined,
    private result: Result,
    /** The memo that holds this cell. What the cell reads counts as read by it, whoever asks first. */
    private readonly owner?: Memo<unknown>,
  ) {}

  get(): Result {
    if (this.state === "new") this.start();
    return this.state === "varies" ? vary() : this.result;
  }

  private start(): void {
    if (stackDepth === 0) this.drive();
    else if (stackDepth + meter.depth < DEEPEST_STACK) this.run();
    else {
      interrupted.push(this);
      throw TOO_DEEP;
    }
  }

  private drive(): void {
    const waiting: Cell<unknown>[] = [this];
    for (let cell = waiting.pop(); cell; cell = waiting.pop()) {
      try {
        cell.run();
      } catch (error) {
        if (error !== TOO_DEEP) throw error;
        waiting.push(...interrupted.splice(0).reverse());
      }
    }
  }

  private run(): void {
    const { compute, owner } = this;
    if (!compute) return;
    const { steps, depth, possibleFailures } = meter;
    this.state = "running";
    cellRuns++;
    stackDepth += depth + DEPTH_OF_CELL;
    meter.steps = STEPS_PER_CELL;
    meter.depth = 0;
    try {
      this.result = owner ? owner.extend(compute) : compute();
    } catch (error) {
      if (error === TOO_DEEP) interrupted.push(this);
      if (error === VARIES) this.state = "varies";
      else if (error !== FAILURE && error !== EXHAUSTED) throw error;
    } finally {
      stackDepth -= depth + DEPTH_OF_CELL;
      meter.steps = steps;
      meter.depth = depth;
      meter.possibleFailures = possibleFailures;
    }
    if (this.state === "running") this.state = "done";
    // The function holds the scope that it was made in, which is larger than most results.
    this.compute = undefined;
  }
}

export function withinBudget<Result>(compute: () => Result, otherwise: Result): Result {
  return new Cell(compute, otherwise).get();
}
