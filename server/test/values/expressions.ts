/** Seeded `count` and `for_each` expressions that compose functions, operators and `for` over known and unknown values. */

export const PRELUDE = `
resource "terraform_data" "text" { input = "a" }
resource "terraform_data" "flag" { input = true }
resource "terraform_data" "size" { input = 2 }
resource "terraform_data" "list" { input = tolist(["a", "b"]) }
resource "terraform_data" "map" { input = tomap({ a = "b" }) }
resource "terraform_data" "pair" { input = { a = "b", c = "d" } }
resource "terraform_data" "counted" { count = 2 }
resource "terraform_data" "keyed" { for_each = toset(["a", "b"]) }
resource "terraform_data" "none" { count = 0 }
variable "secret" {
  default   = "s"
  sensitive = true
}
variable "names" {
  type    = list(string)
  default = ["b", "a", "b"]
}
variable "tags" {
  type    = map(string)
  default = { a = "1", z = "" }
}
variable "unset" {
  type    = string
  default = null
}
variable "hidden_text" { type = string }
variable "hidden_flag" { type = bool }
variable "hidden_list" { type = list(string) }
variable "hidden_any" {}
`;

/** What Terraform is given for the variables that tfstrata does not see. */
export const HIDDEN_INPUTS = [
  { hidden_text: "a", hidden_flag: true, hidden_list: ["a", "c"], hidden_any: { a: "x" } },
  { hidden_text: "", hidden_flag: false, hidden_list: [], hidden_any: {} },
];

/**
 * By sort: Strings, Numbers, Bools, Lists, sEts, Maps, and lists of Objects. In a form, `S` stands for
 * an expression of that sort. The loop variables `k` and `v` are strings.
 */
const LEAVES = {
  S: [
    ...['"a"', '"b"', '""', '"a-b,c"', "var.names[0]", "terraform_data.text.input", "var.unset", "var.secret"],
    ...[
      "terraform_data.text.output",
      "terraform_data.text.output",
      "terraform_data.text.id",
      "terraform_data.counted[0].id",
    ],
    "timestamp()",
  ],
  N: ["0", "1", "2", "3", "terraform_data.size.output", "length(terraform_data.counted)"],
  B: ["true", "false", "terraform_data.flag.output"],
  L: [
    ...['["a", "b"]', "[]", "var.names", "terraform_data.list.output", "terraform_data.counted[*].id"],
    ...['[terraform_data.text.output, "k"]', "terraform_data.none[*].id", "values(terraform_data.keyed)[*].id"],
  ],
  E: ['toset(["a", "c"])', "toset([])", "toset([terraform_data.text.output])", "toset(terraform_data.counted[*].id)"],
  M: [
    ...['{ a = "x", b = "y" }', "{}", "var.tags", "terraform_data.map.output", "terraform_data.pair.output"],
    '{ a = terraform_data.text.output, b = "k" }',
  ],
  O: ['[{ name = "a", id = terraform_data.text.id }, { name = "b", id = "x" }]', '[{ name = "a", id = "x" }]'],
};

const HIDDEN_LEAVES = { S: ["var.hidden_text"], B: ["var.hidden_flag"], L: ["var.hidden_list"], M: ["var.hidden_any"] };

const FORMS = {
  S: `"p-\${S}" | "\${S}-q" | "\${S}" | "\${S}\${S}" | "ab\${N}" | "%{ if B }x%{ else }\${S}%{ endif }" | "%{ for v in L }\${v},%{ endfor }"
    upper(S) | lower(S) | trimspace(S) | format("x-%s", S) | format("%s%d", S, N) | join(",", L) | join("", E) | replace(S, "a", "b")
    substr(S, 0, N) | coalesce(S, S) | coalesce(S, "z") | try(S, S) | try(L[N], "d") | try(M.a, S) | try(M[S], "d") | lookup(M, S, S)
    lookup(M, "a", "d") | element(L, N) | L[0] | M["a"] | (B ? S : S) | (B ? S : null) | tostring(N) | tostring(S) | jsonencode(M)
    jsonencode(L) | jsonencode(S) | yamlencode(L) | md5(S) | base64encode(S) | one(L) | one(E) | trimprefix(S, "p-") | title(S)
    nonsensitive(S) | basename(S) | O[0].name | O[0].id | try(regex("a", S), "n")`,
  N: `length(L) | length(L) | length(E) | length(M) | length(S) | length(O) | (B ? N : N) | (B ? 1 : 0) | (B ? 1 : 0) | (N + N) | (N * N)
    abs(N - N) | (N % 2) | min(N, N) | max(N, N) | ceil(N / 2) | signum(N) | try(index(L, S), 0) | try(N, 0) | sum([N, N]) | coalesce(N, 1)
    length(regexall("a", S)) | try(tonumber(S), 1) | length(setproduct(L, L)) | length(chunklist(L, 2)) | length(range(N))`,
  B: `(S == S) | (S != "") | (S != null) | (S == null) | (S == "p-a") | (N > N) | (N > 0) | (N >= N) | (N <= N) | (N < N) | (N == N) | (N != 0)
    (B && B) | (B || B) | !B | (B ? B : B) | (L == L) | (L != []) | (L != null) | (M == M) | (M != null) | (M != {}) | (E == E) | (B == B)
    contains(L, S) | contains(E, S) | can(S) | can(M.a) | can(L[N]) | anytrue([B, B]) | alltrue([B, B]) | startswith(S, "p-") | startswith(S, S)
    endswith(S, "q") | strcontains(S, "a") | anytrue([for v in L : B]) | alltrue([for k, v in M : B]) | try(B, false) | coalesce(B, B) | issensitive(S)`,
  L: `[S] | [S, S] | concat(L, L) | flatten([L, L]) | flatten([S, E]) | flatten([for v in L : L]) | compact(L) | distinct(L) | reverse(L) | sort(L) | sort(E)
    tolist(L) | tolist(E) | slice(L, 0, 1) | slice(L, 0, N) | split(",", S) | keys(M) | values(M) | formatlist("%s-x", L) | formatlist("%s%s", S, L)
    coalescelist(L, L) | (B ? L : L) | (B ? L : []) | try(L, []) | [for v in L : S] | [for v in L : v if B] | [for v in E : S] | [for k, v in M : k]
    [for k, v in M : S if B] | S[*] | L[*] | E[*] | O[*].name | O[*].id | [for i in range(N) : "n\${i}"] | [for p in setproduct(L, L) : join("-", p)]
    chunklist(L, 1)[0] | matchkeys(L, L, L) | jsondecode(jsonencode(L)) | coalesce(L, L) | [for o in toset(O) : o.name]`,
  E: `toset(L) | toset(L) | toset(L) | toset(E) | toset([S]) | setunion(E, E) | setunion(L, L) | setintersection(E, L) | setsubtract(E, E)
    setsubtract(L, ["a"]) | (B ? E : E) | (B ? E : []) | try(E, toset([])) | toset(keys(M)) | nonsensitive(E)`,
  M: `{ a = S } | { a = S, b = S } | { (S) = S } | merge(M, M) | merge(M, { c = S }) | merge([M, M]...) | merge([for v in L : { (v) = S }]...) | merge(M, B ? M : null)
    tomap(M) | zipmap(L, L) | zipmap(["a", "b"], [S, S]) | zipmap(keys(M), values(M)) | (B ? M : M) | (B ? M : {}) | try(M, {}) | coalesce(M, M)
    { for k, v in M : k => S } | { for k, v in M : k => v if B } | { for i, v in L : i => S } | { for v in E : v => S } | { for v in distinct(L) : v => S }
    { for k, v in M : "\${k}\${S}" => v } | { for o in O : o.name => o.id } | { for o in toset(O) : o.name => o.id } | jsondecode(jsonencode(M))
    lookup({ x = M }, S, {}) | element([M, M], N) | { for k, l in transpose({ a = L }) : k => l[0] } | { for k, l in { for v in L : S => v... } : k => l[0] }`,
  O: `[{ name = S, id = S }] | [for v in L : { name = v, id = S }] | [for k, v in M : { name = k, id = v }] | concat(O, O) | flatten([O, O])
    distinct(O) | tolist(O) | (B ? O : []) | [for o in O : o if B] | try(O, []) | reverse(O)`,
};

const formsOf = (sort) => FORMS[sort].split(/\s*\n\s*| \| /);

function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1) || 1;
  return (below) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % below;
  };
}

/** With `hidden`, some leaves are variables whose values only Terraform is told. */
export function generate(seed, total, { depth = 3, hidden = false } = {}) {
  const random = randomFrom(seed);
  const pick = (choices) => choices[random(choices.length)];

  function expression(sort, levels, bound) {
    if (levels === 0 || (levels < depth && random(5) === 0)) {
      if (sort === "S" && bound.length > 0 && random(2) === 0) return pick(bound);
      return pick(hidden && HIDDEN_LEAVES[sort] && random(4) === 0 ? HIDDEN_LEAVES[sort] : LEAVES[sort]);
    }
    const form = pick(formsOf(sort));
    const [, key, value] = /for (k, )?(?:i, )?(v)? ?in/.exec(form) ?? [];
    const inner = [...bound, ...(key ? ["k"] : []), ...(value ? ["v"] : [])];
    const bodyStart = Math.max(form.lastIndexOf(" : "), form.indexOf("}${v}"));
    return form.replace(/\b[SNBLEMO]\b/g, (part, at) => {
      const text = expression(
        part,
        levels - 1,
        bodyStart >= 0 && at > bodyStart && !form.includes("for k, l") ? inner : bound,
      );
      return /[[.]/.test(form[at + 1] ?? "") ? `(${text})` : text;
    });
  }

  return Array.from({ length: total }, () => {
    const sort = pick(["N", "N", "N", "N", "N", "E", "E", "E", "M", "M", "M", "M", "L"]);
    return `${sort === "N" ? "count" : "for_each"} = ${expression(sort, depth, [])}`;
  });
}
