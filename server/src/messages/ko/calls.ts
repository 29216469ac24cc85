export const CALLS = {
  "calls.endless":
    "{address} 블록이 이 모듈 또는 이 모듈을 호출하는 모듈을 호출하므로 호출이 끝나지 않습니다. source를 다른 폴더로 지정하세요.",
  "calls.too-deep": "{address}의 호출 깊이가 {most}단계를 넘어 그 내부는 검사하지 않습니다.",
  "calls.too-large":
    "{address}까지 포함하면 한 루트 아래 모듈의 선언이 {most}개를 넘어 그 내부는 검사하지 않습니다. 루트를 나누세요.",
  "calls.in-downloaded": "다운로드한 모듈 {call}에서: {message}",
  "calls.in-source": "이 source가 가리키는 모듈에서: {message}",
  "calls.found-here": "여기에서 발견되었습니다.",
  "calls.caller-in-root": "{root}의 {caller}",
  "calls.called-as": "(호출 위치: {callers})",
  "calls.not-in-roots": "다만 이 모듈을 쓰는 다른 루트({roots})에는 해당하지 않습니다.",
  "calls.only-as": "({callers} 호출에만 해당합니다.)",
  "calls.others-differ": "({callers}에도 비슷한 문제가 있습니다.)",
};
