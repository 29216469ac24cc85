export const STACKS = {
  "environments.only-in": "({names} 환경에만 해당합니다.)",
  "environments.others-differ": "({names} 환경에 해당합니다. {others}에도 비슷한 문제가 있습니다.)",
  "environments.too-many":
    "이 루트에는 환경이 {count}개 있으며 처음 {most}개만 검사합니다. 중요한 환경을 .tfstrata.json의 environments에 지정하세요.",
  "environments.root-in": "{root} ({environment})",
  "environments.no-such": '여기에는 "{name}" 환경을 가진 스택이 없습니다. 있는 환경은 {names}입니다.',
  "environments.none":
    '여기에는 "{name}" 환경을 가진 스택이 없습니다. 폴더 구조가 일반적이지 않다면 .tfstrata.json의 environments에 지정하세요.',
  "rollout.in-environment": "{name} 환경 기준입니다.",
  "stacks.step": "{number}단계",
  "stacks.reads": "{stack}에서 읽음: {outputs}",
  "stacks.after": "{stack} 이후",
  "stacks.reads-unseen": "{address}에서 읽는 스택은 확인 불가",
  "stacks.title": "Terraform 스택",
  "stacks.working": "일부 스택을 아직 읽고 있습니다.",
  "stacks.not-drawn": "스택이 너무 많아 그릴 수 없습니다. [Terraform 스택] 보기에서 목록을 볼 수 있습니다.",
  "stacks.how-to-read":
    "화살표는 스택에서 그 스택이 읽는 스택을 가리킵니다. 파선은 순서만 정하는 연결이고, 점선은 추정한 연결입니다.",
  "environments.all": "모든 환경",
  "environments.all-detail": "모든 환경에서 같은 것만 표시",
  "environments.pick": "그래프, 트리, 롤아웃에 표시할 환경",
  "environments.name": "Terraform 환경",
  "environments.none-found": "이 작업 영역에는 환경이 있는 루트가 없습니다.",
  "stacks.inferred": "(추정)",
  "stacks.on-cycle": "(순환)",
  "stacks.summary": "스택 {stacks}개, 연결 {links}개. 단계 순서대로 apply하세요.",
  "stacks.has-cycle": "일부 스택이 순환하며 서로를 기다려, 어떤 순서로도 실행할 수 없는 한 단계에 묶여 있습니다.",
  "stacks.unresolved": "읽기 {count}개는 대상 스택을 확인할 수 없어 앞선 단계가 필요할 수 있습니다.",
  "stacks.more": "나머지 {count}개는 --format json으로 볼 수 있습니다.",
  "stacks.too-many":
    "스택이 {count}개로 너무 많아 그릴 수 없습니다. 스택이 더 적은 폴더를 지정하거나 --format dot을 사용하세요.",
  "stacks.rollout-none": "여기에는 apply할 스택이 없어 롤아웃이 없습니다.",
  "rollout.unresolved":
    "{file}:{line}: {address}의 대상 스택을 확인할 수 없습니다. 읽는 대상을 {stack}보다 먼저 apply하세요.",
  "rollout.left-out": "{stack} 스택은 제외했습니다. {reason}",
  "rollout.left-out.module": "백엔드가 없고 모듈, 예제 또는 테스트 폴더에 있습니다.",
  "rollout.left-out.other-environment": "경로로 보아 {name} 환경에 속할 수 있습니다.",
  "rollout.left-out.template": "다른 유닛이 이 파일을 include하므로 직접 실행하는 용도가 아닐 수 있습니다.",
  "rollout.left-out.excluded": "exclude 블록 때문에 Terragrunt가 apply하지 않을 수 있습니다.",
  "stacks.rollout-title": "스택 롤아웃",
  "stacks.rollout-lead": "이 순서로 apply하세요. 같은 단계의 스택은 서로를 읽지 않습니다.",
  "stacks.rollout-cycle":
    "{stacks} 스택이 순환하며 서로를 기다려 롤아웃할 수 없습니다. stack-cycle 진단을 먼저 해결하세요.",
  "stacks.rollout-which":
    "{stack}에는 {names} 환경이 있는데, 파이프라인 하나는 그중 하나만 배포합니다. --environment로 지정하세요.",
  "stacks.unit-unseen": "이 유닛의 모듈을 확인할 수 없어 무엇을 생성하는지 알 수 없습니다.",
  "variable-value.summary": "변수의 타입이나 validation이 거부하는 값입니다.",
  "variable-value.type": "{address}의 타입은 {type}인데, {value} 값은 그 타입으로 변환할 수 없습니다. 값을 고치세요.",
  "variable-value.shape": "{address}의 타입은 {type}인데, 이 값은 그에 맞지 않습니다. 변수의 타입과 비교해 보세요.",
  "variable-value.not-constant":
    "변수 파일에는 상수만 쓸 수 있어 Terraform이 여기의 {text} 식을 거부합니다. 값을 직접 쓰거나 모듈의 local에서 계산하세요.",
  "variable-value.lacks": "{path}에 {address}의 타입이 요구하는 {name} 속성이 없습니다. 추가하세요.",
  "variable-value.part": "{path} 값은 {kind} 타입이어야 하는데 그 타입으로 변환할 수 없습니다. 값을 고치세요.",
  "variable-value.null": "{address} 변수는 nullable이 아니고 기본값도 없어 null일 수 없습니다. 값을 지정하세요.",
  "variable-value.unparsed":
    "Terragrunt는 이 문자열을 그대로 전달하는데, {address}의 타입이 단순 타입이 아니어서 Terraform이 이를 파싱합니다. type = string을 선언하거나 jsonencode(…)로 전달하세요.",
  "variable-value.placeholder": "자리 표시자로 보이므로, plan 전에 실제 값으로 채우지 않을 때만 문제가 됩니다.",
  "variable-value.declared": "{address} 선언이 여기에 있습니다.",
  "variable-value.validation": "이 값은 {address}의 validation을 통과하지 못합니다.",
  "variable-value.says": '메시지: "{why}"',
  "variable-value.see-condition": "조건에 맞게 고치세요.",
  "variable-value.condition": "이 조건이 false입니다.",
  "variable-unused-value.summary": "환경이 어떤 변수에도 해당하지 않는 값을 줍니다.",
  "variable-unused-value.message": "루트에 {name} 변수가 선언되어 있지 않아 이 값은 무시됩니다.",
  "variable-unused-value.remove": "값을 제거하거나 변수를 선언하세요.",
  "variable-unused-value.review":
    "이 값이 {meant}에 적용되기 시작하므로 배포된 것이 바뀔 수 있습니다. plan을 확인하세요.",
  "variable-missing.summary": "다른 환경에서는 값을 주는 필수 변수가 한 환경에 빠져 있습니다.",
  "variable-missing.message":
    "{environment} 환경은 기본값이 없는 {address}에 값을 주지 않아, plan이 값을 물으며 멈춥니다. {others} 환경에는 값이 있습니다. 여기에 추가하세요.",
  "variable-missing.unit":
    "이 유닛은 기본값이 없는 {address}에 값을 주지 않아, plan이 값을 물으며 멈춥니다. 같은 모듈을 실행하는 {others} 유닛에는 값이 있습니다. inputs에 추가하세요.",
  "variable-missing.declared": "{address} 변수가 여기에 기본값 없이 선언되어 있습니다.",
  "variable-missing.given": "{environment} 환경은 여기에서 값을 줍니다.",
  "undeclared-reference.unit-local":
    "이 파일에 {name} local이 선언되어 있지 않아 Terragrunt가 유닛을 실행할 수 없습니다.",
  "undeclared-reference.unit-dependency":
    "이 파일과 include한 파일 어디에도 {name} dependency가 선언되어 있지 않아 Terragrunt가 유닛을 실행할 수 없습니다.",
  "include-invalid.summary": "Terragrunt include가 없거나, 잘못되었거나, 순환합니다.",
  "include-invalid.missing":
    "{file} 파일이 없거나 읽을 수 없어 Terragrunt가 이 유닛을 실행할 수 없습니다. 경로를 고치세요.",
  "include-invalid.not-above":
    "이 유닛의 상위 폴더 어디에도 {file} 파일이 없어 Terragrunt가 여기에서 유닛을 실행할 수 없습니다. 이름을 고치거나 파일을 추가하세요.",
  "include-invalid.stray":
    "이 유닛이 include하는 파일이 상위 폴더 어디에도 없고, 유닛은 자신의 source와 이름이 같은 모듈 안에 있습니다. 잘못 남은 복사본일 수 있으니, 그렇다면 삭제하세요.",
  "include-invalid.broken":
    "{file} 파일에 구문 오류가 있어 Terragrunt가 이 유닛을 실행할 수 없습니다. 그 파일을 고치세요.",
  "include-invalid.itself": "이 파일이 자기 자신을 include하여 Terragrunt가 거부합니다. 경로를 공용 파일로 지정하세요.",
  "include-invalid.nested":
    "{file} 파일에도 include가 있는데, Terragrunt는 한 단계만 허용합니다. 두 파일을 모두 여기에서 include하세요.",
  "include-invalid.read-loop":
    "여기에서 읽는 파일들이 서로를 읽어 Terragrunt가 끝나지 않습니다. 공유하는 부분을 다른 파일로 옮기세요.",
  "stack-cycle.summary": "스택들이 서로를 읽어 어느 것도 먼저 apply할 수 없습니다.",
  "stack-cycle.message":
    "{stacks} 스택이 순환하며 서로를 기다려, 처음 배포할 때 어느 것도 먼저 apply할 수 없습니다. 필요 없는 읽기를 지우거나, 한 스택이 다른 스택에서 필요로 하는 부분을 별도의 스택으로 옮기세요.",
  "stack-cycle.itself": "{stack} 스택이 자기 자신을 기다려 apply할 수 없습니다. 실제로 필요한 유닛을 가리키게 하세요.",
  "stack-cycle.perhaps-deployed":
    "모두 잠금 파일이 있어 이미 배포되었을 수 있으며, 그렇다면 다시 구축하거나 새 환경을 만들 때만 문제가 됩니다.",
  "stack-cycle.step": "여기에서 {from} 스택이 {to} 스택을 기다립니다.",
  "dependency-missing.summary": "Terragrunt 의존성의 경로가 유닛을 가리키지 않습니다.",
  "dependency-missing.nothing": "{unit} 유닛을 기준으로 {path} 경로에는 아무것도 없습니다.",
  "dependency-missing.no-unit": "{unit} 유닛을 기준으로 {path} 폴더에는 terragrunt.hcl 파일이 없습니다.",
  "dependency-missing.refused": "그래서 Terragrunt가 {unit} 유닛의 실행을 거부합니다.",
  "dependency-missing.no-order":
    "skip_outputs를 켜면 Terragrunt가 {unit} 유닛을 그대로 실행하지만, 이 의존성 때문에 기다리지는 않습니다.",
  "dependency-missing.correct-it": "경로를 유닛의 폴더로 지정하거나 의존성을 제거하세요.",
  "stack-output-missing.summary": "다른 스택에 없는 출력을 읽습니다.",
  "stack-output-missing.read":
    "{stack}에는 {name} 출력이 없어, {stack} 스택을 지금 코드대로 apply하고 나면 이곳이 실패합니다.",
  "stack-output-missing.add": "{stack}에 출력을 추가하거나 다른 출력을 읽으세요.",
  "stack-output-missing.removed":
    "{name} 출력이 없어졌지만 {readers}에서 아직 읽고 있어 그쪽의 다음 plan이 실패합니다. 읽는 곳이 없어질 때까지 남겨 두세요.",
  "stack-output-missing.read-here": "{stack} 스택이 여기에서 읽습니다.",
};
