export const REFACTOR = {
  "self-check.base": "현재 코드",
  "self-check.new-error": "{file}에 새 오류가 생깁니다. {message}",
  "self-check.perhaps-error": "{file}에 새 오류가 생길 수 있습니다. {message}",
  "self-check.failure":
    "plan이 중단됩니다. {file}의 {expression} 표현식은 현재 값으로는 실패합니다. 지금 조건이나 count가 이를 보호하고 있다면 그 자리에 두세요.",
  "self-check.failure-in":
    "{environment}에서 plan이 중단됩니다. {file}의 {expression} 표현식은 그 환경의 값으로는 실패합니다. 지금 조건이나 count가 이를 보호하고 있다면 그 자리에 두세요.",
  "self-check.import-again":
    "{place}의 import 주소가 바뀌는데, 여기서는 1.7 이전 버전이 허용됩니다. 그런 버전은 객체를 다시 가져와 교체할 수 있습니다. 먼저 import를 apply하고 그 블록을 삭제하세요.",
  "self-check.name-taken":
    "{file} 파일을 새로 만들어야 하는데, 같은 이름의 폴더나 읽을 수 없는 파일이 있습니다. 먼저 그것을 옮기세요.",
  "self-check.line-ends":
    "heredoc이 줄 끝이 {old}인 {from} 파일에서 {new}인 {to} 파일로 옮겨집니다. 줄 끝도 값의 일부이므로 값이 바뀝니다. 두 파일의 줄 끝을 맞추고 먼저 적용하거나, heredoc을 그대로 두세요.",
  "self-check.mixed-line-ends":
    "{file} 파일에는 LF와 CRLF 줄 끝이 섞여 있는데, 그 안의 heredoc이 한 가지 줄 끝으로 다시 쓰입니다. 줄 끝도 값의 일부이므로 값이 바뀝니다. 파일의 줄 끝을 하나로 맞추고 먼저 적용하세요.",
  "self-check.unread": "{file} 파일을 읽거나 파싱할 수 없어 검증할 수 없습니다. 먼저 그 파일을 고치세요.",
  "self-check.change": "배포된 {root} 스택이 그대로 유지되지 않습니다. 다음 plan 결과: {address} {action}.",
  "self-check.change-in":
    "배포된 {root} 스택이 그대로 유지되지 않습니다. {environment} 환경의 다음 plan 결과: {address} {action}.",
  "self-check.unsure":
    "{root}에서 다음 항목이 그대로 유지될지는 확인할 수 없는 값에 달려 있습니다: {addresses}. apply하기 전에 다음 plan을 확인하세요.",
  "selection.unknown": "이 루트에는 {address} 주소가 없습니다.",
  "selection.instance":
    "{address} 주소는 인스턴스 하나를 가리키지만, 블록은 모든 인스턴스와 함께 옮겨집니다. 키를 빼세요.",
  "selection.empty": "블록을 하나 이상 선택하세요.",
  "selection.two-modules": "{first} 및 {second} 블록은 서로 다른 모듈에 있습니다. 한 모듈의 블록만 선택하세요.",
  "refactor.safe": "확인된 모든 환경에서, 배포된 스택의 plan에 추가되는 것은 이동뿐입니다.",
  "refactor.safe-handover": "확인된 모든 환경에서, 객체는 한 state에서 다른 state로 넘어가기만 합니다.",
  "refactor.no-call": "{address} 주소는 모듈 호출이 아닙니다. module.network 같은 모듈 호출을 지정하세요.",
  "refactor.gone": "코드가 바뀌어 여기에서는 더 이상 이 작업을 할 수 없습니다. 다시 선택하세요.",
  "refactor.needs-files":
    "이 편집기에서는 tfstrata가 파일을 만들거나 삭제할 수 없습니다. 대신 tfstrata 명령을 사용하세요.",
  "refactor.no-cut":
    "이 루트에서는 apply가 두 번 필요하면서 분할로 해결되는 부분을 찾지 못했습니다. 옮길 블록을 직접 선택하세요.",
  "refactor.extract-module": "모듈로 추출…",
  "refactor.inline-module": "이 모듈 인라인",
  "refactor.move-to-root": "다른 루트로 이동…",
  "refactor.merge": "for_each 블록 하나로 병합",
  "refactor.cut": "{addresses} 블록을 다른 루트로 이동…",
  "refactor.checking": "모든 환경에서 리팩터링 검증 중",
  "view.refactor": "리팩터링…",
  "view.refactor.hint": "선택한 상자를 추출, 이동, 병합 또는 인라인합니다. Ctrl+클릭이나 P로 더 선택합니다 (R)",
  "view.picked": "상자 {count}개를 선택했습니다.",
  "refactor.ask-module": "모듈 호출의 이름입니다. 새 이름이나 기존 이름을 쓸 수 있습니다.",
  "refactor.ask-root": "이 루트를 기준으로 한 다른 루트의 폴더입니다. 새 폴더나 기존 폴더를 쓸 수 있습니다.",
  "refactor.moves": "{addresses} 블록을 옮깁니다.",
  "refactor-command.no-target": "--module NAME 또는 --to-root DIR로 블록을 옮길 곳을 지정하세요.",
  "refactor-command.unchanged": "바뀐 파일이 없습니다.",
  "refactor-command.patch-from": "패치가 작업 디렉터리 밖의 파일도 바꿉니다. {folder}/ 폴더에서 적용하세요.",
  "refactor-command.created": "생성: {path}",
  "refactor-command.changed": "변경: {path}",
  "refactor-command.deleted": "삭제: {path}",
  "help.rename": "블록의 이름을 모든 참조와 함께 바꾸고 moved 블록을 작성합니다",
  "help.rename.address": "aws_vpc.main, var.name, provider.aws.west, module.app.aws_ecs_service.web 같은 주소",
  "help.rename.name": "타입을 뺀 새 이름",
  "help.extract": "이 폴더에 있는 루트의 블록을 모듈이나 다른 루트로 옮깁니다",
  "help.extract.addresses":
    "aws_vpc.main 같은 리소스, 데이터 소스, 모듈 호출. --to-root와 함께 생략하면 두 번째 apply가 필요한 블록",
  "help.extract.module": "블록을 받을 모듈 호출(새 호출 또는 기존 호출)",
  "help.extract.to-root": "블록을 받을 루트(새 루트 또는 기존 루트)",
  "help.inline": "이 폴더에 있는 루트의 모듈 호출을 그 모듈의 블록으로 바꿉니다",
  "help.merge": "이 폴더에 있는 루트의 비슷한 블록들을 for_each 블록 하나로 병합합니다",
  "help.merge.addresses": "같은 타입의 리소스 또는 같은 모듈의 호출",
  "help.inline.address": "module.network 같은 모듈 호출",
};
