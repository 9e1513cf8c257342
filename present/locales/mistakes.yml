_version: 2

mistake.cheaper-order-only.what:
  en: For each pair you keep only the cheaper order of its two cards, and just one order when they tie. But the order also decides where the cursor ends up, and so what the next pair costs.
  ko: 각 쌍에서 두 카드를 뒤집는 순서 중 비용이 적은 쪽만 남기고, 비용이 같을 때도 하나만 고르고 있습니다. 하지만 순서에 따라 커서가 멈추는 칸이 달라져 다음 쌍의 비용도 달라집니다.
mistake.cheaper-order-only.change:
  en: Carry on the search from both orders of every pair, and compare them only when the board is clear.
  ko: 모든 쌍에서 두 순서 모두로 탐색을 이어 가고, 카드를 다 없앤 뒤에 비교하세요.
mistake.nearest-card-first.what:
  en: "In each pair you always flip the card that is nearer to the cursor first. Starting with the other can be cheaper: Ctrl makes the way there and the way back differ, and the cursor ends elsewhere."
  ko: 각 쌍에서 항상 커서에 더 가까운 카드를 먼저 뒤집고 있습니다. Ctrl 때문에 가는 길과 오는 길의 비용이 다르고 커서가 멈추는 칸도 달라지므로, 다른 카드부터 뒤집는 편이 나을 수 있습니다.
mistake.nearest-card-first.change:
  en: Try each of a pair's two cards as the first, and carry on the search from both.
  ko: 한 쌍의 두 카드를 각각 먼저 뒤집어 보고, 두 경우 모두 탐색을 이어 가세요.
mistake.must-flip-start.what:
  en: When the cursor starts on a card, you always flip that card first. It can be cheaper to leave it for later, because a card stops Ctrl for as long as it is there.
  ko: 커서가 카드 위에서 시작하면 항상 그 카드부터 뒤집고 있습니다. 남아 있는 카드는 Ctrl 이동을 멈춰 주므로 나중에 뒤집는 편이 나을 수 있습니다.
mistake.must-flip-start.change:
  en: "Treat the starting card like any other: let every card be the first."
  ko: 시작 칸의 카드도 다른 카드와 똑같이 다루어, 어느 카드든 첫 번째가 될 수 있게 하세요.
mistake.greedy-nearest-pair.what:
  en: You always go for the pair that looks nearest, and try no other order. A step that is cheapest now can make the later ones dearer.
  ko: 항상 가장 가까워 보이는 쌍으로 가고 다른 순서는 시도하지 않고 있습니다. 지금 가장 적게 드는 선택이 나중의 비용을 키울 수 있습니다.
mistake.greedy-nearest-pair.change:
  en: Try every order of the pairs, and both orders within each. Six pairs have only 46,080 such orders.
  ko: 쌍의 모든 순서와 각 쌍 안의 두 순서를 전부 시도하세요. 6쌍이어도 46,080가지뿐입니다.
mistake.label-gaps.what:
  en: You take the labels to be 1, 2, 3 and so on, with none missing. A board may hold any of the labels from 1 to 6, such as only 2 and 5.
  ko: 카드 번호가 1, 2, 3처럼 빠짐없이 이어진다고 가정하고 있습니다. 보드에는 2와 5만 있는 경우처럼 1부터 6까지의 어떤 번호든 올 수 있습니다.
mistake.label-gaps.change:
  en: Collect the labels that are really on the board, and work through those.
  ko: 보드에 실제로 있는 번호를 모아 그 번호들만 처리하세요.
mistake.ctrl-skips-neighbour.what:
  en: Your Ctrl slides past a card on the very next cell. It must stop at the nearest card, even one step away.
  ko: Ctrl 이동이 바로 옆 칸의 카드를 지나치고 있습니다. 한 칸 거리라도 가장 가까운 카드에서 멈춰야 합니다.
mistake.ctrl-skips-neighbour.change:
  en: Look for a card after every step of the slide, the first one included.
  ko: 첫 칸을 포함해 한 칸 움직일 때마다 카드가 있는지 확인하세요.
mistake.ctrl-needs-card.what:
  en: Your Ctrl does nothing when no card lies that way. It must then move to the last cell in that direction.
  ko: 그 방향에 카드가 없으면 Ctrl 이동을 하지 않고 있습니다. 이때는 그 방향의 마지막 칸으로 이동해야 합니다.
mistake.ctrl-needs-card.change:
  en: When the slide meets the edge before any card, end it on the last cell of the board.
  ko: 카드를 만나기 전에 가장자리에 닿으면 마지막 칸에서 멈추게 하세요.
mistake.ctrl-ignores-cards.what:
  en: Your Ctrl always runs to the edge. It must stop at the first card on the way.
  ko: Ctrl 이동이 항상 가장자리까지 가고 있습니다. 도중에 처음 만나는 카드에서 멈춰야 합니다.
mistake.ctrl-ignores-cards.change:
  en: Slide one cell at a time, and stop on a card that is still on the board.
  ko: 한 칸씩 나아가다가 아직 남아 있는 카드를 만나면 멈추세요.
mistake.removed-cards-still-stop.what:
  en: Your Ctrl still stops where cleared cards used to be. A matched pair vanishes, and Ctrl then slides over its cells.
  ko: 이미 없앤 카드가 있던 칸에서도 Ctrl 이동이 멈추고 있습니다. 짝을 맞춘 카드는 사라지므로 그 칸은 지나쳐야 합니다.
mistake.removed-cards-still-stop.change:
  en: "Measure each walk on the board as it is at that moment: take a pair off when it matches, and put it back when you backtrack."
  ko: 이동 거리는 그 시점의 보드에서 구하세요. 짝을 맞추면 카드를 지우고, 되돌아갈 때 다시 놓아야 합니다.
mistake.enter-not-counted.what:
  en: You leave presses of Enter out of the count. Each one is a key, like an arrow.
  ko: Enter 입력을 횟수에서 빠뜨리고 있습니다. Enter도 방향키처럼 한 번의 조작입니다.
mistake.enter-not-counted.change:
  en: "Count one key for each card that is flipped: two for a pair."
  ko: 카드를 뒤집을 때마다 1회, 한 쌍에 2회를 더하세요.
mistake.row-col-swapped.what:
  en: "You start the cursor on board[c][r]. It starts on board[r][c]: r is the row and c is the column."
  ko: 커서를 board[c][r]에서 시작하고 있습니다. 시작 칸은 board[r][c]이며 r은 행, c는 열입니다.
mistake.row-col-swapped.change:
  en: Keep one order, row and then column, for the cursor and for the cards alike.
  ko: 커서와 카드의 좌표를 모두 행, 열 순서로 통일하세요.

mistake.joined-key.what:
  en: Your visited set joins coordinates with nothing between them, so 1,11 and 11,1 both become "111". On a large map a new pose is then taken for an old one, and skipped.
  ko: 방문 기록의 키를 만들 때 좌표를 구분자 없이 이어 붙여 1,11과 11,1이 모두 "111"이 됩니다. 그래서 큰 지도에서는 처음 보는 상태를 이미 방문한 것으로 알고 건너뜁니다.
mistake.joined-key.change:
  en: Put a separator between the numbers, or index an array by row, column and orientation.
  ko: 숫자 사이에 구분자를 넣거나, 행·열·방향을 인덱스로 하는 배열을 쓰세요.
mistake.visited-per-cell.what:
  en: Your visited set records cells, not poses, so you skip a pose whose cells were reached in some other way. The robot may need to cover the same cells again in another pose.
  ko: 로봇의 상태가 아니라 칸 단위로 방문을 기록해, 다른 자세로 지나간 칸에 놓이는 상태를 건너뛰고 있습니다. 로봇은 같은 칸을 다른 자세로 다시 지나야 할 수 있습니다.
mistake.visited-per-cell.change:
  en: "Mark a pose as one thing: both cells together, or the top or left cell with the orientation."
  ko: 두 칸을 묶은 값, 또는 왼쪽·위쪽 칸과 방향을 묶은 값 하나로 방문을 기록하세요.
mistake.deep-recursion.what:
  en: Your search calls itself once for each step, and overflows the stack on a long route. A legal map can take over 9,000 steps.
  ko: 한 번 이동할 때마다 재귀 호출을 해서 긴 경로에서 스택이 넘칩니다. 제한사항에 맞는 지도에서도 9,000번 넘게 이동해야 할 수 있습니다.
mistake.deep-recursion.change:
  en: Keep the poses that wait in a queue, and work through it in a loop.
  ko: 방문할 상태를 큐에 넣고 반복문으로 처리하세요.
mistake.slow-growth.what:
  en: Your time grows much faster than the map does. The usual causes are a list of visited poses, which is read through at every step, and marking a pose so late that it is queued many times.
  ko: 실행 시간이 지도 크기보다 훨씬 빠르게 늘어납니다. 방문 기록을 리스트에 두어 매번 전체를 훑거나, 방문 표시가 늦어 같은 상태가 큐에 여러 번 들어가는 것이 흔한 원인입니다.
mistake.slow-growth.change:
  en: Keep visited poses in a set or an array, and mark each one as it goes into the queue.
  ko: 방문 기록은 집합이나 배열에 두고, 큐에 넣는 순간에 표시하세요.
mistake.turn-ignores-corner.what:
  en: Your robot turns without checking the corner that it sweeps. A turn needs the whole 2x2 square to be free, not just the cell where it lands.
  ko: 회전할 때 지나가는 대각선 칸을 확인하지 않고 있습니다. 회전하려면 도착하는 칸만이 아니라 2x2 영역 전체가 비어 있어야 합니다.
mistake.turn-ignores-corner.change:
  en: Before any turn, check both cells on the side that the robot turns towards.
  ko: 회전하기 전에 항상 회전하는 쪽의 두 칸이 모두 비어 있는지 확인하세요.
mistake.no-sideways-slide.what:
  en: Your robot slides only along its own length. It may also slide sideways, when both new cells are free.
  ko: 로봇이 놓인 방향으로만 이동하고 있습니다. 두 칸이 모두 비어 있으면 옆으로도 평행 이동할 수 있습니다.
mistake.no-sideways-slide.change:
  en: Try all four slides in both orientations.
  ko: 가로일 때와 세로일 때 모두 상하좌우 네 방향의 이동을 시도하세요.
mistake.one-pivot.what:
  en: Your robot turns about only one of its cells. Either cell may be the pivot.
  ko: 로봇의 두 칸 중 한 칸만 축으로 삼아 회전하고 있습니다. 어느 칸이든 축이 될 수 있습니다.
mistake.one-pivot.change:
  en: "Try four turns from every pose: both ways, about each cell."
  ko: 모든 상태에서 두 축과 두 방향을 조합한 네 가지 회전을 시도하세요.
mistake.must-end-horizontal.what:
  en: You accept only a finish with the robot lying along a row. It has arrived as soon as either cell is on the goal, whichever way it lies.
  ko: 로봇이 가로로 놓인 채 도착한 경우만 인정하고 있습니다. 방향과 상관없이 두 칸 중 하나가 목적지에 닿으면 도착입니다.
mistake.must-end-horizontal.change:
  en: Accept the upright pose on the goal as well.
  ko: 세로로 목적지에 닿은 상태도 도착으로 처리하세요.
mistake.never-back.what:
  en: Your robot never slides up or left. Walls can force the route to lead away from the goal for a while.
  ko: 로봇이 위쪽이나 왼쪽으로는 이동하지 않고 있습니다. 벽 때문에 한동안 목적지에서 멀어져야 할 수도 있습니다.
mistake.never-back.change:
  en: Try the slides and the turns in all four directions. The visited set keeps the search from going round in circles.
  ko: 네 방향의 이동과 회전을 모두 시도하세요. 같은 곳을 맴도는 것은 방문 기록이 막아 줍니다.
