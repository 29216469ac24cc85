/** What test files say of a module's names, for navigation and rename. */
import { posix } from "node:path";
import { endsLine, lineEnd } from "../../../edits/whitespace";
import { isMockFile } from "../../../module/files";
import { attributeOf, blocksOf, stringOf } from "../../../syntax/query";
import type { SourceFile } from "../../../syntax/source-file";
import type { Edit } from "../../../text/edit";
import { contains, type Span, spanIn, textOf } from "../../../text/span";
import type { Project } from "../../project";
import type { Mention, Name } from "../name";
import { hasWord } from "../refusal";
import { readsOf, readsOfMocks, settersIn, type TestRead, type TestReads } from "./reads";
import { type TestFile, testFileOf } from "./test-file";

export interface ReadTest extends TestReads {
  /** The test itself, or a file of mocks that it loads. */
  readonly file: SourceFile;
  readonly test: TestFile;
}

export function mentionsInTest(project: Project, file: SourceFile): Mention[] {
  return readTests(project, file).flatMap(({ reads }) => reads.flatMap(mentionsOfRead));
}

/** In all the tests of the workspace, since a `run` may name any module. */
export function mentionsInTests(project: Project, word: string): Mention[] {
  const all = testsWith(project, word).flatMap(({ reads }) => reads.flatMap(mentionsOfRead));
  // Several tests may load one file of mocks.
  return [...new Map(all.map((each) => [`${each.dir} ${JSON.stringify(project.placeOf(each.span))}`, each])).values()];
}

export function testsWith(project: Project, word: string): ReadTest[] {
  return project
    .testFiles()
    .filter((path) => !path.endsWith(".json") && hasWord(project.text(path), word))
    .flatMap((path) => project.file(path) ?? [])
    .flatMap((file) => readTests(project, file));
}

/** One line serves several modules that each declare the name, or may. */
export function isShared({ address, modules, reachesFurther }: TestRead): boolean {
  return modules.filter(({ declarations }) => declarations.has(address)).length > (reachesFurther ? 0 : 1);
}

/** A value that a test gives to several modules stays for the others, and is written again under the new name. */
export function copiesOfSharedValues(project: Project, { dir, address }: Name, word: string, newName: string): Edit[] {
  const reads = testsWith(project, word).flatMap((each) => each.reads);
  return reads.flatMap((read): Edit[] => {
    const { setter, span, modules } = read;
    if (!setter || read.address !== address || !isShared(read) || !modules.some((each) => each.dir === dir)) return [];
    const { source, start, end } = setter;
    const copy = source.text.slice(start, span.start) + newName + source.text.slice(span.end, end);
    if (textOf(setter).startsWith('variable "')) return [{ span: spanIn(source, end), text: `\n\n${copy}` }];
    const lineStart = source.text.lastIndexOf("\n", start) + 1;
    const lead = source.text.slice(lineStart, start);
    // A block on one line holds one entry at most, so it is opened up.
    if (lead.trim() !== "" && !endsLine(source.text, end))
      return [{ span: setter, text: `\n${textOf(setter)}\n${copy}\n` }];
    return [{ span: spanIn(source, lineEnd(source.text, end)), text: `\n${lead}${copy}` }];
  });
}

/** A run, or a variable that only the test has, with its declaration first. Nothing for any other place. */
export function ownNameAt(project: Project, file: SourceFile, at: Span): Span[] {
  return readTests(project, file).flatMap(({ test, runReads, reads }) => {
    const runs = test.runs.map(({ name, block }) => [
      ...block.labels,
      ...runReads.filter((each) => each.name === name).map(({ nameSpan }) => nameSpan),
    ]);
    const variables = [...test.runs.map(({ block }) => block), undefined].flatMap((run) =>
      settersIn(run ?? file).map(({ name, span }) => [
        span,
        ...reads.flatMap((each) =>
          each.address === `var.${name}` && !contains(span, each.span) && (!run || contains(run, each.span))
            ? each.span
            : [],
        ),
      ]),
    );
    return [...runs, ...variables].find((spans) => spans.some((span) => contains(span, at))) ?? [];
  });
}

/** The modules that declare the name come first, so that a cursor means one of those. */
function mentionsOfRead(read: TestRead): Mention[] {
  const { address, span, modules } = read;
  const role = address.startsWith("var.") && isShared(read) ? "shared" : "use";
  return modules
    .toSorted((a, b) => Number(b.declarations.has(address)) - Number(a.declarations.has(address)))
    .map(({ dir }) => ({ dir, address, span, role }));
}

function readTests(project: Project, file: SourceFile): ReadTest[] {
  if (!isMockFile(file.path)) {
    const test = testFileOf(project, file);
    return test ? [{ file, test, ...readsOf(project, test) }] : [];
  }
  return project
    .testFiles()
    .filter((path) => !isMockFile(path) && project.text(path)?.includes("mock_provider"))
    .flatMap((path) => project.file(path) ?? [])
    .flatMap((each) => testFileOf(project, each) ?? [])
    .filter((test) => loads(test, file.path))
    .map((test) => ({ file, test, ...readsOfMocks(project, test, file) }));
}

function loads({ file, tested }: TestFile, path: string): boolean {
  return blocksOf(file, "mock_provider").some((block) => {
    const source = stringOf(attributeOf(block, "source")?.value);
    return source !== undefined && [path, posix.dirname(path)].includes(posix.resolve(tested.dir, source));
  });
}
