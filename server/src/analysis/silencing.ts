/** Drops the findings that ignore comments cover, and reports the comments that cover none. */

import { type IgnoreComment, ignoreCommentsIn } from "../features/ignore-comments";
import { listed } from "../messages/listed";
import { type Message, say, sentences } from "../messages/say";
import { changeRules } from "../rules/changes/index";
import { unusedIgnore } from "../rules/file-rules";
import { titled } from "../rules/fix-title";
import { ruleInfoOf, ruleInfos } from "../rules/index";
import type { Mark, Report } from "../rules/rule";
import { stackCycle, stackOutputMissing } from "../rules/stacks/between-stacks";
import { SourceFile } from "../syntax/source-file";
import { nearestTo } from "../text/nearest";
import type { Finding } from "./finding";
import type { Scope } from "./scope";

export function isSilenced(
  { code, place }: Pick<Finding, "code" | "place">,
  comments: readonly IgnoreComment[],
): boolean {
  const { line } = place.range.start;
  return comments.some(
    ({ codes, covers: [first, last], place: { path } }) =>
      path === place.path && first <= line && line <= last && codes.includes(code),
  );
}

/**
 * A comment acts only on findings in its own folder. So a report is repeated at each arrival that a comment covers, and
 * is itself dropped if that is all of them, unless it has a comment of its own.
 */
export function withIgnoredArrivals(scope: Scope, code: string, report: Report): Report[] {
  const { arrivals, ...alone } = report;
  if (!arrivals) return [report];
  const isIgnored = ({ span }: Mark): boolean => {
    const file = scope.files.parsed(span.source.path);
    return file instanceof SourceFile && isSilenced({ code, place: scope.placeOf(span) }, ignoreCommentsIn(file));
  };
  const ignored = arrivals.filter(isIgnored).map((mark) => ({ ...alone, ...mark, related: [] }));
  return ignored.length < arrivals.length || isIgnored(report) ? [report, ...ignored] : ignored;
}

/** `findings` must be all that the module has, under every root. */
export function unusedAmong(
  comments: readonly IgnoreComment[],
  findings: readonly Finding[],
  hasBase: boolean,
): Finding[] {
  return comments.flatMap((comment): Finding[] => {
    const { codes, place, removal, isShared } = comment;
    // One finding may stand for several places, each of which had its own comment.
    const covers = (finding: Finding): boolean =>
      [finding, ...finding.related].some((each) => isSilenced({ ...finding, place: each.place }, [comment]));
    // What lies between stacks may wait for another root, or for a checkout that holds it.
    const isJudged = (code: string): boolean =>
      ![stackCycle, stackOutputMissing, ...(hasBase ? [] : changeRules)].some((rule) => rule.code === code);
    const unused = codes.filter(
      (code) => isJudged(code) && !findings.some((each) => each.code === code && covers(each)),
    );
    if (unused.length === 0 && codes.length > 0) return [];
    // A mistyped code wants correcting, which removal would hide.
    const canGo = !isShared && codes.length > 0 && unused.length === codes.length && unused.every(ruleInfoOf);
    const fix = {
      ...titled("fix.remove-ignore-comment"),
      review: undefined,
      origin: { path: place.path, splice: removal },
    };
    const { code, severity } = unusedIgnore;
    return [{ code, severity, message: messageFor(unused, canGo), place, related: [], fixes: canGo ? [fix] : [] }];
  });
}

function messageFor(unused: readonly string[], canGo: boolean): Message {
  if (unused.length === 0) return say("ignore-comment.no-code");
  const unknown = unused.find((code) => !ruleInfoOf(code));
  if (unknown === undefined)
    return say(canGo ? "ignore-comment.unused" : "ignore-comment.partly-unused", { codes: listed(unused) });
  const nearest = nearestTo(
    unknown,
    ruleInfos.map(({ code }) => code),
  );
  return sentences(
    say("ignore-comment.no-such-rule", { code: unknown }),
    nearest ? say("ignore-comment.did-you-mean", { nearest }) : say("ignore-comment.write-a-code"),
  );
}
