/** SARIF 2.1.0, for code scanning. */
import { readFileSync } from "node:fs";
import type { Location, Log, Message, ReportingDescriptor, Result } from "sarif";
import { version } from "../../../../package.json";
import { distinctUnseenIn } from "../../analysis/change-summary";
import type { Finding } from "../../analysis/finding";
import { rulePagePath } from "../../host/bundle";
import { ruleInfos } from "../../rules/index";
import type { RuleInfo } from "../../rules/rule";
import type { Place } from "../../text/lines";
import { lineOf, shownPath } from "../terminal";
import type { Outcome } from "./outcome";

const LEVELS = { error: "error", warning: "warning", info: "note" } as const;
const MOST_LINKS = 10;

export function asSarif({ findings, identityOf, coverage }: Outcome): string {
  const results = findings.map(
    (finding): Result => ({
      ruleId: finding.code,
      ruleIndex: ruleInfos.findIndex(({ code }) => code === finding.code),
      level: LEVELS[finding.severity],
      message: withLinks(finding),
      locations: [locationOf(finding.place)],
      relatedLocations: finding.related.map(({ place, message }, id) => ({
        id,
        ...locationOf(place),
        message: messageOf(message),
      })),
      partialFingerprints: { "tfstrata/v1": identityOf(finding)?.fingerprint ?? "" },
    }),
  );
  const toolExecutionNotifications = distinctUnseenIn(coverage.changed).map(({ message, place }) => ({
    level: LEVELS.info,
    message: messageOf(message),
    locations: [locationOf(place)],
  }));
  const log: Log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "tfstrata", version, rules: ruleInfos.map(ruleOf) } },
        columnKind: "utf16CodeUnits",
        results,
        ...(toolExecutionNotifications.length > 0 && {
          invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        }),
      },
    ],
  };
  return `${JSON.stringify(log, undefined, 2)}\n`;
}

function ruleOf({ code, summary, severity }: RuleInfo): ReportingDescriptor {
  const page = readFileSync(rulePagePath(code), "utf8");
  return {
    id: code,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: page, markdown: page },
    defaultConfiguration: { level: LEVELS[severity] },
  };
}

/** Even in plain text, SARIF reads `[a](b)` as a link, and `{0}` as a placeholder. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/\[([^[\]]*)\]\(/g, "\\[$1\\](").replace(/[{}]/g, "$&$&") };
}

/** GitHub shows a related location only where the message links to its id. */
function withLinks({ message, related }: Finding): Message {
  const links = related.slice(0, MOST_LINKS).map((note, id) => {
    const label = messageOf(lineOf(note.place).replace(/[\\[\]]/g, "\\$&")).text;
    return `[${label}](${id}): ${messageOf(note.message).text}`;
  });
  return { text: [messageOf(message).text, ...links].join("\n") };
}

function locationOf({ path, range: { start, end } }: Place): Location {
  return {
    physicalLocation: {
      artifactLocation: { uri: shownPath(path).split("/").map(encodeURIComponent).join("/") },
      region: {
        startLine: start.line + 1,
        startColumn: start.character + 1,
        endLine: end.line + 1,
        endColumn: end.character + 1,
      },
    },
  };
}
