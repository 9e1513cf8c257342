suite.catches:
  en: "Catches: %{faults}"
  ko: "잡아내는 실수: %{faults}"
suite.official:
  en: An official example
  ko: 공식 예제
suite.smallest:
  en: One of the smallest inputs
  ko: 가장 작은 입력
suite.largest:
  en: "One of the largest and longest inputs: time, memory, recursion and a small \"infinity\""
  ko: "가장 크고 오래 걸리는 입력: 시간, 메모리, 재귀 깊이, 너무 작은 초깃값"
suite.borders:
  en: The first and the last row or column of the largest map, in one route
  ko: 가장 큰 지도의 첫 줄과 마지막 줄을 모두 지나는 경로
suite.stopping_label:
  en: Ctrl must stop at a card, whatever its label
  ko: 번호와 상관없이 카드에서 Ctrl 이동이 멈춰야 하는 보드
suite.short_answer:
  en: A very short answer, which a bound that is too tight cuts off
  ko: 가지치기 기준이 너무 엄격하면 놓치는 아주 작은 답
suite.few_best_routes:
  en: Hardly any best routes, so that any fault shows
  ko: 최적해가 거의 없어 작은 실수도 드러나는 보드
