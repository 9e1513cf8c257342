_version: 2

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
check.divergence.start:
  en: The two lines do not even start on the same cell.
  ko: 시작하는 칸부터 다릅니다.
check.divergence.illegal:
  en: "This move is illegal: %{why}."
  ko: 규칙에 어긋나는 이동입니다. %{why}.
check.divergence.elsewhere:
  en: By the real rules, this key leads to %{place}.
  ko: 실제 규칙대로라면 이 키를 누른 뒤 커서의 위치는 %{place}입니다.
check.divergence.uncounted:
  en: This key is pressed, but not counted.
  ko: 이 키를 누르고도 횟수에 넣지 않습니다.
check.divergence.loses:
  en: "Here they part: after this step, the best answer is out of reach."
  ko: 여기서 갈립니다. 이 조작을 하고 나면 최솟값으로 끝낼 수 없습니다.
check.divergence.other_card:
  en: Here it turns this card of the pair first. The best line begins the same pair at %{cell}.
  ko: 여기서 이 쌍의 이 카드를 먼저 뒤집습니다. 최적의 조작은 같은 쌍을 %{cell}의 카드부터 뒤집습니다.
check.divergence.stops_early:
  en: It stops here, and the robot is not yet on the goal.
  ko: 아직 목적지에 닿지 않았는데 여기서 멈춥니다.
check.divergence.overshoots:
  en: The goal had been reached before this step.
  ko: 이 이동을 하기 전에 이미 목적지에 도착했습니다.
check.divergence.never_taken:
  en: With this mistake, the search never gets to this step of the best line.
  ko: 이 실수가 있으면 탐색이 최적 경로의 이 단계에 이르지 못합니다.
check.divergence.never_stops:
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
