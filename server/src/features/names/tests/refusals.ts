/** Why the tests could not follow a change of a name. */
import { posix } from "node:path";
import { say } from "../../../messages/say";
import { autoLoadedAmong } from "../../../module/files";
import { isWithin } from "../../../text/paths";
import type { Project } from "../../project";
import type { Name } from "../name";
import { hasWord, Refusal, where } from "../refusal";
import { wordOf } from "../uses";
import { isShared, type ReadTest, testsWith } from "./mentions";
import { candidatesFor, testFileOf } from "./test-file";

export function checkTestsFollow(project: Project, name: Name): void {
  const { dir, address } = name;
  const word = wordOf(name);
  const isNear = (path: string): boolean =>
    candidatesFor(project, posix.dirname(path)).some((each) => isWithin(each, dir));
  const isHidden = (path: string): boolean => {
    const file = path.endsWith(".json") ? undefined : project.file(path);
    const text = project.text(path);
    return file ? file.unreadTexts.some((each) => hasWord(each, word)) : text === undefined || hasWord(text, word);
  };
  const mayHold = (path: string): boolean => project.text(path)?.includes(word) ?? true;
  const unread = project.testFiles().find((path) => mayHold(path) && isHidden(path) && isNear(path));
  if (unread) throw new Refusal(say("rename.test-file", { file: posix.relative(dir, unread), address }));
  for (const test of testsWith(project, word)) checkTest(project, test, name);
  if (address.startsWith("var.")) checkVarFiles(project, name);
}

function checkTest(project: Project, { reads, wholeReads }: ReadTest, name: Name): void {
  const { dir, address } = name;
  const own = reads.filter((each) => each.address === address && each.modules.some((module) => module.dir === dir));
  const target = own.find((each) => each.isTarget && isShared(each));
  if (target) throw new Refusal(say("rename.shared-override", { place: where(project, target.span), address }));
  const word = wordOf(name);
  // A block that takes all outputs can pick this one only by writing its name.
  const whole = wholeReads.find(({ module, span }) => {
    const known = own.filter((each) => each.span.source === span.source).length;
    const written = span.source.text.split(/[^\p{ID_Continue}-]+/u).filter((each) => each === word).length;
    return module.dir === dir && address.startsWith("output.") && written > known;
  });
  if (whole) throw new Refusal(say("rename.test-reads-whole", { place: where(project, whole.span), name: word }));
}

/** `terraform test` gives the values in `terraform.tfvars` to the module of every run. */
function checkVarFiles(project: Project, name: Name): void {
  const { dir, address } = name;
  const tests = project
    .testFiles()
    .filter((path) => hasWord(project.text(path), "module"))
    .flatMap((path) => project.file(path) ?? [])
    .flatMap((file) => testFileOf(project, file) ?? []);
  for (const { file, tested, modules } of tests) {
    const declaring = [...new Set([tested, ...modules])].filter(({ declarations }) => declarations.has(address));
    const other = declaring.find((each) => each.dir !== dir) ?? (dir === tested.dir ? undefined : tested);
    if (!other || !declaring.some((each) => each.dir === dir)) continue;
    const setting = project
      .varFilesOf(tested.dir)
      .near.find(
        (path) =>
          [tested.dir, posix.dirname(file.path)].includes(posix.dirname(path)) &&
          autoLoadedAmong([posix.basename(path)]).length > 0 &&
          project.file(path)?.attributes.some((each) => each.name === wordOf(name)),
      );
    if (setting)
      throw new Refusal(
        say("rename.test-var-file", { file: posix.basename(setting), address, test: posix.basename(file.path) }),
      );
  }
}
