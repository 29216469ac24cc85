export const VIRTUAL = {
  "virtual.no-base":
    "브라우저와 가상 작업 영역에서는 git을 실행할 수 없어 기준 버전이 꺼져 있습니다. 편집으로 무엇이 삭제되거나 교체되는지 보려면 저장소를 복제해 데스크톱이나 원격 편집기에서 여세요.",
  "virtual.no-schemas":
    "브라우저와 가상 작업 영역에서는 Terraform을 실행할 수 없어 스키마 읽기가 꺼져 있습니다. 복제한 저장소에서 tfstrata schemas --output을 실행하고, 그 파일을 커밋한 뒤 .tfstrata.json의 schemaFiles에 지정하세요.",
  "virtual.too-large":
    "이 작업 영역은 너무 커서 여기서는 전부 읽을 수 없습니다. 한도는 tfstrata가 읽는 파일 {files}개, 폴더 {folders}개, {megabytes}MB입니다. 그래서 열려 있는 파일의 폴더와 그 폴더가 호출하는 모듈만 검사합니다. 그 폴더를 호출하는 쪽은 보이지 않으며, 이름 바꾸기도 그곳에는 적용되지 않습니다. 더 작은 폴더를 열거나, 저장소를 복제해 데스크톱이나 원격 편집기에서 여세요.",
  "virtual.no-answer": "{seconds}초 동안 응답 없음",
};
