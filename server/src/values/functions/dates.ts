import { fail } from "../domain/budget";
import { NUMBER, STRING } from "../domain/types";
import { number } from "../domain/value";
import { type Builtins, onStrings } from "./builtin";

interface Moment {
  /** Its UTC fields show the clock in the timestamp's own zone. */
  readonly clock: Date;
  /** `Z` or `+01:00`. */
  readonly zone: string;
}

const UNITS: Readonly<Record<string, number>> = {
  h: 3_600_000,
  m: 60_000,
  s: 1000,
  ms: 1,
  us: 1e-3,
  \u00B5s: 1e-3,
  ns: 1e-6,
};

const MONTHS = "January February March April May June July August September October November December".split(" ");
const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

function momentOf(text: string): Moment {
  const [, local = "", fraction = "", zone = ""] =
    /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(\.\d+)?(Z|[-+]\d\d:\d\d)$/.exec(text) ?? fail();
  const clock = new Date(`${local}${fraction}Z`);
  return clock.toJSON()?.startsWith(local) ? { clock, zone: /^.00:00$/.test(zone) ? "Z" : zone } : fail();
}

function instantOf(text: string): number {
  const { clock, zone } = momentOf(text);
  return Date.parse(clock.toJSON().replace("Z", zone));
}

function timeadd(text: string, duration: string): string | undefined {
  const { clock, zone } = momentOf(text);
  if (!/^[-+]?(?:0|(?:(?:\d+(?:\.\d*)?|\.\d+)(?:h|[mnu\u00B5]?s|m))+)$/.test(duration)) fail();
  const terms = [...duration.matchAll(/([\d.]+)(h|[mnu\u00B5]?s|m)/g)];
  const span = terms.reduce((total, [, amount, unit = ""]) => total + Number(amount) * (UNITS[unit] ?? 0), 0);
  const moved: string | null = new Date(clock.getTime() + (duration[0] === "-" ? -span : span)).toJSON();
  return moved?.replace(/\.\d+Z$/, zone);
}

function dateFields({ clock, zone }: Moment): Readonly<Record<string, string>> {
  const [month = "", weekday = ""] = [MONTHS[clock.getUTCMonth()], WEEKDAYS[clock.getUTCDay()]];
  const year = clock.toJSON().slice(0, 4);
  const hour = clock.getUTCHours();
  const offset = zone === "Z" ? "+00:00" : zone;
  const counts = {
    M: clock.getUTCMonth() + 1,
    D: clock.getUTCDate(),
    h: hour,
    H: hour % 12 || 12,
    m: clock.getUTCMinutes(),
    s: clock.getUTCSeconds(),
  };
  return {
    ...Object.fromEntries(
      Object.entries(counts).flatMap(([letter, count]) => [
        [letter, String(count)],
        [letter + letter, String(count).padStart(2, "0")],
      ]),
    ),
    YYYY: year,
    YY: year.slice(2),
    MMMM: month,
    MMM: month.slice(0, 3),
    EEEE: weekday,
    EEE: weekday.slice(0, 3),
    AA: hour < 12 ? "AM" : "PM",
    aa: hour < 12 ? "am" : "pm",
    ZZZZZ: offset,
    ZZZZ: offset.replace(":", ""),
    ZZZ: zone === "Z" ? "UTC" : offset.replace(":", ""),
    Z: zone,
  };
}

function formatdate(layout: string, text: string): string {
  const fields = dateFields(momentOf(text));
  return layout.replace(/''|'((?:[^']|'')*)'|([A-Za-z])\2*|'/g, (token, quoted?: string) =>
    token === "''" ? "'" : (quoted?.replaceAll("''", "'") ?? fields[token] ?? fail()),
  );
}

export const dateFunctions: Builtins = {
  plantimestamp: onStrings(0, () => undefined),
  timeadd: onStrings(2, timeadd),
  formatdate: onStrings(2, formatdate),
  timecmp: {
    takes: [STRING, STRING],
    returns: NUMBER,
    call: (args) => number(Math.sign(instantOf(args.text(0)) - instantOf(args.text(1)))),
  },
};
