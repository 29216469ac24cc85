/** Why a file could not be read or written. */
export const FILES = {
  "unreadable.too-large":
    "{file} is not checked: it is larger than the limit of {detail} MB. Split it into several files.",
  "unreadable.dead-link": "{file} is not checked: it is a link to a file that does not exist. Mend or remove the link.",
  "unreadable.link-loop": "{file} is not checked: it is a link that leads round in a loop. Mend or remove the link.",
  "unreadable.not-utf8": "{file} is not checked: it is not UTF-8 text: it may be UTF-16, or binary. Save it as UTF-8.",
  "unreadable.git-crypt": "{file} is not checked: it is encrypted with git-crypt. Run git-crypt unlock.",
  "unreadable.not-a-file": "{file} is not checked: it is not a regular file.",
  "unreadable.denied":
    "{file} is not checked: it cannot be read: permission denied. Give yourself the right to read it.",
  "unreadable.failed": "{file} is not checked: it cannot be read ({detail}).",
  "partly-written.restore": "Restore {file} from {copy}.",
  "partly-written.remove": "Remove {file}.",
  "not-written.two-changes":
    "{file} would change in two ways, since it is linked under another name, so nothing was written.",
  "not-written.exists": "{file} exists already, so nothing was written.",
  "not-written.changed": "{file} has changed since it was read, so nothing was written.",
  "not-written.not-utf8": "{file} holds bytes that are not UTF-8, which writing would lose, so nothing was written.",
  "not-written.read-only": "{file} is read-only, so nothing was written.",
  "not-written.failed": "{file} could not be written ({detail}), so nothing was written.",
  "partly-written.two-changes":
    "{file} would change in two ways, since it is linked under another name, and not all that was written could be undone.",
  "partly-written.exists": "{file} exists already, and not all that was written could be undone.",
  "partly-written.changed": "{file} has changed since it was read, and not all that was written could be undone.",
  "partly-written.not-utf8":
    "{file} holds bytes that are not UTF-8, which writing would lose, and not all that was written could be undone.",
  "partly-written.read-only": "{file} is read-only, and not all that was written could be undone.",
  "partly-written.failed": "{file} could not be written ({detail}), and not all that was written could be undone.",
} as const;
