_version: 2

draw.more_moves:
  en: … the list is cut here; solve --json gives every move
  ko: … 이하 생략합니다. 전체 이동은 solve --json으로 볼 수 있습니다

draw.cards.legend:
  en: "[ ] cursor   → arrow   ⇒ Ctrl+arrow   ¹²³ order of turning"
  ko: "[ ] 커서   → 방향키   ⇒ Ctrl+방향키   ¹²³ 뒤집는 순서"
draw.cards.summary:
  en: "%{size} board, too wide to draw here: cursor on %{cursor}"
  ko: "%{size} 보드는 너무 넓어 그리지 않습니다. 커서: %{cursor}"
draw.cards.pair:
  en: pair %{label}
  ko: 카드 %{label}

draw.robot.legend:
  en: "● robot   ★ goal   ▒ wall   → slide   ↻ ↺ turn"
  ko: "● 로봇   ★ 목적지   ▒ 벽   → 이동   ↻ ↺ 회전"
draw.robot.summary:
  en: "%{size} map, too large to draw here: robot on %{first} and %{second}, goal %{goal}"
  ko: "%{size} 지도는 너무 커서 그리지 않습니다. 로봇: %{first}·%{second}, 목적지: %{goal}"
