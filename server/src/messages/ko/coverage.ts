export const COVERAGE = {
  "coverage.other-major": "메이저 버전이 다른 {provider}",
  "coverage.no-schema": "{providers}의 값(스키마 없음: terraform init 후 tfstrata schemas를 실행하세요)",
  "coverage.terragrunt": "Terragrunt가 폴더 {count}개에 추가하는 내용(terragrunt plan으로만 검사 가능)",
  "coverage.not-downloaded": "모듈 호출 {total}개 중 {count}개(다운로드되지 않음: terraform init을 실행하세요)",
  "coverage.not-found": "모듈 호출 {total}개 중 {count}개(모듈 없음: source를 고치세요)",
  "coverage.computed-source": "모듈 호출 {total}개 중 {count}개(계산되는 source: 변수 파일을 지정하세요)",
};
