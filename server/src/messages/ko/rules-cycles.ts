export const RULES_CYCLES = {
  "cycle.summary": "블록들이 순환하며 서로를 기다려 Terraform이 순서를 정할 수 없습니다.",
  "cycle.loop": "순환: {loop}.",
  "cycle.local":
    "로컬 값은 통째로 계산되므로 한 부분이 다른 부분을 읽을 수 없습니다. 읽히는 부분을 별도의 로컬 값으로 옮기세요.",
  "cycle.more-blocks": "이 순환에는 블록 {count}개가 더 얽혀 있습니다.",
  "cycle.use-local": "{address}의 {argument} 값을 로컬 값에 넣고 양쪽에서 그것을 읽으세요.",
  "cycle.also": "함께 얽힌 참조: {reason}",
  "cycle.reads-itself": "{address}에서 자기 자신을 읽습니다.",
  "cycle.each-waits": "각각 다음 것을 기다리므로 어느 것도 먼저 올 수 없습니다.",
  "cycle.more-steps": "({count}개 생략)",
  "cycle.remove-reference": "이 참조 중 하나를 제거하거나, 양쪽보다 나중에 오는 별도의 리소스로 옮기세요.",
  "cycle.fix-offered": '"{title}" 수정으로 순환을 끊을 수 있습니다.',
  "cycle.review-removal":
    "{address} 블록은 이제 {entry} 블록을 기다리지 않습니다. 기다려야 한다면 항목을 되돌리고 다른 단계에서 순환을 끊으세요.",
  "cycle.name-output": "출력을 직접 지정하거나 리터럴 키 뒤에 지정해야만 그 출력 하나만 기다립니다.",
  "cycle.one-object": "{address} 값은 하나의 객체이므로 {read} 부분을 읽으면 {other} 부분도 기다립니다.",
  "cycle.computed-key.quoted": "{written} 참조는 키가 계산되는 값이어서 입력을 포함한 {call} 전체를 기다립니다.",
  "cycle.computed-key.unquoted": "이 참조는 키가 계산되는 값이어서 입력을 포함한 {call} 전체를 기다립니다.",
  "cycle.no-output.quoted": "{written} 참조는 특정 출력을 지정하지 않아 입력을 포함한 {call} 전체를 기다립니다.",
  "cycle.no-output.unquoted": "이 참조는 특정 출력을 지정하지 않아 입력을 포함한 {call} 전체를 기다립니다.",
  "cycle.own-input": "각각을 별도의 입력으로 나누세요.",
  "cycle.own-output": "각각을 별도의 출력으로 나누세요.",
  "cycle.own-local": "각각을 별도의 로컬 값으로 나누세요.",
  "cycle.whole-module":
    "depends_on의 {call} 항목은 입력을 포함한 그 모듈 전체를 기다립니다. 대신 필요한 출력 하나만 읽으세요.",
  "cycle.call-argument":
    "{call}의 {argument} 인수는 아무것도 필요 없는 출력까지 그 모듈 전체를 기다리게 합니다. 입력은 그것을 읽는 부분만 기다리게 합니다.",
  "cycle.provider":
    "{provider} 프로바이더는 자신이 관리하는 {address}보다 먼저 구성되어야 하는데, 그 인수가 이 블록을 기다립니다. {address}에 alias를 붙인 별도의 프로바이더 구성을 지정하세요.",
  "cycle.validation":
    "{variable} 값을 읽는 곳은 {validation}도 기다리며, 따라서 그 조건이 참조하는 모든 것을 기다립니다. 검사를 한쪽에만 두거나 precondition으로 옮기세요.",
  "cycle.review-levels":
    '부모가 있는 항목은 주소가 바뀝니다. 이미 배포된 항목이 있으면 각각 moved 블록을 추가하세요. {levels}단계보다 깊은 항목이 있으면 단계를 추가할 때까지 plan이 "Invalid index" 오류로 실패합니다.',
  "cycle.comment-last-level":
    "마지막 단계가 남은 항목을 모두 받으므로 더 깊은 항목이 있으면 plan이 실패합니다. 그때는 단계를 추가하세요.",
  "cycle.review-shared-value":
    "{outputs} 출력을 읽던 곳은 이제 호출자에게서 같은 값을 받으며, 그 값을 가진 리소스를 기다리지 않습니다. 그 리소스가 먼저 있어야 하는 것은 아닌지 확인하세요.",
  "cycle.move-resource-up":
    "{output} 출력은 {resource}에서 나오는데, 이 리소스는 {call} 모듈을 기다립니다. 이 리소스를 호출자로 올려 그 값을 두 호출에 전달하고, {call}에서 받아야 하는 값은 별도의 리소스로 연결하세요.",

  "self-reference.summary": "리소스가 자기 자신을 참조합니다.",
  "self-reference.whole-blocks": "Terraform은 블록 단위로 순서를 정하므로 인스턴스끼리 서로 읽을 수 없습니다.",
  "self-reference.arguments-first": "인수는 리소스를 생성하기 전에 정해져 있어야 합니다.",
  "self-reference.each-other": "{address}의 인스턴스들이 서로를 참조하여 서로를 기다립니다.",
  "self-reference.more-than-once": "{address}에서 자기 자신을 두 번 이상 참조하여 Terraform이 순환으로 볼 수 있습니다.",
  "self-reference.write-id": "import의 id를 직접 적으세요.",
  "self-reference.write-self": "이름 대신 self를 쓰세요.",
  "self-reference.move-instances": "읽히는 인스턴스를 별도의 블록으로 옮기세요.",
  "self-reference.build-value": "로컬 값에 둔 이름이나 random_id처럼 먼저 존재하는 것으로 값을 만드세요.",
  "self-reference.refers": "{address}에서 자기 자신을 참조합니다.",
  "self-reference.if-instances": "인스턴스가 있는 경우에 해당하며, 있는지는 확인할 수 없습니다.",
  "self-reference.use-local": "{argument}의 값을 로컬 값에 넣고 양쪽에서 그것을 읽으세요.",
};
