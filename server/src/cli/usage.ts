/** Puts commander's own words into the user's language. It has a setting for few of them. */
import type { Command, Option } from "commander";
import { version } from "../../../package.json";
import { say } from "../messages/say";
import { spacesAsWideAs } from "./terminal";

const TITLES = {
  "Usage:": "usage.title.usage",
  "Arguments:": "usage.title.arguments",
  "Options:": "usage.title.options",
  "Commands:": "usage.title.commands",
} as const;

/** Commander hands over only the finished text of a complaint. Each group is a value of the message. */
const COMPLAINTS = [
  ["usage.unknown-option", /^error: unknown option (?<name>.*)$/],
  ["usage.unknown-command", /^error: unknown command (?<name>.*)$/],
  ["usage.missing-argument", /^error: missing required argument (?<name>.*)$/],
  ["usage.missing-option", /^error: required option (?<option>.*) not specified$/],
  ["usage.missing-value", /^error: option (?<option>.*) argument missing$/],
  [
    "usage.invalid-value",
    /^error: option (?<option>'.*?') argument (?<value>.*) is invalid\. .* are (?<choices>.*)\.$/,
  ],
  ["usage.conflict", /^error: option (?<option>.*) cannot be used with option (?<other>.*)$/],
  ["usage.too-many", /^error: too many arguments for (?<command>.*)\. Expected (?<most>\d+) .* got (?<count>\d+)\.$/],
  ["usage.did-you-mean-one-of", /^\(Did you mean one of (?<names>.*)\?\)$/],
  ["usage.did-you-mean", /^\(Did you mean (?<name>.*)\?\)$/],
] as const;

/** Call it before any command is added, since each copies these settings. */
export function withUsage(program: Command): Command {
  return program
    .version(version, undefined, say("usage.version"))
    .helpOption(undefined, say("usage.help"))
    .helpCommand("help [command]", say("usage.help"))
    .showHelpAfterError(say("help.after-error"))
    .configureHelp({
      styleTitle: (title) => (title in TITLES ? say(TITLES[title as keyof typeof TITLES]) : title),
      displayWidth: (text) => spacesAsWideAs(text).length,
      optionDescription,
    })
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(reworded).join("\n")) });
}

function optionDescription({ description, argChoices, defaultValue }: Option): string {
  const notes = [
    argChoices && say("usage.choices", { choices: argChoices.map((choice) => `"${choice}"`).join(", ") }),
    defaultValue !== undefined && say("usage.default", { value: JSON.stringify(defaultValue) }),
  ].filter(Boolean);
  return notes.length > 0 ? `${description} (${notes.join(", ")})` : description;
}

function reworded(line: string): string {
  for (const [id, pattern] of COMPLAINTS) {
    const values = pattern.exec(line)?.groups;
    if (values) return say(id, values as never);
  }
  return line;
}
