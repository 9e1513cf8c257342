_version: 2

help.check.about:
  en: Find a small input that breaks your solution, and say why
  ko: 내 풀이의 작은 반례를 찾고 틀린 이유를 알려 줍니다
help.check.example:
  en: fewest check cards my_solution.py
  ko: fewest check cards 내풀이.py
help.check.file:
  en: "Your solution as you would submit it: .py, .js, .java, .kt, .cpp or .cc"
  ko: "제출할 풀이 파일 그대로: .py, .js, .java, .kt, .cpp, .cc"
help.check.command:
  en: Or any program. It reads N, N rows and, for cards, "r c", and prints its answer last
  ko: 파일 대신 실행할 프로그램. N과 N개의 행(카드는 "r c"까지)을 읽고 마지막 줄에 답을 출력해야 합니다
help.check.json:
  en: Print the result as one line of JSON
  ko: 결과를 JSON 한 줄로 출력합니다
help.check.seed:
  en: "Another number tries other inputs (default: 0)"
  ko: "시드를 바꾸면 다른 입력으로 검사합니다 (기본값: 0)"
help.check.budget:
  en: "How long to search for a wrong answer (default: 10)"
  ko: "오답을 찾는 데 쓸 시간(초) (기본값: 10)"
help.check.time_limit:
  en: "The time for one case (default: 10)"
  ko: "테스트 케이스 하나의 제한 시간(초) (기본값: 10)"
help.check.memory_limit:
  en: "The memory for one case (default: 1024)"
  ko: "테스트 케이스 하나의 메모리 제한 (기본값: 1024)"
help.check.save:
  en: Write the counterexample to this file, as JSON
  ko: 반례를 이 파일에 JSON으로 저장합니다

check.error.file_or_command:
  en: "give either a solution file, or -- and a command, as in: fewest check cards my_solution.py"
  ko: "풀이 파일과 -- 뒤의 명령 중 하나만 지정하세요. 예: fewest check cards 내풀이.py"
check.error.save_over_solution:
  en: "--save names your solution itself, and would overwrite it"
  ko: "--save에 풀이 파일 자체를 지정했습니다. 덮어쓰지 않도록 다른 이름을 쓰세요"
check.error.seconds:
  en: give a number of seconds from 0.001 to %{max}
  ko: 0.001 이상 %{max} 이하의 초 단위 숫자여야 합니다
check.error.megabytes:
  en: give a whole number of megabytes from 1 to %{max}
  ko: 1 이상 %{max} 이하의 MB 단위 정수여야 합니다
check.error.other_puzzle:
  en: "this looks like a solution to the %{other} puzzle: %{puzzle} calls %{signature}. Try fewest check %{other}"
  ko: "%{other} 문제의 풀이로 보입니다. %{puzzle} 문제의 함수는 %{signature} 형태입니다. fewest check %{other} 명령으로 검사해 보세요"
check.error.signature:
  en: "solution has the wrong number of parameters: %{puzzle} calls %{signature}"
  ko: solution 함수의 매개변수 개수가 맞지 않습니다. %{puzzle} 문제의 함수는 %{signature} 형태입니다

check.stage.preparing:
  en: Building and loading your solution
  ko: 풀이를 컴파일하고 불러오는 중
check.stage.searching:
  en: "Searching. Cases passed: %{cases}"
  ko: "반례를 찾는 중. 통과한 테스트 케이스: %{cases}개"
check.stage.timing:
  en: Timing large inputs
  ko: 큰 입력의 실행 시간을 재는 중
check.stage.shrinking:
  en: Found a counterexample. Making it smaller
  ko: 반례를 찾았습니다. 더 작게 줄이는 중
check.stage.diagnosing:
  en: Found a counterexample. Looking for the cause
  ko: 반례를 찾았습니다. 원인을 찾는 중

check.seconds:
  en: "%{n} s"
  ko: "%{n}초"
check.milliseconds:
  en: "%{n} ms"
  ko: "%{n}ms"
check.range:
  en: "%{from} to %{to}"
  ko: "%{from}~%{to}"
check.one_pair:
  en: 1 pair
  ko: 1쌍
check.pairs:
  en: "%{pairs} pairs"
  ko: "%{pairs}쌍"

check.headline.passed:
  en: ✓ No fault found in %{cases} cases (%{time})
  ko: ✓ 테스트 케이스 %{cases}개에서 반례를 찾지 못했습니다 (%{time})
check.headline.interrupted:
  en: "Stopped after %{time}, with no fault so far. Cases passed: %{cases}"
  ko: "%{time} 만에 중단했습니다. 지금까지 테스트 케이스 %{cases}개를 통과했습니다"
check.family.examples:
  en: the official examples, and one for each known mistake
  ko: 공식 예제와 알려진 실수별 예제
check.family.mistakes:
  en: made to expose known mistakes
  ko: 알려진 실수가 드러나는 입력
check.family.one_pair:
  en: single pairs, none of them twice
  ko: 한 쌍짜리 보드 (중복 없음)
check.family.sifted:
  en: few best lines, long and short answers, random
  ko: 최적해가 드문 보드, 답이 크거나 작은 보드, 무작위
check.family.gaps:
  en: labels with gaps
  ko: 번호가 연속되지 않는 카드
check.family.winding:
  en: routes that have to wind
  ko: 돌아가야 하는 경로
check.family.corridors:
  en: serpentines, weaves, mazes and tunnels
  ko: 지그재그, 교차 통로, 미로, 터널
check.family.ground:
  en: open maps, rooms and scattered walls
  ko: 빈 지도, 방, 흩어진 벽
check.family.largest:
  en: the largest and the longest
  ko: 가장 크고 오래 걸리는 입력
check.longest_answer:
  en: longest answer
  ko: 가장 큰 답
check.slowest_case:
  en: slowest case
  ko: 가장 오래 걸린 입력
check.no_proof:
  en: "This is no proof: other inputs may still break it. A larger --budget or another --seed tries more of them."
  ko: 풀이가 맞다는 증명은 아니며, 다른 입력에서는 틀릴 수 있습니다. --budget을 늘리거나 --seed를 바꾸면 더 많은 입력을 검사합니다.

check.headline.fault:
  en: ✗ %{verdict} on case %{case} (%{time})
  ko: ✗ %{case}번째 테스트 케이스에서 %{verdict} (%{time})
check.verdict.wrong:
  en: Wrong answer
  ko: 오답
check.verdict.crash:
  en: Crash
  ko: 런타임 에러
check.verdict.slow:
  en: Too slow
  ko: 시간 초과
check.verdict.never_finishes:
  en: Your solution does not finish
  ko: 풀이가 끝나지 않습니다
check.verdict.memory:
  en: Out of memory
  ko: 메모리 초과
check.fewest_keys:
  en: fewest keys
  ko: 최소 조작 횟수
check.fewest_seconds:
  en: fewest seconds
  ko: 최소 시간
check.your_answer:
  en: your answer
  ko: 내 풀이의 답
check.got.other:
  en: "%{value} (not a whole number)"
  ko: "%{value} (정수가 아닙니다)"
check.got.nothing:
  en: nothing was returned
  ko: 반환값 없음
check.got.crash:
  en: "none: it crashed"
  ko: 없음 (런타임 에러)
check.got.timeout:
  en: none within %{limit}
  ko: "%{limit} 안에 끝나지 않음"
check.got.memory:
  en: none within %{limit} MB
  ko: 메모리 %{limit}MB 초과
check.paste.site:
  en: "For the site's test form:"
  ko: "사이트의 '테스트 케이스 추가하기'에 넣을 값:"
check.paste.code:
  en: "For your code:"
  ko: "코드에 붙여 넣을 호출:"
check.paste.stdin:
  en: "What your program read:"
  ko: "프로그램이 받은 표준 입력:"
check.paste.file:
  en: "The input is too long to print, and is in this file:"
  ko: "입력이 너무 길어 다음 파일에 저장했습니다:"
check.best_moves:
  en: "The best moves:"
  ko: "최적의 조작:"
check.prints:
  en: "Its last prints:"
  ko: "풀이가 마지막으로 출력한 내용:"
check.trace:
  en: "How it crashed:"
  ko: "에러 내용:"
check.growth:
  en: "Its time as the input grows:"
  ko: "입력 크기에 따른 실행 시간:"
check.note.never_finishes:
  en: This is one of the smallest inputs, so look for a loop that never ends, or a search that comes back to the same states.
  ko: 가장 작은 축에 드는 입력입니다. 끝나지 않는 반복문이나 같은 상태를 계속 다시 방문하는 탐색이 있는지 살펴보세요.
check.note.slow:
  en: No wrong answer was found. This input is legal, but the site's tests may be milder, and its machines faster or slower than this one.
  ko: 오답은 찾지 못했습니다. 이 입력은 제한사항에 맞지만 사이트의 테스트 케이스는 더 약할 수 있고, 채점 서버의 속도도 이 컴퓨터와 다릅니다.
check.note.memory:
  en: This input is legal, but the site's tests may be milder, and it does not state its memory limit. Ours is set by --memory-limit.
  ko: 이 입력은 제한사항에 맞지만 사이트의 테스트 케이스는 더 약할 수 있고, 사이트의 메모리 제한은 공개되어 있지 않습니다. 여기서는 --memory-limit으로 정합니다.
check.note.gaps:
  en: It failed only on labels with gaps, such as 2 and 5 with no 1. The statement allows those, but the site's tests may have none.
  ko: 1 없이 2와 5만 있는 경우처럼 카드 번호가 연속되지 않을 때만 실패했습니다. 제한사항에는 맞는 입력이지만 사이트의 테스트 케이스에는 없을 수도 있습니다.
check.watch:
  en: "Watch the best moves:"
  ko: "최적의 조작을 재생하려면:"

check.cause.likely:
  en: "Likely cause:"
  ko: "유력한 원인:"
check.cause.change:
  en: "What to change:"
  ko: "고칠 점:"
check.evidence.model:
  en: This mistake explains all %{answers} of your answers that were compared, %{wrong} of them wrong.
  ko: 비교한 답 %{answers}개(오답 %{wrong}개 포함)가 모두 이 실수로 설명됩니다.
check.evidence.experiment:
  en: Your solution failed %{failed} of %{provoking} inputs that provoke this mistake, and passed all %{harmless} that do not.
  ko: 이 실수가 드러나는 입력 %{provoking}개 중 %{failed}개에서 실패했고, 그렇지 않은 입력 %{harmless}개는 모두 통과했습니다.
check.evidence.growth:
  en: On open maps your time grows about like N^%{power}. A search that handles each pose once grows like N^2.
  ko: 빈 지도에서 실행 시간이 대략 N^%{power}에 비례해 늘어납니다. 각 상태를 한 번씩만 처리하는 탐색은 N^2에 비례합니다.
check.line.mistaken:
  en: with this mistake
  ko: 이 실수를 하면
check.line.best:
  en: best
  ko: 최적
check.line.start:
  en: start
  ko: 시작
check.line.no_route:
  en: finds no route
  ko: 경로를 찾지 못함
check.parting.start:
  en: The two lines do not even start on the same cell.
  ko: 시작하는 칸부터 다릅니다.
check.parting.illegal:
  en: "This move is illegal: %{why}."
  ko: 규칙에 어긋나는 이동입니다. %{why}.
check.parting.elsewhere:
  en: By the real rules, this key leads to %{place}.
  ko: 실제 규칙대로라면 이 키를 누른 뒤 커서의 위치는 %{place}입니다.
check.parting.uncounted:
  en: This key is pressed, but not counted.
  ko: 이 키를 누르고도 횟수에 넣지 않습니다.
check.parting.loses:
  en: "Here they part: after this step, the best answer is out of reach."
  ko: 여기서 갈립니다. 이 조작을 하고 나면 최솟값으로 끝낼 수 없습니다.
check.parting.overshoots:
  en: The goal had been reached before this step.
  ko: 이 이동을 하기 전에 이미 목적지에 도착했습니다.
check.parting.never_taken:
  en: With this mistake, the search never gets to this step of the best line.
  ko: 이 실수가 있으면 탐색이 최적 경로의 이 단계에 이르지 못합니다.
check.parting.never_stops:
  en: The robot is on the goal here, and the search does not notice.
  ko: 여기서 목적지에 도착했는데도 탐색이 알아채지 못합니다.

check.cause.unknown:
  en: "The cause is unknown: no known mistake was shown to explain your answers. What they show:"
  ko: "원인을 알 수 없습니다. 답을 모두 설명하는 알려진 실수를 찾지 못했습니다. 관찰한 내용은 다음과 같습니다:"
check.seen.share:
  en: It failed %{failures} of the %{answers} inputs compared, some of them close to this one.
  ko: 이 반례와 비슷한 입력을 포함해 %{answers}개를 비교했고, 그중 %{failures}개에서 실패했습니다.
check.seen.too_high:
  en: Every wrong answer was too high, by %{by}. Look for a move or an order that is never tried.
  ko: 오답은 모두 정답보다 %{by}만큼 컸습니다. 시도하지 않는 이동이나 순서가 있는지 살펴보세요.
check.seen.too_low:
  en: Every wrong answer was too low, by %{by}. Look for an illegal move, a move that is not counted, or an "infinity" that is too small.
  ko: 오답은 모두 정답보다 %{by}만큼 작았습니다. 규칙에 어긋나는 이동, 세지 않은 이동, 너무 작은 최솟값 초깃값이 있는지 살펴보세요.
check.seen.both_ways:
  en: "Wrong answers went both ways: up to %{below} too low, and up to %{above} too high."
  ko: 오답이 양쪽으로 나왔습니다. 정답보다 최대 %{below}만큼 작거나 최대 %{above}만큼 컸습니다.
check.seen.from:
  en: It fails from %{size} on.
  ko: "%{size}부터 실패합니다."
check.seen.only_from:
  en: "It failed only from %{size} on. Smaller inputs passed: %{passes}."
  ko: "%{size} 이상에서만 실패했습니다. 그보다 작은 입력 %{passes}개는 통과했습니다."
check.seen.labels_matter:
  en: The result changes when the labels are renamed, so it depends on their order or their values.
  ko: 카드 번호를 바꾸면 결과가 달라집니다. 번호의 순서나 값에 영향을 받고 있습니다.
check.seen.labels_do_not_matter:
  en: The result stays the same when the labels are renamed.
  ko: 카드 번호를 바꿔도 결과는 같습니다.
check.seen.mirror_matters:
  en: The result changes when the board is mirrored or turned, so some direction or edge is treated differently.
  ko: 보드를 대칭시키거나 돌리면 결과가 달라집니다. 특정 방향이나 가장자리를 다르게 처리하고 있습니다.
check.seen.mirror_does_not_matter:
  en: The result stays the same when the board is mirrored.
  ko: 보드를 대칭시켜도 결과는 같습니다.
