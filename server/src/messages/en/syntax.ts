/** Syntax errors. In ICU, a brace that is plain text stands between apostrophes. */
export const SYNTAX = {
  "syntax.too-deep": "This is nested more than {most} deep, so it is not checked. Move parts of it into locals.",
  "syntax.unexpected": 'HCL cannot be read at "{text}". Look for a missing value, comma, operator or "=" next to it.',
  "syntax.unexpected-string":
    'HCL cannot be read at this string. Look for a missing value, comma, operator or "=" next to it.',
  "syntax.no-value": 'A value must stand between "{before}" and "{text}". Add it, or remove one of the two.',
  "syntax.dot-before-no-name": 'The name of an attribute must follow this ".". Add it, or remove the dot.',
  "syntax.two-values":
    "This follows another value directly. Put a comma or an operator between the two, or remove one.",
  "syntax.key-alone": 'No "=" follows this key. Write key = value.',
  "syntax.no-else": 'This "?" has no ":". Write condition ? value : other value.',
  "syntax.for-form": "The head of this for expression cannot be read. Write for name in collection : value.",
  "syntax.cr-alone": "The lines of this file end in CR alone, which Terraform does not read. Save it with LF or CRLF.",
  "syntax.invalid-json": "This is not valid JSON: {cause}. JSON takes no comments and no trailing commas.",
  "syntax.no-json-object": "Terraform expects a JSON object here. Put braces around the content.",
  "syntax.no-number": "{text} is not a number. Put it in quotes.",
  "syntax.items-run-together": "Two items of an object run together here. Part them with a comma or a line break.",
  "syntax.splat-after-splat": "One .* cannot follow another. Write [*] instead.",
  "syntax.dotted-indexes": "Two indexes cannot follow each other with dots. Write them in brackets.",
  "syntax.no-item":
    "This is neither an argument nor a block. Write name = value, or a name and then \"'{'\" on the same line.",
  "syntax.quoted-name":
    "Since Terraform 0.12, the name of an argument takes no quotes. Remove them, or put = after the name of the block to make it a map.",
  "syntax.set-twice": '"{name}" is set twice here, and HCL takes each argument once. Remove one of them.',
  "syntax.value-past-line": "This value goes on past its line. Put parentheses around it.",
  "syntax.brace-on-next-line": 'A block needs its "\'{\'" on the line of its name, and an argument needs "=".',
  "syntax.one-line-block": "Only a block with a single argument may stand on one line. Give this a line of its own.",
  "syntax.second-item-on-line": "A second argument or block starts on this line. Give it a line of its own.",
  "syntax.empty-interpolation": "This $'{}' is empty. Put an expression in it, or write $$'{' for the literal text.",
  "syntax.no-escape": "{written} is no escape in HCL. Write \\\\ for a backslash, or $$'{' for a literal $'{'.",
  "syntax.closes-nothing": 'This "{bracket}" closes nothing. Remove it, or add the bracket that opens it.',
  "syntax.unclosed-string":
    "This string is not closed on its line. Add the closing quote, or use a heredoc for several lines.",
  "syntax.unclosed-heredoc":
    "This heredoc never ends. Add a line that holds only {marker}, with a line break after it.",
  "syntax.unclosed-bracket": 'This "{opener}" is never closed. Add the matching "{closer}".',
  "syntax.unclosed-comment": 'This comment is never closed. Add "*/".',
  "syntax.not-utf8": "This character is not UTF-8, so its block is not checked. Save the file as UTF-8.",
  "syntax.wrong-quote": "HCL does not quote with {quote}. Use straight double quotes.",
  "syntax.line-ends-before-name":
    'The line ends after ".", where an attribute\'s name must follow. Add it, or put parentheses around an expression that goes on below.',
  "syntax.line-ends-before-value":
    'The line ends after "{text}", where a value must follow. Add it, or put parentheses around an expression that goes on below.',
  "syntax.invisible-character":
    "The invisible character U+{code} has no meaning outside a string. Remove it, or put it in quotes.",
  "syntax.stray-character": '"{text}" has no meaning outside a string. Remove it, or put it in quotes.',

  "json-fault.InvalidSymbol": "invalid symbol",
  "json-fault.InvalidNumberFormat": "invalid number format",
  "json-fault.PropertyNameExpected": "property name expected",
  "json-fault.ValueExpected": "value expected",
  "json-fault.ColonExpected": "colon expected",
  "json-fault.CommaExpected": "comma expected",
  "json-fault.CloseBraceExpected": "close brace expected",
  "json-fault.CloseBracketExpected": "close bracket expected",
  "json-fault.EndOfFileExpected": "end of file expected",
  "json-fault.InvalidCommentToken": "invalid comment token",
  "json-fault.UnexpectedEndOfComment": "unexpected end of comment",
  "json-fault.UnexpectedEndOfString": "unexpected end of string",
  "json-fault.UnexpectedEndOfNumber": "unexpected end of number",
  "json-fault.InvalidUnicode": "invalid unicode",
  "json-fault.InvalidEscapeCharacter": "invalid escape character",
  "json-fault.InvalidCharacter": "invalid character",
} as const;
