help.play.about:
  en: Play a puzzle by keyboard, against the best score
  ko: 키보드로 직접 풀면서 최소 횟수에 도전합니다
help.play.input:
  en: "A file, the board itself in quotes, or - for standard input (default: a generated board)"
  ko: "파일, 따옴표로 감싼 보드, 또는 표준 입력을 뜻하는 - (기본값: 새로 만든 보드)"
help.play.seed:
  en: "The same seed generates the same board (default: a new one each time)"
  ko: "시드가 같으면 같은 보드가 나옵니다 (기본값: 매번 다름)"
help.play.pairs:
  en: "Cards: how many pairs to generate (default: 4)"
  ko: "카드: 새로 만들 쌍의 수 (기본값: 4)"
help.play.size:
  en: "The side of a generated board (default: 4 for cards, 8 for the robot)"
  ko: "새로 만들 보드 한 변의 길이 (기본값: 카드 4, 로봇 8)"

play.flags_with_input:
  en: --seed, --pairs and --size are for a generated board, but a board was given
  ko: --seed, --pairs, --size는 보드를 새로 만들 때만 쓸 수 있는데, 보드가 이미 주어졌습니다
play.needs_terminal:
  en: play needs a terminal; to have moves judged without one, use replay --moves
  ko: play는 터미널에서만 실행할 수 있습니다. 터미널 없이 조작을 채점하려면 replay --moves를 쓰세요
play.status:
  en: moves %{count}   best %{best}
  ko: 조작 %{count}회   최소 %{best}회
play.hint:
  en: "Hint: %{step} (%{left} to go). Press h again to make it."
  ko: "힌트: %{step} (앞으로 %{left}). h를 한 번 더 누르면 실행합니다."
play.again:
  en: To get this board again, add --seed %{seed}
  ko: 같은 보드를 다시 풀려면 --seed %{seed} 옵션을 붙이세요
play.key.step:
  en: move
  ko: 이동
play.key.jump:
  en: jump
  ko: 점프
play.key.turn:
  en: flip
  ko: 뒤집기
play.key.slide:
  en: slide
  ko: 이동
play.key.hint:
  en: hint
  ko: 힌트
play.key.undo:
  en: undo
  ko: 되돌리기
play.key.restart:
  en: restart
  ko: 처음부터
play.key.next:
  en: next board
  ko: 다음 보드
