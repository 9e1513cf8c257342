check.error.file_or_command:
  en: "give either a solution file, or -- and a command, as in: fewest check my_solution.py"
  ko: "풀이 파일과 -- 뒤의 명령 중 하나만 지정하세요. 예: fewest check 내풀이.py"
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

check.stage.preparing:
  en: Building and loading your solution
  ko: 풀이를 컴파일하고 불러오는 중
check.stage.searching:
  en: "Searching. Inputs passed: %{cases}"
  ko: "반례를 찾는 중. 통과한 입력: %{cases}개"
check.stage.timing:
  en: Timing large inputs
  ko: 큰 입력의 실행 시간을 재는 중
check.stage.shrinking:
  en: Found a counterexample. Making it smaller
  ko: 반례를 찾았습니다. 더 작게 줄이는 중
check.stage.diagnosing:
  en: Found a counterexample. Looking for the cause
  ko: 반례를 찾았습니다. 원인을 찾는 중
check.stage.locating:
  en: Found a counterexample. Looking for the line
  ko: 반례를 찾았습니다. 문제가 되는 줄을 찾는 중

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
  en: ✓ No fault found on %{cases} inputs (%{time})
  ko: ✓ 입력 %{cases}개에서 반례를 찾지 못했습니다 (%{time})
check.headline.interrupted:
  en: "Stopped after %{time}, with no verdict. Inputs passed: %{cases}"
  ko: "%{time} 만에 판정 없이 중단했습니다. 통과한 입력: %{cases}개"
check.unfinished:
  en: Your solution was still running on an input of %{size}. It may be slow there, or in a loop that never ends.
  ko: 중단할 때 풀이는 %{size} 입력을 아직 실행하고 있었습니다. 이 입력에서 느리거나 반복문이 끝나지 않는 것일 수 있습니다.
check.headline.inconclusive:
  en: "? No verdict: the check ran out of time after %{cases} inputs (%{time})"
  ko: "? 판정 불가: 입력 %{cases}개를 실행한 뒤 검사 시간이 끝났습니다 (%{time})"
check.inconclusive:
  en: No fault had been found, but some inputs that a pass needs were not finished. Other programs may be keeping this machine busy, or the solution may be slow on most inputs. Close what you can, or give the check more time with a larger --time-limit.
  ko: 반례는 없었지만 통과 판정에 꼭 필요한 입력을 다 실행하지 못했습니다. 다른 프로그램 때문에 컴퓨터가 바쁘거나, 풀이가 대부분의 입력에서 느릴 수 있습니다. 다른 프로그램을 닫거나 --time-limit을 늘려 검사 시간을 더 주세요.
  en-x-web: No fault had been found, but some inputs that a pass needs were not finished. Other tabs or programs may be keeping this device busy, or the solution may be slow on most inputs. Close what you can, and check again.
  ko-x-web: 반례는 없었지만 통과 판정에 꼭 필요한 입력을 다 실행하지 못했습니다. 다른 탭이나 프로그램 때문에 기기가 바쁘거나, 풀이가 대부분의 입력에서 느릴 수 있습니다. 필요 없는 것을 닫고 다시 검사해 주세요.
check.given_up:
  en: "Inputs given up on: %{count}. Each was stopped early to save time, and others of its size had finished after taking as long."
  ko: 끝까지 기다리지 않은 입력이 %{count}개 있습니다. 같은 크기의 다른 입력도 그만큼 걸린 뒤에 끝났기 때문에 시간을 아끼려고 중단했습니다.
check.family.fixed:
  en: the official examples, and other fixed tests
  ko: 공식 예제와 고정 테스트
check.family.mistakes:
  en: made to expose known mistakes
  ko: 알려진 실수가 드러나는 입력
check.family.one_pair:
  en: boards with one pair
  ko: 한 쌍짜리 보드 (중복 없음)
check.family.mixed:
  en: hard boards, and random ones
  ko: 까다로운 보드와 무작위 보드
check.family.gaps:
  en: labels with gaps
  ko: 번호가 연속되지 않는 카드
check.family.slips:
  en: built from slips in your own search
  ko: 내 탐색이 놓친 상태로 만든 입력
check.family.winding:
  en: routes that have to wind
  ko: 돌아가야 하는 경로
check.family.corridors:
  en: zigzags, mazes and other narrow corridors
  ko: 지그재그, 미로 등 좁은 통로
check.family.open:
  en: open maps, rooms and scattered walls
  ko: 빈 지도, 방, 흩어진 벽
check.family.largest:
  en: the largest and the longest
  ko: 가장 크고 오래 걸리는 입력
check.tried.count:
  en: inputs
  ko: 입력 수
check.tried.family:
  en: kind
  ko: 종류
check.tried.sizes:
  en: sizes
  ko: 크기
check.longest_answer:
  en: longest answer
  ko: 가장 큰 답
check.slowest_case:
  en: most CPU time
  ko: 가장 긴 CPU 시간
  en-x-web: slowest input
  ko-x-web: 가장 긴 실행 시간
check.no_proof:
  en: "This is no proof: other inputs may still break it. A larger --budget, in seconds, or another --seed tries more of them."
  ko: 풀이가 맞다는 증명은 아니며, 다른 입력에서는 틀릴 수 있습니다. --budget을 늘리거나 --seed를 바꾸면 더 많은 입력을 검사합니다.
  en-x-web: "This is no proof: other inputs may still break it."
  ko-x-web: 풀이가 맞다는 증명은 아니며, 다른 입력에서는 틀릴 수 있습니다.
check.warning:
  en: "Warning:"
  ko: "경고:"
check.warning.out_of_bounds:
  en: Your solution goes outside an array or vector. That can be harmless here and crash on the site. Test an index before you use it.
  ko: 풀이가 배열이나 vector의 범위를 벗어나 접근합니다. 여기서는 문제가 없어도 사이트에서는 런타임 에러가 날 수 있습니다. 인덱스를 쓰기 전에 범위부터 확인하세요.
check.warning.uninitialised:
  en: Your solution's result depends on what a local variable holds before it is set. That is left to luck, and may differ on the site. Give the variable a value where you declare it.
  ko: 초기화하지 않은 지역 변수에 들어 있던 값에 따라 풀이의 결과가 달라집니다. 이 값은 우연히 정해지므로 사이트에서는 결과가 다를 수 있습니다. 변수를 선언할 때 초기화하세요.
check.warning.near_limit:
  en: Its slowest input (%{size}) took %{time}, which is over half of the limit of %{limit}. A slower machine may time out.
  ko: 가장 오래 걸린 입력(%{size})에 %{time}가 걸려 제한 시간 %{limit}의 절반을 넘었습니다. 더 느린 컴퓨터에서는 시간 초과가 날 수 있습니다.
check.warning.plain_time:
  en: On this machine, a plain breadth-first search in the same language takes %{time} on the largest inputs.
  ko: 이 컴퓨터에서 같은 언어로 짠 평범한 BFS는 가장 큰 입력에 %{time} 걸립니다.
check.warning.unrepeated:
  en: "Failures that did not come back: %{failures}. Their inputs passed all %{runs} further runs in new processes. The solution may depend on chance, or on something that an earlier call left behind."
  ko: 다시 나타나지 않은 실패가 %{failures}번 있었습니다. 같은 입력을 새 프로세스에서 %{runs}번 더 실행했을 때는 모두 통과했습니다. 결과가 우연에 좌우되거나 이전 호출이 남긴 상태에 영향을 받을 수 있습니다.

check.headline.fault:
  en: "✗ %{verdict} (inputs tried: %{cases}, %{time})"
  ko: ✗ %{verdict} (입력 %{cases}개 실행, %{time})
check.headline.only_slow:
  en: ✗ Every answer was right, and the site may well accept it, but it is too slow on %{size} (the check took %{time})
  ko: ✗ 답은 모두 맞았고 사이트에서는 통과할 수도 있지만, %{size} 입력에서 시간 초과 (검사 시간 %{time})
verdict.never_finishes:
  en: Your solution does not finish
  ko: 풀이가 끝나지 않습니다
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
check.note.fills:
  en: This input is not a large one, so look for a loop that keeps adding to a list or a queue, or a search that comes back to the same states.
  ko: 큰 입력이 아닙니다. 리스트나 큐에 끝없이 값을 넣는 반복문이나, 같은 상태를 계속 다시 방문하는 탐색이 있는지 살펴보세요.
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

leftover.heading:
  en: "Cause: test code is left in the file (%{id})"
  ko: "원인: 파일에 테스트용 코드가 남아 있습니다 (%{id})"
leftover.fails_to_load:
  en: The site runs the top level of your file first. With these lines in it, the file fails before any test has begun.
  ko: 채점 서버는 파일의 최상위 코드부터 실행합니다. 아래 줄이 남아 있으면 테스트를 시작하기도 전에 실패합니다.
leftover.changes_result:
  en: The site runs the top level of your file before every test. With these lines in it, the result on this input is different. They may leave values in global variables, or use up the time.
  ko: 채점 서버는 테스트마다 파일의 최상위 코드부터 실행합니다. 아래 줄이 남아 있으면 이 입력의 결과가 달라집니다. 전역 변수에 값을 남기거나 시간을 잡아먹고 있을 수 있습니다.
leftover.no_input:
  en: The site gives no standard input, and none of your input files.
  ko: 채점 서버에는 표준 입력도, 내 입력 파일도 없습니다.
leftover.no_fault:
  en: Without these lines, no fault was found on %{cases} inputs.
  ko: 이 줄들을 빼고 실행한 입력 %{cases}개에서는 반례를 찾지 못했습니다.
leftover.still_fails:
  en: "Without these lines it still fails: %{verdict}, on an input of %{size}."
  ko: "이 줄들을 빼도 실패합니다: %{size} 입력에서 %{verdict}."
leftover.change:
  en: Delete these lines, and check again.
  ko: 이 줄들을 지우고 다시 검사하세요.
