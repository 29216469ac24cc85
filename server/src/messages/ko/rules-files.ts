export const RULES_FILES = {
  "syntax-error.summary": "텍스트가 올바른 HCL이 아닙니다.",
  "syntax-error.placeholder":
    "{placeholder} 부분은 템플릿의 자리 표시자로 보입니다. 값으로 바꾸기 전에는 Terraform이 이 파일을 읽지 못합니다.",
  "syntax-error.more": "이 파일에는 Terraform이 읽지 못하는 곳이 {count}군데 더 있습니다.",
  "test-data.go": "Go 코드의 testdata 폴더에 있으므로 일부러 틀리게 쓴 것일 수 있습니다.",
  "syntax-error.old":
    "Terraform 0.11용 코드로 보입니다. 이후 버전은 {count}곳을 읽지 못하며, 그 블록들은 검사하지 않습니다. 이후 버전을 쓰려면 여기부터 고치세요: {first}",
  "unreadable-file.summary": "파일이나 폴더를 읽을 수 없어 검사하지 않습니다.",
  "not-checked.summary": "블록, 모듈 호출 또는 변수 파일을 검사할 수 없습니다.",
  "invalid-settings.summary": ".tfstrata.json의 항목이 잘못되어 사용하지 않습니다.",
  "unused-ignore.summary": "ignore 주석이 아무 진단도 숨기지 않습니다.",
};
