/** What commander says around our help, and about a wrong command line. */
export const USAGE = {
  "usage.title.usage": "Usage:",
  "usage.title.arguments": "Arguments:",
  "usage.title.options": "Options:",
  "usage.title.commands": "Commands:",
  "usage.help": "display help for command",
  "usage.version": "output the version number",
  "usage.choices": "choices: {choices}",
  "usage.default": "default: {value}",
  "usage.unknown-option": "error: unknown option {name}",
  "usage.unknown-command": "error: unknown command {name}",
  "usage.missing-argument": "error: missing required argument {name}",
  "usage.missing-option": "error: required option {option} not specified",
  "usage.missing-value": "error: option {option} argument missing",
  "usage.invalid-value": "error: option {option} argument {value} is invalid. Allowed choices are {choices}.",
  "usage.conflict": "error: option {option} cannot be used with option {other}",
  "usage.too-many":
    "error: too many arguments for {command}. Expected {most, plural, one{# argument} other{# arguments}} but got {count}.",
  "usage.did-you-mean": "(Did you mean {name}?)",
  "usage.did-you-mean-one-of": "(Did you mean one of {names}?)",
} as const;
