export const ROLLOUT = {
  "rollout.refused.error": "Terraform이 {file}:{line} 부분을 거부하므로 롤아웃할 수 없습니다.",
  "rollout.refused.more-errors": '"tfstrata check"로 이 오류와 다른 오류 {count}개를 볼 수 있습니다.',
  "rollout.refused.cycle":
    '순환이 있어 롤아웃 순서를 정할 수 없습니다: {cycle} ({place}). 먼저 순환을 끊으세요. "tfstrata check"로 순환을 이루는 참조를 볼 수 있습니다.',
  "rollout.refused.syntax":
    '{place} 부분을 파싱할 수 없어 순서를 정할 수 없습니다. 먼저 고치세요. "tfstrata check"로 원인을 볼 수 있습니다.',
  "rollout.refused.unreadable":
    '읽을 수 없는 파일이 있어 순서를 정할 수 없습니다. 먼저 고치세요. "tfstrata check"로 원인을 볼 수 있습니다.',
  "rollout.note.out-of-sight":
    '확인할 수 없어 레이블 없는 한 단계로 계산한 모듈: {names}. "terraform init"으로 다운로드하면 리소스별로 계획합니다.',
  "rollout.note.guessed": "일부 입력이 자신의 출력을 기다리기 때문에 그 입력보다 앞에 배치한 모듈: {names}.",
  "rollout.note.no-instances": "확인된 변수로는 count 또는 for_each가 비어 있어 제외한 리소스 {count}개: {names}.",
  "rollout.split.provider-unknown":
    "apply 후에야 알 수 있는 {resources}의 값으로 구성됩니다. 프로바이더가 그 값 없이 plan할 수 있어야만 apply 한 번으로 끝납니다.",
  "rollout.split.provider-unseen":
    "확인할 수 없는 {resources}의 값으로 구성되며, 그 값은 apply 후에야 알 수 있을지도 모릅니다. 프로바이더가 그 값 없이 plan할 수 있어야만 apply 한 번으로 끝납니다.",
  "rollout.split.unknown-instances":
    "{argument} 값을 apply 후에야 알 수 있습니다. plan 시점에 아는 값으로 계산하거나 스택을 나누세요.",
  "rollout.split.blocks-apply": "사람이 조치할 때까지 apply를 붙잡아 두며, 너무 오래 걸리면 실패합니다.",
  "rollout.split.other-blocks-apply":
    "{address} 리소스는 사람이 조치할 때까지 apply를 붙잡아 두며, 너무 오래 걸리면 실패합니다.",
  "rollout.split.too-soon.one": "{address} 리소스를 너무 일찍 사용하며({tooSoon}), 그 사이에 사람의 조치가 필요합니다.",
  "rollout.split.too-soon.one-perhaps":
    "{address} 리소스를 너무 일찍 사용할 수 있으며({tooSoon}), 그 사이에 사람의 조치가 필요합니다.",
  "rollout.split.too-soon.several":
    "{consumers}에서 {address} 리소스를 너무 일찍 사용하며({tooSoon}), 그 사이에 사람의 조치가 필요합니다.",
  "rollout.split.too-soon.several-perhaps":
    "{consumers}에서 {address} 리소스를 너무 일찍 사용할 수 있으며({tooSoon}), 그 사이에 사람의 조치가 필요합니다.",
  "rollout.title": "{root} 롤아웃",
  "rollout.missing-orders": "빠진 순서",
  "rollout.missing-orders.lead":
    "이것부터 고치세요. 클라우드가 요구하는 순서이지만 아래 웨이브에는 반영되어 있지 않습니다.",
  "rollout.possible-errors": "Terraform이 거부할 수 있는 것",
  "rollout.splits": "스택을 나눌 위치",
  "rollout.checks": "먼저 확인할 것",
  "rollout.checks.lead": "이번 실행 밖의 시스템에 의존하는 항목입니다.",
  "rollout.manual-steps": "사람이 할 일",
  "rollout.waves": "웨이브",
  "rollout.waves.lead":
    "각 리소스는 자신이 기다리는 마지막 항목의 다음 웨이브에 속합니다. Terraform은 가능한 즉시 각각을 시작합니다.",
  "rollout.waits": "apply 후에 기다릴 것",
  "rollout.provider-waits": "프로바이더가 이미 기다리는 것",
  "rollout.provider-waits.lead": "별도의 단계는 필요 없지만 apply 시간이 길어집니다.",
  "rollout.spreading": "전파에 시간이 걸리는 변경",
  "rollout.spreading.lead": "apply 직후에 이것을 사용하는 작업은 재시도하세요.",
  "rollout.bindings": "Binding",
  "rollout.settings": "CI/CD에 넘길 설정",
  "rollout.settings.lead":
    "다른 곳에서 관리하게 된 설정은 `ignore_changes`에 넣으세요. 그러지 않으면 apply할 때마다 되돌아갑니다.",
  "rollout.longest-chain": "가장 긴 의존 경로",
  "rollout.depends-on": "각 depends_on의 비용",
  "rollout.blocks-apply": "이 일이 끝나기 전에는 스택 전체의 apply가 끝나지 않습니다.",
  "rollout.split.first": "{resources} 리소스를 앞선 스택에서 먼저 apply하세요.",
  "rollout.split.needs": "앞선 apply에서 {resources} 리소스를 생성해야 합니다.",
  "rollout.split.manual-step": "{address}: {reason}",
  "rollout.split.wait": "{address} 리소스를 기다리세요.",
  "rollout.split.rest": "나머지를 apply하세요.",
  "rollout.folded": "{count}줄",
  "rollout.empty": "생성하는 리소스가 없습니다.",
  "rollout.overview": "웨이브 {waves}개에 걸쳐 {created}.",
  "rollout.also-takes": "그 밖에 필요한 것: {work}.",
  "rollout.count.resources": "리소스 {count}개",
  "rollout.count.calls": "모듈 호출 {count}개",
  "rollout.count.checks": "외부 확인 {count}개",
  "rollout.count.manual-steps": "사람이 할 일 {count}개",
  "rollout.count.waits": "대기 {count}개",
  "rollout.count.settings": "CI/CD에 넘길 설정 {count}개",
  "rollout.count.missing-orders": "빠진 순서 {count}개",
  "rollout.count.possible-errors": "발생할 수 있는 오류 {count}개",
  "rollout.count.splits": "스택을 나눌 위치 {count}개",
  "rollout.outlook.one-apply-in-sight": "확인된 범위에는 apply가 두 번 이상 필요한 것이 없습니다.",
  "rollout.outlook.one-apply": "apply 한 번으로 모두 생성됩니다.",
  "rollout.outlook.needs-person": "사람이 조치하기 전에는 apply가 끝나지 않습니다.",
  "rollout.outlook.fails": "지금 상태로는 첫 apply가 실패합니다. 원인: {causes}.",
  "rollout.outlook.may-fail": "지금 상태로는 첫 apply가 실패할 수 있습니다. 원인: {causes}.",
  "rollout.no-layer": "확인 불가",
  "rollout.wave": "웨이브 {number}",
  "rollout.in-wave": "{name} (웨이브 {wave})",
  "rollout.wait.after-person": "사람이 할 일을 마친 뒤에 진행합니다.",
  "rollout.wait.no-command": "확인 방법은 직접 작성해야 합니다.",
  "rollout.wait.repeat": "한 번으로는 너무 일찍 포기할 수 있으니 최대 {tries}번 시도하세요.",
  "rollout.part-of": "{address}의 {part}",
  "rollout.setting.ignored": "Terraform이 이미 무시하고 있습니다.",
  "rollout.setting.owned": "아직 Terraform이 관리하고 있습니다.",
  "rollout.setting.commands": "설정하려면 대문자로 된 부분을 채워 실행하세요.",
  "rollout.resources-at-least": "리소스 {count}개 이상",
  "rollout.resources-unknown": "개수를 알 수 없는 리소스",
  "rollout.instances": "{name} (인스턴스 {count}개)",
  "rollout.instances-at-least": "{name} (인스턴스 {count}개 이상)",
  "rollout.instances-unknown": "{name} (인스턴스 수를 알 수 없음)",
  "rollout.cut":
    "`-target` 없이 배포하려면 {blocks} 블록을 두 번째 루트로 옮기세요. 그 변경을 보려면 {root}에서 {command} 명령을 실행하거나 편집기에서 **tfstrata: 이 스택을 둘로 나누기…** 명령을 실행하세요.",
  "rollout.variables": "값을 지정할 변수",
  "rollout.variables.lead":
    "기본값이 없고 확인된 값도 없는 변수입니다. 각각 환경 변수로 설정하거나 명령에 `-var-file`을 추가하세요.",
  "rollout.variables.lead-unseen":
    "기본값이 없고 확인된 값도 없는 변수입니다. 일부 입력은 확인할 수 없으므로 이미 설정되어 있을 수도 있습니다.",
  "rollout.variable.sensitive": "sensitive 변수입니다.",
  "rollout.variable.set-in": "{files}에 설정되어 있지만 명령에서 그 파일을 전달하지 않습니다.",
  "rollout.deploy": "배포",
  "rollout.deploy.choose":
    "명령은 환경에 따라 다릅니다. `--environment` 또는 편집기의 상태 표시줄에서 {names} 중 하나를 선택하세요.",
  "rollout.deploy.init": "초기화하세요.",
  "rollout.deploy.early": "처음 배포할 때만 {resources} 리소스를 나머지보다 먼저 생성하세요.",
  "rollout.deploy.plan": "plan을 실행하고 내용을 확인하세요.",
  "rollout.deploy.adds": "빈 state에서는 {count}개가 추가됩니다.",
  "rollout.deploy.adds-at-least": "빈 state에서는 {count}개 이상이 추가됩니다.",
  "rollout.deploy.apply": "apply하세요. plan을 다시 보여 주고, 변경하기 전에 확인을 요청합니다.",
  "rollout.caution.shared-state":
    "확인된 범위에는 이 환경에 별도의 state를 지정하는 설정이 없습니다. plan하기 전에 이 환경의 워크스페이스나 백엔드 설정을 선택하세요. 그러지 않으면 다른 환경의 리소스를 바꿀 수 있습니다.",
  "rollout.caution.side-files":
    "명령은 {files} 파일을 전달하지 않습니다. 이 환경을 해당 파일로 배포한다면 -var-file로 추가하세요.",
  "rollout.caution.workspace": "terraform.workspace를 읽습니다. init 후에 알맞은 워크스페이스를 선택하세요.",
  "rollout.caution.backend-files": "{files} 중 알맞은 파일을 -backend-config로 init에 전달하세요.",
  "rollout.caution.backend-settings":
    "백엔드에 {settings} 설정이 없습니다. 빠진 값을 -backend-config로 init에 전달하세요.",
  "rollout.caution.cloud-settings":
    "cloud 블록에 {settings} 설정이 없습니다. 빠진 값은 TF_CLOUD_ORGANIZATION 또는 TF_WORKSPACE로 설정하세요.",
  "rollout.command.for-each": "{address}의 인스턴스마다 실행하세요. 인스턴스는 {list} 명령으로 확인할 수 있습니다.",
  "rollout.command.from-state": "{names} 값은 {show} 명령으로 확인하세요.",
  "rollout.command.from-provider":
    "{placeholder} 자리에는 프로바이더가 사용하는 {attribute} 값을 넣으세요. 확인된 값이 없습니다.",
  "rollout.command.secret": "{placeholder} 값은 sensitive여서 여기에 적지 않았습니다.",
  "rollout.binding.connects-to": "{name} (웨이브 {wave}): {others}에 연결됩니다.",
  "rollout.binding.connects": "{name} (웨이브 {wave}): {others} 사이를 연결합니다.",
  "rollout.cost.waves": "{address} → {entries} ({place}): 롤아웃에 웨이브 {waves}개가 늘어납니다.",
  "rollout.cost.waves-and-delay":
    "{address} → {entries} ({place}): 롤아웃에 웨이브 {waves}개가 늘어나고, 이 블록은 웨이브 {delay}개만큼 늦어집니다.",
  "rollout.cost.no-wave": "{address} → {entries} ({place}): 롤아웃의 웨이브는 늘어나지 않습니다.",
  "rollout.cost.no-wave-and-delay":
    "{address} → {entries} ({place}): 롤아웃의 웨이브는 늘어나지 않지만, 이 블록은 웨이브 {delay}개만큼 늦어집니다.",
};
