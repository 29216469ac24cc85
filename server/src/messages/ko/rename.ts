export const RENAME = {
  "rename.invalid-name": '"{name}" 이름은 올바르지 않습니다. 문자나 _로 시작하고, 그 뒤에는 문자, 숫자, _, -만 쓰세요.',
  "rename.reserved-name": "{name} 이름은 module 블록에서 고유한 의미가 있어 변수 이름으로 쓸 수 없습니다.",
  "rename.taken": "{address} 선언이 이미 {place}에 있습니다.",
  "rename.already-named":
    "{place}에서 이미 {address} 주소를 참조합니다. 먼저 그 참조를 제거하거나 다른 이름을 고르세요.",
  "rename.uneditable.downloaded": "{address} 참조가 있는 곳({place})은 다운로드한 모듈이어서 직접 바꿀 수 없습니다.",
  "rename.uneditable.shared":
    "{address} 참조가 있는 곳({place})은 다른 모듈이 링크하거나 복사해 쓰는 파일입니다. 한 모듈에 맞춘 변경이 다른 모듈을 망가뜨릴 수 있습니다.",
  "rename.uneditable.generated":
    "{address} 참조가 있는 곳({place})은 자동 생성된 파일입니다. 그 파일을 생성하는 쪽에서 이름을 바꾸세요.",
  "rename.uneditable.not-utf8":
    "{address} 참조가 있는 곳({place})은 UTF-8이 아닌 파일이어서 다시 쓰면 손상됩니다. 먼저 UTF-8로 저장하세요.",
  "rename.hidden-use":
    "{folder}의 구문 오류나 읽을 수 없는 파일에 {address} 참조가 가려져 있을 수 있습니다. 먼저 고치세요.",
  "rename.duplicate":
    "{address} 선언이 {place}에도 있어 참조가 어느 쪽을 뜻하는지 알 수 없습니다. 한쪽 레이블을 직접 바꾸세요.",
  "rename.terragrunt-file":
    "이 모듈은 Terragrunt가 실행하며, {file} 파일에 {name} 참조가 있을 수 있지만 함께 바뀌지 않습니다. 양쪽에서 직접 이름을 바꾸세요.",
  "rename.terragrunt-inputs":
    "이 모듈은 Terragrunt가 실행하며, 그 inputs에 {name} 참조가 있을 수 있지만 함께 바뀌지 않습니다. 양쪽에서 직접 이름을 바꾸세요.",
  "rename.stack-passed-whole":
    "{stack} 스택이 {place}에서 이 스택의 출력 전체를 전달하므로 {name} 출력을 읽는 곳을 모두 찾을 수 없습니다. 그곳에서 출력을 이름으로 읽으세요.",
  "rename.inferred-link":
    "{stack} 스택이 {place}에서 읽는 {name} 출력은 이 스택의 것일 수 있습니다. 추정한 연결일 뿐이니 양쪽에서 직접 이름을 바꾸세요.",
  "rename.unlinked-read":
    "{stack} 스택이 {place}에서 읽는 {name} 출력은 이 스택의 상태에서 온 것일 수 있습니다. 그곳은 함께 바뀌지 않으니 양쪽에서 직접 이름을 바꾸세요.",
  "rename.shared-by-stacks":
    "{place}의 {name} 참조는 {stack}에도 쓰이는데, 그곳에서는 다른 모듈의 것을 뜻합니다. 먼저 스택마다 줄을 따로 쓰세요.",
  "rename.sets-other-variable":
    "{stack}도 {place}의 값을 받으므로, 이 값이 그 스택의 {name} 변수에 적용될 수 있습니다. 다른 이름을 선택하세요.",
  "rename.computed-caller":
    "{folder}에 source가 계산되는 호출이 있고 이 모듈을 가리킬 수 있어, 그곳에 {address} 참조가 있을 수 있습니다. 직접 이름을 바꾸세요.",
  "rename.test-file":
    "{file} 파일이 {address} 주소를 참조할 수 있지만, JSON이거나 구문 오류가 있어 함께 바뀌지 않습니다. 파일을 고치거나 직접 바꾸세요.",
  "rename.shared-override":
    "{place}의 override가 여러 run의 모듈에 대해 {address} 주소를 참조합니다. 먼저 각 run 안으로 옮기세요.",
  "rename.test-reads-whole":
    "테스트가 {place}에서 이 모듈의 출력 전체를 사용하므로 {name} 출력을 읽는 곳을 모두 찾을 수 없습니다. 그곳에서 출력을 이름으로 읽으세요.",
  "rename.test-var-file":
    "{file} 파일은 {test}에서 실행하는 모든 모듈의 {address} 값을 설정합니다. 먼저 그 테스트의 variables 블록에서 설정하세요.",
  "rename.alias-in-test":
    "{file} 파일이 {address} 대신 자체 프로바이더를 지정할 수 있으며, 이는 이름으로만 연결됩니다. 양쪽에서 별칭을 직접 바꾸세요.",
  "rename.other-dialect":
    "{file} 파일이 {address} 주소를 참조할 수 있지만, Terraform과 OpenTofu 중 다른 쪽의 파일이어서 함께 바뀌지 않습니다. 직접 이름을 바꾸세요.",
  "rename.module-passed-whole":
    "{place}에서 {call} 전체를 전달하므로 {name} 출력을 읽는 곳을 모두 찾을 수 없습니다. 그곳에서 출력을 이름으로 읽으세요.",
  "rename.unreadable-var-file":
    "{file} 파일을 읽을 수 없는데, 이 파일이 {address} 값을 설정할 수 있습니다. 먼저 고치세요.",
  "rename.encrypted-var-file":
    "{file} 파일은 암호화되어 있는데, 이 파일이 {address} 값을 설정할 수 있습니다. {command} 명령으로 그 자리에서 복호화한 뒤 다시 시도하세요. 커밋하기 전에 그 값이 든 파일이 모두 암호화되어 있는지 확인하세요.",
  "rename.broken-var-file": "{file}의 구문 오류에 {address}의 값이 가려져 있을 수 있습니다. 먼저 고치세요.",
  "rename.shared-var-file":
    "{file} 파일은 {address} 값을 설정하며 {folder}에도 쓰일 수 있습니다. 먼저 루트마다 변수 파일을 따로 두세요.",
  "rename.no-name":
    "커서를 리소스, 데이터 소스, 모듈 호출, 로컬 값, 변수, 출력 또는 프로바이더 별칭의 이름 위에 두세요.",
  "rename.undeclared": "{address} 선언이 어디에도 없어 이름을 바꿀 대상이 없습니다.",
  "rename.no-moved-blocks":
    "required_version 또는 버전 파일이 moved 블록을 지원하는 Terraform을 허용하지 않아, 이름을 바꾸면 {address}의 객체가 삭제됩니다. 직접 이름을 바꾸고 terraform state mv를 실행하세요.",
  "rename.earlier-address":
    "{address} 주소는 {place}에 있는 moved 블록의 이전 주소여서 아직 state에 남아 있을 수 있습니다. 다른 이름을 고르세요.",
  "rename.input-exists":
    "{unit} 유닛이 이미 {name} 입력을 전달하고 있어, 그 값이 이 변수에 적용됩니다. 먼저 그 입력을 지우거나 다른 이름을 고르세요.",
  "rename.review-title": "이름 바꾸기: {name}",
  "rename.review.count":
    "{addresses} 리소스가 삭제되고 다시 만들어질 수 있습니다. 기준 버전 이후 count가 추가되거나 제거되었는데, 아직 적용하지 않았다면 이름 바꾸기의 moved 블록 때문에 Terraform이 [0] 주소의 이동을 자동으로 하지 않습니다. 먼저 적용하거나, 그 이동도 moved 블록으로 쓰세요.",
  "rename.review.fallback":
    "{stack} 스택이 실패하는 대신 대체 값으로 plan을 만들 수 있습니다. 이 스택을 적용하기 전까지는 {place}에서 {newName} 출력을 찾지 못합니다.",
  "rename.review.exported":
    "{file}에 이미 TF_VAR_{newName} 환경 변수가 있어, 그 값이 이 변수에 적용될 수 있습니다. 이 변수를 위한 값인지 확인하거나 다른 이름을 고르세요.",
  "rename.review.script":
    "{file}에서 {name} 값을 외부에서 전달하며, 이름 바꾸기는 이를 따라가지 못합니다. 그곳에서 {newName} 이름으로 바꾸지 않으면 Terraform이 경고 없이 기본값을 사용할 수 있습니다.",
  "rename.step.alias":
    "이 프로바이더를 쓰는 블록을 지우기 전에 이 변경을 적용하세요. 그때까지는 state에 {name} 별칭이 남아 있고, Terraform은 그 별칭 없이는 삭제할 수 없습니다.",
  "rename.step.fetchers":
    "{folders}의 호출이 이 모듈을 저장소에서 가져올 수 있습니다. 그 호출이 새 버전을 쓸 때 그곳의 {name} 이름을 {newName} 이름으로 바꾸세요.",
  "rename.step.apply-first":
    "{stacks}의 plan을 실행하기 전에 이 스택을 적용하세요. 그래야 state에 {newName} 출력이 생깁니다.",
  "rename.step.environment-variable":
    "파이프라인이나 워크스페이스에서 TF_VAR_{name} 변수를 설정한다면 TF_VAR_{newName} 이름으로 바꾸세요. 그러지 않으면 Terraform이 경고 없이 기본값을 씁니다.",
};
