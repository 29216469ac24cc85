export const SYNTAX = {
  "syntax.too-deep": "중첩이 {most}단계를 넘어 검사하지 않습니다. 일부를 로컬 값으로 옮기세요.",
  "syntax.unexpected":
    '"{text}"에서 HCL을 읽을 수 없습니다. 주변에 값, 쉼표, 연산자 또는 "=" 기호가 빠지지 않았는지 확인하세요.',
  "syntax.unexpected-string":
    '이 문자열에서 HCL을 읽을 수 없습니다. 주변에 값, 쉼표, 연산자 또는 "=" 기호가 빠지지 않았는지 확인하세요.',
  "syntax.no-value":
    '"{before}" 기호와 "{text}" 기호 사이에 값이 있어야 합니다. 값을 추가하거나 둘 중 하나를 제거하세요.',
  "syntax.dot-before-no-name": '이 "." 뒤에는 속성 이름이 와야 합니다. 이름을 추가하거나 점을 제거하세요.',
  "syntax.two-values": "다른 값 바로 뒤에 값이 옵니다. 둘 사이에 쉼표나 연산자를 넣거나 하나를 제거하세요.",
  "syntax.key-alone": '이 키 뒤에 "=" 기호가 없습니다. 키 = 값 형태로 작성하세요.',
  "syntax.no-else": '이 "?" 기호에 짝이 되는 ":" 기호가 없습니다. 조건 ? 값 : 다른 값 형태로 작성하세요.',
  "syntax.for-form": "이 for 표현식의 머리 부분을 읽을 수 없습니다. for 이름 in 컬렉션 : 값 형태로 작성하세요.",
  "syntax.cr-alone": "이 파일의 줄은 CR만으로 끝나 Terraform이 읽지 못합니다. LF 또는 CRLF로 저장하세요.",
  "syntax.invalid-json": "올바른 JSON이 아닙니다: {cause}. JSON에는 주석이나 끝에 붙는 쉼표를 쓸 수 없습니다.",
  "syntax.no-json-object": "여기에는 JSON 객체가 와야 합니다. 내용을 중괄호로 감싸세요.",
  "syntax.no-number": "{text} 값은 숫자가 아닙니다. 따옴표로 감싸세요.",
  "syntax.items-run-together": "객체의 두 항목이 붙어 있습니다. 쉼표나 줄 바꿈으로 구분하세요.",
  "syntax.splat-after-splat": ".* 뒤에 .* 연산자를 또 쓸 수 없습니다. 대신 [*] 연산자를 쓰세요.",
  "syntax.dotted-indexes": "인덱스 두 개를 점으로 이어 쓸 수 없습니다. 대괄호로 쓰세요.",
  "syntax.no-item": "인수도 블록도 아닙니다. name = value 형태로 쓰거나, 이름과 같은 줄에 \"'{'\" 기호를 쓰세요.",
  "syntax.quoted-name":
    "Terraform 0.12부터 인수 이름에는 따옴표를 쓰지 않습니다. 따옴표를 지우거나, 블록 이름 뒤에 = 기호를 넣어 맵으로 만드세요.",
  "syntax.set-twice":
    '"{name}" 인수가 두 번 설정되어 있는데, HCL에서는 각 인수를 한 번만 쓸 수 있습니다. 하나를 제거하세요.',
  "syntax.value-past-line": "이 값이 다음 줄로 이어집니다. 괄호로 감싸세요.",
  "syntax.brace-on-next-line": '블록의 "\'{\'" 기호는 이름과 같은 줄에 있어야 하고, 인수에는 "=" 기호가 필요합니다.',
  "syntax.one-line-block": "인수가 하나뿐인 블록만 한 줄에 쓸 수 있습니다. 이 항목은 별도의 줄에 쓰세요.",
  "syntax.second-item-on-line": "이 줄에서 두 번째 인수나 블록이 시작됩니다. 별도의 줄에 쓰세요.",
  "syntax.empty-interpolation": "$'{}' 안이 비어 있습니다. 표현식을 넣거나, 문자 그대로 쓰려면 $$'{' 형태로 쓰세요.",
  "syntax.no-escape":
    "{written} 표기는 HCL의 이스케이프가 아닙니다. 백슬래시는 \\\\, 문자 그대로의 $'{' 기호는 $$'{' 형태로 쓰세요.",
  "syntax.closes-nothing": '이 "{bracket}" 기호와 짝이 되는 여는 괄호가 없습니다. 제거하거나 여는 괄호를 추가하세요.',
  "syntax.unclosed-string":
    "이 문자열이 같은 줄에서 닫히지 않았습니다. 닫는 따옴표를 추가하거나, 여러 줄이라면 heredoc을 사용하세요.",
  "syntax.unclosed-heredoc": "이 heredoc이 끝나지 않습니다. {marker}만 있는 줄을 추가하고 그 뒤에 줄 바꿈을 넣으세요.",
  "syntax.unclosed-bracket": '이 "{opener}" 기호가 닫히지 않았습니다. 짝이 되는 "{closer}" 기호를 추가하세요.',
  "syntax.unclosed-comment": '이 주석이 닫히지 않았습니다. "*/" 기호를 추가하세요.',
  "syntax.not-utf8": "이 문자는 UTF-8이 아니어서 해당 블록을 검사하지 않습니다. 파일을 UTF-8로 저장하세요.",
  "syntax.wrong-quote": "HCL에서는 {quote} 기호를 따옴표로 쓸 수 없습니다. 곧은 큰따옴표를 사용하세요.",
  "syntax.line-ends-before-name":
    '"." 뒤에 속성 이름이 와야 하는데 줄이 끝납니다. 이름을 추가하거나, 다음 줄로 이어지는 표현식이라면 괄호로 감싸세요.',
  "syntax.line-ends-before-value":
    '"{text}" 뒤에 값이 와야 하는데 줄이 끝납니다. 값을 추가하거나, 다음 줄로 이어지는 표현식이라면 괄호로 감싸세요.',
  "syntax.invisible-character":
    "보이지 않는 U+{code} 문자는 문자열 밖에서 의미가 없습니다. 제거하거나 따옴표로 감싸세요.",
  "syntax.stray-character": '"{text}" 문자는 문자열 밖에서 의미가 없습니다. 제거하거나 따옴표로 감싸세요.',

  "json-fault.InvalidSymbol": "올바르지 않은 기호",
  "json-fault.InvalidNumberFormat": "올바르지 않은 숫자 형식",
  "json-fault.PropertyNameExpected": "속성 이름이 필요함",
  "json-fault.ValueExpected": "값이 필요함",
  "json-fault.ColonExpected": "콜론이 필요함",
  "json-fault.CommaExpected": "쉼표가 필요함",
  "json-fault.CloseBraceExpected": "닫는 중괄호가 필요함",
  "json-fault.CloseBracketExpected": "닫는 대괄호가 필요함",
  "json-fault.EndOfFileExpected": "파일이 끝나야 함",
  "json-fault.InvalidCommentToken": "올바르지 않은 주석",
  "json-fault.UnexpectedEndOfComment": "주석이 닫히지 않음",
  "json-fault.UnexpectedEndOfString": "문자열이 닫히지 않음",
  "json-fault.UnexpectedEndOfNumber": "숫자가 중간에 끝남",
  "json-fault.InvalidUnicode": "올바르지 않은 유니코드",
  "json-fault.InvalidEscapeCharacter": "올바르지 않은 이스케이프 문자",
  "json-fault.InvalidCharacter": "올바르지 않은 문자",
};
