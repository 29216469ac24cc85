/**
 * The routes of an `ordering` row. A route leads from a resource to what it shares with another.
 *
 *     a>x b>y       the y that `b` reads, of the x that `a` reads
 *     a,b>x,y       any of these arguments, and any of these types
 *     a             the argument's value
 *     a?            the same, but the provider block sets it where the resource does not
 *     a>x | b>y     either route
 */
export interface Step {
  readonly paths: readonly string[];
  readonly types: readonly string[];
  readonly defaultsToProvider: boolean;
}

const ONE_ROUTE = /(?:[\w.,]+>[\w,-]+ )*[\w.,]+\??(?:>[\w,-]+)?/.source;
export const ROUTE = new RegExp(`^(?:${ONE_ROUTE}(?: \\| ${ONE_ROUTE})*)?$`);

/** The steps of each alternative. */
export function stepsOf(route: string): Step[][] {
  return route.split(" | ").map((alternative) =>
    alternative.split(" ").map((step) => {
      const [paths = "", types] = step.split(">");
      return {
        paths: paths.replace("?", "").split(","),
        types: types?.split(",") ?? [],
        defaultsToProvider: paths.endsWith("?"),
      };
    }),
  );
}

/** The arguments of the resource itself, at which a route starts. */
export function firstPathsOf(route: string): string[] {
  return stepsOf(route).flatMap(([first]) => first?.paths ?? []);
}
