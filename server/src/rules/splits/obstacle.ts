/** Why a split cannot be done right, as a clause that can follow "because". */
export class Obstacle extends Error {}

export function orObstacle<Result>(attempt: () => Result): Result | Obstacle {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Obstacle) return error;
    throw error;
  }
}

/** An expression as a message quotes it: on one line, and without its strings, which may be secret. */
export function brief(text: string): string {
  const line = text.replace(/"[\s\S]*"|<<[\s\S]*/, "…").replace(/\s+/g, " ");
  return line.length > 60 ? `${line.slice(0, 59)}…` : line;
}
