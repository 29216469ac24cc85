export const SCHEMAS = {
  "help.schemas": "초기화된 루트의 프로바이더 스키마를 Terraform에서 받아 저장합니다",
  "help.schemas.dir": "루트의 폴더 (기본값: .)",
  "help.schemas.output": "캐시 대신 schemaFiles 설정에 쓸 이 파일에 추가합니다",
  "settings.about.schema-files":
    "tfstrata schemas --output으로 만든 프로바이더 스키마 파일입니다. 경로는 이 파일 기준입니다.",

  "schemas.kept-in": "{source} {version} 스키마를 {file}에 저장했습니다",
  "schemas.kept": "이제 같은 버전으로 잠근 모든 루트에서 {providers}의 스키마를 사용합니다.",
  "schemas.progress": "프로바이더 스키마를 읽는 중",
  "schemas.which-root": "어느 루트의 프로바이더를 읽으시겠습니까?",
  "schemas.no-uri": "요청에 uri가 필요합니다.",
  "schemas.not-trusted": "Terraform과 루트의 프로바이더를 실행하므로 신뢰할 수 있는 작업 영역이어야 합니다.",
  "schemas.not-initialised":
    "이 루트에는 설치된 프로바이더가 없어 읽을 스키마가 없습니다. 먼저 그곳에서 {program} init -backend=false를 실행하세요.",
  "schemas.no-program":
    "스키마를 읽는 데 필요한 {program} 프로그램이 PATH에 없습니다. 설치하거나 그 폴더를 PATH에 추가하세요.",
  "schemas.too-slow":
    "{program} 프로그램이 {minutes}분 동안 응답하지 않았습니다. 루트에서 {program} providers schema -json을 실행해 보세요.",
  "schemas.program-failed": "{program} 프로그램이 스키마를 읽지 못했습니다. 메시지: {reason}",
  "schemas.not-printed":
    "{program} 프로그램이 {source}의 스키마를 출력하지 않았습니다. 루트에서 {program} init을 실행한 뒤 다시 시도하세요.",
  "schemas.not-written": "스키마를 저장하지 못했습니다: {reason}",
  "schemas.other-file": "{file} 파일은 tfstrata schemas가 만든 것이 아니어서 그대로 둡니다. 다른 파일을 지정하세요.",
  "schemas.too-large": "{file} 파일이 tfstrata가 읽는 한도인 {megabytes}MB를 넘게 됩니다. 여러 파일로 나누세요.",

  "schemas.file.missing":
    "{file} 파일이 없어 내장 스키마만 사용합니다. tfstrata schemas --output {file} 명령으로 만드세요.",
  "schemas.file.unreadable":
    "{file} 파일을 텍스트로 읽을 수 없어 내장 스키마를 사용합니다. 삭제한 뒤 tfstrata schemas --output {file} 명령으로 다시 만드세요.",
  "schemas.file.not-utf8":
    "{file} 파일은 UTF-8 텍스트가 아니어서 내장 스키마를 사용합니다. Windows PowerShell이 쓴 UTF-16일 수 있습니다. UTF-8로 저장하세요.",
  "schemas.file.too-large":
    "{file} 파일이 너무 커서 내장 스키마를 사용합니다. 삭제한 뒤 tfstrata schemas --output {file} 명령으로 더 작게 만드세요.",
  "schemas.file.other-format":
    "{file} 파일이 손상되었거나 스키마가 없어 내장 스키마를 사용합니다. 삭제한 뒤 tfstrata schemas --output {file} 명령으로 다시 만드세요.",
  "schemas.file.later-format":
    "{file} 파일은 더 새로운 tfstrata가 만든 것이어서 내장 스키마를 사용합니다. tfstrata를 업데이트하세요.",
  "schemas.file.changed":
    "{file} 파일이 만들어진 뒤에 잘리거나 바뀌어 내장 스키마를 사용합니다. tfstrata schemas --output {file} 명령으로 다시 만드세요.",
  "schemas.cache-damaged":
    "저장된 {source} {version} 스키마가 손상되어 사용하지 않습니다. 이 루트에서 tfstrata schemas를 다시 실행하거나 {file} 파일을 삭제하세요.",
};
