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
check.cause.elsewhere:
  en: "Other inputs show a fault that does not explain the one above: %{title}"
  ko: "위 입력의 원인은 아니지만 다른 입력에서 드러난 문제: %{title}"
check.cause.no_route_crash:
  en: With this fault a search finds no route on this input, which may be what ends in the error above.
  ko: 이 문제가 있으면 이 입력에서 탐색이 경로를 찾지 못합니다. 위의 에러도 그 때문일 수 있습니다.
check.cause.unexplained:
  en: That leaves %{count} of your %{wrong} wrong answers unexplained. Your fault may differ a little from this description, or there may be another.
  ko: 오답 %{wrong}개 중 %{count}개는 설명되지 않습니다. 실제 실수가 이 설명과 조금 다르거나, 다른 문제가 더 있을 수 있습니다.
check.evidence.model:
  en: Of %{answers} answers compared to find the cause, %{wrong} were wrong, and this explains %{explained} of them.
  ko: 원인을 찾으려고 비교한 답 %{answers}개 중 %{wrong}개가 오답이었고, 오답 %{explained}개가 이것으로 설명됩니다.
check.evidence.models:
  en: Of %{answers} answers compared to find the cause, %{wrong} were wrong, and with what follows this explains %{explained} of them.
  ko: 원인을 찾으려고 비교한 답 %{answers}개 중 %{wrong}개가 오답이었고, 오답 %{explained}개가 이것과 아래의 문제로 설명됩니다.
check.evidence.clue:
  en: On %{matches} inputs where this would matter, your answer was just what it would give. It does not explain %{unexplained} other wrong answers.
  ko: 이 실수가 영향을 주는 입력 %{matches}개에서 내 풀이의 답이 이 실수를 했을 때와 똑같았습니다. 다른 오답 %{unexplained}개는 이것으로 설명되지 않습니다.
check.evidence.every:
  en: It did so on all %{inputs} inputs compared.
  ko: 비교한 입력 %{inputs}개에서 모두 그랬습니다.
check.evidence.starting_value:
  en: On this input, the result changed when only the starting value of this variable was changed.
  ko: 이 입력에서 아래 변수의 처음 값만 바꿨더니 결과가 달라졌습니다.
check.evidence.repeats:
  en: A recorded run searched the same poses again and again, as shown above.
  ko: 위에서 본 것처럼, 기록한 실행에서 같은 상태를 계속 다시 탐색했습니다.
check.evidence.growth:
  en: Timed on maps of growing size, it slowed down faster than their cells increased. A search that handles each pose once keeps pace with the number of cells.
  ko: 지도를 키워 가며 재어 보니 실행 시간이 칸 수보다 빠르게 늘어났습니다. 각 상태를 한 번씩만 처리하는 탐색은 칸 수에 비례합니다.
check.nothing:
  en: Returning nothing
  ko: 반환값 없음
check.constant:
  en: "%{value} may also mean \"no route\", from a search that never gets to the end."
  ko: 이 값(%{value})은 탐색이 끝까지 가지 못했을 때의 "경로 없음"을 뜻할 수도 있습니다.
check.evidence.experiment:
  en: Your solution failed %{failed} of %{triggering} inputs that trigger this mistake, and passed all %{harmless} that do not.
  ko: 이 실수가 드러나는 입력 %{triggering}개 중 %{failed}개에서 실패했고, 그렇지 않은 입력 %{harmless}개는 모두 통과했습니다.
check.route.mistaken:
  en: with this mistake
  ko: 이 실수를 하면
check.route.best:
  en: best
  ko: 최적
check.route.step:
  en: move
  ko: 순서
check.route.cells:
  en: then on
  ko: 위치
check.route.no_route:
  en: finds no route
  ko: 경로를 찾지 못함
check.divergence.start:
  en: The two routes do not even start on the same cell.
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
check.divergence.wasted:
  en: After this step, the best answer is out of reach.
  ko: 이 조작을 하고 나면 최솟값으로 끝낼 수 없습니다.
check.divergence.other_card:
  en: Here it flips this card of the pair first. Beginning the same pair at %{cell} takes fewer keys in all.
  ko: 여기서 이 쌍의 이 카드를 먼저 뒤집습니다. 같은 쌍을 %{cell}의 카드부터 뒤집으면 전체 횟수가 더 적습니다.
check.divergence.stops_early:
  en: It stops here, and the robot is not yet on the goal.
  ko: 아직 목적지에 닿지 않았는데 여기서 멈춥니다.
check.divergence.overshoots:
  en: The goal had been reached before this step.
  ko: 이 이동을 하기 전에 이미 목적지에 도착했습니다.
check.divergence.never_taken:
  en: With this mistake, the search never gets to this step of the best route.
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

check.seen.no_route:
  en: "%{value} looks like your value for \"no route\", though this input can be solved."
  ko: 답(%{value})은 "경로 없음"을 뜻하는 값으로 보입니다. 하지만 이 입력에는 답이 있습니다.
check.seen.nothing:
  en: It returned nothing, as a search does that ends with no route and no return.
  ko: 아무것도 반환하지 않았습니다. 경로를 찾지 못한 탐색이 return 없이 끝날 때 이렇게 됩니다.
check.seen.capped:
  en: It never answered more than %{value}, and it answered just that whenever the right answer was higher, as happens when an "infinity" or a limit is too small.
  ko: "%{value}보다 큰 답을 낸 적이 없고, 정답이 더 클 때마다 이 값을 답했습니다. 최솟값의 초깃값이나 탐색 한도가 너무 작을 때 나타나는 현상입니다."
check.seen.only:
  en: In all %{failures} inputs that failed, %{which}. The %{passes} inputs where that is not so all passed.
  ko: "실패한 입력 %{failures}개의 공통점: %{which}. 그렇지 않은 입력 %{passes}개는 모두 통과했습니다."
check.feature.label_6:
  en: a card has the label 6
  ko: 6번 카드가 있음
check.feature.starts_on_card:
  en: the cursor starts on a card
  ko: 커서가 카드 위에서 시작함
check.feature.starts_on_empty:
  en: the cursor starts on an empty cell
  ko: 커서가 빈칸에서 시작함
check.feature.wall_above_goal:
  en: there is a wall above the goal, so the robot must arrive lying flat
  ko: 목적지 위가 벽이라 가로로 도착해야 함
check.feature.wall_beside_goal:
  en: there is a wall left of the goal, so the robot must arrive upright
  ko: 목적지 왼쪽이 벽이라 세로로 도착해야 함
check.feature.one_pair:
  en: there is only one pair
  ko: 카드가 한 쌍뿐임
check.feature.no_walls:
  en: the map has no walls
  ko: 벽이 없음
check.seen.simplest:
  en: It fails even on the simplest inputs, where %{which}.
  ko: 가장 단순한 입력(%{which})에서도 실패합니다.
check.seen.from:
  en: "The smallest failure seen: %{size}. The %{passes} smaller inputs that were tried all passed."
  ko: 실패한 입력 중 가장 작은 것은 %{size}입니다. 그보다 작은 입력은 %{passes}개를 시도했고 모두 통과했습니다.
check.seen.relabelled:
  en: With the same cards numbered in reverse, %{changed} of %{inputs} wrong answers changed. The right answer does not depend on the numbers.
  ko: 같은 배치에서 카드 번호만 거꾸로 매기자 오답 %{inputs}개 중 %{changed}개의 값이 달라졌습니다. 정답은 번호를 어떻게 매기든 같습니다.
check.seen.far_too_high:
  en: "%{far} answers were at least 1.5 times the right one, and none was too low. A search that takes the first route that it finds gives such answers, and so does a count of more than one route's moves."
  ko: 답 %{far}개가 정답의 1.5배 이상이었고, 정답보다 작은 답은 없었습니다. 처음 찾은 경로를 그대로 답하거나 여러 경로의 이동을 함께 셀 때 이런 답이 나옵니다.
check.seen.overflow:
  en: The stack overflowed, so a recursion goes too deep or never ends.
  ko: 스택이 넘쳤습니다. 재귀가 너무 깊거나 끝나지 않습니다.
check.seen.follow:
  en: Follow your code on the input above, beside the best moves.
  ko: 위의 입력에서 내 코드가 하는 일을 최적의 조작과 나란히 따라가 보세요.

check.tally:
  en: "It failed %{failures} of the %{inputs} inputs compared: %{kinds}."
  ko: "비교한 입력 %{inputs}개 중 %{failures}개에서 실패했습니다: %{kinds}."
check.tally.high:
  en: "%{count} too high, by %{by}"
  ko: 정답보다 %{by}만큼 큰 답 %{count}개
check.tally.low:
  en: "%{count} too low, by %{by}"
  ko: 정답보다 %{by}만큼 작은 답 %{count}개
check.tally.no_count:
  en: "%{count} with no plausible count (nothing, 0, -1, a huge number or the like)"
  ko: 횟수로 보기 어려운 결과(반환값 없음, 0, -1, 아주 큰 수 등) %{count}개
check.tally.crashes:
  en: "%{count} with an error"
  ko: 에러 %{count}개

check.short.clue:
  en: "clue: %{title}"
  ko: "단서: %{title}"
check.short.elsewhere:
  en: "on other inputs: %{title}"
  ko: "다른 입력에서: %{title}"
check.short.no_route:
  en: seems to find no route
  ko: 경로를 찾지 못하는 것으로 보임
check.short.capped:
  en: never answers more than %{value}
  ko: "%{value}보다 큰 답을 내지 않음"
check.short.relabelled:
  en: the answer changes with the cards' numbers
  ko: 카드 번호에 따라 답이 달라짐
check.short.far_too_high:
  en: often far too high
  ko: 답이 훨씬 클 때가 많음
check.short.only:
  en: in each failure, %{which}
  ko: "실패한 입력의 공통점: %{which}"
check.short.tally:
  en: failed %{failures} of %{inputs} inputs
  ko: 입력 %{inputs}개 중 %{failures}개 실패

move.flat:
  en: lying flat
  ko: 가로일 때
move.upright:
  en: upright
  ko: 세로일 때
move.slide:
  en: "%{lying}, sliding %{way}"
  ko: "%{lying} %{way} 이동"
move.slides:
  en: "%{lying}, every slide"
  ko: "%{lying} 모든 평행 이동"
move.turn:
  en: "%{lying}, turning %{way} about the %{end} cell"
  ko: "%{lying} %{end} 칸을 축으로 %{way} 회전"
move.turns:
  en: "%{lying}, every turn"
  ko: "%{lying} 모든 회전"
move.left:
  en: left
  ko: 왼쪽
move.right:
  en: right
  ko: 오른쪽
move.upper:
  en: upper
  ko: 위쪽
move.lower:
  en: lower
  ko: 아래쪽
move.arrow:
  en: the %{way} arrow
  ko: "%{way} 가는 방향키"
move.arrows:
  en: every arrow
  ko: 모든 방향키
move.ctrl:
  en: Ctrl+%{way}
  ko: "%{way} 가는 Ctrl+방향키"
move.ctrls:
  en: every Ctrl+arrow
  ko: 모든 Ctrl+방향키
