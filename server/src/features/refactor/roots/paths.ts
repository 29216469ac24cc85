/** Keeps the paths in what moves pointing at the same files. The files themselves stay where they are. */
import { posix } from "node:path";
import { listed } from "../../../messages/listed";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import { localDirOfCall, usesWithin } from "../../../resolve/module-tree";
import type { Attribute, Expression } from "../../../syntax/ast";
import { attributeOf, attributesWithin, descendantsOf, stringOf } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import type { Edit } from "../../../text/edit";
import { isWithin, resolveFrom } from "../../../text/paths";
import { spanIn, textOf } from "../../../text/span";
import type { Move } from "./context";

const READS_FILE = /^(?:file(?:base64|exists|set|md5|sha\d+|base64sha\d+)?|templatefile|abspath)$/;
const NAMES_FILE = /(?:^|_)(?:file|filename|path|source|dir|directory|chart)$/;
/** Text of a quoted string up to its end or its first escape or sequence. */
const PLAIN = /^[^"\\$%\s]*/;

export function pathEdits(move: Move, arriving: Iterable<Declaration>): Edit[] {
  const { toDir, graph, names, reviews } = move;
  const reaching: string[] = [];
  const edits = [...arriving].flatMap((declaration) => {
    const { kind, block, address, name } = declaration;
    const written = kind === "module" ? attributeOf(block, "source") : undefined;
    const calledDir = written && localDirOfCall(declaration);
    const attributes = kind === "variable" ? [] : attributesWithin(block).filter((each) => each !== written);
    const own = attributes.flatMap((each) => editsIn(move, declaration, each));
    if (own.length > 0 && declaration.type !== "terraform_remote_state") reaching.push(address);
    const child = kind === "module" ? graph.root.child(name) : undefined;
    if (
      child &&
      usesWithin(child).some(({ module }) => module.files.some(({ text }) => /\bpath\.(?:root|cwd)\b/.test(text)))
    )
      reviews.push(say("roots.paths.in-module", { ...names, address }));
    if (!written || !calledDir) return own;
    const path = posix.relative(toDir, calledDir);
    return [...own, { span: written.value, text: quoted(path.startsWith("..") ? path : `./${path}`) }];
  });
  if (reaching.length > 0)
    reviews.push(say("roots.paths.left-behind", { ...names, addresses: listed(reaching), count: reaching.length }));
  return edits;
}

function editsIn({ project, source, toDir }: Move, { type }: Declaration, { name, value }: Attribute): Edit[] {
  const back = posix.relative(toDir, source.dir);
  /** A path from the source's folder as one from the target's. Its last segment may be only the start of a name. */
  const rebased = (path: string): string => {
    const cut = path.lastIndexOf("/") + 1;
    const dir = posix.relative(toDir, resolveFrom(source.dir, path.slice(0, cut) || "."));
    return (dir === "" ? "" : `${dir}/`) + path.slice(cut);
  };
  const all = descendantsOf(value);
  const ofFolder = all.flatMap((each): Edit | [] => {
    if (each.kind !== "access" || !/^path\.(?:module|root|cwd)$/.test(textOf(each))) return [];
    const { text } = each.source;
    if (text.slice(each.start - 2, each.start) !== "${" || text[each.end] !== "}")
      return { span: each, text: `"\${${textOf(each)}}/${quoted(back).slice(1)}` };
    const rest = text[each.end + 1] === "/" ? (PLAIN.exec(text.slice(each.end + 2))?.[0] ?? "") : undefined;
    const after = rest === undefined ? "" : `/${rest}`;
    const replacement = `/${quoted(rest === undefined ? back : rebased(rest)).slice(1, -1)}`;
    return after === replacement
      ? []
      : { span: spanIn(each.source, each.end + 1, each.end + 1 + after.length), text: replacement };
  });

  const startOf = (string: Expression): string | undefined => {
    const start =
      textOf(string).startsWith('"') && (string.kind === "literal" || string.kind === "template")
        ? PLAIN.exec(textOf(string).slice(1))?.[0]
        : undefined;
    return start && !/^(?:[/~]|\w+:)/.test(start) ? start : undefined;
  };
  const namesFile = (string: Expression): boolean => {
    const start = startOf(string) ?? "";
    const path = resolveFrom(source.dir, string.kind === "literal" ? start : posix.dirname(`${start}x`));
    return type === "terraform_remote_state" || (!isWithin(path, source.dir) && project.realPath(path) !== undefined);
  };
  const candidates = [
    ...all.flatMap((each) => (each.kind === "call" && READS_FILE.test(each.name) ? each.arguments.slice(0, 1) : [])),
    ...[
      ...(NAMES_FILE.test(name) ? [value] : []),
      ...all.flatMap((each) =>
        each.kind === "object"
          ? each.items.flatMap((item) => (NAMES_FILE.test(stringOf(item.key) ?? "") ? item.value : []))
          : [],
      ),
    ].filter(namesFile),
  ];
  const ofStrings = candidates.flatMap((string): Edit | [] => {
    const start = startOf(string);
    if (start === undefined || rebased(start) === start) return [];
    return {
      span: spanIn(string.source, string.start + 1, string.start + 1 + start.length),
      text: quoted(rebased(start)).slice(1, -1),
    };
  });
  return [...ofFolder, ...ofStrings];
}
