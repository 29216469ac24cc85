/** The patterns of `fileset`, as regular expressions. */

/** A run of stars, a class, or one character with any backslash before it. */
const TOKEN = /\*+|\[(?:\\.|[^\\[\]])*\]|\\?./gsu;
const CLASS_MEMBER = /(\\.|[^\\-])(?:-(\\.|[^\\-]))?/gsuy;

/** Nothing for a pattern that Terraform refuses or reads in a way of its own, such as braces within braces. */
export function globAsRegex(glob: string): string | undefined {
  if (glob.includes("**/**/**")) return undefined;
  const parts = glob.split("/");
  const sources = parts.map((part, at) => {
    const isLast = at === parts.length - 1;
    // Terraform takes the second of `**/**/` for at least one folder. Within a name, two stars are the same as one.
    if (part === "**") return isLast ? ".+" : parts[at - 1] === "**" ? ".+/" : "(?:.+/)?";
    const source = nameAsRegex(part);
    return source && (isLast ? source : `${source}/`);
  });
  return sources.includes(undefined) ? undefined : `(?s)^${sources.join("")}$`;
}

function nameAsRegex(glob: string): string | undefined {
  // Where a name has ended, Terraform may not see that the rest can match nothing: `a{,b}` misses `a`.
  const lastBraces = /\{[^{}]*\}\**$/.exec(glob)?.[0] ?? "";
  if (glob.includes("***") || /[{,*][,}]/.test(lastBraces)) return undefined;
  let source = "";
  let inBraces = false;
  for (const [token] of glob.matchAll(TOKEN)) {
    let piece: string | undefined;
    if (token === "{") piece = inBraces ? undefined : "(?:";
    else if (inBraces && token === ",") piece = "|";
    else if (inBraces && token === "}") piece = ")";
    else if (token[0] === "[") piece = inBraces ? undefined : classAsRegex(token);
    else if (token[0] === "*") piece = "[^/]*";
    else if (token === "?") piece = "[^/]";
    else if (token !== "\\") piece = literal(token);
    if (piece === undefined) return undefined;
    if (token === "{" || token === "}") inBraces = token === "{";
    source += piece;
  }
  return inBraces ? undefined : source;
}

/** Only `^` negates: `[!a]` is `!` or `a`. */
function classAsRegex(token: string): string | undefined {
  const isNegated = token[1] === "^";
  const body = token.slice(isNegated ? 2 : 1, -1);
  const members = [...body.matchAll(CLASS_MEMBER)];
  if (body === "" || members.map(([written]) => written).join("") !== body) return undefined;
  const ranges = members.map(([, low = "", high = low]) => [low, high].map(unescaped));
  // A range around `/` would reach across folders.
  if (!isNegated && ranges.some(([low = "", high = ""]) => low < "/" && high > "/")) return undefined;
  return `[${isNegated ? "^/" : ""}${ranges.map((range) => range.map(literal).join("-")).join("")}]`;
}

function unescaped(character: string): string {
  return character.replace(/^\\(?=.)/s, "");
}

function literal(character: string): string {
  return unescaped(character).replace(/[ -/:-@[-`{-~]/, "\\$&");
}
