export const RULES_SCHEMA = {
  "schema.other-version": "이 진단은 {provider} {version} 기준이며, 루트는 다른 버전을 사용할 수 있습니다.",
  "schema.root-version":
    "이 진단은 {provider} {version} 기준이며, 루트가 사용하는 {rootVersion} 버전에는 해당하지 않을 수 있습니다.",
  "schema.may-be-skipped": "확인된 입력으로는 Terraform이 이곳을 건너뛸 수 있지만, 평가하게 되면 실패합니다.",

  "unknown-type.summary": "프로바이더에 그런 타입의 리소스나 데이터 소스가 없습니다.",
  "unknown-type.resource": "{provider} 프로바이더에는 {type} 리소스 타입이 없습니다.",
  "unknown-type.data": "{provider} 프로바이더에는 {type} 데이터 소스가 없습니다.",
  "unknown-type.ephemeral": "{provider} 프로바이더에는 {type} ephemeral 리소스가 없습니다.",
  "unknown-type.only-data": "같은 이름의 데이터 소스는 있으며, data 블록으로 읽습니다.",
  "unknown-type.only-resource": "같은 이름의 리소스 타입은 있으며, resource 블록으로 관리합니다.",
  "unknown-type.look-up": "프로바이더 문서에서 타입을 확인하세요.",

  "unknown-argument.summary": "블록이 그 타입에 없는 것을 설정합니다.",
  "unknown-argument.no-argument": "{block}에는 {name} 인수가 없습니다.",
  "unknown-argument.no-block": "{block}에는 {name} 블록을 쓸 수 없습니다.",
  "unknown-argument.remove": "제거하거나, 어디에 써야 하는지 프로바이더 문서에서 확인하세요.",
  "unknown-argument.read-only": "{block}의 {name} 값은 프로바이더가 설정하므로 읽을 수만 있습니다. 제거하세요.",
  "unknown-argument.needs-block": "{block}의 {name} 항목은 인수가 아니라 블록입니다. = 없이 항목마다 한 번씩 쓰세요.",
  "unknown-argument.needs-equals": "{block}의 {name} 항목은 블록이 아니라 인수입니다. = 기호로 값을 지정하세요.",
  "unknown-argument.not-dynamic":
    "Terraform은 어떤 값도 평가하기 전에 {name} 블록을 읽으므로 dynamic 블록으로 만들 수 없습니다. 블록을 직접 적으세요.",
  "unknown-argument.no-top-block": "Terraform에는 {name} 블록이 없습니다.",
  "unknown-argument.reserved-in-provider":
    "{name} 이름은 Terraform이 예약한 것이어서 provider 블록에 쓸 수 없습니다. 제거하세요.",
  "unknown-argument.only-for-resources":
    "{name} 설정은 resource 블록의 lifecycle에만 쓸 수 있습니다. 필요한 리소스에 설정하세요.",
  "unknown-argument.too-many":
    "{block}에는 {name} 블록을 최대 {most}개까지 쓸 수 있습니다. 이 블록을 다른 블록에 합치거나 제거하세요.",

  "missing-argument.summary": "블록이 그 타입에 필수인 것을 빠뜨렸습니다.",
  "missing-argument.empty-block": "{block} 블록이 비어 있지만 {names} 설정이 필수입니다. 추가하거나 블록을 제거하세요.",
  "missing-argument.missing": "{block}에는 {names} 설정이 필수입니다. 추가하세요.",

  "unknown-attribute.summary": "표현식이 리소스에 없는 속성을 읽습니다.",
  "unknown-attribute.no-attribute": "{block}에는 {name} 속성이 없습니다.",
  "unknown-attribute.look-up": "어떤 속성을 내보내는지 프로바이더 문서에서 확인하세요.",
  "unknown-attribute.list": "{block} 값은 리스트여서 {name} 속성이 없습니다. [0]처럼 먼저 항목을 고르세요.",
  "unknown-attribute.set": "{block} 값은 집합이어서 {name} 속성이 없습니다. for 또는 [*]로 항목을 순회하세요.",
  "unknown-attribute.whole-element":
    "value = {iterator}.value 부분도 확인하세요. 요소 전체를 넘기고 있는데, {iterator}.value.value 값을 의도했을 수 있습니다.",
  "unknown-attribute.iterator": "반복자 {iterator}에는 key와 value만 있고 {name} 속성은 없습니다.",

  "deprecated-argument.summary": "프로바이더가 인수나 중첩 블록의 지원 중단을 예고했습니다.",
  "deprecated-argument.deprecated":
    "{name} 설정은 {provider} {version}에서 지원 중단 예정(deprecated)입니다. 대신 쓸 것은 프로바이더 문서에 있습니다.",
};
