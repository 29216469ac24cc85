export const RULES_INSTANCES = {
  "certainty.if-instances": "모듈에 인스턴스가 있는 경우에 해당하며, 있는지는 확인할 수 없습니다.",
  "certainty.defaults": "이 진단은 {names}의 기본값을 전제로 합니다.",
  "certainty.defaults-overridden":
    "이 진단은 {names}의 기본값을 전제로 하는데, {file} 파일이 그 값을 덮어씁니다. 사용하는 파일을 --var-file이나 설정에 지정하세요.",
  "certainty.this-default": "이 진단은 {address}의 이 기본값을 전제로 합니다.",

  "unknown.read-for-argument": "{subject} 데이터 소스는 인수 하나를 알 수 없어 apply 중에야 읽힙니다.",
  "unknown.separate-input": "plan 시점에 아는 별도의 입력으로 모듈이 결정하게 하세요.",
  "unknown.stops-here": "Terraform이 여기에서 멈춥니다.",
  "unknown.fresh":
    "따라서 처음 배포할 때 실패합니다. 그 리소스가 이미 있는 스택에서는 리소스가 교체되기 전까지 plan이 성공할 수 있습니다.",
  "unknown.only-fresh": "배포된 스택은 값을 알고 있으므로 처음 배포할 때만 실패합니다.",
  "unknown.perhaps-deployed": "처음 배포할 때 실패하며, 이번 변경도 그 값을 바꿀 수 있어 실패할 수 있습니다.",
  "unknown.split-stack": "그럴 수 없다면 여기에서 스택을 나누세요.",

  "count-unknown.summary": "count를 apply 후에야 알 수 있습니다.",
  "count-unknown.decide": "{example}처럼 plan 시점에 아는 값으로 결정하세요.",
  "count-unknown.count": "{address}의 count는 apply 후에야 알 수 있습니다.",
  "count-unknown.count.input":
    "{input} 값은 apply 후에야 알 수 있는데, 모듈에 있는 {address}의 count가 이 값에 의존합니다.",
  "count-unknown.enabled": "{address}의 enabled 인수는 apply 후에야 알 수 있습니다.",
  "count-unknown.enabled.input":
    "{input} 값은 apply 후에야 알 수 있는데, 모듈에 있는 {address}의 enabled 인수가 이 값에 의존합니다.",

  "count-type.summary": "count가 0 이상의 정수가 아닙니다.",
  "count-type.ephemeral":
    "{address}의 count가 ephemeral인데, 인스턴스 수는 plan에 저장됩니다. ephemeral이 아닌 값을 사용하세요.",
  "count-type.null": "{address}의 count는 정수여야 하는데 null입니다. 인스턴스를 만들지 않으려면 0을 쓰세요.",
  "count-type.range": "{address}의 count는 0 이상의 정수여야 하는데 {value}입니다.",
  "count-type.bool": "{address}의 count는 숫자여야 하는데 bool입니다. `condition ? 1 : 0` 형태로 쓰세요.",
  "count-type.string": "{address}의 count가 숫자로 읽을 수 없는 문자열입니다. 정수를 지정하세요.",
  "count-type.guard":
    "{address}의 count 조건이 숫자가 아닌 {value} 값을 선택하므로 plan이 중단됩니다. 의도한 검사라면 조건이 검사하는 값을 바꾸세요.",
  "count-type.other": "{address}의 count는 숫자여야 하는데 {type}입니다. length() 또는 for_each를 사용하세요.",

  "count-and-for-each.summary": "블록에 count와 for_each가 모두 있습니다.",
  "count-and-for-each.both":
    "{address}에 count와 for_each가 모두 있는데, Terraform은 하나만 허용합니다. 조건에 따라 끄려면 for_each = '{' for key, item in items : key => item if condition '}' 형태로 쓰세요.",
  "count-and-for-each.count-here": "count가 여기에 설정되어 있습니다.",

  "for-each-unknown.summary": "for_each의 키를 apply 후에야 알 수 있습니다.",
  "for-each-unknown.write-keys":
    "for_each = '{' web = aws_subnet.web.id '}'처럼 키는 직접 적고, 알 수 없는 값은 each.value에서 읽으세요.",
  "for-each-unknown.read-at-plan": "가능하면 데이터 소스가 plan 시점에 읽히게 하세요.",
  "for-each-unknown.known-keys": "가능하면 plan 시점에 아는 키를 사용하세요.",
  "for-each-unknown.keys": "{address}의 인스턴스 키는 apply 후에야 알 수 있습니다.",
  "for-each-unknown.input":
    "{input}에 apply 후에야 알 수 있는 값이 있는데, 모듈에 있는 {address}의 인스턴스 키가 이 값에서 나옵니다.",
  "for-each-unknown.take-map": "모듈이 plan 시점에 키를 아는 맵을 받게 하세요.",

  "for-each-sensitive.summary": "for_each에 sensitive 또는 ephemeral 컬렉션이 주어집니다.",
  "for-each-sensitive.other-keys": "ephemeral이 아닌 값에서 키를 가져오세요.",
  "for-each-sensitive.nonsensitive-keys":
    "키가 비밀이 아니라면 nonsensitive(toset(keys(…)))를 순회하고 각 값은 each.key로 조회하세요.",
  "for-each-sensitive.nonsensitive": "키가 비밀이 아니라면 nonsensitive(…)를 순회하세요.",
  "for-each-sensitive.sensitive":
    "{address}의 for_each가 sensitive인데, Terraform은 인스턴스 키를 표시하고 저장합니다.",
  "for-each-sensitive.sensitive.input":
    "{input} 값은 sensitive인데, 모듈에 있는 {address}의 인스턴스 키가 이 값에서 나옵니다.",
  "for-each-sensitive.sensitive.pass-other": "전체가 sensitive로 표시되지 않은 컬렉션을 전달하세요.",
  "for-each-sensitive.ephemeral":
    "{address}의 for_each가 ephemeral인데, Terraform은 인스턴스 키를 표시하고 저장합니다.",
  "for-each-sensitive.ephemeral.input":
    "{input} 값은 ephemeral인데, 모듈에 있는 {address}의 인스턴스 키가 이 값에서 나옵니다.",
  "for-each-sensitive.ephemeral.pass-other": "전체가 ephemeral로 표시되지 않은 컬렉션을 전달하세요.",

  "for-each-type.summary": "for_each에 맵이나 문자열 집합이 아닌 값이 주어집니다.",
  "for-each-type.null":
    "{address}의 for_each는 맵이나 문자열 집합이어야 하는데 null입니다. 인스턴스를 만들지 않으려면 '{}' 또는 toset([])을 쓰세요.",
  "for-each-type.holds-null":
    "{address}의 for_each 집합에 키가 될 수 없는 null이 들어 있습니다. 걸러 내거나 compact()를 사용하세요.",
  "for-each-type.other": "{address}의 for_each는 맵이나 문자열 집합이어야 하는데 {type}입니다.",
  "for-each-type.make-map": "'{' for item in items : item.name => item '}'처럼 맵을 만드세요.",
  "for-each-type.toset-or-map":
    "문자열 리스트에 toset()을 쓰거나, '{' for item in items : item.name => item '}'처럼 맵을 만드세요.",

  "rekey.review-old-keys":
    "-target으로 배포했거나 이미 아는 값을 전달하는 호출자가 배포한 스택에는 이전 키가 남아 있습니다. 인스턴스마다 moved 블록을 추가하지 않으면 교체됩니다.",
  "rekey.review-unique": "이 키들이 고유하고 바뀌지 않는지 확인하세요.",
  "rekey.review-repeats":
    "set에서는 같은 항목이 인스턴스 하나로 합쳐졌지만, 이제는 항목마다 인스턴스가 생깁니다. 중복되는 항목이 없는지 확인하세요.",
  "rekey.review-position": "나중에 항목을 제거하면 그 뒤 항목의 번호가 바뀝니다.",
  "rekey.review-type":
    "이 값의 타입이 선언되어 있지 않습니다. 모든 호출자가 확인된 호출자와 같은 타입을 전달하는지 확인하세요.",

  "stack-boundary.summary": "apply 후에야 존재하는 것이 plan에 필요합니다.",
  "stack-boundary.unknown": "{address}의 {names} 값은 apply 후에야 알 수 있습니다.",
  "stack-boundary.unknown-from": "{address}의 {names} 값은 {source} 등 apply 후에야 알 수 있는 값에서 옵니다.",
  "stack-boundary.defer": "그 값을 만드는 리소스를 depends_on에 넣어 apply 시점에 읽히게 하세요.",
  "stack-boundary.later-root":
    "그 값을 만드는 리소스를 -target으로 먼저 apply하거나, kubectl_manifest나 Helm 차트를 대신 쓰세요. 그럴 수 없다면 나중에 apply하는 루트로 옮기세요.",
  "stack-boundary.needs-provider": "이 블록은 plan 중에 프로바이더가 필요합니다.",
  "stack-boundary.unknown-too": "{name} 값도 알 수 없습니다.",
  "stack-boundary.may-fail":
    "첫 plan과, 그 값을 만드는 리소스를 교체하는 plan은 이 값 없이 실행됩니다. 그때 실패한다면 그 리소스를 -target으로 먼저 apply하거나, 이 프로바이더를 쓰는 블록을 나중에 apply하는 루트로 옮기세요.",
  "stack-boundary.fails": "{address}에는 plan 중에 이 값이 필요하므로 빈 상태에서 시작하는 plan이 실패합니다.",
  "stack-boundary.fails-now": "{address}에는 plan 중에 이 값이 필요하므로 이번 변경의 plan이 실패합니다.",

  "missing-instance-key.summary": "count나 for_each가 있는 블록의 속성을 인스턴스를 지정하지 않고 읽습니다.",
  "missing-instance-key.count": "{address} 블록은 count가 있어 인스턴스의 리스트입니다.",
  "missing-instance-key.for-each": "{address} 블록은 for_each가 있어 인스턴스의 맵입니다.",
  "missing-instance-key.pick": "{one}처럼 하나를 고르거나 {all}처럼 전부 가져오세요.",
  "missing-instance-key.set-here": "{argument} 인수가 여기에 설정되어 있습니다.",
  "missing-instance-key.review": "의도한 {address} 인스턴스가 맞는지, 그 인스턴스가 항상 존재하는지 확인하세요.",

  "unexpected-instance-key.summary": "count도 for_each도 없는 블록에 인스턴스 키를 지정합니다.",
  "unexpected-instance-key.single":
    "{address} 블록은 count도 for_each도 없어 인스턴스가 하나뿐이며 키를 쓸 수 없습니다. 키를 제거하세요.",
  "unexpected-instance-key.review": "{address}의 count나 for_each가 실수로 빠진 것은 아닌지 확인하세요.",
  "unexpected-instance-key.declared-here": "{address} 선언이 여기에 있습니다.",
};
