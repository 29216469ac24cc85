/** What may name a block at its old address, where tfstrata cannot follow. */
import { posix } from "node:path";
import { type Message, say } from "../../../messages/say";
import type { Module } from "../../../module/module";
import type { Project } from "../../project";

export function unfollowedUses(project: Project, { dir }: Module, addresses: readonly string[]): Message[] {
  const tests = project.testFilesOf(dir).flatMap((path) => {
    const words = new Set(project.text(path)?.match(/(?<![\w.-])(?:data\.|ephemeral\.)?[\w-]+\.[\p{ID_Continue}-]+/gu));
    const address = addresses.find((each) => words.has(each));
    return address ? say("modules.review.test", { file: posix.relative(dir, path), address }) : [];
  });
  const isCalledUnseen =
    project.computedCallersOf(dir).length + project.fetchersOf(dir).length > 0 || project.stacks.mayRunOutOfSight(dir);
  return [...tests, ...(isCalledUnseen ? [say("modules.review.callers", { folder: posix.basename(dir) })] : [])];
}
