_version: 2

mistake.cheaper-order-only.title:
  en: keeping only the cheaper order of a pair
  ko: 한 쌍에서 비용이 적은 순서만 남김
mistake.cheaper-order-only.what:
  en: For each pair you keep only the cheaper order of its two cards, and just one order when they tie. But the order also decides where the cursor ends up, and so what the next pair costs.
  ko: 각 쌍에서 두 카드를 뒤집는 순서 중 비용이 적은 쪽만 남기고, 비용이 같을 때도 하나만 고르고 있습니다. 하지만 순서에 따라 커서가 멈추는 칸이 달라져 다음 쌍의 비용도 달라집니다.
mistake.cheaper-order-only.change:
  en: Carry on the search from both orders of every pair, and compare them only when the board is clear.
  ko: 모든 쌍에서 두 순서 모두로 탐색을 이어 가고, 카드를 다 없앤 뒤에 비교하세요.
mistake.nearest-card-first.title:
  en: always turning the nearer card first
  ko: 항상 가까운 카드부터 뒤집음
mistake.nearest-card-first.what:
  en: "In each pair you always flip the card that is nearer to the cursor first. Starting with the other can be cheaper: Ctrl makes the way there and the way back differ, and the cursor ends elsewhere."
  ko: 각 쌍에서 항상 커서에 더 가까운 카드를 먼저 뒤집고 있습니다. Ctrl 때문에 가는 길과 오는 길의 비용이 다르고 커서가 멈추는 칸도 달라지므로, 다른 카드부터 뒤집는 편이 나을 수 있습니다.
mistake.nearest-card-first.change:
  en: Try each of a pair's two cards as the first, and carry on the search from both.
  ko: 한 쌍의 두 카드를 각각 먼저 뒤집어 보고, 두 경우 모두 탐색을 이어 가세요.
mistake.must-flip-start.title:
  en: always turning the starting card first
  ko: 항상 시작 칸의 카드부터 뒤집음
mistake.must-flip-start.what:
  en: When the cursor starts on a card, you always flip that card first. It can be cheaper to leave it for later, because a card stops Ctrl for as long as it is there.
  ko: 커서가 카드 위에서 시작하면 항상 그 카드부터 뒤집고 있습니다. 남아 있는 카드는 Ctrl 이동을 멈춰 주므로 나중에 뒤집는 편이 나을 수 있습니다.
mistake.must-flip-start.change:
  en: "Treat the starting card like any other: let every card be the first."
  ko: 시작 칸의 카드도 다른 카드와 똑같이 다루어, 어느 카드든 첫 번째가 될 수 있게 하세요.
mistake.greedy-nearest-pair.title:
  en: always going to the nearest pair
  ko: 항상 가장 가까운 쌍으로 감
mistake.greedy-nearest-pair.what:
  en: You always go for the pair that looks nearest, and try no other order. A step that is cheapest now can make the later ones dearer.
  ko: 항상 가장 가까워 보이는 쌍으로 가고 다른 순서는 시도하지 않고 있습니다. 지금 가장 적게 드는 선택이 나중의 비용을 키울 수 있습니다.
mistake.greedy-nearest-pair.change:
  en: Try every order of the pairs, and both orders within each. Six pairs have only 46,080 such orders.
  ko: 쌍의 모든 순서와 각 쌍 안의 두 순서를 전부 시도하세요. 6쌍이어도 46,080가지뿐입니다.
mistake.label-gaps.title:
  en: taking the labels to have no gaps
  ko: 카드 번호가 연속된다고 가정함
mistake.label-gaps.what:
  en: You take the labels to be 1, 2, 3 and so on, with none missing. A board may hold any of the labels from 1 to 6, such as only 2 and 5.
  ko: 카드 번호가 1, 2, 3처럼 빠짐없이 이어진다고 가정하고 있습니다. 보드에는 2와 5만 있는 경우처럼 1부터 6까지의 어떤 번호든 올 수 있습니다.
mistake.label-gaps.change:
  en: Collect the labels that are really on the board, and work through those.
  ko: 보드에 실제로 있는 번호를 모아 그 번호들만 처리하세요.
mistake.ctrl-skips-neighbour.title:
  en: Ctrl skips a card on the next cell
  ko: Ctrl 이동이 바로 옆 카드를 지나침
mistake.ctrl-skips-neighbour.what:
  en: Your Ctrl slides past a card on the very next cell. It must stop at the nearest card, even one step away.
  ko: Ctrl 이동이 바로 옆 칸의 카드를 지나치고 있습니다. 한 칸 거리라도 가장 가까운 카드에서 멈춰야 합니다.
mistake.ctrl-skips-neighbour.change:
  en: Look for a card after every step of the slide, the first one included.
  ko: 첫 칸을 포함해 한 칸 움직일 때마다 카드가 있는지 확인하세요.
mistake.ctrl-needs-card.title:
  en: Ctrl does not go to the edge
  ko: Ctrl 이동이 가장자리로 가지 않음
mistake.ctrl-needs-card.what:
  en: Your Ctrl does nothing when no card lies that way. It must then move to the last cell in that direction.
  ko: 그 방향에 카드가 없으면 Ctrl 이동을 하지 않고 있습니다. 이때는 그 방향의 마지막 칸으로 이동해야 합니다.
mistake.ctrl-needs-card.change:
  en: When the slide meets the edge before any card, end it on the last cell of the board.
  ko: 카드를 만나기 전에 가장자리에 닿으면 마지막 칸에서 멈추게 하세요.
mistake.ctrl-ignores-cards.title:
  en: Ctrl does not stop at cards
  ko: Ctrl 이동이 카드에서 멈추지 않음
mistake.ctrl-ignores-cards.what:
  en: Your Ctrl always runs to the edge. It must stop at the first card on the way.
  ko: Ctrl 이동이 항상 가장자리까지 가고 있습니다. 도중에 처음 만나는 카드에서 멈춰야 합니다.
mistake.ctrl-ignores-cards.change:
  en: Slide one cell at a time, and stop on a card that is still on the board.
  ko: 한 칸씩 나아가다가 아직 남아 있는 카드를 만나면 멈추세요.
mistake.removed-cards-still-stop.title:
  en: cleared cards still stop Ctrl
  ko: 없앤 카드에서도 Ctrl 이동이 멈춤
mistake.removed-cards-still-stop.what:
  en: Your Ctrl still stops where cleared cards used to be. A matched pair vanishes, and Ctrl then slides over its cells.
  ko: 이미 없앤 카드가 있던 칸에서도 Ctrl 이동이 멈추고 있습니다. 짝을 맞춘 카드는 사라지므로 그 칸은 지나쳐야 합니다.
mistake.removed-cards-still-stop.change:
  en: "Measure each walk on the board as it is at that moment: take a pair off when it matches, and put it back when you backtrack."
  ko: 이동 거리는 그 시점의 보드에서 구하세요. 짝을 맞추면 카드를 지우고, 되돌아갈 때 다시 놓아야 합니다.
mistake.enter-not-counted.title:
  en: Enter is not counted
  ko: Enter를 세지 않음
mistake.enter-not-counted.what:
  en: You leave presses of Enter out of the count. Each one is a key, like an arrow.
  ko: Enter 입력을 횟수에서 빠뜨리고 있습니다. Enter도 방향키처럼 한 번의 조작입니다.
mistake.enter-not-counted.change:
  en: "Count one key for each card that is flipped: two for a pair."
  ko: 카드를 뒤집을 때마다 1회, 한 쌍에 2회를 더하세요.
mistake.row-col-swapped.title:
  en: row and column are swapped
  ko: 행과 열이 뒤바뀜
mistake.row-col-swapped.what:
  en: "You start the cursor on board[c][r]. It starts on board[r][c]: r is the row and c is the column."
  ko: 커서를 board[c][r]에서 시작하고 있습니다. 시작 칸은 board[r][c]이며 r은 행, c는 열입니다.
mistake.row-col-swapped.change:
  en: Keep one order, row and then column, for the cursor and for the cards alike.
  ko: 커서와 카드의 좌표를 모두 행, 열 순서로 통일하세요.
mistake.board-not-restored.title:
  en: a pair is not put back after it is tried
  ko: 시도한 쌍을 되돌려 놓지 않음
mistake.board-not-restored.what:
  en: The first order that you try takes its cards off the board for good. Every later order is then measured with no card to stop Ctrl.
  ko: 처음 시도한 순서에서 지운 카드가 그대로 사라져 있습니다. 그래서 이후의 순서는 Ctrl 이동을 멈춰 줄 카드가 없는 보드에서 계산됩니다.
mistake.board-not-restored.change:
  en: Put both cards back when you backtrack, or give each order a deep copy of the board. A copy of the outer list still shares its rows.
  ko: 되돌아갈 때 두 카드를 다시 놓거나, 순서마다 보드를 깊은 복사 하세요. 바깥 리스트만 복사하면 각 행은 여전히 공유됩니다.
mistake.one-order-only.title:
  en: always turning the same card of a pair first
  ko: 한 쌍에서 항상 같은 카드부터 뒤집음
mistake.one-order-only.what:
  en: In each pair you begin with the same card, such as the first that you found on the board. Beginning with the other can be cheaper.
  ko: 각 쌍에서 보드를 훑다 먼저 찾은 카드처럼 항상 정해진 카드부터 뒤집고 있습니다. 다른 카드부터 뒤집는 편이 나을 수 있습니다.
mistake.one-order-only.change:
  en: Try each of a pair's two cards as the first, and carry on the search from both.
  ko: 한 쌍의 두 카드를 각각 먼저 뒤집어 보고, 두 경우 모두 탐색을 이어 가세요.
mistake.one-key-per-axis.title:
  en: counting one key for each axis
  ko: 행과 열마다 한 번씩만 셈
mistake.one-key-per-axis.what:
  en: You take a walk to cost one key for the row and one for the column. But Ctrl stops only at a card or at the edge, so a line can take more.
  ko: 행이 다르면 한 번, 열이 다르면 한 번이면 간다고 계산하고 있습니다. 하지만 Ctrl 이동은 카드나 가장자리에서만 멈추므로 한 방향에 여러 번이 들 수 있습니다.
mistake.one-key-per-axis.change:
  en: Find each walk by a breadth-first search over the four arrows and the four Ctrl moves.
  ko: 방향키 4가지와 Ctrl 이동 4가지로 너비 우선 탐색을 해서 이동 횟수를 구하세요.
mistake.ctrl-stuck-on-card.title:
  en: Ctrl cannot leave a card
  ko: 카드 위에서는 Ctrl 이동을 하지 못함
mistake.ctrl-stuck-on-card.what:
  en: Your Ctrl looks at the cell that it starts from, so on a card it does not move. Only the cells ahead can stop it.
  ko: Ctrl 이동이 출발하는 칸부터 확인해서, 카드 위에서는 움직이지 못하고 있습니다. 멈출지는 앞쪽 칸만 보고 정해야 합니다.
mistake.ctrl-stuck-on-card.change:
  en: Take a step first, and then look for a card.
  ko: 먼저 한 칸 움직인 다음에 카드가 있는지 확인하세요.
mistake.only-towards-target.title:
  en: walking only towards the target
  ko: 목표 쪽으로만 이동함
mistake.only-towards-target.what:
  en: Your walks never lead away from their card, nor past it. With Ctrl, a way round can take fewer keys.
  ko: 목표 카드에서 멀어지거나 카드를 지나치는 이동은 시도하지 않고 있습니다. Ctrl 이동 덕분에 돌아가는 길이 더 빠를 수 있습니다.
mistake.only-towards-target.change:
  en: Find each walk by a breadth-first search with all eight keys, from every cell.
  ko: 모든 칸에서 8가지 키를 전부 시도하는 너비 우선 탐색으로 이동 횟수를 구하세요.
mistake.one-order-of-pairs.title:
  en: clearing the pairs in one fixed order
  ko: 쌍을 정해진 순서로만 없앰
mistake.one-order-of-pairs.what:
  en: You clear the pairs in one order, and try no other. Another order can be cheaper.
  ko: 쌍을 한 가지 순서로만 없애고 다른 순서는 시도하지 않고 있습니다. 다른 순서가 더 나을 수 있습니다.
mistake.one-order-of-pairs.change:
  en: Try every order of the pairs, and keep the least count.
  ko: 쌍의 모든 순서를 시도하고 가장 작은 값을 남기세요.
mistake.cursor-after-pair.title:
  en: the next pair starts from the wrong cell
  ko: 다음 쌍을 엉뚱한 칸에서 시작함
mistake.cursor-after-pair.what:
  en: After a pair, you do not always go on from its second card. That is where the cursor is.
  ko: 한 쌍을 없앤 뒤 두 번째 카드의 칸에서 이어 가지 않을 때가 있습니다. 커서는 그 칸에 있습니다.
mistake.cursor-after-pair.change:
  en: Pass on the cell of the card that was turned last. If you keep a memo, that cell must be a part of its key.
  ko: 마지막으로 뒤집은 카드의 칸을 다음 단계에 넘기세요. 메모를 쓴다면 그 칸도 키에 들어가야 합니다.
mistake.removed-too-early.title:
  en: a pair is taken off before it is matched
  ko: 짝을 맞추기 전에 카드를 지움
mistake.removed-too-early.what:
  en: You take a card off the board before the cursor has walked to it. Until then it must stop Ctrl.
  ko: 커서가 카드에 닿기 전에 그 카드를 보드에서 지우고 있습니다. 그때까지는 그 카드에서 Ctrl 이동이 멈춰야 합니다.
mistake.removed-too-early.change:
  en: Measure both walks first, and then take the pair off.
  ko: 두 번의 이동 횟수를 먼저 구한 다음에 카드를 지우세요.
mistake.ctrl-stops-before-card.title:
  en: Ctrl stops a cell before the card
  ko: Ctrl 이동이 카드 한 칸 앞에서 멈춤
mistake.ctrl-stops-before-card.what:
  en: Your Ctrl stops in front of a card, as at a wall. It must end on the card.
  ko: Ctrl 이동이 벽을 만난 것처럼 카드 앞에서 멈추고 있습니다. 카드가 있는 칸까지 가야 합니다.
mistake.ctrl-stops-before-card.change:
  en: Step onto the next cell first, and stop if it holds a card.
  ko: 먼저 다음 칸으로 간 뒤, 그 칸에 카드가 있으면 멈추세요.
mistake.already-there.title:
  en: a walk of no keys is miscounted
  ko: 이동하지 않아도 되는 경우를 잘못 셈
mistake.already-there.what:
  en: When the cursor is already on the card that you want, your walk does not come to 0 keys.
  ko: 커서가 이미 목표 카드 위에 있을 때 이동 횟수가 0으로 나오지 않습니다.
mistake.already-there.change:
  en: Test the starting cell too, and not only the cells that a key leads to.
  ko: 이동해서 닿는 칸뿐 아니라 출발 칸도 목표인지 확인하세요.
mistake.extra-per-pair.title:
  en: too many keys for each pair
  ko: 한 쌍마다 횟수를 더 셈
mistake.extra-per-pair.what:
  en: You count a key or two too many for every pair. A pair costs its two walks and two Enters.
  ko: 한 쌍마다 한두 번을 더 세고 있습니다. 한 쌍의 비용은 두 번의 이동과 Enter 두 번입니다.
mistake.extra-per-pair.change:
  en: See whether Enter is added in two places, or a walk is counted from 1.
  ko: Enter를 두 군데에서 더하거나 이동 횟수를 1부터 세지 않는지 확인하세요.
mistake.card-matches-itself.title:
  en: a card is matched with itself
  ko: 카드가 자기 자신과 짝이 됨
mistake.card-matches-itself.what:
  en: A second Enter on the card that is face up clears its pair. It must be the other card.
  ko: 이미 뒤집은 카드에서 Enter를 한 번 더 누르면 짝이 맞은 것으로 처리하고 있습니다. 다른 칸의 카드여야 합니다.
mistake.card-matches-itself.change:
  en: Compare the two cells as well as their labels.
  ko: 번호뿐 아니라 두 칸의 위치가 다른지도 확인하세요.
mistake.ctrl-too-short.title:
  en: Ctrl goes two cells at most
  ko: Ctrl 이동이 두 칸까지만 감
mistake.ctrl-too-short.what:
  en: Your Ctrl stops after two cells. With no card in the way, it can go three.
  ko: Ctrl 이동이 두 칸 만에 멈추고 있습니다. 도중에 카드가 없으면 세 칸까지 갑니다.
mistake.ctrl-too-short.change:
  en: Go on until a card or the edge.
  ko: 카드나 가장자리를 만날 때까지 나아가세요.
mistake.ctrl-skipped.title:
  en: Ctrl is skipped when the next cell was visited
  ko: 옆 칸을 방문했으면 Ctrl 이동도 건너뜀
mistake.ctrl-skipped.what:
  en: When the arrow leads to a cell that you have visited, you do not try Ctrl in that direction either. It may lead somewhere new.
  ko: 방향키로 가는 칸을 이미 방문했으면 그 방향의 Ctrl 이동도 시도하지 않고 있습니다. Ctrl 이동은 새로운 칸에 닿을 수 있습니다.
mistake.ctrl-skipped.change:
  en: Look for a continue that skips both. Test the two cells one by one.
  ko: continue가 두 이동을 한꺼번에 건너뛰지 않는지 확인하고, 두 칸을 따로 검사하세요.

mistake.joined-key.title:
  en: visited keys that collide
  ko: 방문 기록의 키가 겹침
mistake.joined-key.what:
  en: Your visited set joins coordinates with nothing between them, so 1,11 and 11,1 both become "111". On a large map a new pose is then taken for an old one, and skipped.
  ko: 방문 기록의 키를 만들 때 좌표를 구분자 없이 이어 붙여 1,11과 11,1이 모두 "111"이 됩니다. 그래서 큰 지도에서는 처음 보는 상태를 이미 방문한 것으로 알고 건너뜁니다.
mistake.joined-key.change:
  en: Put a separator between the numbers, or index an array by row, column and orientation.
  ko: 숫자 사이에 구분자를 넣거나, 행·열·방향을 인덱스로 하는 배열을 쓰세요.
mistake.deep-recursion.title:
  en: recursion that goes too deep
  ko: 재귀가 너무 깊음
mistake.deep-recursion.what:
  en: Your search calls itself once for each step, and overflows the stack on a long route. A legal map can take over 9,000 steps.
  ko: 한 번 이동할 때마다 재귀 호출을 해서 긴 경로에서 스택이 넘칩니다. 제한사항에 맞는 지도에서도 9,000번 넘게 이동해야 할 수 있습니다.
mistake.deep-recursion.change:
  en: Keep the poses that wait in a queue, and work through it in a loop.
  ko: 방문할 상태를 큐에 넣고 반복문으로 처리하세요.
mistake.turn-ignores-corner.title:
  en: turns do not check their corner
  ko: 회전할 때 대각선 칸을 확인하지 않음
mistake.turn-ignores-corner.what:
  en: Your robot turns without checking the corner that it sweeps. A turn needs the whole 2x2 square to be free, not just the cell where it lands.
  ko: 회전할 때 지나가는 대각선 칸을 확인하지 않고 있습니다. 회전하려면 도착하는 칸만이 아니라 2x2 영역 전체가 비어 있어야 합니다.
mistake.turn-ignores-corner.change:
  en: Before any turn, check both cells on the side that the robot turns towards.
  ko: 회전하기 전에 항상 회전하는 쪽의 두 칸이 모두 비어 있는지 확인하세요.
mistake.no-sideways-slide.title:
  en: no sideways slides
  ko: 옆으로 평행 이동하지 않음
mistake.no-sideways-slide.what:
  en: Your robot slides only along its own length. It may also slide sideways, when both new cells are free.
  ko: 로봇이 놓인 방향으로만 이동하고 있습니다. 두 칸이 모두 비어 있으면 옆으로도 평행 이동할 수 있습니다.
mistake.no-sideways-slide.change:
  en: Try all four slides in both orientations.
  ko: 가로일 때와 세로일 때 모두 상하좌우 네 방향의 이동을 시도하세요.
mistake.one-pivot.title:
  en: turning about one cell only
  ko: 한 칸만 축으로 회전함
mistake.one-pivot.what:
  en: Your robot turns about only one of its cells. Either cell may be the pivot.
  ko: 로봇의 두 칸 중 한 칸만 축으로 삼아 회전하고 있습니다. 어느 칸이든 축이 될 수 있습니다.
mistake.one-pivot.change:
  en: "Try four turns from every pose: both ways, about each cell."
  ko: 모든 상태에서 두 축과 두 방향을 조합한 네 가지 회전을 시도하세요.
mistake.must-end-horizontal.title:
  en: accepting only a flat finish
  ko: 가로로 도착한 경우만 인정함
mistake.must-end-horizontal.what:
  en: You accept only a finish with the robot lying along a row. It has arrived as soon as either cell is on the goal, whichever way it lies.
  ko: 로봇이 가로로 놓인 채 도착한 경우만 인정하고 있습니다. 방향과 상관없이 두 칸 중 하나가 목적지에 닿으면 도착입니다.
mistake.must-end-horizontal.change:
  en: Accept the upright pose on the goal as well.
  ko: 세로로 목적지에 닿은 상태도 도착으로 처리하세요.
mistake.never-back.title:
  en: never sliding up or left
  ko: 위쪽이나 왼쪽으로 이동하지 않음
mistake.never-back.what:
  en: Your robot never slides up or left. Walls can force the route to lead away from the goal for a while.
  ko: 로봇이 위쪽이나 왼쪽으로는 이동하지 않고 있습니다. 벽 때문에 한동안 목적지에서 멀어져야 할 수도 있습니다.
mistake.never-back.change:
  en: Try the slides and the turns in all four directions. The visited set keeps the search from going round in circles.
  ko: 네 방향의 이동과 회전을 모두 시도하세요. 같은 곳을 맴도는 것은 방문 기록이 막아 줍니다.
mistake.visited-per-cell.title:
  en: marking cells, and not whole poses
  ko: 상태가 아니라 칸을 방문 표시함
mistake.visited-per-cell.what:
  en: "Your visited set takes a new pose for an old one, because it marks single cells. Marking both cells one by one is wrong even with the orientation: two other poses may have marked them. So is one cell with no orientation."
  ko: 칸 단위로 방문을 표시해서 처음 보는 상태를 이미 방문한 것으로 알고 건너뜁니다. 두 칸을 따로 표시하면 방향까지 구분해도 틀립니다. 다른 두 상태가 한 칸씩 표시했을 수 있기 때문입니다. 방향 없이 한 칸만 표시해도 틀립니다.
mistake.visited-per-cell.change:
  en: "Make one mark for each pose: both cells as one key, or only the top or left cell with the orientation."
  ko: 상태 하나에 표시도 하나만 하세요. 두 칸을 묶은 키를 쓰거나, 왼쪽·위쪽 칸 하나와 방향만 쓰면 됩니다.
mistake.never-turns.title:
  en: the robot never turns
  ko: 로봇이 회전하지 않음
mistake.never-turns.what:
  en: "Your answers are those of a robot that only slides. The usual cause is marking single cells as visited (visited-per-cell): once a slide has marked them, every turn looks old."
  ko: 평행 이동만 하는 로봇과 답이 같습니다. 흔한 원인은 칸 단위의 방문 표시(visited-per-cell)입니다. 평행 이동이 먼저 칸을 표시하면 모든 회전이 이미 방문한 상태로 보입니다.
mistake.never-turns.change:
  en: "Make one mark for each pose: both cells as one key, or the top or left cell with the orientation. If you do so already, see why no turn from lying flat gets into the queue."
  ko: 두 칸을 묶은 키나 왼쪽·위쪽 칸과 방향으로, 상태 하나에 표시도 하나만 하세요. 이미 그렇게 하고 있다면 가로일 때의 회전이 왜 큐에 들어가지 않는지 살펴보세요.
mistake.slow-growth.title:
  en: time that grows too fast
  ko: 실행 시간이 너무 빠르게 늘어남
mistake.slow-growth.what:
  en: Your time grows much faster than the map does. The usual causes are a list of visited poses, which is read through at every step; a pose that is marked late or never, and so queued many times; and copying the board at every step.
  ko: 실행 시간이 지도 크기보다 훨씬 빠르게 늘어납니다. 방문 기록을 리스트에 두어 매번 전체를 훑거나, 방문 표시가 늦거나 빠져 같은 상태가 큐에 여러 번 들어가거나, 매 단계 보드를 복사하는 것이 흔한 원인입니다.
mistake.slow-growth.change:
  en: Search breadth first, keep visited poses in a set or an array, and mark each one as it goes into the queue. Pass the board by reference.
  ko: 너비 우선으로 탐색하고, 방문 기록은 집합이나 배열에 두고, 큐에 넣는 순간에 표시하세요. 보드는 참조로 넘기세요.
mistake.wrong-start.title:
  en: the robot starts in the wrong place
  ko: 로봇의 출발 위치가 틀림
mistake.wrong-start.what:
  en: Your robot does not start lying flat on board[0][0] and board[0][1]. The statement calls those cells (1,1) and (1,2), because it counts from 1.
  ko: 로봇이 board[0][0]과 board[0][1]에 가로로 놓여 출발하지 않고 있습니다. 문제에서는 1부터 세기 때문에 이 두 칸을 (1,1), (1,2)라고 부릅니다.
mistake.wrong-start.change:
  en: Start on 0,0 and 0,1, or on 1,1 and 1,2 only if you have put a border round the board. See too that rows and columns are not swapped.
  ko: 0,0과 0,1에서 출발하세요. 1,1과 1,2는 보드에 테두리를 두른 경우에만 맞습니다. 행과 열이 뒤바뀌지 않았는지도 확인하세요.
mistake.wrong-goal.title:
  en: the search stops at the wrong goal
  ko: 도착 판정이 틀림
mistake.wrong-goal.what:
  en: Your search stops before the robot is on the goal, which is the last cell of the last row.
  ko: 로봇이 목적지인 마지막 행의 마지막 칸에 닿기 전에 탐색을 끝내고 있습니다.
mistake.wrong-goal.change:
  en: Stop when either cell is on N-1,N-1, or on N,N if you have put a border round the board. The row and the column must both match.
  ko: 두 칸 중 하나가 N-1,N-1에 닿으면 끝내세요. 보드에 테두리를 둘렀다면 N,N입니다. 행과 열이 모두 맞아야 합니다.
mistake.must-end-upright.title:
  en: accepting only an upright finish
  ko: 세로로 도착한 경우만 인정함
mistake.must-end-upright.what:
  en: You accept only a finish with the robot upright. It has arrived as soon as either cell is on the goal, whichever way it lies.
  ko: 로봇이 세로로 놓인 채 도착한 경우만 인정하고 있습니다. 방향과 상관없이 두 칸 중 하나가 목적지에 닿으면 도착입니다.
mistake.must-end-upright.change:
  en: Accept the flat pose on the goal as well.
  ko: 가로로 목적지에 닿은 상태도 도착으로 처리하세요.
mistake.one-end-at-goal.title:
  en: testing only one cell for the goal
  ko: 한 칸만 도착했는지 확인함
mistake.one-end-at-goal.what:
  en: You test only one of the robot's two cells for the goal. After a turn, the other may get there first.
  ko: 로봇의 두 칸 중 한 칸만 목적지인지 확인하고 있습니다. 회전하고 나면 다른 칸이 먼저 닿을 수 있습니다.
mistake.one-end-at-goal.change:
  en: Test both cells.
  ko: 두 칸을 모두 확인하세요.
mistake.turn-miscounted.title:
  en: a turn does not count as one second
  ko: 회전을 1초로 세지 않음
mistake.turn-miscounted.what:
  en: Your turns do not take the same time as your slides. Each takes one second.
  ko: 회전에 드는 시간을 평행 이동과 다르게 세고 있습니다. 둘 다 1초입니다.
mistake.turn-miscounted.change:
  en: Add exactly 1 for every move that goes into the queue.
  ko: 큐에 넣는 모든 이동에 정확히 1을 더하세요.
mistake.leaves-the-map.title:
  en: the robot leaves the map
  ko: 로봇이 지도 밖으로 나감
mistake.leaves-the-map.what:
  en: Your robot takes a short cut outside the map.
  ko: 로봇이 지도 밖의 지름길로 가고 있습니다.
mistake.leaves-the-map.change:
  en: "Test both ends of the range: in Python, -1 is the last row and no error. If you have put a border round the board, see that all four sides of it are walls."
  ko: 범위의 양쪽 끝을 모두 확인하세요. Python에서 -1은 에러가 아니라 마지막 행입니다. 테두리를 둘렀다면 네 변이 모두 벽인지 확인하세요.
mistake.unreached-arrival.title:
  en: an arrival that never happened is taken for the best
  ko: 도착하지 못한 방향의 값을 답으로 씀
mistake.unreached-arrival.what:
  en: You get no answer when the robot can arrive only flat, or only upright.
  ko: 가로나 세로 중 한 방향으로만 도착할 수 있을 때 답을 내지 못하고 있습니다.
mistake.unreached-arrival.change:
  en: Leave the "not visited" value out of the minimum, or return as soon as the first pose arrives.
  ko: 최솟값을 구할 때 "방문하지 않음" 값을 빼거나, 처음 도착한 순간에 바로 반환하세요.

mistake.constant-answer.title:
  en: the same answer for every input
  ko: 모든 입력에 같은 값을 반환함
mistake.constant-answer.what:
  en: Your solution gives one value, whatever the input.
  ko: 입력과 상관없이 항상 같은 값을 반환하고 있습니다.
mistake.constant-answer.change:
  en: Return the result of your search, and see that the variable that you return is the one that it sets.
  ko: 탐색의 결과를 반환하세요. 반환하는 변수가 탐색에서 값을 넣는 바로 그 변수인지도 확인하세요.
mistake.printed-not-returned.title:
  en: the answer is printed, and not returned
  ko: 답을 출력만 하고 반환하지 않음
mistake.printed-not-returned.what:
  en: The last number that you print is the right answer, but you return something else. The site looks only at what is returned.
  ko: 마지막으로 출력하는 수는 정답인데 반환하는 값은 다릅니다. 사이트는 반환값만 채점합니다.
mistake.printed-not-returned.change:
  en: Return the value that you print.
  ko: 출력하는 그 값을 반환하세요.
mistake.out-of-bounds.title:
  en: an index outside an array or vector
  ko: 배열이나 vector의 범위를 벗어남
mistake.out-of-bounds.what:
  en: Your solution goes outside an array or vector on the inputs where it fails.
  ko: 실패하는 입력에서 배열이나 vector의 범위를 벗어나 접근하고 있습니다.
mistake.out-of-bounds.change:
  en: Test the index before you use it, and see that the array is large enough for the largest input.
  ko: 인덱스를 쓰기 전에 범위를 확인하고, 배열이 가장 큰 입력에도 충분한지 확인하세요.
mistake.count-too-high.title:
  en: the count is too high by a fixed amount
  ko: 횟수가 항상 일정하게 큼
mistake.count-too-high.what:
  en: You add to the count once too often, whatever the input.
  ko: 입력과 상관없이 횟수를 일정하게 더 세고 있습니다.
mistake.count-too-high.change:
  en: Start the count at 0, and see what is added to it on the way out.
  ko: 횟수를 0에서 시작하고, 반환할 때 더하는 값이 없는지 확인하세요.
mistake.count-too-low.title:
  en: the count is too low by a fixed amount
  ko: 횟수가 항상 일정하게 작음
mistake.count-too-low.what:
  en: You leave a move out of the count, whatever the input.
  ko: 입력과 상관없이 횟수를 일정하게 덜 세고 있습니다.
mistake.count-too-low.change:
  en: See that the first move and the last are both counted.
  ko: 첫 이동과 마지막 이동을 모두 세는지 확인하세요.
mistake.edge-left-out.title:
  en: an outer row or column is left out
  ko: 가장자리의 행이나 열을 빠뜨림
mistake.edge-left-out.what:
  en: Some of your moves take an outer row or column to be off the board, and never get onto it.
  ko: 가장자리의 행이나 열을 보드 밖으로 여겨 그쪽으로 가지 못하는 이동이 있습니다.
mistake.edge-left-out.change:
  en: Look for < in place of <= in your test of the bounds. Both 0 and the last index are on the board.
  ko: 범위 검사에서 <=를 <로 쓰지 않았는지 확인하세요. 0과 마지막 인덱스도 보드 안입니다.
