rerun.heading:
  en: "Run your solution on this input alone:"
  ko: "이 입력만 다시 실행하려면:"

given.right:
  en: ✓ Right answer on this input (%{time})
  ko: ✓ 이 입력에서는 정답입니다 (%{time})
given.all_right:
  en: ✓ Right answers on all %{cases} inputs (%{time})
  ko: ✓ 입력 %{cases}개에서 모두 정답입니다 (%{time})
given.busy:
  en: An input got too little CPU time to be judged. Other programs may be keeping this machine busy. Close what you can, and try again.
  ko: CPU 시간을 충분히 받지 못해 판정하지 못한 입력이 있습니다. 다른 프로그램 때문에 컴퓨터가 바쁜 것 같습니다. 다른 프로그램을 닫고 다시 시도해 주세요.
given.prints:
  en: "What it printed:"
  ko: "풀이가 출력한 내용:"
given.line:
  en: line %{line}
  ko: "%{line}번째 줄"
given.refused:
  en: "the contest could not give this input: %{reason}"
  ko: "문제의 제한사항에 맞지 않는 입력입니다. %{reason}"
given.size:
  en: it is %{found}, and must be a square of %{sizes}
  ko: 크기가 %{sizes}인 정사각형이어야 하는데 %{found}입니다
given.label:
  en: it has the label %{found}, and labels go up to %{max}
  ko: 카드 번호는 %{max} 이하여야 하는데 %{found}번 카드가 있습니다
given.no_cards:
  en: it has no cards
  ko: 카드가 한 쌍 이상 있어야 합니다
given.own_ends:
  en: the robot must start at 0,0,h, and its goal must be the bottom right cell
  ko: 로봇은 0,0,h에서 출발하고 목적지는 오른쪽 아래 칸이어야 합니다
given.no_route:
  en: the robot has no route to the goal
  ko: 로봇이 목적지까지 가는 경로가 없습니다

watch.waiting:
  en: Watching %{file}. Save it to check again, or press Ctrl-C to end.
  ko: "%{file} 파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요."
watch.again:
  en: ── %{file} has changed. Checking again ──
  ko: ── %{file} 파일이 바뀌어 다시 검사합니다 ──
watch.fixed:
  en: ✓ The last counterexample now passes. Looking for another.
  ko: ✓ 직전 반례는 이제 통과합니다. 다른 반례를 찾아봅니다.
watch.not_fixed:
  en: "✗ The last counterexample still fails: %{how}"
  ko: "✗ 직전 반례를 아직 통과하지 못합니다: %{how}"
watch.answers:
  en: your answer is %{got}, and the right one is %{expected}
  ko: 내 풀이의 답 %{got}, 정답 %{expected}

table.file:
  en: file
  ko: 파일
table.puzzle:
  en: puzzle
  ko: 문제
table.verdict:
  en: verdict
  ko: 결과
table.cause:
  en: cause
  ko: 원인
table.time:
  en: time
  ko: 시간
table.see_error:
  en: see the error above
  ko: 위의 오류 참고
table.line:
  en: at line %{line}
  ko: "%{line}번째 줄"
table.site_may_accept:
  en: the site may still accept it
  ko: 사이트에서는 통과할 수도 있음
table.interrupted:
  en: stopped by Ctrl-C
  ko: Ctrl-C로 중단
table.skipped:
  en: "Skipped %{file}: it has no solution function"
  ko: "solution 함수가 없어 건너뜁니다: %{file}"
table.reruns:
  en: "Run each counterexample alone, or leave out --input for the whole report:"
  ko: "반례만 다시 실행하려면 (--input을 빼면 전체 보고서):"

verdict.passed:
  en: passed
  ko: 통과
verdict.wrong:
  en: wrong answer
  ko: 오답
verdict.crash:
  en: crash
  ko: 런타임 에러
verdict.slow:
  en: too slow
  ko: 시간 초과
verdict.memory:
  en: out of memory
  ko: 메모리 초과
verdict.inconclusive:
  en: no verdict
  ko: 판정 불가
verdict.error:
  en: error
  ko: 검사 불가
