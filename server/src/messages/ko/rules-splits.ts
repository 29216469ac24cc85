export const RULES_SPLITS = {
  "sg-mixed-rules.summary":
    "보안 그룹의 한 방향에 인라인 규칙과 독립 규칙이 함께 있어 apply가 서로의 결과를 되돌립니다.",
  "sg-mixed-rules.both":
    "{address}에 인라인 {direction} 규칙과 독립 규칙이 함께 있습니다. apply할 때마다 {rules} 규칙이 제거되었다가 되살아나기를 반복합니다.",
  "sg-mixed-rules.no-fix": "자동 수정은 없습니다.",
  "sg-mixed-rules.write-by-hand": "인라인 규칙도 각각 {type} 리소스로 작성하고, 중복되는 것은 삭제하세요.",
  "sg-mixed-rules.move": "인라인 규칙을 별도의 리소스로 옮기세요.",
  "sg-mixed-rules.standalone-here": "독립 {direction} 규칙입니다.",

  "split.cannot.downloaded": "다운로드한 모듈 안에 있어 {address}의 인라인 {noun} 설정을 분리할 수 없습니다.",
  "split.cannot.json": "JSON으로 작성되어 있어 {address}의 인라인 {noun} 설정을 분리할 수 없습니다.",
  "split.cannot.override": "override 파일이 이 리소스를 바꾸므로 {address}의 인라인 {noun} 설정을 분리할 수 없습니다.",
  "split.cannot.syntax-error": "구문 오류가 있어 {address}의 인라인 {noun} 설정을 분리할 수 없습니다.",
  "split.cannot.unreadable": "모듈에 읽을 수 없는 파일이 있어 {address}의 인라인 {noun} 설정을 분리할 수 없습니다.",
  "split.cannot.read-elsewhere":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. {reader}에서 읽는 {argument} 값이 더는 설정되지 않기 때문입니다.",
  "split.cannot.already-set":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. 하나만 둘 수 있는데 {other}에서 이미 설정하기 때문입니다.",
  "split.cannot.provider-locked":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. {type} 타입은 프로바이더 {since} 버전에 도입되었는데 잠금 파일에는 {version} 버전이 고정되어 있기 때문입니다.",
  "split.cannot.provider-version":
    '{address}의 인라인 {noun} 설정을 분리할 수 없습니다. {type} 타입은 프로바이더 {since} 버전에 도입되었는데 "{constraint}" 제약이 이를 허용하지 않기 때문입니다.',
  "split.cannot.line-break":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. heredoc이나 표현식 안의 줄 바꿈을 그대로 옮길 수 없기 때문입니다.",
  "split.cannot.dynamic-block":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. dynamic 블록에는 for_each와 content 블록 하나가 있어야 하기 때문입니다.",
  "split.cannot.nested-block":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. 독립 리소스에는 {type} 블록을 둘 곳이 없기 때문입니다.",
  "split.cannot.computed":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. 계산되는 값이고 필드가 직접 적혀 있지 않기 때문입니다.",
  "split.cannot.no-argument":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. 독립 리소스에는 {field}에 해당하는 인수가 없기 때문입니다.",
  "split.cannot.by-row": "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. 이유: {because}.",
  "split.cannot.repeated":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. 다른 항목이나 별도 리소스와 중복되는 항목이 있어, 두 리소스가 같은 대상을 소유하게 되기 때문입니다. 먼저 중복을 없애세요.",
  "split.cannot.empty-element":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. 리스트에 빈 문자열이 있는데, 별도 리소스는 이를 거부하기 때문입니다.",
  "split.cannot.whole-iterator":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. 반복자 {iterator} 값을 .key나 .value가 아니라 통째로 읽기 때문입니다.",
  "split.cannot.unknown-condition":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. 별도의 리소스는 {condition} 조건에서만 존재해야 하는데, 이 조건은 apply 후에야 알 수 있을지도 모릅니다.",
  "split.cannot.key-type":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. {collection}의 키가 문자열이 아니기 때문입니다.",
  "split.cannot.unknown-length":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. 별도 리소스의 개수는 plan 시점에 정해져야 하는데, {collection}의 요소 수는 apply 후에야 알 수 있을지도 모릅니다. 리스트의 요소를 하나씩 직접 적으세요.",
  "split.cannot.sensitive":
    "{address}의 인라인 {noun} 설정을 분리할 수 없습니다. {value} 값이 sensitive일 수 있는데 for_each는 이를 거부하기 때문입니다.",
  "split.must-come-first":
    "분리해도 해결되지 않습니다. AWS는 {reader} 리소스를 생성할 때 {address}의 {noun} 설정을 검사하므로 그 설정이 먼저 있어야 합니다. 필요한 ARN은 로컬 값에 둔 이름으로 만드세요.",
  "split.cannot-order":
    "분리해도 해결되지 않습니다. AWS는 {reader} 리소스를 생성할 때 {address}의 {noun} 설정을 검사하는데, 여기에서는 그 리소스가 분리된 설정을 기다리게 할 수 없습니다.",
  "split.comment-needs": "{needed} 설정이 먼저 있어야 합니다.",
  "split.comment-needed": "{address}의 {noun}",
  "split.review-test":
    "{file} 파일이 읽는 {address}의 {argument} 값이 더는 그곳에 설정되지 않습니다. 테스트를 그에 맞게 고치세요.",
  "split.review-order":
    "{nouns} 설정이 이제 {addresses}보다 나중에 생성될 수 있습니다. 이 순서로도 괜찮은지 확인하세요.",
  "split.review-ignored":
    "{address} 리소스는 {argument}의 변경을 무시하므로, 배포된 값이 이 코드와 다를 수 있습니다. 다음 apply가 그 값을 코드의 내용으로 덮어쓰니, 먼저 코드를 현재 값에 맞추세요.",
  "split.review-late-read":
    "새 리소스에 변경이 있는 동안에는 이 모듈에 대한 depends_on 때문에 데이터 소스 읽기가 미뤄지므로, 다음 plan에서 {addresses} 리소스가 변경되거나 교체될 수 있습니다. 먼저 -target으로 새 리소스를 apply하세요.",
  "split.review-positions":
    "{addresses}의 키는 리스트에서의 위치입니다. 나중에 끝이 아닌 곳에서 항목을 빼거나 넣으면, 그 뒤의 항목들이 변경되거나 교체되어 잠시 사라집니다.",
  "split.review-create-first":
    "{address}에는 create_before_destroy가 있지만 새 리소스에는 없습니다. 새 리소스에도 이 설정을 주지 않으면, 교체될 때 아직 사용 중인 기존 객체에서 {noun} 설정이 먼저 사라집니다.",
  "split.no-standalone": "{address}의 {argument} 설정은 별도의 리소스로 만들 수 없습니다.",
  "split.leaves-loop": "{address}에서 인라인 {noun} 설정을 분리해도 순환이 남습니다.",
  "split.imports-in-root-each": "호출마다 한 번씩 루트 모듈에 넣으세요.",
  "split.imports-in-root": "루트 모듈에 넣으세요.",
  "split.imports-as-blocks": "아래 블록을 채우고 주석을 해제하세요. 배포 전이라면 삭제하세요.",
  "split.imports-as-commands": "아래 명령을 채워 루트 모듈에서 실행한 뒤 삭제하세요.",
  "split.imports-keys": "키는 plan에서 확인할 수 있고, plan에 나오지 않는 리소스는 import하지 않아도 됩니다.",
  "split.imports-ids": "ID는 다음 명령으로 확인합니다.",
  "split.imports-needed":
    "이 {noun} 설정이 배포되어 있다면 먼저 import하세요. 그러지 않으면 apply가 {failure} 오류로 실패합니다.",
  "split.callers-differ": "이 모듈의 호출자들이 전달하는 입력마다 서로 다른 코드가 필요합니다.",
};
