export const MOVES = {
  "missing-moved.summary": "객체가 삭제되고 같은 객체가 다른 주소에 생성됩니다.",
  "missing-moved.moved": "{from} 리소스가 삭제되고 {to} 주소에 다시 생성됩니다.",
  "missing-moved.moved-to-other-key": "{from} 리소스가 삭제되고 다른 인스턴스 키로 다시 생성됩니다.",
  "missing-moved.imported": "같은 객체를 {to} 주소로 가져오는데도 {from} 리소스가 삭제됩니다.",
  "missing-moved.more": "다른 {count}개도 마찬가지입니다.",
  "missing-moved.data": "그 안의 데이터는 사라집니다.",
  "missing-moved.add": "Terraform이 객체를 유지하도록 moved 블록을 추가하세요.",
  "missing-moved.too-old":
    "required_version 또는 버전 파일 때문에 moved 블록을 쓸 수 없으니 apply하기 전에 terraform state mv를 실행하세요.",
  "missing-moved.unseen-keys": "키를 확인할 수 없으니 인스턴스마다 moved 블록을 작성하세요.",
  "missing-moved.json": ".tf.json 파일은 자동으로 수정하지 않으니 moved 블록을 직접 추가하세요.",
  "missing-moved.mistyped":
    "그 주소로 향하는 moved 블록이 있지만, 출발점인 {from} 주소는 배포되어 있지 않습니다. 그 블록의 from을 고치세요.",
  "missing-moved.undone": "반대 방향으로 이동하는 moved 블록이 있습니다. 이 이동에 맞는 블록으로 바꾸세요.",
  "missing-moved.conflict":
    "이 이동을 위한 moved 블록은 다른 블록과 충돌하니, 그 블록을 고치거나 apply하기 전에 terraform state mv를 실행하세요.",
  "missing-moved.add-for-units":
    "이 모듈을 실행하는 모든 유닛에 맞다면 moved 블록을 추가하고, 그렇지 않으면 apply하기 전에 terragrunt state mv를 실행하세요.",
  "missing-moved.varies":
    "moved 블록은 모든 환경에 적용되는데 이 이동은 다른 환경에는 맞지 않으니, apply하기 전에 terraform state mv를 실행하세요.",
  "missing-moved.varies-in-part":
    "moved 블록은 모든 환경에 적용되므로 이 중 일부에만 쓸 수 있습니다. 나머지는 apply하기 전에 terraform state mv를 실행하세요.",
  "missing-moved.rekeyed":
    "{argument} 때문에 {address}의 각 인스턴스가 새 키를 받아 삭제되고 다시 생성됩니다. 키를 확인할 수 없으니 인스턴스마다 moved 블록을 작성하세요.",
  "missing-moved.pair": "{from} 주소가 {to} 주소로 바뀝니다.",
  "missing-moved.other-key": "{from} 리소스의 인스턴스 키가 바뀝니다.",
  "missing-moved.choice":
    "{from} 리소스가 삭제되는데, {count, plural, =1{{to} 리소스와} other{{to} 중 하나와}} 같은 것일 수 있습니다. 그렇다면 moved 블록을 추가하여 객체를 유지하세요.",
  "missing-moved.created": "{to} 리소스가 생성됩니다.",
  "missing-moved.shifted":
    "리스트의 순서가 밀려, {from} 주소로 배포된 객체가 사라지고 {to} 주소에 다시 만들어집니다. moved로는 리스트의 번호를 다시 매길 수 없습니다. for_each로 바꾸면 필요한 moved 블록을 제안합니다.",
  "missing-moved.relabelled":
    "{from} 주소로 배포된 객체가 사라지고 {to} 주소에 다시 만들어집니다. 아직 사용 중인 레이블에서는 moved로 이동할 수 없으니, 쓰지 않는 레이블을 고르거나 terraform state mv를 실행하세요.",
  "missing-moved.crossed":
    "moved 블록이 {from} 리소스를 {written} 주소로 옮기면 그곳에서 교체되는데, 같은 인수는 {to} 주소에 있습니다. 그 블록의 to를 확인하세요.",
  "missing-moved.still-replaced": "그렇게 해도 새 {argument} 값 때문에 {address} 리소스가 교체될 수 있습니다.",
  "missing-moved.stray": "{to} 주소에는 아무것도 없으므로 {from} 리소스가 그곳으로 이동한 뒤 삭제됩니다.",
  "missing-moved.stray-meant": "혹시 {text}입니까?",
  "missing-moved.stray-advice": "주소를 고치세요. 객체를 없애려는 것이라면 이 블록을 삭제하세요.",
  "missing-moved.review": "이전 주소와 새 주소가 같은 객체를 뜻하는지 확인하세요.",
  "missing-moved.review-part": "일부 객체만 보존됩니다. 나머지 객체는 계속 보고됩니다.",
  "missing-moved.review-version": "required_version이 moved 블록이 없는 1.1 이전 버전도 허용합니다.",
  "removed.review": "Terraform이 더는 이 객체를 관리하지 않으며, 객체는 누군가 삭제할 때까지 남습니다.",
  "removed.review-version": "required_version이 이 removed 블록을 거부하는 {release} 이전 버전도 허용합니다.",
  "fix.add-moved": "moved 블록 {count, plural, =1{추가} other{#개 추가}}",
  "fix.correct-moved": "moved 블록의 from 고치기",
  "fix.reverse-moved": "반대 방향으로 이동하는 moved 블록 바꾸기",
  "fix.move-to": "{from} → {to} 이동",
  "fix.add-removed": "removed 블록으로 {address}의 객체 유지",
  "fix-command.choice": "진단 {count}개에는 직접 골라야 하는 수정이 있으며, 편집기에서 선택할 수 있습니다.",
};
