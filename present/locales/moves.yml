_version: 2

move.h-up:
  en: lying flat, sliding up
  ko: 가로일 때 위로 이동
move.h-down:
  en: lying flat, sliding down
  ko: 가로일 때 아래로 이동
move.h-left:
  en: lying flat, sliding left
  ko: 가로일 때 왼쪽으로 이동
move.h-right:
  en: lying flat, sliding right
  ko: 가로일 때 오른쪽으로 이동
move.h-cw1:
  en: lying flat, turning down about the left cell
  ko: 가로일 때 왼쪽 칸을 축으로 아래로 회전
move.h-ccw1:
  en: lying flat, turning up about the left cell
  ko: 가로일 때 왼쪽 칸을 축으로 위로 회전
move.h-cw2:
  en: lying flat, turning up about the right cell
  ko: 가로일 때 오른쪽 칸을 축으로 위로 회전
move.h-ccw2:
  en: lying flat, turning down about the right cell
  ko: 가로일 때 오른쪽 칸을 축으로 아래로 회전
move.h-slides:
  en: lying flat, every slide
  ko: 가로일 때 모든 평행 이동
move.h-turns:
  en: lying flat, every turn
  ko: 가로일 때 모든 회전
move.v-up:
  en: upright, sliding up
  ko: 세로일 때 위로 이동
move.v-down:
  en: upright, sliding down
  ko: 세로일 때 아래로 이동
move.v-left:
  en: upright, sliding left
  ko: 세로일 때 왼쪽으로 이동
move.v-right:
  en: upright, sliding right
  ko: 세로일 때 오른쪽으로 이동
move.v-cw1:
  en: upright, turning left about the upper cell
  ko: 세로일 때 위쪽 칸을 축으로 왼쪽으로 회전
move.v-ccw1:
  en: upright, turning right about the upper cell
  ko: 세로일 때 위쪽 칸을 축으로 오른쪽으로 회전
move.v-cw2:
  en: upright, turning right about the lower cell
  ko: 세로일 때 아래쪽 칸을 축으로 오른쪽으로 회전
move.v-ccw2:
  en: upright, turning left about the lower cell
  ko: 세로일 때 아래쪽 칸을 축으로 왼쪽으로 회전
move.v-slides:
  en: upright, every slide
  ko: 세로일 때 모든 평행 이동
move.v-turns:
  en: upright, every turn
  ko: 세로일 때 모든 회전
move.up:
  en: the up arrow
  ko: 위 방향키
move.down:
  en: the down arrow
  ko: 아래 방향키
move.left:
  en: the left arrow
  ko: 왼쪽 방향키
move.right:
  en: the right arrow
  ko: 오른쪽 방향키
move.ctrl+up:
  en: Ctrl+up
  ko: Ctrl+위
move.ctrl+down:
  en: Ctrl+down
  ko: Ctrl+아래
move.ctrl+left:
  en: Ctrl+left
  ko: Ctrl+왼쪽
move.ctrl+right:
  en: Ctrl+right
  ko: Ctrl+오른쪽
move.arrows:
  en: every arrow
  ko: 모든 방향키
move.ctrl:
  en: every Ctrl+arrow
  ko: 모든 Ctrl+방향키

flaw.robot.missing.title:
  en: "a move is never made: %{moves}"
  ko: "하지 않는 이동이 있음: %{moves}"
flaw.robot.missing.what:
  en: Your robot gets to the goal only by routes without it.
  ko: 로봇이 이 이동을 쓰지 않는 경로로만 움직입니다.
flaw.robot.missing.change:
  en: Find it among your moves. It may be left out, be a copy of another, land on the wrong cells, or have a test that never holds.
  ko: 코드에서 이 이동을 찾아보세요. 빠져 있거나, 다른 이동과 똑같거나, 도착하는 칸이 틀렸거나, 조건이 참이 될 수 없을 것입니다.
flaw.robot.unchecked.title:
  en: "a move is made through a wall: %{moves}"
  ko: "벽을 지나가는 이동이 있음: %{moves}"
flaw.robot.unchecked.what:
  en: Your robot makes it when a cell that it needs is a wall.
  ko: 지나가야 하는 칸이 벽인데도 이 이동을 하고 있습니다.
flaw.robot.unchecked.change:
  en: A slide needs both of its new cells to be free, and a turn its whole 2x2 square. See that each of those cells is tested, with the right index, and that one wall is enough to stop the move.
  ko: 평행 이동은 새로 놓이는 두 칸이, 회전은 2x2 영역 전체가 비어 있어야 합니다. 그 칸을 모두 올바른 인덱스로 확인하는지, 벽이 하나만 있어도 막히는지 살펴보세요.
flaw.robot.short-of-edge.title:
  en: "a move stops short of the edge: %{moves}"
  ko: "가장자리까지 가지 않는 이동이 있음: %{moves}"
flaw.robot.short-of-edge.what:
  en: Your robot never makes it onto the outermost row or column.
  ko: 가장 바깥쪽 행이나 열로는 이 이동을 하지 않고 있습니다.
flaw.robot.short-of-edge.change:
  en: Look for a bound that is off by one in its test. Both 0 and N-1 are on the map.
  ko: 이 이동의 범위 검사가 1만큼 어긋나지 않았는지 확인하세요. 0과 N-1도 지도 안입니다.
flaw.robot.patchy.title:
  en: "a legal move is sometimes refused: %{moves}"
  ko: "가능한 이동을 하지 않을 때가 있음: %{moves}"
flaw.robot.patchy.what:
  en: A wall that is not in its way stops your robot from making it.
  ko: 지나가지 않는 칸의 벽 때문에 이 이동을 하지 않고 있습니다.
flaw.robot.patchy.change:
  en: Test only the two cells on the side that the robot moves towards.
  ko: 움직이는 쪽의 두 칸만 확인하세요.
flaw.cursor.missing.title:
  en: "a key is never pressed: %{moves}"
  ko: "쓰지 않는 키가 있음: %{moves}"
flaw.cursor.missing.what:
  en: Your cursor takes only the walks that do without it.
  ko: 커서가 이 키를 쓰지 않는 경로로만 움직입니다.
flaw.cursor.missing.change:
  en: From every cell, try four arrows and four Ctrl moves. Look for a direction that is left out or stands twice, and for a result that never goes into the queue.
  ko: 모든 칸에서 방향키 4가지와 Ctrl 이동 4가지를 시도하세요. 빠지거나 중복된 방향이 없는지, 이동 결과를 큐에 넣는지 확인하세요.
flaw.cursor.unchecked.title:
  en: "a key runs through a card: %{moves}"
  ko: "카드를 지나쳐 가는 키가 있음: %{moves}"
flaw.cursor.unchecked.what:
  en: It passes a card that should stop it.
  ko: 멈춰야 할 카드를 지나치고 있습니다.
flaw.cursor.unchecked.change:
  en: "Stop at the first card on the way, whatever its label: test for a cell that is not 0."
  ko: 번호와 상관없이 처음 만나는 카드에서 멈추세요. 칸의 값이 0이 아닌지를 확인하면 됩니다.
flaw.cursor.short-of-edge.title:
  en: "a key stops short of the edge: %{moves}"
  ko: "가장자리까지 가지 않는 키가 있음: %{moves}"
flaw.cursor.short-of-edge.what:
  en: It never gets to the last cell in its direction.
  ko: 그 방향의 마지막 칸까지 가지 못하고 있습니다.
flaw.cursor.short-of-edge.change:
  en: Look for a bound that is off by one in its loop. Both 0 and 3 are on the board.
  ko: 반복문의 범위가 1만큼 어긋나지 않았는지 확인하세요. 0과 3도 보드 안입니다.
flaw.cursor.patchy.title:
  en: "a key does not always end where it should: %{moves}"
  ko: "멈추는 칸이 틀릴 때가 있는 키: %{moves}"
flaw.cursor.patchy.what:
  en: From some cells it stops too soon, or does not move at all.
  ko: 어떤 칸에서는 너무 일찍 멈추거나 아예 움직이지 않습니다.
flaw.cursor.patchy.change:
  en: Compare its loop with those of the other directions. It ends on the first card ahead, or else on the last cell.
  ko: 다른 방향의 반복문과 비교해 보세요. 앞쪽의 첫 카드에서, 카드가 없으면 마지막 칸에서 멈춰야 합니다.
flaw.robot.in-one-of.title:
  en: "one of these moves is wrong: %{moves}"
  ko: "다음 이동 중 하나가 틀림: %{moves}"
flaw.robot.in-one-of.what:
  en: A slip in any of them would give the same answers.
  ko: 이 중 어느 이동에 실수가 있어도 같은 답이 나옵니다.
flaw.robot.in-one-of.change:
  en: For each, compare the cells that you test, and the cells where the robot lands, with a drawing.
  ko: 각 이동에서 확인하는 칸과 도착하는 칸을 그림을 그려 비교해 보세요.
flaw.cursor.in-one-of.title:
  en: "one of these keys is wrong: %{moves}"
  ko: "다음 키 중 하나가 틀림: %{moves}"
flaw.cursor.in-one-of.what:
  en: A slip in any of them would give the same answers.
  ko: 이 중 어느 키에 실수가 있어도 같은 답이 나옵니다.
flaw.cursor.in-one-of.change:
  en: For each, see that it is tried from every cell, and where it ends.
  ko: 각 키를 모든 칸에서 시도하는지, 어느 칸에서 멈추는지 확인하세요.
