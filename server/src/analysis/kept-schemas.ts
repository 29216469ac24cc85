/** The schemas that `tfstrata schemas` has kept: in the user's cache, or in the files that a team's settings name. */
import { posix } from "node:path";
import {
  type Damage,
  printedProvidersIn,
  type Section,
  schemasOf,
  sectionOf,
  sectionsIn,
  sourceOfAddress,
} from "../catalog/schema-file";
import type { ProviderSchemas } from "../catalog/schemas";
import { type Message, say } from "../messages/say";
import { AS_LIST, Table } from "../query/query";
import { Unreadable } from "./disk";
import type { Files } from "./files";
import type { Text } from "./saved-files";

type Fault = Damage | "missing" | "too-large" | "not-utf8" | "unreadable";

/** The job of each root reads the same megabytes again. */
let lastRead: WeakRef<{ path: string; text: string; sections: Section[] | Fault }> | undefined;

export class KeptSchemas {
  private readonly byPath = new Table((path: string): readonly ProviderSchemas[] => {
    const sections = sectionsOrFault(this.files.text(path), path);
    return typeof sections === "string" ? [] : sections.map(schemasOf);
  }, AS_LIST);

  constructor(private readonly files: Files) {}

  /** None where the file cannot be used. */
  inFile(path: string): readonly ProviderSchemas[] {
    return this.byPath.get(path);
  }

  inCache(source: string, version: string): readonly ProviderSchemas[] {
    const path = cachePathOf(this.files.saved.disk.schemasDir, source, version);
    return path ? this.inFile(path).filter((each) => each.source === source && each.version === version) : [];
  }
}

/** Nothing for a source or a version that no registry would have, since a lock file may hold any text. */
export function cachePathOf(dir: string | undefined, source: string, version: string): string | undefined {
  const name = `${source.replace("/", "+")}@${version}.txt`;
  return dir !== undefined && /^[\w-]+\+[\w-]+@[\w.+-]+$/.test(name) ? posix.join(dir, name) : undefined;
}

export function faultOf(files: Files, path: string): Fault | undefined {
  return files.summary(path, faultInText);
}

/** Of a file that the settings name, as they spell it. */
export function whyNotUsed(files: Files, path: string, file: string): Message | undefined {
  const fault = faultOf(files, path);
  return fault && say(`schemas.file.${fault}`, { file });
}

function faultInText(text: Text, path: string): Fault | undefined {
  const sections = sectionsOrFault(text, path);
  return typeof sections === "string" ? sections : undefined;
}

function sectionsOrFault(text: Text, path: string): Section[] | Fault {
  if (text === undefined) return "missing";
  if (text instanceof Unreadable)
    return text.cause === "too-large" || text.cause === "not-utf8" ? text.cause : "unreadable";
  const known = lastRead?.deref();
  if (known?.path === path && known.text === text) return known.sections;
  const sections = /^\s*\{/.test(text) ? printedSectionsIn(text, path) : sectionsIn(text);
  lastRead = new WeakRef({ path, text, sections });
  return sections;
}

/** Terraform's own output names no version, so the file's name stands for it in messages. */
function printedSectionsIn(text: string, path: string): Section[] | Damage {
  const printed = printedProvidersIn(text);
  const version = `(${posix.basename(path)})`;
  try {
    const sections = [...(printed ?? [])].map(([address, each]) =>
      sectionOf(sourceOfAddress(address), version, each, false),
    );
    return sections.length > 0 ? sections : "other-format";
  } catch {
    return "other-format";
  }
}
