export const RULES_DEPENDS_ON = {
  "depends-on-module.summary": "모듈 호출의 depends_on은 모듈 전체를 기다리게 합니다.",
  "depends-on-module.remove":
    "모듈에서 {inputs} 입력을 읽는 블록은 depends_on이 없어도 기다립니다. 그 밖에 기다려야 하는 블록이 없다면 depends_on을 제거하세요.",
  "depends-on-module.holds-back-unseen":
    "depends_on 때문에 {address} 전체가 기다립니다. 이 모듈의 내용은 확인할 수 없습니다.",
  "depends-on-module.resources": "리소스 {count}개",
  "depends-on-module.data-sources": "데이터 소스 {count}개",
  "depends-on-module.unseen-modules": "확인할 수 없는 모듈 {count}개",
  "depends-on-module.holds-back": "depends_on 때문에 {address} 전체({contents})가 기다립니다.",
  "depends-on-module.unknown": "항목에 변경이 있을 때마다 plan에서 {reader}의 {argument} 값을 알 수 없게 됩니다.",
  "depends-on-module.input-reads": "{input}에서 {entry} 값을 읽습니다.",
  "depends-on-module.use-input": "일부만 기다려야 한다면 입력으로 값을 전달하세요. 그 입력을 읽는 부분만 기다립니다.",
  "depends-on-module.inputs-wait":
    "입력은 이미 자신이 읽는 출력을 기다립니다. 그 이상이 필요하다면 항목을 그대로 두세요.",
  "depends-on-module.run-init":
    "이 모듈이 항목에서 만드는 것을 조회하지 않는다면, 입력으로 더 가볍게 순서를 전달할 수 있습니다. terraform init을 실행하여 확인하세요.",
  "depends-on-module.lookup-may-need":
    "모듈의 {lookup}에는 이 순서가 필요할 수 있습니다. 필요 없다면 입력으로 더 가볍게 순서를 전달할 수 있습니다.",
  "depends-on-module.may-look-up":
    "이 모듈은 {entries}에서 만드는 것을 조회할 수 있으니, 조회를 입력으로 바꿀 때까지는 그 항목을 두세요.",
  "depends-on-module.review":
    "이제 {inputs} 입력을 읽는 부분만 {entries} 블록을 기다립니다. {address}에서 그 밖에 기다려야 하는 것이 없는지 확인하세요.",

  "depends-on-redundant.summary": "depends_on 항목이 이미 있는 순서를 반복합니다.",
  "depends-on-redundant.through": "이 순서는 {address} 블록을 거쳐 생깁니다.",
  "depends-on-redundant.remove-or-keep": "이 항목을 제거하거나 안전장치로 남겨 두세요.",
  "depends-on-redundant.block.waits": "이 블록은 이미 {entry} 블록을 기다립니다.",
  "depends-on-redundant.block.waits-for-same": "이 블록은 {entry}의 선행 항목을 이미 모두 기다립니다.",
  "depends-on-redundant.module.waits": "이 모듈의 모든 것이 이미 {entry} 블록을 기다립니다.",
  "depends-on-redundant.module.waits-for-same": "이 모듈의 모든 것이 {entry}의 선행 항목을 이미 모두 기다립니다.",
  "depends-on-redundant.twice": "depends_on에 {entry} 항목이 두 번 있습니다. 이 항목을 제거하세요.",
  "depends-on-redundant.referenced":
    "{argument}에서 {entry} 값을 읽으므로 이 블록은 이미 그것을 기다립니다. 이 항목을 제거하세요.",
  "depends-on-redundant.review":
    "그러면 어느 호출자에서든 {address} 블록은 중간의 블록들이 기다리는 동안에만 {entry} 블록을 기다립니다.",

  "depends-on.review-comment": "이 depends_on을 설명하는 주석이 있습니다. 옮겨진 위치에서도 내용이 맞는지 확인하세요.",
  "review.override":
    "이 수정은 {file} 파일을 전제로 합니다. override 파일은 커밋하지 않는 경우가 많으므로, 모든 실행 환경에 이 파일이 있는지 확인하세요.",
  "depends-on.comment-removed": "depends_on에서 제거됨: {entries}",

  "depends-on-invalid.summary": "depends_on에 쓸 수 없는 것이 들어 있습니다.",
  "depends-on-invalid.override":
    "override 파일에서는 depends_on을 설정할 수 없습니다. 항목을 재정의 대상 블록으로 옮기세요.",
  "depends-on-invalid.variable": "변수에는 depends_on을 쓸 수 없습니다. 기다려야 하는 블록에 쓰세요.",
  "depends-on-invalid.not-a-list":
    "depends_on은 값이 정해지기 전에 읽히므로 직접 적은 리스트만 쓸 수 있습니다. 주소를 대괄호 안에 넣으세요.",
  "depends-on-invalid.own-provider":
    "{call} 모듈은 자체 {provider} 프로바이더를 구성하며, 이런 모듈에는 depends_on을 쓸 수 없습니다. 여기에서 프로바이더를 전달하거나 입력으로 순서를 정하세요.",
  "depends-on-invalid.provider-here": "프로바이더가 여기에서 구성됩니다.",
  "depends-on-invalid.not-an-address":
    "depends_on에는 리소스, 모듈, 변수 또는 로컬 값의 주소를 써야 하는데, 이것은 주소가 아닙니다.",
  "depends-on-invalid.action": "액션은 기다릴 수 없습니다. lifecycle 블록에서 트리거하세요.",
  "depends-on-invalid.attribute": "depends_on은 속성이 아니라 객체 전체를 기다립니다. {instead} 형태로 쓰세요.",
  "depends-on-invalid.computed-key":
    "depends_on은 값이 정해지기 전에 읽히므로 계산되는 키나 splat을 쓸 수 없습니다. 모든 인스턴스를 기다리는 {instead} 형태로 쓰세요.",
  "depends-on-invalid.expression": "depends_on에는 표현식이 아니라 주소만 쓸 수 있습니다. {instead} 형태로 쓰세요.",

  "depends-on-defers-data.summary": "depends_on 항목 때문에 데이터 소스 읽기가 apply 시점으로 미뤄집니다.",
  "depends-on-defers-data.delays-several":
    "이 항목 때문에 {address} 외 데이터 소스 {count}개의 읽기가 apply 시점으로 미뤄집니다.",
  "depends-on-defers-data.delays": "이 항목 때문에 {address} 읽기가 apply 시점으로 미뤄집니다.",
  "depends-on-defers-data.effect":
    "{pending}에 변경이 있을 때마다 {reader}의 {argument} 값을 알 수 없게 되어, plan이 그 리소스를 불필요하게 변경하거나 교체합니다.",
  "depends-on-defers-data.move-out": "{address} 블록을 모듈 밖으로 옮기고 그 값을 전달하세요.",
  "depends-on-defers-data.move-all-out": "{address} 블록부터 이 데이터 소스들을 모듈 밖으로 옮기고 그 값을 전달하세요.",
  "depends-on-defers-data.remove": "읽는 값 중에 그 리소스에서 오는 것이 없으니 항목을 제거하세요.",
  "depends-on-defers-data.keep":
    "조회에 필요하다면 항목을 그대로 두세요. 이 스택의 리소스를 찾는 것이라면 그 리소스를 직접 읽으세요.",
  "depends-on-defers-data.read-late": "{address} 읽기가 늦어집니다.",
  "depends-on-defers-data.becomes-unknown": "{reader}의 {argument} 값을 알 수 없게 됩니다.",

  "depends-on-replaceable.summary": "참조로 충분한데도 블록이 depends_on에 있는 리소스의 값을 반복해서 적습니다.",
  "depends-on-replaceable.repeated-here": "여기에서 값이 반복됩니다.",
  "depends-on-replaceable.original-here": "원래 값은 여기에 있습니다.",
  "depends-on-replaceable.data-source":
    "이 데이터 소스는 {address} 리소스를 조회하며, 그 리소스에 변경이 있을 때마다 apply 시점에야 읽힙니다. {reference}처럼 리소스의 속성을 직접 읽고 데이터 소스는 삭제하세요.",
  "depends-on-replaceable.repeats":
    "{argument} 인수가 {address}의 {original} 값을 반복합니다. 그 자리에 {reference} 참조를 쓰세요. 이 항목 없이도 같은 순서가 보장되고 이름이 바뀌어도 따라갑니다.",
  "depends-on-replaceable.review":
    "{argument} 인수는 이제 프로바이더가 저장한 대로의 이름을 받습니다. {value} 값이 null이거나 비어 있는 일이 없는지, 대소문자가 달리 저장되지 않는지 확인하세요.",
};
