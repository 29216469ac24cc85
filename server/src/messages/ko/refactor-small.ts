export const REFACTOR_SMALL = {
  "small.title.extract-local": "로컬 값으로 추출",
  "small.title.extract-local-all": "같은 표현식을 모두 로컬 값으로 추출",
  "small.title.use-local": "같은 표현식 모두에 {address} 사용",
  "small.title.extract-variable": "변수로 추출",
  "small.title.extract-variable-all": "같은 표현식을 모두 변수로 추출",
  "small.title.inline-local": "{address} 값을 모든 곳에 인라인하고 제거",
  "small.title.inline-here": "여기에 {address} 인라인",
  "small.title.expose": "출력으로 노출",
  "small.title.expose-up": "{count, plural, =1{루트까지} other{루트 #개 모두까지}} 출력으로 노출",
  "small.title.expose-to": "{folder}의 루트까지 출력으로 노출",
  "small.title.merge": "{names} 블록을 for_each 블록 하나로 병합",

  "small.stale": "제안한 뒤에 코드가 바뀌었습니다. 다시 요청하세요.",
  "small.broken": "구문 오류나 읽을 수 없는 파일 때문에 바꿔야 할 코드의 일부가 가려져 있습니다. 먼저 고치세요.",
  "small.json": "{file} 파일을 바꿔야 하는데 JSON 파일은 고쳐 쓰지 않습니다. 직접 바꾸세요.",
  "small.in-override": "override 파일에서는 새 항목을 선언할 수 없습니다. 표현식을 직접 추출하세요.",
  "small.uneditable.downloaded": "{file} 파일을 바꿔야 하는데, 다운로드한 모듈 안에 있어 직접 바꿀 수 없습니다.",
  "small.uneditable.shared":
    "{file} 파일을 바꿔야 하는데, 다른 모듈이 이 파일을 링크하거나 복사해 쓰고 있습니다. 한 모듈에 맞춘 변경이 다른 모듈을 망가뜨릴 수 있습니다.",
  "small.uneditable.generated":
    "{file} 파일을 바꿔야 하는데, 자동 생성된 파일입니다. 이 파일을 생성하는 쪽을 바꾸세요.",
  "small.uneditable.not-utf8":
    "{file} 파일을 바꿔야 하는데, UTF-8이 아니어서 다시 쓰면 손상됩니다. 먼저 UTF-8로 저장하세요.",
  "small.hidden-use":
    "{folder}의 구문 오류나 읽을 수 없는 파일에 {address} 참조가 가려져 있을 수 있습니다. 먼저 고치세요.",
  "small.declared-again": "{address} 항목이 {place}에서 다시 선언되거나 재정의됩니다. 먼저 둘을 하나로 합치세요.",
  "small.named-elsewhere": "{file} 파일이 {address} 주소를 참조할 수 있지만 함께 바뀌지 않습니다. 직접 바꾸세요.",
  "small.wants-constant": "Terraform은 이곳의 {argument}에 로컬 값이나 변수를 허용하지 않습니다. 값을 그대로 두세요.",
  "small.out-of-scope":
    "표현식이 읽는 {name} 값은 해당 블록이나 반복문 밖에서는 의미가 없습니다. 이를 뺀 부분을 선택하세요.",
  "small.captured": "이곳의 반복 변수 이름이 {name}이므로 새 참조가 가려집니다. 먼저 그 이름을 바꾸세요.",
  "small.captured-at":
    "{address}에서 읽는 {name} 이름이 {place}에서는 반복 변수입니다. 먼저 그 변수의 이름을 바꾸세요.",
  "small.reads-own-block":
    "표현식이 자신이 속한 {address} 블록을 읽습니다. 로컬 값을 거치면 순환이 되니 그대로 두세요.",
  "small.reads-itself": "{address}에서 자기 자신을 읽으므로 대신 넣을 값이 없습니다. 먼저 그 순환을 끊으세요.",
  "small.caught":
    "표현식을 감싼 try 또는 can이 오류를 숨기고 있어, 다른 곳으로 옮기면 그 오류로 plan이 중단됩니다. 호출 전체를 선택하세요.",
  "small.needs-name":
    "{place}에는 {address} 이름 자체가 필요하여 값으로 바꿀 수 없습니다. 다른 곳에서 하나씩 인라인하세요.",
  "small.constant-condition":
    "{address} 참조가 없으면 {place}의 조건이 아무것도 읽지 않게 되어 Terraform이 거부합니다. 먼저 그 조건을 제거하세요.",
  "small.impure":
    "{address}에서 호출하는 {name} 함수는 인라인하면 읽는 곳마다 결과가 달라집니다. 로컬 값을 그대로 두세요.",
  "small.ephemeral-root":
    "이 값은 ephemeral인데, Terraform은 루트 모듈에 ephemeral 출력을 허용하지 않습니다. 필요한 곳에서 직접 읽으세요.",
  "small.exposed-already": "루트까지의 모든 모듈에 이미 이 값을 가진 출력이 있습니다.",

  "small.review-always-evaluated":
    "{expression} 표현식은 이제 조건이나 빈 count 때문에 건너뛰던 경우를 포함해 모든 plan에서 평가됩니다. 그때 실패하지 않는지 확인하세요.",
  "small.review-read-sooner":
    "데이터 소스가 이제 로컬 값을 거쳐 리소스를 읽으므로 그 리소스의 변경을 기다리지 않습니다. 기다려야 한다면 depends_on을 추가하세요.",
  "small.review-read-later":
    "{place}의 데이터 소스가 이제 리소스를 직접 참조하므로, 그 리소스가 바뀔 때마다 apply 중에야 읽힙니다. 그보다 먼저 필요한 곳이 없는지 확인하세요.",
  "small.review-called-once":
    "{name} 함수는 이제 모듈에서 한 번만 호출됩니다. 인스턴스나 항목마다 다른 결과가 필요하지 않은지 확인하세요.",
  "small.review-converted":
    "var.{name}의 타입이 {type}이므로 Terraform이 값을 변환합니다. 이 값을 == 연산자로 튜플이나 객체와 비교하는 곳이 없는지 확인하세요.",
  "small.review-import-version":
    "required_version이 import의 id를 직접 적어야 하는 1.6 이전의 Terraform도 허용합니다. 아직 그런 버전을 쓰는 사람이 없는지 확인하세요.",
  "small.review-terragrunt-input":
    "Terragrunt가 이 모듈에 주는 입력 중 일부는 확인할 수 없습니다. 이름이 {name}인 입력은 기본값을 덮어쓰니 그런 입력이 없는지 확인하세요.",
  "small.review-perhaps-sensitive":
    "이 값은 확인할 수 없는 프로바이더나 모듈에서 오며 sensitive일 수 있습니다. 그렇다면 새 출력에 sensitive = true를 추가하세요.",
  "small.review-passed-whole":
    "{place}에서 {call} 전체를 전달하므로 새 출력도 함께 전달됩니다. 문제가 없는지 확인하세요.",
  "small.review-ephemeral-stops":
    "이 값은 ephemeral인데, Terraform은 루트 모듈에 ephemeral 출력을 허용하지 않습니다. 그래서 {folder}에는 출력을 만들지 않으며, 그곳에서는 모듈 호출에서 값을 읽을 수 있습니다.",

  "merge.undeclared": "이 모듈에는 {address} 선언이 없습니다. 해당 모듈에서 쓰는 그대로 주소를 지정하세요.",
  "merge.too-few": "병합하려면 블록이 둘 이상 필요합니다. 더 선택하세요.",
  "merge.kind": "{address} 항목은 리소스도 모듈 호출도 아니어서 병합할 수 없습니다. 선택에서 빼세요.",
  "merge.types": "{first} 및 {other}의 타입이 다른데, 한 블록에는 타입이 하나뿐입니다. 타입별로 따로 병합하세요.",
  "merge.repeated": "{address}에는 이미 {argument} 인수가 있어 인스턴스에 자체 키가 있습니다. 선택에서 빼세요.",
  "merge.meta-argument":
    "{first} 및 {other}의 {argument} 설정이 다른데, 이 설정은 한 블록의 모든 인스턴스가 공유합니다. 같게 만들거나 한쪽을 선택에서 빼세요.",
  "merge.reads-itself":
    "{address} 블록이 {place}에서 자기 자신을 참조하여, for_each를 쓰면 순환이 됩니다. 선택에서 빼세요.",
  "merge.reads-other":
    "{reader} 블록이 {other} 블록을 기다리는데, 한 블록의 인스턴스끼리는 서로 기다릴 수 없습니다. 한쪽을 선택에서 빼세요.",
  "merge.feeds-itself":
    "{address} 모듈이 자신의 출력을 읽는 {other} 블록을 기다립니다. for_each를 쓰면 순환이 될 수 있으니 선택에서 빼세요.",
  "merge.own-provider":
    "{folder}의 모듈이 프로바이더를 구성하므로 Terraform은 그 호출에 for_each를 허용하지 않습니다. 먼저 provider 블록을 루트로 옮기세요.",
  "merge.no-moved-blocks":
    "required_version 또는 버전 파일이 moved 블록을 지원하는 Terraform을 허용하지 않아, 병합하면 배포된 것이 삭제됩니다. 먼저 1.1 이상을 허용하세요.",
  "merge.removed":
    "{place}의 removed 블록이 {address} 주소를 참조하는데, 여기에는 인스턴스 키를 쓸 수 없습니다. 먼저 그 블록을 apply하고 삭제하세요.",
  "merge.nested-blocks":
    "블록들의 {type} 블록이 for_each로 표현할 수 없는 방식으로 서로 다릅니다. 같은 모양으로 만들거나 블록 하나를 선택에서 빼세요.",
  "merge.scoped":
    "블록들의 {argument} 값이 다른데, 거기에 쓰인 {name} 참조는 for_each 안에서는 의미가 없습니다. 그 인수를 같게 만들거나 블록 하나를 선택에서 빼세요.",
  "merge.no-default":
    "일부 호출만 {argument} 값을 설정하며, 그 기본값은 확인할 수 없습니다. 먼저 모든 호출에서 설정하세요.",
  "merge.review-out-of-sight":
    "{address}에서 호출하는 모듈의 일부를 확인할 수 없습니다. provider 블록이 있으면 Terraform이 for_each를 거부하니, 없는지 확인하세요.",

  "test-file.not-declared": "{folder}에 {address} 선언이 없어 terraform test가 여기에서 실패합니다.",
  "test-file.variable-not-declared":
    "{address} 변수는 {folder}에 선언되어 있지 않고 이 테스트에서 설정하지도 않아, 외부에서 값을 받지 않으면 테스트가 실패합니다.",
  "test-file.no-run": "이 파일에는 이름이 {name}인 run이 없어 terraform test가 여기에서 실패합니다.",
  "test-file.later-run":
    "이 시점에는 {name} run이 끝나지 않아 아직 출력이 없습니다. 앞선 run을 읽거나, 현재 run의 출력은 output.name 형식으로 읽으세요.",
};
