draw.more_moves:
  en: … the list is cut here; solve --json gives every move
  ko: … 이하 생략합니다. 전체 이동은 solve --json으로 볼 수 있습니다
draw.start:
  en: start
  ko: 시작
draw.too_small:
  en: The window is too small. Enlarge it, or press q to quit.
  ko: 창이 너무 작습니다. 창을 키우거나 q를 눌러 종료하세요.
draw.key.quit:
  en: quit
  ko: 종료

draw.way.up:
  en: up
  ko: 위로
draw.way.down:
  en: down
  ko: 아래로
draw.way.left:
  en: left
  ko: 왼쪽으로
draw.way.right:
  en: right
  ko: 오른쪽으로

draw.illegal.off_map:
  en: the robot would leave the map
  ko: 로봇이 지도 밖으로 나갑니다
draw.illegal.hits_wall:
  en: the robot would land on the wall at %{cell}
  ko: 로봇이 %{cell}의 벽에 부딪힙니다
draw.illegal.sweeps_wall:
  en: the turn would sweep through the wall at %{cell}
  ko: 회전하는 도중 %{cell}의 벽에 걸립니다
draw.illegal.not_on_pivot:
  en: the robot is not on %{cell}, so it cannot turn about it
  ko: 로봇이 %{cell} 칸에 있지 않아 그 칸을 축으로 회전할 수 없습니다

draw.cards.title:
  en: Card matching
  ko: 카드 짝 맞추기
draw.cards.steps:
  en: steps %{way} to %{cell}
  ko: "%{way} 한 칸 가서 %{cell} 칸에 도착"
draw.cards.jumps_to_card:
  en: jumps %{way} to the nearest card, at %{cell}
  ko: "%{way} 가장 가까운 카드가 있는 %{cell} 칸까지 이동"
draw.cards.jumps_to_edge:
  en: no card that way, so jumps %{way} to the edge at %{cell}
  ko: "%{way}는 카드가 없어 맨 끝 %{cell} 칸까지 이동"
draw.cards.turns:
  en: turns card %{label} face up
  ko: "%{label}번 카드를 뒤집음"
draw.cards.matches:
  en: pair %{label} matches and vanishes
  ko: "%{label}번 카드의 짝이 맞아 사라짐"
draw.cards.mismatches:
  en: no match, so both cards turn back
  ko: 짝이 맞지 않아 두 카드 모두 다시 덮임
draw.cards.nothing:
  en: changes nothing
  ko: 아무 변화 없음
draw.cards.legend:
  en: "[ ] cursor   → arrow   ⇒ Ctrl+arrow   ↔ ⇔ both ways   ¹²³ order   +n keys"
  ko: "[ ] 커서   → 방향키   ⇒ Ctrl+방향키   ↔ ⇔ 왕복   ¹²³ 뒤집는 순서   +n 조작 횟수"
draw.cards.summary:
  en: "%{size} board, too wide to draw here: cursor on %{cursor}"
  ko: "%{size} 보드는 너무 넓어 그리지 않습니다. 커서: %{cursor}"
draw.cards.pair:
  en: pair %{label}
  ko: 카드 %{label}

draw.robot.title:
  en: Two-cell robot
  ko: 블록 이동하기
draw.robot.slides:
  en: slides %{way} to %{first} and %{second}
  ko: "%{way} 한 칸 가서 %{first}·%{second} 칸에 도착"
draw.robot.clockwise:
  en: turns clockwise about %{pivot} onto %{cell}
  ko: "%{pivot} 칸을 축으로 %{cell} 칸까지 시계 방향 회전"
draw.robot.anticlockwise:
  en: turns anticlockwise about %{pivot} onto %{cell}
  ko: "%{pivot} 칸을 축으로 %{cell} 칸까지 반시계 방향 회전"
draw.robot.blocked:
  en: "✗ the wall in the way"
  ko: "✗ 길을 막는 벽"
draw.robot.legend:
  en: "● robot   ★ goal   ▒ wall   → slide   ↻ cw ↺ ccw: turn about the cell after @"
  ko: "● 로봇   ★ 목적지   ▒ 벽   → 이동   ↻ cw 시계, ↺ ccw 반시계 회전 (@ 뒤가 축)"
draw.robot.summary:
  en: "%{size} map, too large to draw here: robot on %{first} and %{second}, goal %{goal}"
  ko: "%{size} 지도는 너무 커서 그리지 않습니다. 로봇: %{first}·%{second}, 목적지: %{goal}"

review.one_move:
  en: "1 move"
  ko: "1회"
review.moves:
  en: "%{count} moves"
  ko: "%{count}회"
review.optimal:
  en: Finished in %{moves}, the fewest possible.
  ko: "%{moves} 만에 끝냈습니다. 최소 횟수입니다."
review.longer:
  en: "Finished in %{moves}: %{extra} more than the best, %{best}."
  ko: "%{moves} 만에 끝냈습니다. 최소 횟수인 %{best}회보다 %{extra}회 많습니다."
review.unfinished:
  en: Not finished after %{moves}.
  ko: "%{moves} 조작했지만 아직 끝나지 않았습니다."
review.illegal:
  en: "Move %{number} (%{step}) is illegal: %{why}."
  ko: "%{number}번째 조작(%{step})은 규칙에 어긋납니다. %{why}."
review.no_route:
  en: There is no route to the goal.
  ko: 목적지까지 가는 경로가 없습니다.
review.left.at_start:
  en: It takes %{best} to finish.
  ko: 최소 %{best}면 끝낼 수 있습니다.
review.left:
  en: From there it takes %{left} to finish; from the start, %{best}.
  ko: 여기서부터는 %{left}가 더 필요하고, 처음부터는 %{best}면 됩니다.
review.helped:
  en: "Finished in %{moves} with help (hints: %{hints}). The best is %{best}."
  ko: "힌트를 %{hints}번 보고 %{moves} 만에 끝냈습니다. 최소 횟수는 %{best}회입니다."
review.waste:
  en: Move %{number} (%{step}) wasted %{cost}; %{better} was better.
  ko: "%{number}번째 조작(%{step}): %{cost} 낭비. 더 나은 조작: %{better}"
review.waste.remark:
  en: "wasted %{cost}; better: %{better}"
  ko: "%{cost}회 낭비, 더 나은 조작: %{better}"
review.waste.more:
  en: "Later wasted moves: %{count}, at a cost of %{cost}."
  ko: "그 뒤에도 조작 %{count}개에서 %{cost}를 더 낭비했습니다."
review.waste.unsearched:
  en: After move %{number}, a further loss of %{cost} is not traced to its moves, as that would take too long.
  ko: "%{number}번째 조작 뒤에도 %{cost}를 더 낭비했지만, 너무 오래 걸려 어느 조작인지는 찾지 않았습니다."
review.score.longer:
  en: "%{moves}, best %{best}"
  ko: "%{moves}, 최소 %{best}회"
review.score.after:
  en: after %{moves}
  ko: "%{moves} 조작 후"
review.score.no_route:
  en: no route
  ko: 경로 없음
review.score.illegal:
  en: illegal move
  ko: 규칙 위반
review.score.unfinished:
  en: not finished
  ko: 미완료

film.cards.cursor:
  en: cursor
  ko: 커서
film.cards.arrow:
  en: arrow
  ko: 방향키
film.cards.ctrl:
  en: Ctrl+arrow
  ko: Ctrl+방향키
film.cards.order:
  en: flip order
  ko: 뒤집는 순서
film.robot.robot:
  en: robot
  ko: 로봇
film.robot.route:
  en: route
  ko: 경로
film.robot.pivot:
  en: pivot
  ko: 회전축
film.robot.goal:
  en: goal
  ko: 목적지
film.robot.wall:
  en: wall
  ko: 벽
film.robot.notation:
  en: cw@R,C turns clockwise about the cell at row R, column C, and ccw@R,C anticlockwise.
  ko: cw@R,C는 R행 C열 칸을 축으로 시계 방향, ccw@R,C는 반시계 방향으로 회전합니다.
film.waste:
  en: moves wasted
  ko: 낭비한 횟수

page.wasted:
  en: "Wasted:"
  ko: "낭비한 조작:"
page.illegal:
  en: "Illegal:"
  ko: "규칙 위반:"
page.moves:
  en: Moves
  ko: 조작 순서
page.slider:
  en: Moves made
  ko: 진행한 조작 수
page.first:
  en: To the start
  ko: 처음으로
page.back:
  en: Step back
  ko: 이전
page.play:
  en: Play
  ko: 재생
page.pause:
  en: Pause
  ko: 일시 정지
page.next:
  en: Step forward
  ko: 다음
page.last:
  en: To the end
  ko: 끝으로
page.speed:
  en: Speed
  ko: 속도
page.keys:
  en: Space plays and pauses, ← → step, Home and End jump, + − change the speed.
  ko: Space 재생·일시 정지, ← → 이전·다음, Home End 처음·끝, + − 속도
