/** Mistakes in `.tfstrata.json` and in ignore comments, and the descriptions in the JSON schema. */
export const SETTINGS = {
  "settings.invalid-json": "This is not valid JSON: {cause}. None of these settings apply until it is mended.",
  "settings.other-version": "This tfstrata reads version 1 of the settings file. Update tfstrata.",
  "settings.entry-not-used": "{entry} is not used. {why}",
  "settings.file-not-used": "This file is not used. {why}",
  "settings.did-you-mean": 'Did you mean "{nearest}"?',
  "settings.correct-it": "Correct or remove it.",
  "settings.no-such-rule": 'There is no rule "{key}".',
  "settings.no-such-setting": 'There is no setting "{key}".',
  "settings.about.schema": "Where an editor finds this schema.",
  "settings.about.version": "The version of this file's format.",
  "settings.about.rules": "The severity of each rule, or off.",
  "settings.about.ignore": "Paths where nothing is reported, written as in .gitignore.",
  "settings.about.dialect": "Whose rules the configuration is held to.",
  "settings.about.var-files": "Variable files to load. A path counts from each root, or else from this file.",
  "settings.about.environments":
    "The environments of each root, in place of those that tfstrata finds. A path counts from each root, or else from this file.",
  "settings.about.links":
    "Links between stacks to add or remove, each from the folder that reads to the one that it reads.",
  "settings.about.module-sources":
    "For a module's source, the folder that holds a copy of it. A path counts from this file.",
  "settings.about.file": "Settings for tfstrata, in the editor and the command alike.",
  "ignore-comment.no-code": "This comment names no rule, so it silences nothing. Write a rule's code after the colon.",
  "ignore-comment.unused": "This comment covers no finding of {codes}. Remove it, so that it cannot hide a later one.",
  "ignore-comment.partly-unused":
    "This comment covers no finding of {codes}. Remove that from it, so that it cannot hide a later one.",
  "ignore-comment.no-such-rule": 'There is no rule "{code}", so it silences nothing.',
  "ignore-comment.did-you-mean": "Did you mean {nearest}?",
  "ignore-comment.write-a-code": "Write a rule's code.",
} as const;
