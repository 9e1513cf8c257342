help.shared.input:
  en: "A file, the board itself in quotes, or - for standard input"
  ko: "파일, 따옴표로 감싼 보드, 또는 표준 입력을 뜻하는 -"
help.shared.cursor:
  en: "Cards: the cursor's row and column, counted from 0"
  ko: "카드: 커서의 행과 열 (0부터 셉니다)"
help.shared.start:
  en: "Robot: its top or left cell, and h for horizontal or v for vertical (default: 0,0,h)"
  ko: "로봇: 위쪽 또는 왼쪽 칸과 방향. 가로는 h, 세로는 v (기본값: 0,0,h)"
help.shared.goal:
  en: "Robot: the cell to reach (default: the bottom right one)"
  ko: "로봇: 목적지 칸 (기본값: 오른쪽 맨 아래)"

input.flag.not_for_robot:
  en: "--cursor is for cards. For the robot, use --start and --goal"
  ko: "--cursor는 cards 전용입니다. 로봇에는 --start와 --goal을 사용하세요"
input.flag.not_for_cards:
  en: "--start and --goal are for the robot. For cards, use --cursor"
  ko: "--start와 --goal은 robot 전용입니다. 카드에는 --cursor를 사용하세요"
input.flag.malformed:
  en: "%{flag} takes a row and a column counted from 0, such as %{example}, and not `%{value}`"
  ko: "%{flag} 값이 잘못되었습니다: `%{value}`. 0부터 센 행과 열을 적어 주세요. 예: %{example}"

input.not_given:
  en: "no board is given. Name a file, put the board itself in quotes, or give - to paste it"
  ko: "보드가 없습니다. 파일 이름이나 따옴표로 감싼 보드를 적어 주세요. 붙여 넣으려면 -를 적습니다"
input.stdin:
  en: "standard input"
  ko: "표준 입력"
input.unreadable:
  en: "cannot read %{name}: %{cause}"
  ko: "%{name}: 읽을 수 없습니다. %{cause}"
input.no_memory:
  en: "there is not enough memory"
  ko: "메모리가 부족합니다"
input.too_long:
  en: "the input is past the limit of %{gib} GiB"
  ko: "입력이 한도(%{gib} GiB)를 넘습니다"

input.empty:
  en: "the input is empty"
  ko: "입력이 비어 있습니다"
input.no_board:
  en: "the input holds no board. Write it as [[0,0],[0,0]], or a row to a line"
  ko: "입력에서 보드를 찾지 못했습니다. [[0,0],[0,0]] 꼴로 쓰거나 한 줄에 한 행씩 적어 주세요"
input.second_board:
  en: "a second board starts here. Give one board, or one call of solution with its board written out; for one a line, use solve --batch"
  ko: "여기서 두 번째 보드가 시작됩니다. 보드를 하나만 남기거나, 보드를 직접 적은 solution 호출을 하나만 두세요. 한 줄에 하나씩 적었다면 solve --batch를 사용하세요"
  en-x-web: a second board starts here. Give one board, or one call of solution with its board written out
  ko-x-web: 여기서 두 번째 보드가 시작됩니다. 보드를 하나만 남기거나, 보드를 직접 적은 solution 호출을 하나만 두세요
input.missing_cell:
  en: "a cell is missing. Write 0 for an empty one"
  ko: "값이 빠진 칸이 있습니다. 빈칸은 0으로 적어 주세요"
input.unexpected:
  en: "`%{found}` does not belong here. Write out every row, and separate the cells in one way"
  ko: "여기에 올 수 없는 내용입니다: `%{found}`. 모든 행을 직접 적고, 칸은 한 가지 구분자로 나눠 주세요"
input.unclosed:
  en: "this bracket is not closed"
  ko: "이 괄호가 닫히지 않았습니다"
input.too_deep:
  en: "brackets are nested past the limit of %{max}"
  ko: "괄호 중첩이 한도(%{max}단계)를 넘습니다"
input.too_large:
  en: "the board is larger than the limit of %{max}x%{max}"
  ko: "보드 크기가 한도(%{max}x%{max})를 넘습니다"
input.wrong_size:
  en: "the size line says %{stated}, but the rows make %{found}"
  ko: "크기 줄에는 %{stated}, 실제 행과 열은 %{found}입니다"
input.ambiguous:
  en: "this line is ambiguous: it could be a row, or else a title, the size or the cursor. Put the board in brackets, as in [[1,1],[0,0]]"
  ko: "이 줄이 행인지, 제목·크기·커서인지 알 수 없습니다. 보드를 [[1,1],[0,0]]처럼 괄호로 감싸 주세요"
input.unknown_key:
  en: "unknown key `%{found}`. Cards take board, r and c; the robot takes board, start and goal"
  ko: "알 수 없는 키입니다: `%{found}`. 카드는 board, r, c 키를, 로봇은 board, start, goal 키를 씁니다"
input.no_cursor:
  en: "there is no cursor. Put its row and column after the board, as in `[[...]], 1, 0`, or use --cursor R,C"
  ko: "커서가 없습니다. `[[...]], 1, 0`처럼 보드 뒤에 행과 열을 적거나 --cursor R,C 옵션을 사용하세요"
  en-x-web: there is no cursor. Put its row and column after the board, as in `[[...]], 1, 0`
  ko-x-web: 커서가 없습니다. `[[...]], 1, 0`처럼 보드 뒤에 행과 열을 적으세요
input.bad_position:
  en: "`%{found}` is not a position. Give a row and a column as whole numbers from 0; a start may add h or v"
  ko: "올바른 위치가 아닙니다: `%{found}`. 행과 열은 0 이상의 정수이며, 시작 위치에는 h 또는 v를 덧붙일 수 있습니다"
input.second_position:
  en: "this position differs from one given earlier. Keep one, or choose with --cursor, --start or --goal"
  ko: "앞에서 적은 위치와 다릅니다. 하나만 남기거나 --cursor, --start, --goal 옵션으로 지정하세요"
  en-x-web: this position differs from one given earlier. Keep one
  ko-x-web: 앞에서 적은 위치와 다릅니다. 하나만 남기세요
input.extra_numbers:
  en: "too many numbers follow the board. Cards take a row and a column there, and the robot takes none"
  ko: "보드 뒤에 숫자가 너무 많습니다. 카드는 행과 열만 적고, 로봇은 아무것도 적지 않습니다"
input.empty_row:
  en: "this line could be a row of empty cells. Write 0 in each cell, or delete the line"
  ko: "이 줄은 빈칸만 있는 행일 수도 있습니다. 행이라면 칸마다 0을 적고, 아니라면 줄을 지워 주세요"
input.changed:
  en: "this may change the board, and the code is not run. Write out the final board, and only print it or pass it to solution"
  ko: "이 코드는 보드를 바꿀 수 있습니다. 코드는 실행하지 않으니 최종 보드를 직접 적고, 출력하거나 solution에 넘기는 데만 써 주세요"
input.headings:
  en: "these headings do not show which numbers are the position. For cards, head the two columns after the board r and c; for the robot, write it as `goal: 3, 4`"
  ko: "이 머리글로는 어느 숫자가 위치인지 알 수 없습니다. 카드는 보드 바로 뒤에 r, c 열을 두고, 로봇은 `goal: 3, 4`처럼 적어 주세요"

input.no_cells:
  en: "the board has no cells"
  ko: "보드에 칸이 없습니다"
input.short_row:
  en: "row %{row} is shorter than row 0: its length is %{found}, not %{expected}"
  ko: "%{row}행이 0행보다 짧습니다. %{expected}칸이어야 하는데 %{found}칸입니다"
input.long_row:
  en: "row %{row} is longer than row 0: its length is %{found}, not %{expected}"
  ko: "%{row}행이 0행보다 깁니다. %{expected}칸이어야 하는데 %{found}칸입니다"
input.negative_label:
  en: "the label `%{found}` at %{cell} is negative. Labels start from 1, and 0 is an empty cell"
  ko: "%{cell} 칸의 카드 번호가 음수입니다: `%{found}`. 카드 번호는 1부터이고 0은 빈칸입니다"
input.bad_label:
  en: "`%{found}` at %{cell} is not a label. A cell is 0, or a whole number up to %{max} with no leading zero"
  ko: "%{cell} 칸의 값은 카드 번호가 아닙니다: `%{found}`. 빈칸은 0, 카드는 1부터 %{max}까지의 정수이며 앞에 0을 붙이지 않습니다"
input.no_partner:
  en: "label %{label} has no partner. Each label is on exactly two cells"
  ko: "%{label}번 카드의 짝이 없습니다. 같은 번호는 정확히 두 장이어야 합니다"
  en-x-web: card %{label} in row %{row}, column %{col} has no partner. Place a second one, or remove it
  ko-x-web: "%{row}행 %{col}열에 있는 %{label}번 카드의 짝이 없습니다. 한 장을 더 놓거나 이 카드를 지우세요"
input.not_a_pair:
  en: "label %{label} appears %{count} times. Each label is on exactly two cells"
  ko: "%{label}번 카드가 %{count}장입니다. 같은 번호는 정확히 두 장이어야 합니다"
input.looks_like_robot:
  en: "label 1 appears %{count} times, not twice. If this is a robot's map, say robot in place of cards"
  ko: "1번 카드가 두 장이 아니라 %{count}장입니다. 로봇 지도라면 cards 대신 robot을 적어 주세요"
  en-x-web: label 1 appears %{count} times, not twice. A robot's map has no cursor after it
  ko-x-web: 1번 카드가 두 장이 아니라 %{count}장입니다. 로봇 지도라면 뒤에 커서를 적지 않습니다
input.too_many_pairs:
  en: "the board has %{pairs} pairs, and the limit is %{max}"
  ko: "카드가 %{pairs}쌍입니다. 한도는 %{max}쌍입니다"
input.cursor_off:
  en: "the cursor %{cell} is off the board. Rows and columns count from 0"
  ko: "커서(%{cell})가 보드 밖에 있습니다. 행과 열은 0부터 셉니다"
input.bad_map_cell:
  en: "`%{found}` in row %{row}, column %{col} is not a map cell (0 is free, 1 is a wall)"
  ko: "%{row}행 %{col}열의 값은 지도 칸이 아닙니다: `%{found}` (빈칸은 0, 벽은 1)"
input.not_moving_ai:
  en: "`%{found}` at %{cell} is not a cell of a Moving AI map (. G S are free, @ O T W are walls)"
  ko: "%{cell} 칸의 값은 Moving AI 지도의 칸이 아닙니다: `%{found}` (빈칸은 . G S, 벽은 @ O T W)"
input.looks_like_cards:
  en: "`%{found}` in row %{row}, column %{col} is not a map cell (0 is free, 1 is a wall). If this is a cards input, say cards in place of robot"
  ko: "%{row}행 %{col}열의 값은 지도 칸이 아닙니다: `%{found}` (빈칸은 0, 벽은 1). 카드 입력이라면 robot 대신 cards를 적어 주세요"
  en-x-web: "`%{found}` in row %{row}, column %{col} is not a map cell (0 is free, 1 is a wall)"
  ko-x-web: "%{row}행 %{col}열의 값은 지도 칸이 아닙니다: `%{found}` (빈칸은 0, 벽은 1)"
input.start_off:
  en: "the robot's start is off the map, at %{cell}. Rows and columns count from 0"
  ko: "로봇의 시작 칸(%{cell})이 지도 밖에 있습니다. 행과 열은 0부터 셉니다"
input.start_on_wall:
  en: "the robot's start is on a wall, at %{cell}. Free that cell, or use --start"
  ko: "로봇의 시작 칸(%{cell})이 벽입니다. 그 칸을 비우거나 --start 옵션을 사용하세요"
  en-x-web: the robot's start is on a wall, at %{cell}. Free that cell, or move the start
  ko-x-web: 로봇의 시작 칸(%{cell})이 벽입니다. 그 칸을 비우거나 시작 위치를 옮기세요
input.goal_off:
  en: "the goal %{cell} is off the map. Rows and columns count from 0"
  ko: "목적지(%{cell})가 지도 밖에 있습니다. 행과 열은 0부터 셉니다"
