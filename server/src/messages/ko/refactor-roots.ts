export const REFACTOR_ROOTS = {
  "roots.no-resource": "리소스나 모듈 호출을 하나 이상 선택하세요. 이들이 읽는 것도 함께 옮겨집니다.",
  "roots.same-root": "이 블록들은 이미 {from}에 있습니다. 다른 폴더를 지정하세요.",
  "roots.is-file": "{to} 경로는 파일입니다. 폴더를 지정하세요.",
  "roots.not-a-root":
    "{folder} 폴더는 모듈로 호출되므로 자체 state가 없습니다. 블록은 루트에서 루트로만 옮길 수 있습니다.",
  "roots.file-in-the-way":
    "{to}에 이미 {file} 파일이 있습니다. 이전 이동에서 남은 것이라면 그 이동을 먼저 마치세요. 그런 다음 파일을 삭제하세요.",
  "roots.version-too-old":
    "이동할 때 작성하는 블록에는 {release} 이상이 필요한데, 버전 제약 또는 버전 파일이 그런 버전을 허용하지 않습니다. 먼저 버전을 올리세요.",
  "roots.version-perhaps":
    "이동에는 {release} 이상이 필요한데, required_version이 그 이전 버전도 허용합니다. 이 루트들을 어느 버전으로 apply하는지 확인하세요.",
  "roots.environments-differ":
    "{environments} 환경이 {from} 및 {to} 양쪽에 모두 있지는 않아, 어떤 객체는 소유자가 없어지고 어떤 객체는 둘이 됩니다. 양쪽의 환경을 같게 하거나 새 루트로 옮기세요.",
  "roots.too-many-environments":
    "{folder}에는 환경이 {count}개 있는데 편집기는 처음 {most}개만 계산하므로, 나머지 환경에는 단계가 만들어지지 않습니다. 대신 tfstrata extract --to-root를 실행하세요.",
  "roots.only-target-is-unit":
    "Terragrunt가 {to} 루트는 실행하지만 {from} 루트는 실행하지 않아 두 배포를 짝지을 수 없습니다. 같은 종류의 루트로 옮기세요.",
  "roots.units-differ":
    "{from}의 Terragrunt 유닛마다 바로 옆 폴더에 {to}용 유닛이 필요합니다. {from} 옆에, 그곳의 다른 유닛과 이름이 겹치지 않는 폴더를 지정하세요.",
  "roots.units-out-of-sight":
    "source를 확인할 수 없는 Terragrunt 유닛도 {from} 루트를 실행할 수 있습니다. 그 유닛에도 {to}용 유닛과 같은 절차가 필요합니다.",
  "roots.unit.same-state":
    "{from}의 state 이름이 유닛의 폴더에 따라 정해지지 않아 {to}도 같은 state를 쓰게 됩니다. 이름에 path_relative_to_include()를 쓰거나 {to}의 유닛을 먼저 만드세요.",
  "roots.unit.input-out-of-sight":
    "{name} 입력({place})의 값은 tfstrata가 {to}의 유닛에 쓸 수 없습니다. 먼저 {to}에 그 변수와 입력을 추가하세요.",
  "roots.address-taken": "{to}에도 {address} 선언이 있습니다. 먼저 한쪽의 이름을 바꾸고 apply하세요.",
  "roots.module-out-of-sight":
    "{address} 안의 리소스를 확인할 수 없어 import를 작성할 수 없습니다. terraform init을 실행하거나 모듈의 구문 오류를 고치세요.",
  "roots.module-has-provider":
    "{address} 모듈이 자체 프로바이더를 구성하는데, Terraform이 그 객체를 관리 해제하려면 이 프로바이더가 필요합니다. 먼저 그 provider 블록을 루트로 옮기세요.",

  "roots.cycle": "이렇게 옮기면 {from} 및 {to} 루트가 서로를 읽게 되어 어느 쪽도 먼저 apply할 수 없습니다.",
  "roots.cycle.forth": "{to}의 {reader}에 {target} 값이 필요해집니다({place}).",
  "roots.cycle.back": "{from}의 {reader}에 {target} 값이 필요해집니다({place}).",
  "roots.cycle.linked": "{reader}에서 이미 {read} 스택을 읽고 있습니다.",
  "roots.cycle.select-more":
    "{count, plural, =1{{addresses}도} other{{addresses} 중 하나도}} 함께 선택하거나, 선택한 블록을 줄이세요.",
  "roots.reads-own-state":
    "옮길 블록이 {place}에서 읽는 state는 {to}의 state이거나 그에 의존합니다. 옮기면 자기 자신을 기다리게 됩니다. 그 블록은 {from}에 두세요.",
  "roots.reader.unlinked":
    "{stack} 스택이 {place}에서 {output} 출력을 읽는데, 그 상태가 {from}의 것일 수 있습니다. 그렇다면 {to} 스택을 읽도록 바꾸세요.",
  "roots.reader.fixed":
    "{output} 출력을 {to} 루트로 옮겨야 하는데, {stack} 스택이 {place}에서 {from}의 출력을 읽는 방식은 tfstrata가 바꿀 수 없습니다. 직접 명시한 state에서 출력을 하나씩 읽게 하거나, 그 출력을 만드는 블록을 {from}에 두세요.",
  "roots.outputs-move":
    "{names} 출력이 {to} 루트로 옮겨집니다. 이 작업 영역 밖에서 {from}의 출력을 읽는 스크립트나 스택도 함께 바꿔야 합니다.",
  "roots.ephemeral":
    "{value} 값은 ephemeral이어서 루트의 출력으로 전달할 수 없습니다. 이 값을 읽는 블록과 같은 루트에 두세요.",
  "roots.sensitive":
    "sensitive인 {values} 값이 이제 {owner}의 출력이 됩니다. {reader} 루트를 apply하는 사람은 누구나 이 값을 읽을 수 있고, 그 state에도 사본이 저장됩니다.",
  "roots.order-only":
    "{reader} 루트는 {owner}의 블록을 depends_on으로만 기다렸는데, depends_on은 다른 루트에 닿지 않습니다. 앞으로는 {reader}보다 {owner} 루트를 먼저 apply하세요.",
  "roots.tested": "{file} 파일이 {from}에서 빠지는 {address} 주소를 참조합니다. 그 테스트를 옮기거나 고치세요.",

  "roots.import.loses-data":
    "{address} 리소스는 옮길 수 없습니다. 값이 state에만 있어 import하면 값이 사라지거나 노출됩니다. 선택에서 빼면 옮기는 블록이 출력을 통해 이 값을 읽습니다.",
  "roots.import.unsupported":
    "{address} 리소스는 프로바이더가 import를 지원하지 않아 옮길 수 없습니다. 선택에서 빼면 옮기는 블록이 출력을 통해 이 값을 읽습니다.",
  "roots.import.replaces":
    "{address} 리소스는 import할 때 {names} 값을 읽어 오지 않아 import 후에 교체됩니다. 선택에서 빼거나, 먼저 그 인수를 ignore_changes에 추가하세요.",
  "roots.import.lost":
    "import할 때 {address}의 {name} 값을 읽어 오지 않고, ignore_changes 때문에 다시 설정되지도 않습니다. 그러면 {reader}에서 빈 값을 읽게 됩니다. {address} 리소스를 선택에서 빼세요.",
  "roots.import.perhaps-lost":
    "import할 때 {address}의 {names} 값을 읽어 오지 않고, ignore_changes 때문에 다시 설정되지도 않습니다. {reader}에서 리소스 전체를 읽으므로, 이전 값이 필요한 곳이 없는지 확인하세요.",
  "roots.import.triggers":
    "{address} 리소스는 import를 거치면 달라지므로 replace_triggered_by 때문에 {reader} 리소스가 교체됩니다. 둘 다 선택에서 빼세요.",
  "roots.import.replaces-reader":
    "import할 때 {address}의 {names} 값을 읽어 오지 않습니다. 이를 다시 설정하면 {reader}에서 읽는 값을 plan에서 알 수 없게 되어 {reader} 리소스가 교체됩니다. 둘 중 하나를 선택에서 빼세요.",
  "roots.import.perhaps-replaces":
    "import 후 {address}의 {names} 값을 다시 설정하면 그 속성을 plan에서 알 수 없게 되어 {readers} 리소스가 교체될 수 있습니다. import의 plan에 교체가 보이면 중단하고 따로 옮기세요.",
  "roots.import.read":
    "{address} 리소스는 import를 지원하지 않아 다시 생성되며, 그러면 {reader}에서 읽는 값이 바뀝니다. 선택에서 빼세요.",
  "roots.import.unknown-types":
    "tfstrata는 {types}의 import ID를 알지 못해 id 속성을 사용합니다. import의 plan이 실패하면 프로바이더 문서에서 형식을 확인하세요.",
  "roots.import.created-again":
    "{addresses} 리소스는 import를 지원하지 않습니다. 그래서 {from}에서는 관리 해제하고 {to}에서 다시 생성하는데, 이미 한 일을 반복할 뿐입니다.",
  "roots.import.provisioned-again": "{addresses}의 프로비저너가 다시 실행됩니다.",
  "roots.import.updated":
    "import할 때 {names} 값을 읽어 오지 않으므로, 첫 apply에서 {addresses} 리소스가 교체 없이 업데이트되고 이를 읽는 곳에도 변경이 계획될 수 있습니다.",

  "roots.provider-source":
    "{from} 및 {to}에서 {name} 이름이 서로 다른 프로바이더를 뜻합니다. 먼저 양쪽의 source를 같게 하세요.",
  "roots.provider-version":
    "{from} 및 {to}에서 요구하는 {name} 프로바이더의 버전이 다릅니다. 블록이 {to}의 버전에 맞는지 확인하세요.",
  "roots.provider-differs":
    "{to}에는 자체 {address} 구성이 있으며 {from}의 것과 다를 수 있습니다. 계정, 리전, 기본 태그가 같은지 확인하세요.",
  "roots.provider-added":
    "{to}에는 {address} 블록이 없어 {from}의 것을 가져오며, 이 구성은 기존 리소스에도 적용됩니다.",
  "roots.backend.unknown":
    "tfstrata는 {type} 백엔드에서 {to}에 별도의 state를 지정할 수 없습니다. 먼저 terraform 블록을 포함하여 {to} 루트를 만드세요.",
  "roots.backend.unread":
    "{file} 파일을 읽을 수 없거나 구문 오류가 있어 tfstrata가 그 파일에서 {to}에 별도의 state를 지정할 수 없습니다. 먼저 고치세요.",
  "roots.backend.computed":
    "{from}의 백엔드는 {name} 값을 계산하므로 tfstrata가 {to}에 다른 값을 지정할 수 없습니다. 먼저 terraform 블록을 포함하여 {to} 루트를 만드세요.",
  "roots.backend.name-out-of-sight":
    "{from}의 백엔드는 {name} 값을 외부에서 받습니다. {to} 루트를 초기화할 때는 다른 값을 지정하세요. 같은 값을 쓰면 {from}에 남는 리소스를 삭제하는 plan이 나옵니다.",
  "roots.backend.settings-out-of-sight":
    "{reader}에서 {owner}의 state를 읽으려면 그 백엔드의 설정이 필요한데 확인할 수 없습니다. {addresses} 변수로 전달하세요.",
  "roots.backend.taken-for-workspaces":
    "{reader} 루트는 자신과 이름이 같은 워크스페이스에서 {owner}의 state를 읽습니다. 환경을 워크스페이스로 나누지 않는다면, 그 데이터 소스가 각 환경의 state를 가리키게 하세요.",
  "roots.backend.secret": "비밀 값이 들어 있는 {file} 파일을 {to}에 복사합니다. 사본도 버전 관리에서 제외하세요.",
  "roots.backend.workspace-settings":
    "{to}의 워크스페이스에는 {from} 워크스페이스의 변수와 자격 증명이 필요하며, 한쪽이 다른 쪽의 state를 읽을 수 있도록 허용해야 합니다.",
  "roots.values.out-of-sight":
    "확인된 파일 중에는 {addresses}에 값을 주는 것이 없습니다. {from}에 전달하는 값을 {to}에도 전달하세요.",
  "roots.values.differ":
    "{to}에서는 {addresses}의 값이 {from}에서와 달라 옮기는 리소스가 바뀝니다. plan하기 전에 {to}에 그 값을 설정하세요.",
  "roots.values.assumed":
    "옮긴 블록은 이제 {to}의 {addresses} 값을 읽는데, 그 값은 확인할 수 없습니다. {from}의 값과 같은지 확인하세요.",
  "roots.values.workspace":
    "{address}에서 terraform.workspace를 읽는데, {to}의 워크스페이스는 이름이 다릅니다. {to} 루트를 plan하기 전에 {from}에서의 이름을 직접 적으세요.",
  "roots.values.other-file":
    "{file} 파일은 이제 {to}에 있는 변수를 설정합니다. 이 파일을 {from}에 전달하고 있다면 그 값을 {to}에도 전달하세요.",
  "roots.values.secret":
    "sensitive인 {addresses}의 값을 {to}의 변수 파일에 복사합니다. 원본과 마찬가지로 버전 관리에서 제외하세요.",
  "roots.paths.left-behind":
    "{addresses}에서 {from}에 남아 있는 파일을 참조합니다. 그런 경로를 저장하는 인수는 변경된 것으로 표시됩니다.",
  "roots.paths.in-module":
    "{address}에서 읽는 path.root 또는 path.cwd는 이제 {to} 폴더를 뜻합니다. 필요한 파일이 그곳에 있는지 확인하세요.",

  "roots.step.commands": "{text}\n{commands}",
  "roots.step.environment": "이 절차는 {environment} 환경용입니다.",
  "roots.step.other-workspaces": "다른 워크스페이스마다 이 절차를 반복하세요.",
  "roots.step.select-state":
    "평소처럼 {from} 루트를 초기화하고 state를 선택하세요. {to}에는 같은 설정을 쓰되 별도의 state를 지정하세요.",
  "roots.step.each-backend": "{files} 각각에 대해 이 절차를 반복하고, 두 루트의 init에 그 파일을 전달하세요.",
  "roots.step.never-applied":
    "옮기는 블록을 한 번도 apply하지 않았다면 import할 것이 없으므로 나머지 단계는 필요 없습니다. 이때는 {files}에 새로 생긴 블록을 삭제하고 {from}, {to} 순서로 apply하세요.",
  "roots.step.backup":
    "모든 명령은 {from}에서 실행하세요. 이 루트는 이번 편집 전의 코드로 apply되어 있어야 합니다. 먼저 state를 저장하세요. state에는 비밀 값이 있을 수 있습니다.",
  "roots.step.ids":
    "모든 명령은 {from}에서 실행하세요. 이 루트는 이번 편집 전의 코드로 apply되어 있어야 합니다. 먼저 state를 저장하고 거기에서 import ID를 출력하세요. state에는 비밀 값이 있을 수 있습니다.",
  "roots.step.publish": "{from}의 새 출력을 저장하세요. 리소스는 바뀌지 않습니다.",
  "roots.step.plan":
    "{to}의 plan을 실행하세요. import만 있어야 합니다. 다른 변경이 계획되면 중단하세요. 아직은 모든 것이 {from} 소유입니다.",
  "roots.step.plan-updates": "{addresses} 리소스가 교체 없이 업데이트될 수도 있습니다.",
  "roots.step.plan-creates": "{addresses} 리소스도 생성됩니다.",
  "roots.step.forget": "{from}에서 객체를 관리 해제하세요. 이 plan에서는 아무것도 삭제되면 안 됩니다.",
  "roots.step.forget-in-state":
    "{from}의 state에서 객체를 빼세요. 이 루트는 {to} 루트를 apply하기 전에는 plan할 수 없습니다.",
  "roots.step.import": "객체를 {to} 루트로 import하세요.",
  "roots.step.settle": "{from} 전체를 apply하세요. 리소스 변경이 계획되면 안 됩니다.",
  "roots.step.readers": "이제 {stacks}에서 {to} 루트를 읽습니다. 그곳에서는 이 단계 이후에야 다시 plan할 수 있습니다.",
  "roots.step.tidy": "이동에만 필요했던 것을 삭제하세요.",
  "roots.step.tidy-each": "모든 환경을 마친 뒤 이동에만 필요했던 것을 삭제하세요.",
  "roots.step.tidy-blocks": "{files}에 새로 생긴 블록도 여기에 포함됩니다.",
  "roots.step.tidy-providers": "{addresses}도 이제 {from}에서 쓰이지 않으므로 삭제해도 됩니다.",

  "roots.comment.removed": "{to} 루트로 옮겼습니다. 모든 환경에 apply한 뒤에는 이 블록을 삭제해도 됩니다.",
  "roots.comment.imports": "{from}에서 옮겨 왔습니다. 모든 환경에 apply한 뒤에는 이 블록을 삭제해도 됩니다.",
  "roots.comment.program": "{from}의 state에서 {to}의 import ID를 변수 파일 형식으로 출력합니다.",
  "roots.comment.defaults": "모든 변수가 기본값을 사용합니다.",
  "roots.comment.mocks": "그 유닛을 apply하기 전에도 state를 읽고 편집할 수 있게 합니다.",
  "roots.description.output": "{reader}에서 읽습니다.",
  "roots.description.input": "{owner}의 {output} 출력입니다.",
  "roots.description.backend": "{owner} 백엔드의 {setting}입니다.",
  "roots.description.import-id": "{address}의 import ID입니다. import-ids.jq가 {from}의 state에서 출력합니다.",
  "roots.program.missing": "state에 그런 객체가 없습니다. 이동하기 전의 state가 맞습니까?",
  "roots.program.gap": "state에 일부 인스턴스가 없습니다. 이동하기 전의 코드를 먼저 apply하세요.",
};
