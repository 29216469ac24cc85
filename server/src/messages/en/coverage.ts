/** List items that follow "Out of sight:". */
export const COVERAGE = {
  "coverage.other-major": "{provider} in another major version",
  "coverage.no-schema": "the values of {providers} (no schema: run tfstrata schemas after terraform init)",
  "coverage.terragrunt":
    "what Terragrunt adds to {count, plural, one{# folder} other{# folders}} (only terragrunt plan checks it)",
  "coverage.not-downloaded":
    "{count} of {total, plural, one{# module call} other{# module calls}} (not downloaded: run terraform init)",
  "coverage.not-found":
    "{count} of {total, plural, one{# module call} other{# module calls}} (no module there: correct the source)",
  "coverage.computed-source":
    "{count} of {total, plural, one{# module call} other{# module calls}} (computed source: name your variable file)",
} as const;
