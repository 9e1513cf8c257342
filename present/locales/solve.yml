help.solve.about:
  en: "Find the fewest moves for a board, and draw them"
  ko: "보드의 최소 조작 횟수를 구하고 경로를 그려 줍니다"
help.solve.answer:
  en: "Print the number alone, or -1 if there is no route"
  ko: "답만 출력합니다. 경로가 없으면 -1입니다"
help.solve.json:
  en: "Print the answer and every move as one line of JSON"
  ko: "답과 전체 이동을 JSON 한 줄로 출력합니다"
help.solve.time:
  en: "Add the solver's own time, in microseconds"
  ko: "풀이에 걸린 시간을 마이크로초 단위로 덧붙입니다"
help.solve.batch:
  en: "Read an input from each line, and write a line for each"
  ko: "한 줄에 하나씩 입력을 읽고, 한 줄에 하나씩 결과를 출력합니다"

solve.fewest.cards:
  en: "Fewest keys: %{count}"
  ko: "최소 키 조작 횟수: %{count}"
solve.fewest.robot:
  en: "Fewest seconds: %{count}"
  ko: "최소 시간: %{count}초"
solve.no_route:
  en: "No route: the robot cannot reach the goal"
  ko: "경로 없음: 로봇이 목적지에 도달할 수 없습니다"
solve.time:
  en: "The solver took %{micros} µs"
  ko: "풀이 시간: %{micros} µs"
solve.working:
  en: "Working"
  ko: "계산 중"
solve.no_memory:
  en: "this board can take about %{megabytes} MB of memory, and that much is not available"
  ko: "이 보드에는 메모리가 약 %{megabytes} MB 필요할 수 있는데, 그만큼 확보하지 못했습니다"
