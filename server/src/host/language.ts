/** Chooses the language. A translation is a file beside the bundle, so English users never load one. */
import { readData } from "../catalog/data-files";
import { speak } from "../messages/say";

/** An editor's `ko` or `ko-KR`, or a locale such as `ko_KR.UTF-8`. Our output is UTF-8, which a terminal set to EUC-KR would garble. */
const KOREAN = /^ko([-_][a-z]+)?(\.utf-?8)?(@.*)?$/i;

export function speakLocale(locale: string | undefined): void {
  speak(KOREAN.test(locale ?? "") ? JSON.parse(readData("l10n/bundle.l10n.ko.json").toString()) : undefined);
}
