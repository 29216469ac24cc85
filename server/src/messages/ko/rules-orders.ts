export const RULES_ORDERS = {
  "hidden-dependency.more-waiters": "같은 모듈의 다른 리소스 {count}개도 마찬가지입니다.",
  "hidden-dependency.waiter-too": "{address} 리소스가 기다려야 합니다.",
  "stack-boundary.needs-values":
    "{address}에는 plan 중에 프로바이더가 필요한데, {provider}의 {names} 값은 apply 후에야 알 수 있습니다. 그래서 첫 plan이 실패합니다.",
  "stack-boundary.needs-definition":
    "{address}의 kind는 plan 중에 조회되는데, {definer} 리소스는 apply 중에야 이를 정의합니다. 그래서 depends_on이 있든 없든 첫 plan이 실패합니다.",
  "stack-boundary.after-definition": "나중에 apply하는 루트로 옮기거나 Helm 차트로 설치하세요.",
  "stack-boundary.defined-here": "{address} 리소스가 이 kind를 정의합니다.",
  "stack-boundary.unknown-here": "{name} 값은 apply 후에야 알 수 있습니다.",
  "stack-boundary.more-users": "이 모듈의 다른 리소스 {count}개도 마찬가지입니다.",
};
