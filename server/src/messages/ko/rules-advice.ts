export const RULES_ADVICE = {
  "hidden-dependency.summary": "클라우드가 요구하는 순서를 어떤 참조도 보장하지 않습니다.",
  "hidden-dependency.add": "depends_on에 추가하세요.",
  "hidden-dependency.add-own":
    "{own} 항목을 depends_on에 추가하세요. {other} 등 다른 모듈에 있는 {count}개는 거기에 쓸 수 없습니다.",
  "hidden-dependency.input-only": "{call} 호출에서 {input} 입력을 {awaited} 리소스를 참조하는 값으로 설정하세요.",
  "hidden-dependency.input-reads":
    "{call}에서 {input} 입력을 {awaited} 리소스를 참조하는 값으로 설정하거나, 그 리소스를 호출의 depends_on에 추가하세요.",
  "hidden-dependency.input-from-output":
    "{otherCall}에 이 값과 {entry} 설정을 가진 출력을 추가하세요. 그리고 {call}에서 {input} 입력을 그 출력으로 설정하세요.",
  "hidden-dependency.no-wait": "{address} 리소스가 {awaited} 리소스를 기다리지 않습니다.",
  "hidden-dependency.through-pause":
    "비슷한 리소스들은 {pause} 리소스를 거쳐 기다립니다. 같은 지연을 얻도록 depends_on에 이것을 쓰세요.",
  "hidden-dependency.comes-first": "{address} 리소스가 먼저 있어야 합니다.",
  "hidden-dependency.review":
    "{address} 리소스는 이제 {input} 입력을 기다립니다. 이 모듈의 출력으로 그 입력을 채우는 호출자에는 순환이 생길 수 있습니다.",
  "hidden-dependency.review-creates-first":
    "{awaited} 리소스는 이제 {address}에서 create_before_destroy를 상속합니다. 교체하려면 두 개가 동시에 존재할 수 있어야 합니다.",
  "hidden-dependency.add-to-output":
    "{call}의 {output} 출력에 {entry} 설정을 추가하면 그 출력을 읽는 쪽도 함께 기다립니다.",
  "hidden-dependency.new-input":
    "{call}에 {awaited} 리소스를 읽는 입력을 추가하고, 그 변수를 {address}의 depends_on에 넣으세요.",
  "hidden-dependency.new-output": "{call}에 {entry} 설정이 있는 출력을 추가하고, {address}에서 그 출력을 읽으세요.",

  "not-ready.summary": "리소스가 아직 준비되지 않은 다른 리소스를 사용합니다.",
  "not-ready.takes": "{address}에서 {name} 리소스를 너무 일찍 사용합니다({tooSoon}).",
  "not-ready.may-take": "{address}에서 {name} 리소스를 너무 일찍 사용할 수 있습니다({tooSoon}).",
  "not-ready.read-here": "여기에서 {name} 리소스를 읽습니다.",
  "not-ready.review-no-instance": "{addresses}의 인스턴스가 없는 경우에는 여전히 기다리지 않습니다.",
  "not-ready.waiter-here": "{waiter} 리소스는 준비가 끝나야 완료됩니다.",
  "not-ready.read-output":
    "{names} 리소스를 기다리지 않습니다. 그 모듈에 이를 기다리는 출력이 있다면 그 출력을 읽으세요.",
  "not-ready.review-cycle":
    "그러면 {output} 출력이 {input} 입력을 기다립니다. 이 출력으로 그 입력을 만드는 호출자에는 순환이 생깁니다.",
  "not-ready.pass-value": "별도의 입력이나 출력으로 {names}의 {attribute} 값을 전달하세요.",
  "not-ready.pass-value-if-any": "{names} 리소스가 있는 경우, 별도의 입력이나 출력으로 그 {attribute} 값을 전달하세요.",
  "not-ready.read.here": "준비될 때까지 기다리는 {reference} 값을 대신 읽으세요.",
  "not-ready.read.input": "{call}의 {name} 입력에서, 준비될 때까지 기다리는 {reference} 값을 대신 읽으세요.",
  "not-ready.read.output": "{call}의 {name} 출력에서, 준비될 때까지 기다리는 {reference} 값을 대신 읽으세요.",
  "not-ready.read.block": "{name}에서, 준비될 때까지 기다리는 {reference} 값을 대신 읽으세요.",
  "not-ready.add.here": "{entry} 설정을 추가하세요.",
  "not-ready.add.input": "{call}의 {name} 입력에 {entry} 설정을 추가하세요.",
  "not-ready.add.output": "{call}의 {name} 출력에 {entry} 설정을 추가하세요.",
  "not-ready.add.block": "{name}에 {entry} 설정을 추가하세요.",
  "not-ready.add-if-any.here": "{entry} 설정을 추가하세요. 그 인스턴스가 있으면 기다리게 됩니다.",
  "not-ready.add-if-any.input":
    "{call}의 {name} 입력에 {entry} 설정을 추가하세요. 그 인스턴스가 있으면 기다리게 됩니다.",
  "not-ready.add-if-any.output":
    "{call}의 {name} 출력에 {entry} 설정을 추가하세요. 그 인스턴스가 있으면 기다리게 됩니다.",
  "not-ready.add-if-any.block": "{name}에 {entry} 설정을 추가하세요. 그 인스턴스가 있으면 기다리게 됩니다.",
  "not-ready.looked-up": "plan이 같은 도메인의 {sign} 항목을 읽으므로, {name} 리소스는 이미 준비되어 있을 수 있습니다.",
  "not-ready.no-waiter": "여기에는 이를 기다리는 리소스가 없습니다.",
  "not-ready.not-validated": "여기에는 그 검증 옵션으로 만드는 레코드가 없습니다.",
  "not-ready.new-waiter.block.here": "{block} 블록을 새로 만들고 그 {attribute} 값을 읽으세요.",
  "not-ready.new-waiter.block.call": "{call}에 {block} 블록을 새로 만들고 그 {attribute} 값을 읽으세요.",
  "not-ready.new-waiter.block.root": "루트에 {block} 블록을 새로 만들고 그 {attribute} 값을 읽으세요.",
  "not-ready.new-waiter.settings.here": "{settings} 설정으로 {type} 리소스를 새로 만들고 그 {attribute} 값을 읽으세요.",
  "not-ready.new-waiter.settings.call":
    "{call}에 {settings} 설정으로 {type} 리소스를 새로 만들고 그 {attribute} 값을 읽으세요.",
  "not-ready.new-waiter.settings.root":
    "루트에 {settings} 설정으로 {type} 리소스를 새로 만들고 그 {attribute} 값을 읽으세요.",
  "not-ready.earlier-stack.block.here":
    "앞선 스택에서 생성한 뒤 {lookup} 데이터 소스로 조회하거나, {block} 블록을 새로 만들고 그 {attribute} 값을 읽어 사람의 조치를 기다리세요.",
  "not-ready.earlier-stack.block.call":
    "앞선 스택에서 생성한 뒤 {lookup} 데이터 소스로 조회하거나, {call}에 {block} 블록을 새로 만들고 그 {attribute} 값을 읽어 사람의 조치를 기다리세요.",
  "not-ready.earlier-stack.block.root":
    "앞선 스택에서 생성한 뒤 {lookup} 데이터 소스로 조회하거나, 루트에 {block} 블록을 새로 만들고 그 {attribute} 값을 읽어 사람의 조치를 기다리세요.",
  "not-ready.earlier-stack.settings.here":
    "앞선 스택에서 생성한 뒤 {lookup} 데이터 소스로 조회하거나, {settings} 설정으로 {type} 리소스를 새로 만들고 그 {attribute} 값을 읽어 사람의 조치를 기다리세요.",
  "not-ready.earlier-stack.settings.call":
    "앞선 스택에서 생성한 뒤 {lookup} 데이터 소스로 조회하거나, {call}에 {settings} 설정으로 {type} 리소스를 새로 만들고 그 {attribute} 값을 읽어 사람의 조치를 기다리세요.",
  "not-ready.earlier-stack.settings.root":
    "앞선 스택에서 생성한 뒤 {lookup} 데이터 소스로 조회하거나, 루트에 {settings} 설정으로 {type} 리소스를 새로 만들고 그 {attribute} 값을 읽어 사람의 조치를 기다리세요.",
  "not-ready.no-waiter-names": "{name} 리소스를 참조하는 {type} 리소스가 없습니다.",

  "runtime-config-drift.summary": "오토스케일러가 관리하는 설정을 apply할 때마다 되돌립니다.",
  "runtime-config-drift.resets": "오토스케일러가 {address}의 {argument} 값을 바꾸는데, apply할 때마다 되돌아갑니다.",
  "runtime-config-drift.resets-to-default":
    "오토스케일러가 {address}의 {argument} 값을 바꾸는데, apply할 때마다 기본값으로 되돌아갑니다.",
  "runtime-config-drift.resource-resets":
    "{owner} 리소스가 {address}의 {argument} 값을 바꾸는데, apply할 때마다 되돌아갑니다.",
  "runtime-config-drift.resource-resets-to-default":
    "{owner} 리소스가 {address}의 {argument} 값을 바꾸는데, apply할 때마다 기본값으로 되돌아갑니다.",
  "runtime-config-drift.outside-resets":
    "Terraform 밖에서 {address}의 {argument} 값을 바꾸는데, apply할 때마다 되돌아갑니다.",
  "runtime-config-drift.outside-resets-to-default":
    "Terraform 밖에서 {address}의 {argument} 값을 바꾸는데, apply할 때마다 기본값으로 되돌아갑니다.",
  "runtime-config-drift.refused":
    "오토스케일러 등이 Terraform 밖에서 {address}의 {argument} 값을 바꾸고 나면, 프로바이더가 되돌리기를 거부하므로 apply가 실패합니다.",
  "runtime-config-drift.owner-here": "{owner} 리소스가 이 값을 바꿉니다.",
  "runtime-config-drift.ignore": "ignore_changes에 {argument} 인수를 추가하세요.",
  "runtime-config-drift.review":
    "앞으로 {argument} 값은 {address} 리소스를 생성할 때만 쓰이며, 편집해도 아무것도 바뀌지 않습니다.",
  "runtime-config-drift.other-environment":
    "다만 그러면 Terraform만 값을 바꾸는 {names} 환경에서도 {argument} 값이 고정됩니다.",
  "runtime-config-drift.other-call": "다만 그러면 Terraform만 바꾸는 {address}의 {argument} 값도 고정됩니다.",
  "runtime-config-drift.other-caller":
    "다만 그러면 {input} 값으로 Terraform만 값을 바꾸게 한 호출자에서도 {argument} 값이 고정됩니다.",
  "runtime-config-drift.other-root":
    "{address}에 오토스케일러나 다른 소유자가 없는 곳에서는 ignore_changes가 {argument} 값을 고정합니다.",
  "runtime-config-drift.scaler-here": "{scaler} 리소스가 스케일링합니다.",

  "count-index-shift.summary":
    "count로 리스트를 순회하므로 항목 하나를 제거하면 그 뒤의 항목이 모두 변경되거나 교체됩니다.",
  "count-index-shift.counted-unquoted": "{address} 블록은 count로 리스트를 순회합니다.",
  "count-index-shift.counted": "{address} 블록은 count로 {list} 리스트를 순회합니다.",
  "count-index-shift.use-state-mv":
    "항목마다 키를 두는 for_each를 사용하고, 배포된 인스턴스마다 terraform state mv를 실행하세요.",
  "count-index-shift.use-moved": "항목마다 키를 두는 for_each를 사용하고, 배포된 인스턴스마다 moved 블록을 추가하세요.",
  "count-index-shift.example-many":
    "{first} 항목을 제거하면 [0]이 {second} 항목으로 바뀌고 나머지도 하나씩 밀리며 [{last}] 인스턴스는 삭제됩니다.",
  "count-index-shift.example-two":
    "{first} 항목을 제거하면 [0]이 {second} 항목으로 바뀌고 [{last}] 인스턴스는 삭제됩니다.",
  "count-index-shift.pass-map": "키를 직접 적은 맵을 전달하고 for_each를 사용하세요.",
  "count-index-shift.shifts": "항목을 제거하면 그 뒤의 항목은 인덱스가 달라져 변경되거나 교체됩니다.",
  "count-index-shift.review-input":
    "moved 블록은 확인된 {input} 값을 기준으로 합니다. 다른 값으로 배포한 스택에는 다른 moved 블록이 필요하며, 없으면 인스턴스가 교체됩니다.",
  "count-index-shift.review-test":
    "{file} 파일이 참조하는 {address} 블록은 인스턴스 키가 바뀝니다. 테스트를 그에 맞게 고치세요.",
  "count-index-shift.review-version":
    "moved 블록에는 Terraform 1.1이 필요한데, required_version이 그 이전 버전도 허용합니다.",
};
