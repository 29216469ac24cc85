/** A place in HCL text, for a reader that needs no tokens. A method that finds nothing stays where it is. */
import { isKeyword } from "./skeleton";
import { goesOnInName, isAsciiLetter, isBlank, PLAIN_STRING } from "./tokens";

const WHOLE_NUMBER = /\d+(?![\w.])/y;
/** Each repetition takes room on the engine's stack. */
const QUOTED_TEXT = /(?:[^"\\$%\r\n]+|\\.|[$%](?![{$%])){0,1000}/y;
const FOR = /for\b/y;
const [LINE_FEED, CARRIAGE_RETURN, HASH, SLASH] = [0x0a, 0x0d, 0x23, 0x2f];

export class PlainText {
  constructor(
    protected readonly text: string,
    protected at: number,
  ) {}

  protected isAt(character: string): boolean {
    return this.codeAt(this.at) === character.charCodeAt(0);
  }

  protected take(character: string): boolean {
    if (!this.isAt(character)) return false;
    this.at++;
    return true;
  }

  protected skipBlanks(): void {
    while (isBlank(this.codeAt(this.at))) this.at++;
  }

  /** Blanks and a line comment, and with `takesLines` any number of lines of them. */
  protected skipGap(takesLines: boolean): void {
    for (;;) {
      this.skipBlanks();
      let code = this.codeAt(this.at);
      if (code === HASH || (code === SLASH && this.codeAt(this.at + 1) === SLASH)) {
        const lineEnd = this.text.indexOf("\n", this.at);
        this.at = lineEnd < 0 ? this.text.length : lineEnd;
      } else if (code === CARRIAGE_RETURN && this.codeAt(this.at + 1) === LINE_FEED) this.at++;
      code = this.codeAt(this.at);
      if (!takesLines || code !== LINE_FEED) return;
      this.at++;
    }
  }

  /** Skips to the line's end, if only a gap lies before it. */
  protected isAtLineEnd(): boolean {
    this.skipGap(false);
    return this.at === this.text.length || this.isAt("\n");
  }

  protected isAtValueEnd(): boolean {
    return this.at === this.text.length || "\n,)]}".includes(this.text[this.at] as string);
  }

  protected isAtFor(): boolean {
    return this.endOf(FOR) !== undefined;
  }

  /** Of ASCII letters, and no keyword. */
  protected name(): string | undefined {
    if (!isAsciiLetter(this.codeAt(this.at))) return undefined;
    let end = this.at + 1;
    while (goesOnInName(this.codeAt(end))) end++;
    const name = this.text.slice(this.at, end);
    if (this.codeAt(end) > 127 || isKeyword(name)) return undefined;
    this.at = end;
    return name;
  }

  /** One that holds no escape and no sequence. */
  protected plainString(): string | undefined {
    const end = this.isAt('"') ? this.endOf(PLAIN_STRING) : undefined;
    if (end === undefined) return undefined;
    const value = this.text.slice(this.at + 1, end - 1);
    this.at = end;
    return value;
  }

  protected wholeNumber(): number | undefined {
    const end = this.endOf(WHOLE_NUMBER);
    return end === undefined ? undefined : Number(this.takeUpTo(end));
  }

  /** As it is written, up to the closing quote or what may start a sequence. */
  protected quotedText(): string {
    return this.takeUpTo(this.endOf(QUOTED_TEXT) ?? this.at);
  }

  private takeUpTo(end: number): string {
    const taken = this.text.slice(this.at, end);
    this.at = end;
    return taken;
  }

  private endOf(pattern: RegExp): number | undefined {
    pattern.lastIndex = this.at;
    return pattern.test(this.text) ? pattern.lastIndex : undefined;
  }

  /** Reading past the end would make V8 give up the optimised code of every caller. */
  private codeAt(at: number): number {
    return at < this.text.length ? this.text.charCodeAt(at) : 0;
  }
}
