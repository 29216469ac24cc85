export const RULES_ORDERS = {
  "hidden-dependency.more-waiters": "다른 리소스 {count}개도 이를 기다려야 합니다.",
  "hidden-dependency.more-waiters-of-several": "다른 리소스 {count}개도 이 중 하나 이상을 기다려야 합니다.",
  "hidden-dependency.rare": "이 때문에 apply가 실패하는 일은 드뭅니다.",
  "hidden-dependency.head-start":
    "{awaited} 리소스보다 먼저 끝나는 일이 드문 {address} 리소스를 기다리므로 apply는 성공할 수 있습니다.",
  "hidden-dependency.may-exist": "{address} 리소스가 제공하는 것이 이미 있으면 apply는 성공합니다.",
  "hidden-dependency.by-command":
    "{file} 파일이 {command} 명령으로 같은 일을 하므로, 그 단계를 건너뛸 때만 문제가 됩니다.",
  "first-step.targeted": "{file} 파일에 -target={target} 단계가 있으므로, 그 단계를 건너뛸 때만 문제가 됩니다.",
  "unused-code.folder": "{folder} 폴더에 있으므로 배포되지 않는 코드일 수 있습니다.",
  "unused-code.no-release":
    "루트의 required_version을 충족하는 Terraform 릴리스가 없으므로 더 이상 쓰지 않는 루트일 수 있습니다.",
  "unused-code.removed-type":
    "루트가 프로바이더에서 제거된 {type} 타입을 사용하므로 더 이상 배포되지 않는 코드일 수 있습니다.",
  "unused-code.broken-example": "이 예제에는 plan을 막는 오류가 있으므로 더 이상 실행되지 않는 코드일 수 있습니다.",
  "unused-code.broken-uncalled":
    "이 모듈을 호출하는 곳이 보이지 않고 plan을 막는 오류도 있으므로 배포되지 않는 코드일 수 있습니다.",
  "hidden-dependency.read-inside": "plan이 {address}에서 {sign} 항목을 읽으므로, 이미 있을 수 있습니다.",
  "hidden-dependency.in-use": "{sign} 항목으로 보아 프로젝트가 이미 사용 중이므로, 이미 활성화되어 있을 수 있습니다.",
  "hidden-dependency.imported":
    "루트가 {address} 리소스를 import하므로 프로젝트가 이미 사용 중이며, 이미 활성화되어 있을 수 있습니다.",
  "hidden-dependency.wide":
    "이 변경은 {count}곳을 고쳐야 하며, {address} 리소스가 생긴 뒤에는 변경 없이도 apply가 성공합니다.",
  "unused-code.fragments": "이 폴더의 파일에 필요한 블록이 폴더에 없으므로 이대로는 배포되지 않을 수 있습니다.",
  "hidden-dependency.set-input": "{call}에 {input} = {value} 설정을 쓰세요.",
  "hidden-dependency.use-output":
    "{holder}에서 {argument} 값을 {call}의 {output} 출력으로 설정하세요. 그 출력은 이미 이를 기다립니다.",
  "hidden-dependency.or-whole-call":
    "또는 {holder}의 depends_on에 {first} 항목을 추가하세요. 그러면 모듈 전체에 순서가 적용됩니다.",
  "hidden-dependency.waiter-too": "{address} 리소스가 기다려야 합니다.",
  "stack-boundary.needs-definition":
    "{address}의 kind는 plan 중에 조회되는데, {definer} 리소스는 apply 중에야 이를 정의합니다. 그래서 depends_on이 있든 없든 그 리소스가 배포되기 전에는 plan이 실패합니다.",
  "stack-boundary.after-definition":
    "-target으로 {definer} 리소스를 먼저 apply하거나, kubectl_manifest나 Helm 차트를 대신 쓰세요. 그럴 수 없다면 나중에 apply하는 루트로 옮기세요.",
  "stack-boundary.defined-here": "{address} 리소스가 이 kind를 정의합니다.",
  "stack-boundary.more-users": "다른 블록 {count}개도 마찬가지입니다.",
};
