/** What the command prints, apart from its help. */
export const CLI = {
  "fault.rule": "The rule {code} failed in {root}, so its findings there are missing.",
  "fault.root": "{root} could not be analysed.",
  "fault.ours": "This is a fault in tfstrata: {error}",
  "paths.missing": 'There is no file or folder "{path}".',
  "baseline.missing": 'There is no baseline "{path}". Write one with --write-baseline.',
  "baseline.restore": "Restore it, or write a new one with --write-baseline.",
  "baseline.invalid-json": '"{path}" is no baseline: {error}.',
  "baseline.wrong-shape":
    '"{path}" is no baseline: it needs a "version" and a list of "findings", each with a "fingerprint".',
  "baseline.later-version":
    'The baseline "{path}" has format version {version}, which a later tfstrata wrote. Update tfstrata.',
  "baseline.not-overwritten":
    '"{path}" is no baseline, so it is not overwritten. Name the baseline right after --write-baseline, as in tfstrata-baseline.json.',
  "baseline.name": 'The baseline "{path}"',
  "baseline.unreadable.too-large":
    'The baseline "{path}" is larger than the limit of {detail} MB. Split it into several files.',
  "baseline.unreadable.dead-link":
    'The baseline "{path}" is a link to a file that does not exist. Mend or remove the link.',
  "baseline.unreadable.link-loop":
    'The baseline "{path}" is a link that leads round in a loop. Mend or remove the link.',
  "baseline.unreadable.not-utf8":
    'The baseline "{path}" is not UTF-8 text: it may be UTF-16, or binary. Save it as UTF-8.',
  "baseline.unreadable.encrypted": 'The baseline "{path}" is encrypted. Decrypt it with {detail}.',
  "baseline.unreadable.not-a-file": 'The baseline "{path}" is not a regular file.',
  "baseline.unreadable.denied":
    'The baseline "{path}" cannot be read: permission denied. Give yourself the right to read it.',
  "baseline.unreadable.failed": 'The baseline "{path}" cannot be read ({detail}).',
  "baseline.written": "Wrote {count, plural, one{# finding} other{# findings}} to {path}.",
  "explain.no-such-address": 'There is no {address} in "{dir}".',
  "explain.no-such-rule": '"{code}" is neither an address nor a rule.',
  "explain.rules": "The rules are {codes}.",
  "explain.did-you-mean": "Did you mean {nearest}?",
  "fix-command.no-such-rule": 'There is no rule "{code}".',
  "fix-command.review": "Review: {review}",
  "fix-command.would-apply":
    "Would apply {fixes, plural, one{# fix} other{# fixes}} in {files, plural, one{# file} other{# files}}.",
  "fix-command.applied":
    "Applied {fixes, plural, one{# fix} other{# fixes}} in {files, plural, one{# file} other{# files}}.",
  "fix-command.nothing": "Nothing to fix.",
  "fix-command.needs-review":
    "{count, plural, one{# finding} other{# findings}} can be fixed only with review: add --unsafe.",
  "fix-command.left": "{place}: {code}: its fix is not applied. {reason}",
  "fix-command.uneditable": "It would edit a file that must stay as it is.",
  "fix-command.unparsed": "It would change nothing, or leave a file that does not parse.",
  "fix-command.undoes": "It would undo another fix.",
  "fix-command.new-error": "It would bring a new {code} error.",
  "fix-command.stays": "The finding would still stand after it.",
  "graph.no-such-address": 'This root has no "{address}".',
  "graph.did-you-mean": 'Did you mean "{nearest}"?',
  "graph.too-many-boxes": "{count} boxes are too many to lay out. Use --focus, or --format dot and Graphviz.",
  "check.found": "{counts} in {folders, plural, one{# folder} other{# folders}}.",
  "check.in-baseline": "The baseline holds {count, plural, one{# finding} other{# findings}}.",
  "check.infos-held-back":
    "{count, plural, one{# info held back: add --infos to see it.} other{# infos held back: add --infos to see them.}}",
  "check.not-predicted": "Out of sight at {at}: {message}",
  "check.out-of-sight": "Out of sight: {gaps}.",
  "check.label.fix-to-review": "fix, to review",
  "check.label.fix": "fix",
  "check.count.error": "{count, plural, one{# error} other{# errors}}",
  "check.count.warning": "{count, plural, one{# warning} other{# warnings}}",
  "check.count.info": "{count, plural, one{# info} other{# infos}}",
  "check.no-findings": "No findings in {folders, plural, one{# folder} other{# folders}}.",
  "check.no-new-findings": "No new findings in {folders, plural, one{# folder} other{# folders}}.",
  "check.no-errors": "No errors or warnings in {folders, plural, one{# folder} other{# folders}}.",
  "check.no-new-errors": "No new errors or warnings in {folders, plural, one{# folder} other{# folders}}.",
  "check.progress": "Checked {done} of {total} roots",
  "paths.dead-link": '"{path}" is a link to a file that does not exist.',
  "paths.var-file-is-folder": '--var-file takes a file, and "{path}" is a folder.',
  "paths.no-terraform-below":
    'There is no Terraform file in or below "{path}", so nothing was checked. Name a folder that holds .tf files which git does not ignore. A template, with braces in its name, is checked only if you name it.',
  "paths.no-terraform-file": '"{path}" is no Terraform file and lies in no module, so nothing was checked.',
  "paths.no-root": '"{path}" holds no Terraform files. Name the folder of one root module.',
  "fault.output": "The output could not be written: {error}",
} as const;
