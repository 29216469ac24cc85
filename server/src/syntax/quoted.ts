const ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "\\": "\\\\" };

/** Any text as an HCL string that means just that text. */
export function quoted(text: string): string {
  const escaped = text
    .replace(/["\\\p{Cc}\u2028\u2029]/gu, (c) => ESCAPES[c] ?? `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .replace(/[$%]+\{/g, (run) =>
      // HCL escapes `${` by doubling the `$` right before the brace. Earlier signs in the run are written as character
      // codes.
      run.slice(0, -2).replaceAll("$", "\\u0024").replaceAll("%", "\\u0025").concat(run.slice(-2, -1), run.slice(-2)),
    );
  return `"${escaped}"`;
}
