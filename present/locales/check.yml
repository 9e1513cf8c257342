_version: 2

help.check.about:
  en: Find a small input that breaks your solution, and say why
  ko: 내 풀이의 작은 반례를 찾고 틀린 이유를 알려 줍니다
help.check.example:
  en: fewest check my_solution.py
  ko: fewest check 내풀이.py
help.check.puzzle:
  en: cards (or 72415), or robot (or 60063). Before a file it can be left out
  ko: cards(카드, 72415) 또는 robot(로봇, 60063). 파일을 검사할 때는 생략해도 됩니다
help.check.file:
  en: "Your solution as you would submit it: .py, .js, .java, .kt, .cpp or .cc. Several, or a folder, give a table"
  ko: "제출할 풀이 파일 그대로: .py, .js, .java, .kt, .cpp, .cc. 여러 파일이나 폴더를 주면 표로 보여 줍니다"
help.check.input:
  en: "Run only this input and show the prints: a board, a file with one input or one a line, or - for standard input"
  ko: "이 입력만 실행하고 풀이가 출력한 내용을 보여 줍니다. 보드 자체, 파일(여러 개면 한 줄에 하나씩), 표준 입력은 -"
help.check.watch:
  en: Check again each time that the file is saved
  ko: 파일을 저장할 때마다 다시 검사합니다
help.check.command:
  en: Or any program. It reads N, N rows and, for cards, "r c", and prints its answer last
  ko: 파일 대신 실행할 프로그램. N과 N개의 행(카드는 "r c"까지)을 읽고 마지막 줄에 답을 출력해야 합니다
help.check.json:
  en: Print the result as one line of JSON for each file
  ko: 결과를 파일마다 JSON 한 줄로 출력합니다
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
  en: "give either a solution file, or -- and a command, as in: fewest check my_solution.py"
  ko: "풀이 파일과 -- 뒤의 명령 중 하나만 지정하세요. 예: fewest check 내풀이.py"
check.error.save_over_solution:
  en: "--save names your solution or its --input, and would overwrite it"
  ko: "--save에 풀이 파일이나 --input 파일을 지정했습니다. 덮어쓰지 않도록 다른 이름을 쓰세요"
check.error.seconds:
  en: give a number of seconds from 0.001 to %{max}
  ko: 0.001 이상 %{max} 이하의 초 단위 숫자여야 합니다
check.error.megabytes:
  en: give a whole number of megabytes from 1 to %{max}
  ko: 1 이상 %{max} 이하의 MB 단위 정수여야 합니다
check.error.first_word:
  en: "'%{word}' is no puzzle, file or folder. The puzzles are cards and robot"
  ko: "'%{word}'에 해당하는 문제, 파일, 폴더가 없습니다. 문제 이름은 cards(카드) 또는 robot(로봇)입니다"
check.error.puzzle_for_command:
  en: "a command needs the puzzle's name, as in: fewest check cards -- ./my_program"
  ko: "명령을 검사하려면 문제 이름이 필요합니다. 예: fewest check cards -- ./my_program"
check.error.one_file:
  en: "%{flag} takes one solution file"
  ko: "%{flag} 옵션은 풀이 파일이 하나일 때만 쓸 수 있습니다"
check.error.empty_folder:
  en: "%{folder} holds no source file with a solution function"
  ko: "%{folder} 폴더에 solution 함수가 있는 소스 파일이 없습니다"
check.error.calls:
  en: "%{puzzle} calls solution(%{parameters})"
  ko: "%{puzzle} 문제의 함수는 solution(%{parameters}) 형태입니다"
check.error.other_puzzle:
  en: "%{file} looks like a solution to the %{other} puzzle: %{calls}. Try fewest check %{other}"
  ko: "%{file} 파일은 %{other} 문제의 풀이로 보입니다. %{calls}. fewest check %{other} 명령으로 검사해 보세요"
  en-x-web: "%{file} looks like a solution to the other puzzle: %{calls}. Choose “%{other}” and check again."
  ko-x-web: "%{file} 파일은 다른 문제의 풀이로 보입니다. %{calls}. 문제를 ‘%{other}’로 바꾸고 다시 검사해 보세요."
check.error.signature:
  en: "in %{file}, solution has the wrong number of parameters: %{calls}"
  ko: "%{file} 파일의 solution 함수는 매개변수 개수가 맞지 않습니다. %{calls}"
check.error.either_puzzle:
  en: "the signature in %{file} does not tell its puzzle. Put cards or robot before the file"
  ko: "%{file} 파일의 함수 형태로는 어느 문제인지 알 수 없습니다. 파일 앞에 cards 또는 robot을 적어 주세요"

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
check.headline.inconclusive:
  en: "? No verdict: the check ran out of time after %{cases} cases (%{time})"
  ko: "? 판정 불가: 테스트 케이스 %{cases}개를 실행한 뒤 검사 시간이 끝났습니다 (%{time})"
check.inconclusive:
  en: No fault had been found, but some inputs that a pass needs were not finished. Other programs may be keeping this machine busy, or the solution may be slow on most inputs. Close what you can, or give the check more time with a larger --time-limit.
  ko: 반례는 없었지만 통과 판정에 꼭 필요한 입력을 다 실행하지 못했습니다. 다른 프로그램 때문에 컴퓨터가 바쁘거나, 풀이가 대부분의 입력에서 느릴 수 있습니다. 다른 프로그램을 닫거나 --time-limit을 늘려 검사 시간을 더 주세요.
  en-x-web: No fault had been found, but some inputs that a pass needs were not finished. Other tabs or programs may be keeping this device busy, or the solution may be slow on most inputs. Close what you can, and check again.
  ko-x-web: 반례는 없었지만 통과 판정에 꼭 필요한 입력을 다 실행하지 못했습니다. 다른 탭이나 프로그램 때문에 기기가 바쁘거나, 풀이가 대부분의 입력에서 느릴 수 있습니다. 필요 없는 것을 닫고 다시 검사해 주세요.
check.given_up:
  en: "Inputs given up on: %{count}. Each was stopped early to save time, and others of its size had finished after taking as long."
  ko: 끝까지 기다리지 않은 입력이 %{count}개 있습니다. 같은 크기의 다른 입력도 그만큼 걸린 뒤에 끝났기 때문에 시간을 아끼려고 중단했습니다.
check.family.opening:
  en: the official examples, each move, and each known mistake
  ko: 공식 예제, 이동별 예제, 알려진 실수별 예제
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
  en: most CPU time
  ko: 가장 긴 CPU 시간
  en-x-web: slowest case
  ko-x-web: 가장 긴 실행 시간
check.no_proof:
  en: "This is no proof: other inputs may still break it. A larger --budget or another --seed tries more of them."
  ko: 풀이가 맞다는 증명은 아니며, 다른 입력에서는 틀릴 수 있습니다. --budget을 늘리거나 --seed를 바꾸면 더 많은 입력을 검사합니다.
  en-x-web: "This is no proof: other inputs may still break it."
  ko-x-web: 풀이가 맞다는 증명은 아니며, 다른 입력에서는 틀릴 수 있습니다.
check.warning:
  en: "Warning:"
  ko: "경고:"
check.warning.out_of_bounds:
  en: Your solution goes outside an array or vector. That can be harmless here and crash on the site. Test an index before you use it.
  ko: 풀이가 배열이나 vector의 범위를 벗어나 접근합니다. 여기서는 문제가 없어도 사이트에서는 런타임 에러가 날 수 있습니다. 인덱스를 쓰기 전에 범위부터 확인하세요.
check.warning.unrepeated:
  en: "Failures that did not come back: %{failures}. Their inputs passed all %{runs} further runs in new processes. The solution may depend on chance, or on something that an earlier call left behind."
  ko: 다시 나타나지 않은 실패가 %{failures}번 있었습니다. 같은 입력을 새 프로세스에서 %{runs}번 더 실행했을 때는 모두 통과했습니다. 결과가 우연에 좌우되거나 이전 호출이 남긴 상태에 영향을 받을 수 있습니다.

check.headline.fault:
  en: ✗ %{verdict} on case %{case} (%{time})
  ko: ✗ %{case}번째 테스트 케이스에서 %{verdict} (%{time})
check.headline.only_slow:
  en: ✗ Every answer was right, and the site may well accept it, but it is too slow on %{size} (%{time})
  ko: ✗ 답은 모두 맞았고 사이트에서는 통과할 수도 있지만, %{size} 입력에서 시간 초과 (%{time})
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
  en-x-web: "none: it ran out of memory"
  ko-x-web: 없음 (메모리 초과)
check.paste.site:
  en: "For the site's test form:"
  ko: "사이트의 '테스트 케이스 추가하기'에 넣을 값:"
check.paste.stdin:
  en: "What your program read:"
  ko: "프로그램이 받은 표준 입력:"
check.paste.file:
  en: "The input is too long to print, and is in this file:"
  ko: "입력이 너무 길어 다음 파일에 저장했습니다:"
check.prints:
  en: "Its last prints:"
  ko: "풀이가 마지막으로 출력한 내용:"
check.trace:
  en: "How it crashed:"
  ko: "에러 내용:"
check.stopped:
  en: "Where it was stopped:"
  ko: "중단했을 때 실행 중이던 곳:"
check.growth:
  en: "Its CPU time on %{kind}:"
  ko: "크기에 따른 CPU 시간 (%{kind}):"
  en-x-web: "Its time on %{kind}:"
  ko-x-web: "크기에 따른 실행 시간 (%{kind}):"
check.kind.fewer_pairs:
  en: this board with fewer pairs
  ko: 이 보드에서 쌍을 줄인 입력
check.kind.open:
  en: open maps
  ko: 빈 지도
check.kind.random:
  en: scattered walls
  ko: 벽이 흩어진 지도
check.kind.rooms:
  en: maps of rooms
  ko: 방으로 나뉜 지도
check.kind.maze:
  en: mazes
  ko: 미로
check.kind.serpentine:
  en: serpentines
  ko: 지그재그 통로
check.kind.weave:
  en: weaves
  ko: 교차 통로
check.usual.cards:
  en: "The usual causes: searching for the same walk again in each of the 46,080 orders, copying the board at every step, and a search that does not mark where it has been."
  ko: "흔한 원인: 46,080가지 순서마다 같은 이동 거리를 다시 탐색하는 경우, 매 단계 보드를 복사하는 경우, 방문 표시 없이 탐색하는 경우."
check.usual.robot:
  en: "The usual causes: visited poses kept in a list, a pose that is marked late or never, and copying the board at every step, as a C++ function does that takes it by value."
  ko: "흔한 원인: 방문 기록을 리스트에 두는 경우, 방문 표시가 늦거나 빠진 경우, 매 단계 보드를 복사하는 경우(C++ 함수가 보드를 값으로 받을 때 등)."
check.note.only_slow:
  en: This input is legal, but the site's tests are reported to be milder, and its machines may be faster or slower than this one.
  ko: 제한사항에 맞는 입력이지만 사이트의 테스트 케이스는 이보다 약하다고 알려져 있고, 채점 서버의 속도도 이 컴퓨터와 다릅니다.
check.note.sudden:
  en: The other inputs that were timed took next to no CPU time, so look for a loop or a wait that never ends on this one.
  ko: 시간을 잰 다른 입력은 CPU 시간이 거의 들지 않았습니다. 이 입력에서만 끝나지 않는 반복이나 대기가 있는지 살펴보세요.
  en-x-web: The other inputs that were timed took next to no time, so look for a loop or a wait that never ends on this one.
  ko-x-web: 시간을 잰 다른 입력은 금방 끝났습니다. 이 입력에서만 끝나지 않는 반복이나 대기가 있는지 살펴보세요.
check.note.by_chance:
  en: "This input failed in %{failures} of %{runs} runs, each in a new process. So the result depends on chance: look for random numbers, the order of a hash set, or memory that is read before it is set."
  ko: 같은 입력을 새 프로세스에서 %{runs}번 실행했는데 그중 %{failures}번 실패했습니다. 결과가 우연에 좌우됩니다. 난수, 해시 집합의 순회 순서, 초기화하지 않은 메모리를 살펴보세요.
check.note.never_finishes:
  en: This is one of the smallest inputs, so look for a loop that never ends, or a search that comes back to the same states.
  ko: 가장 작은 축에 드는 입력입니다. 끝나지 않는 반복문이나 같은 상태를 계속 다시 방문하는 탐색이 있는지 살펴보세요.
check.note.memory:
  en: This input is legal, but the site's tests may be milder, and it does not state its memory limit. Ours is set by --memory-limit.
  ko: 이 입력은 제한사항에 맞지만 사이트의 테스트 케이스는 더 약할 수 있고, 사이트의 메모리 제한은 공개되어 있지 않습니다. 여기서는 --memory-limit으로 정합니다.
  en-x-web: This input is legal, but the site's tests may be milder, and it may allow more memory than this browser does.
  ko-x-web: 이 입력은 제한사항에 맞지만 사이트의 테스트 케이스는 더 약할 수 있고, 사이트가 이 브라우저보다 메모리를 더 많이 허용할 수도 있습니다.
check.note.gaps:
  en: It failed only on labels with gaps, such as 2 and 5 with no 1. The statement allows those, but the site's tests may have none.
  ko: 1 없이 2와 5만 있는 경우처럼 카드 번호가 연속되지 않을 때만 실패했습니다. 제한사항에는 맞는 입력이지만 사이트의 테스트 케이스에는 없을 수도 있습니다.
check.watch:
  en: "Watch the best moves:"
  ko: "최적의 조작을 재생하려면:"
check.example.this:
  en: This is official example %{number}.
  ko: 이 입력은 공식 예제 %{number}번입니다.
check.example.wrong:
  en: "It also fails official example %{number}, with %{got} for %{expected}:"
  ko: "공식 예제 %{number}번도 틀립니다 (정답 %{expected}, 내 풀이 %{got}):"
check.example.no_answer:
  en: "It also fails official example %{number}, with no answer for %{expected}:"
  ko: "공식 예제 %{number}번도 틀립니다 (정답 %{expected}, 내 풀이는 답 없음):"

check.cause.change:
  en: "What to change:"
  ko: "고칠 점:"
check.cause.likely:
  en: "Likely cause: %{title}"
  ko: "유력한 원인: %{title}"
check.cause.second:
  en: "A second fault remains: %{title}"
  ko: "두 번째 문제도 있습니다: %{title}"
check.cause.another:
  en: "And another: %{title}"
  ko: "또 다른 문제: %{title}"
check.cause.clue:
  en: "No cause is certain. A clue: %{title}"
  ko: "원인을 확정하지 못했습니다. 단서: %{title}"
check.cause.another_clue:
  en: "Another clue: %{title}"
  ko: "또 다른 단서: %{title}"
check.cause.look:
  en: "Where to look:"
  ko: "살펴볼 곳:"
check.cause.trace:
  en: It crashes, so start from the error above.
  ko: 런타임 에러이므로 위의 에러 내용부터 살펴보세요.
check.cause.unknown:
  en: "The cause is unknown. What your answers show:"
  ko: "원인을 알 수 없습니다. 답에서 관찰한 내용:"
check.left.second:
  en: That leaves %{count} of your %{wrong} wrong answers. So a second fault remains, or yours differs a little from this one.
  ko: 오답 %{wrong}개 중 %{count}개는 이것으로 설명되지 않습니다. 두 번째 문제가 남아 있거나, 실제 실수가 이 설명과 조금 다릅니다.
check.left.another:
  en: These leave %{count} of your %{wrong} wrong answers, so another fault may remain.
  ko: 오답 %{wrong}개 중 %{count}개는 이것들로 설명되지 않습니다. 다른 문제가 더 있을 수 있습니다.
check.evidence.model:
  en: Of %{answers} answers compared, %{wrong} were wrong, and this explains %{explained} of them.
  ko: 비교한 답 %{answers}개 중 오답은 %{wrong}개이고, 그중 %{explained}개가 이것으로 설명됩니다.
check.evidence.models:
  en: Of %{answers} answers compared, %{wrong} were wrong, and with what follows this explains %{explained} of them.
  ko: 비교한 답 %{answers}개 중 오답은 %{wrong}개이고, 그중 %{explained}개가 이것과 아래의 문제로 설명됩니다.
check.evidence.clue:
  en: On %{matches} inputs where this would matter, your answer was just what it would give. It does not explain %{unexplained} other wrong answers.
  ko: 이 실수가 영향을 주는 입력 %{matches}개에서 내 풀이의 답이 이 실수를 했을 때와 똑같았습니다. 다른 오답 %{unexplained}개는 이것으로 설명되지 않습니다.
check.evidence.every:
  en: It did so on all %{inputs} inputs compared.
  ko: 비교한 입력 %{inputs}개에서 모두 그랬습니다.
check.evidence.far_too_high:
  en: Of %{answers} answers compared, %{far} were at least 1.5 times the right one, and none was too low.
  ko: 비교한 답 %{answers}개 중 %{far}개가 정답의 1.5배 이상이었고, 정답보다 작은 답은 없었습니다.
check.evidence.reordered:
  en: With the labels in the reverse order, %{changed} of %{inputs} wrong answers changed.
  ko: 카드 번호를 거꾸로 매기자 오답 %{inputs}개 중 %{changed}개의 값이 달라졌습니다.
check.evidence.growth:
  en: Your time grows about like N^%{power}. A search that handles each pose once grows like N^2.
  ko: 실행 시간이 대략 N^%{power}에 비례해 늘어납니다. 각 상태를 한 번씩만 처리하는 탐색은 N^2에 비례합니다.
check.evidence.explosion:
  en: Your time multiplies with each few rows. A search that handles each pose once grows like N^2.
  ko: 지도가 몇 줄 커질 때마다 실행 시간이 몇 배씩 늘어납니다. 각 상태를 한 번씩만 처리하는 탐색은 N^2에 비례합니다.
check.nothing:
  en: Returning nothing
  ko: 반환값 없음
check.constant.cards:
  en: "%{value} may also be what it gives when its search finds nothing: then see whether the best count is ever updated."
  ko: 이 값(%{value})이 탐색에서 아무것도 찾지 못했을 때의 값이라면, 최솟값이 한 번이라도 갱신되는지 확인하세요.
check.constant.robot:
  en: "%{value} may also mean \"no route\". Then the search never gets to the goal: look at the test for the goal, and at a visited table whose rows are all one list."
  ko: 이 값(%{value})은 "경로 없음"을 뜻할 수도 있습니다. 그렇다면 탐색이 목적지에 닿지 못하는 것이니, 도착 판정과 방문 배열의 행이 모두 같은 리스트는 아닌지 확인하세요.
check.evidence.experiment:
  en: Your solution failed %{failed} of %{provoking} inputs that provoke this mistake, and passed all %{harmless} that do not.
  ko: 이 실수가 드러나는 입력 %{provoking}개 중 %{failed}개에서 실패했고, 그렇지 않은 입력 %{harmless}개는 모두 통과했습니다.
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
check.parting.other_card:
  en: Here it turns this card of the pair first. The best line begins the same pair at %{cell}.
  ko: 여기서 이 쌍의 이 카드를 먼저 뒤집습니다. 최적의 조작은 같은 쌍을 %{cell}의 카드부터 뒤집습니다.
check.parting.stops_early:
  en: It stops here, and the robot is not yet on the goal.
  ko: 아직 목적지에 닿지 않았는데 여기서 멈춥니다.
check.parting.overshoots:
  en: The goal had been reached before this step.
  ko: 이 이동을 하기 전에 이미 목적지에 도착했습니다.
check.parting.never_taken:
  en: With this mistake, the search never gets to this step of the best line.
  ko: 이 실수가 있으면 탐색이 최적 경로의 이 단계에 이르지 못합니다.
check.parting.never_stops:
  en: The robot is on the goal here, and the search does not notice.
  ko: 여기서 목적지에 도착했는데도 탐색이 알아채지 못합니다.

check.picture.input:
  en: "For example, on this input:"
  ko: "예를 들어 이 입력에서는:"
check.picture.needed:
  en: A best route makes this move here (%{name}). With this fault it cannot.
  ko: 최적 경로는 여기서 이렇게 움직입니다(%{name}). 이 문제가 있으면 그럴 수 없습니다.
check.picture.illegal:
  en: With this fault it makes this move (%{name}), but %{why}.
  ko: 이 문제가 있으면 이렇게 움직이지만(%{name}), 실제로는 %{why}.
check.picture.elsewhere:
  en: This move (%{name}) ends on %{right}. With this fault it ends on %{wrong}.
  ko: 이 이동(%{name})은 %{right}에서 멈춰야 하는데, 이 문제가 있으면 %{wrong}에서 멈춥니다.

check.seen.no_route.cards:
  en: "No board takes %{value} keys: that looks like the value that it gives when it finds no way to clear the board."
  ko: 답(%{value})은 나올 수 없는 횟수입니다. 카드를 모두 없애는 방법을 찾지 못했을 때의 값으로 보입니다.
check.seen.no_route.robot:
  en: "%{value} looks like your value for \"no route\": the search ends without getting to the goal, though there is a route."
  ko: 답(%{value})은 "경로 없음"을 뜻하는 값으로 보입니다. 경로가 있는데도 탐색이 목적지에 닿지 못하고 끝납니다.
check.seen.nothing:
  en: It returned nothing, as a search does that ends with no route and no return.
  ko: 아무것도 반환하지 않았습니다. 경로를 찾지 못한 탐색이 return 없이 끝날 때 이렇게 됩니다.
check.seen.capped:
  en: It never answered more than %{value}, and it answered just that whenever the right answer was higher. Look for an "infinity" or a limit that is too small.
  ko: "%{value}보다 큰 답을 낸 적이 없고, 정답이 더 클 때마다 이 값을 답했습니다. 최솟값의 초깃값이나 탐색 한도가 너무 작지 않은지 살펴보세요."
check.seen.only:
  en: In all %{failures} inputs that failed, %{which}. The %{passes} inputs where that is not so all passed.
  ko: "실패한 입력 %{failures}개의 공통점: %{which}. 그렇지 않은 입력 %{passes}개는 모두 통과했습니다."
check.trait.label_6:
  en: a card has the label 6
  ko: 6번 카드가 있음
check.trait.starts_on_card:
  en: the cursor starts on a card
  ko: 커서가 카드 위에서 시작함
check.trait.starts_on_empty:
  en: the cursor starts on an empty cell
  ko: 커서가 빈칸에서 시작함
check.trait.wall_above_goal:
  en: there is a wall above the goal, so the robot must arrive lying flat
  ko: 목적지 위가 벽이라 가로로 도착해야 함
check.trait.wall_beside_goal:
  en: there is a wall left of the goal, so the robot must arrive upright
  ko: 목적지 왼쪽이 벽이라 세로로 도착해야 함
check.seen.bare.cards:
  en: "It fails even with one pair, where there is no order of pairs to choose. So look at how one pair is cleared: its two walks, its two orders and what is put back between them, and the Enters."
  ko: 쌍의 순서를 고를 일이 없는 한 쌍짜리 보드에서도 실패합니다. 한 쌍을 없애는 과정(두 번의 이동, 두 가지 순서와 그 사이의 복구, Enter)을 살펴보세요.
check.seen.bare.robot:
  en: "It fails even on a map with no walls, so start with what does not depend on them: the start, the goal, the count, the bounds and the visited set."
  ko: 벽이 없는 지도에서도 실패합니다. 벽과 상관없는 부분(출발, 도착 판정, 횟수 세기, 범위 검사, 방문 기록)부터 살펴보세요.
check.seen.from.cards:
  en: "It failed only with %{size} or more, and passed all %{passes} boards with fewer. Look at what carries over from one pair to the next: the board, the cursor, a memo's key, a bound."
  ko: "%{size} 이상에서만 실패했고 그보다 적은 보드 %{passes}개는 모두 통과했습니다. 한 쌍에서 다음 쌍으로 넘어가는 것(보드, 커서, 메모의 키, 가지치기 기준)을 살펴보세요."
check.seen.from.robot:
  en: "It failed only on %{size} or larger, and passed all %{passes} smaller maps. Look at what depends on the size: an array, a queue, the key of a pose, a limit on steps."
  ko: "%{size} 이상에서만 실패했고 그보다 작은 지도 %{passes}개는 모두 통과했습니다. 크기에 영향을 받는 것(배열, 큐, 상태의 키, 이동 횟수 한도)을 살펴보세요."
check.seen.too_high:
  en: "%{failures} of %{answers} answers were too high, by %{by}, and none was too low. So it misses a shorter way, or counts too much."
  ko: 답 %{answers}개 중 %{failures}개가 정답보다 %{by}만큼 컸고, 작은 답은 없었습니다. 더 짧은 방법을 놓치거나 횟수를 더 세고 있습니다.
check.seen.too_low:
  en: "%{failures} of %{answers} answers were too low, by %{by}, and none was too high. No legal play is that short, so it makes an illegal move, counts too little, or stops early."
  ko: 답 %{answers}개 중 %{failures}개가 정답보다 %{by}만큼 작았고, 큰 답은 없었습니다. 규칙대로는 나올 수 없는 값이므로, 규칙에 어긋나게 움직이거나 횟수를 덜 세거나 일찍 끝내고 있습니다.
check.seen.both_ways:
  en: "%{failures} of %{answers} answers were off by up to %{by}, some too high and some too low. The low ones need an illegal move, a move that is not counted, or an early stop."
  ko: 답 %{answers}개 중 %{failures}개가 최대 %{by}만큼 크거나 작았습니다. 작은 답은 규칙에 어긋난 이동, 세지 않은 이동, 이른 종료가 있어야만 나옵니다.
check.seen.overflow:
  en: The stack overflowed, so a recursion goes too deep or never ends.
  ko: 스택이 넘쳤습니다. 재귀가 너무 깊거나 끝나지 않습니다.
check.seen.follow:
  en: Follow your code on the input above, beside the best moves.
  ko: 위의 입력에서 내 코드가 하는 일을 최적의 조작과 나란히 따라가 보세요.
