export const RULES_REFUSALS = {
  "destroy-provisioner-reference.summary": "삭제 시점 프로비저너가 자신의 리소스가 아닌 것을 읽습니다.",
  "destroy-provisioner-reference.in-provisioner":
    "삭제 시점 프로비저너는 self, count.index, each.key, path, terraform만 읽을 수 있고 {name} 값은 읽을 수 없습니다. 값을 리소스의 인수에 넣고 self에서 읽으세요.",
  "destroy-provisioner-reference.in-connection":
    "리소스에 삭제 시점 프로비저너가 있어 이 connection은 {name} 값을 읽을 수 없습니다. 값을 self에서 읽거나, connection을 생성 시점에 실행되는 프로비저너 안으로 옮기세요.",
  "destroy-provisioner-reference.provisioner-here": "이 프로비저너는 리소스를 삭제할 때 실행됩니다.",

  "replace-trigger-invalid.summary": "replace_triggered_by에 쓸 수 없는 것이 들어 있습니다.",
  "replace-trigger-invalid.not-a-list": "replace_triggered_by에는 대괄호 안에 직접 적은 리스트를 써야 합니다.",
  "replace-trigger-invalid.not-a-resource":
    "replace_triggered_by에는 관리형 리소스만 쓸 수 있는데 {entry} 항목은 그렇지 않습니다. 값을 terraform_data의 input에 넣고 여기에는 그 리소스를 쓰세요.",
  "replace-trigger-invalid.key":
    "replace_triggered_by의 키는 상수, count.index, each.key 중 하나여야 합니다. 그중 하나를 쓰거나 리소스 전체를 지정하세요.",
  "replace-trigger-invalid.computed":
    "replace_triggered_by에는 리소스나 그 속성의 주소만 쓸 수 있습니다. 다른 값을 따르게 하려면 그 값을 terraform_data의 input에 넣고 여기에는 그 리소스를 쓰세요.",
  "replace-trigger-invalid.review": "앞으로는 이 트리거가 바뀌면 리소스가 교체됩니다.",
  "replace-trigger-invalid.review-holder":
    "{resource} 리소스가 배포되어 있다면 plan을 확인하세요. {address} 리소스가 생성될 때 한 번 교체될 수 있습니다.",
  "fix.trigger-through-resource": "값을 {address}에 넣고 그 리소스를 지정",

  "output-sensitive.summary": "루트의 출력에 민감한 값이 있는데 sensitive로 표시되지 않았습니다.",
  "output-sensitive.refused":
    "{name} 출력에 민감한 값이 있습니다. 루트에서 이를 표시하지 않으면 Terraform이 거부합니다.",
  "output-sensitive.advice": "sensitive = true를 추가하거나, 비밀이 아니라면 값을 nonsensitive()로 감싸세요.",
  "output-sensitive.if-root": "이 폴더에는 백엔드가 없으며, 모듈로만 호출된다면 문제가 없습니다.",
  "output-sensitive.review": "그러면 plan에서 값이 가려집니다. 값은 state에 그대로 남아 다른 스택이 읽을 수 있습니다.",
  "constant-required.summary": "상수여야 하는 인수가 다른 값을 읽습니다.",
  "constant-required.default":
    "변수의 {argument} 값은 상수여야 하므로 {name} 값을 쓸 수 없습니다. null을 쓰고 로컬 값에서 값을 고르세요.",
  "constant-required.dotted-key": "Terraform은 {name} 키가 이름인지 참조인지 구별할 수 없습니다. 따옴표로 감싸세요.",
  "constant-required.other":
    "Terraform은 어떤 값도 평가하기 전에 {argument} 인수를 읽으므로 {name} 값을 쓸 수 없습니다. 상수를 쓰세요.",
  "constant-required.cloud":
    "Terraform은 어떤 값도 평가하기 전에 cloud 블록을 읽으므로 {name} 값을 쓸 수 없습니다. 상수를 쓰세요. OpenTofu를 사용한다면 dialect를 opentofu로 설정하세요.",
  "constant-required.backend":
    "Terraform은 어떤 값도 평가하기 전에 백엔드를 설정하므로 {name} 값을 쓸 수 없습니다. -backend-config로 이 값을 대체하지 않으면 init이 실패합니다. 상수를 쓰거나, 인수를 제거하고 -backend-config로 전달하세요. OpenTofu를 사용한다면 dialect를 opentofu로 설정하세요.",
  "constant-required.backend-tofu":
    "여기에서 {name} 값은 OpenTofu만 쓸 수 있으며, {script} 파일이 OpenTofu를 실행합니다. 이 루트도 OpenTofu로 실행한다면 dialect를 opentofu로 설정하세요.",
  "constant-required.backend-config":
    "Terraform은 백엔드에서 {name} 값을 쓸 수 없습니다. {script} 파일이 전달하는 -backend-config가 이 값을 대체할 수 있습니다. 그렇다면 인수를 제거하세요.",
  "constant-required.ignore-changes":
    "Terraform은 어떤 값도 평가하기 전에 ignore_changes를 읽습니다. 인수 목록을 직접 적거나 all을 쓰세요.",

  "undeclared-reference.self":
    "self는 provisioner, connection, postcondition 안에서만 쓸 수 있습니다. 값을 로컬 값에 넣고 그것을 읽으세요.",
  "undeclared-reference.no-repetition":
    "{name} 값은 {argument} 인수가 있는 블록에서만 쓸 수 있는데 {address}에는 없습니다. {argument} 인수를 추가하거나 다른 값을 사용하세요.",
  "undeclared-reference.in-dynamic":
    "{name} 값은 for_each 인수가 있는 블록에서만 쓸 수 있는데 {address}에는 없습니다. 이 dynamic 블록의 항목은 {meant} 값으로 읽습니다.",
  "undeclared-reference.other-repetition":
    "{name} 값은 {argument} 인수가 있는 블록에서만 쓸 수 있는데 {address}에는 {other} 인수가 있습니다. 그 인스턴스는 {instead} 값으로 구분합니다.",
  "undeclared-reference.in-repetition":
    "{name} 값은 이 {argument}에서 나오므로 {argument} 안에서는 읽을 수 없습니다. 다른 값을 사용하세요.",
  "undeclared-reference.no-member": "{name} 값은 없습니다. {root}에는 {members}만 있습니다.",
  "undeclared-reference.no-alias": "{address} 프로바이더를 구성하는 provider 블록이 없습니다.",

  "module-argument.own-provider":
    "{call} 모듈은 자체 {provider} 프로바이더를 구성하며, 이런 모듈에는 {argument} 인수를 쓸 수 없습니다. provider 블록을 여기로 옮겨 전달하세요.",
  "module-argument.missing-provider":
    "{call}에는 {names} 프로바이더가 필요한데, 모듈은 alias가 있는 프로바이더를 상속하지 않습니다. providers로 전달하세요.",
  "module-argument.expected-here": "모듈이 여기에서 {name} 프로바이더를 요구합니다.",

  "count-unknown.published":
    "{address}의 count가 {input} 값을 검사하므로, 새로 만드는 리소스의 id를 전달하는 호출자는 plan할 수 없습니다. bool 변수로 결정하거나, 존재 여부를 미리 알 수 있도록 id를 객체에 담아 받으세요.",
  "count-unknown.more-tests": "다른 블록 {count}개도 마찬가지입니다.",
  "count-unknown.tests-too": "{address}도 이 값을 검사합니다.",
};
