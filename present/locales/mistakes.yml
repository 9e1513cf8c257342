# Each fault has three lines: its title, what it is, and what to change. A mistake's key is its name
# in the judge, as in Listed("one-pivot"), and a flaw's is in present/src/report/names.rs.

cheaper-order-only:
  en: |-
    keeping only the cheaper order of a pair
    For each pair you keep only the cheaper order of its two cards, and just one order when they tie. But the order also decides where the cursor ends up, and so what the next pair costs.
    Carry on the search from both orders of every pair, and compare them only when the board is clear.
  ko: |-
    한 쌍에서 비용이 적은 순서만 남김
    각 쌍에서 두 카드를 뒤집는 순서 중 비용이 적은 쪽만 남기고, 비용이 같을 때도 하나만 고르고 있습니다. 하지만 순서에 따라 커서가 멈추는 칸이 달라져 다음 쌍의 비용도 달라집니다.
    모든 쌍에서 두 순서 모두로 탐색을 이어 가고, 카드를 다 없앤 뒤에 비교하세요.
nearest-card-first:
  en: |-
    always flipping the nearer card first
    In each pair you always flip the card that is nearer to the cursor first. Starting with the other can be cheaper: Ctrl makes the way there and the way back differ, and the cursor ends elsewhere.
    Try each of a pair's two cards as the first, and carry on the search from both.
  ko: |-
    항상 가까운 카드부터 뒤집음
    각 쌍에서 항상 커서에 더 가까운 카드를 먼저 뒤집고 있습니다. Ctrl 때문에 가는 길과 오는 길의 비용이 다르고 커서가 멈추는 칸도 달라지므로, 다른 카드부터 뒤집는 편이 나을 수 있습니다.
    한 쌍의 두 카드를 각각 먼저 뒤집어 보고, 두 경우 모두 탐색을 이어 가세요.
must-flip-start:
  en: |-
    always flipping the starting card first
    When the cursor starts on a card, you always flip that card first. It can be cheaper to leave it for later, because a card stops Ctrl for as long as it is there.
    Treat the starting card like any other: let every card be the first.
  ko: |-
    항상 시작 칸의 카드부터 뒤집음
    커서가 카드 위에서 시작하면 항상 그 카드부터 뒤집고 있습니다. 남아 있는 카드는 Ctrl 이동을 멈춰 주므로 나중에 뒤집는 편이 나을 수 있습니다.
    시작 칸의 카드도 다른 카드와 똑같이 다루어, 어느 카드든 첫 번째가 될 수 있게 하세요.
greedy-nearest-pair:
  en: |-
    always going to the nearest pair
    You always go for the pair that looks nearest, and try no other order. A step that is cheapest now can make the later ones cost more.
    Try every order of the pairs, and both orders within each. Six pairs have only 46,080 such orders.
  ko: |-
    항상 가장 가까운 쌍으로 감
    항상 가장 가까워 보이는 쌍으로 가고 다른 순서는 시도하지 않고 있습니다. 지금 가장 적게 드는 선택이 나중의 비용을 키울 수 있습니다.
    쌍의 모든 순서와 각 쌍 안의 두 순서를 전부 시도하세요. 6쌍이어도 46,080가지뿐입니다.
label-gaps:
  en: |-
    taking the labels to have no gaps
    You take the labels to be 1, 2, 3 and so on, with none missing. A board may hold any of the labels from 1 to 6, such as only 2 and 5.
    Collect the labels that are really on the board, and work through those.
  ko: |-
    카드 번호가 연속된다고 가정함
    카드 번호가 1, 2, 3처럼 빠짐없이 이어진다고 가정하고 있습니다. 보드에는 2와 5만 있는 경우처럼 1부터 6까지의 어떤 번호든 올 수 있습니다.
    보드에 실제로 있는 번호를 모아 그 번호들만 처리하세요.
ctrl-skips-neighbour:
  en: |-
    Ctrl skips a card on the next cell
    Your Ctrl slides past a card on the very next cell. It must stop at the nearest card, even one step away.
    Look for a card after every step of the slide, the first one included.
  ko: |-
    Ctrl 이동이 바로 옆 카드를 지나침
    Ctrl 이동이 바로 옆 칸의 카드를 지나치고 있습니다. 한 칸 거리라도 가장 가까운 카드에서 멈춰야 합니다.
    첫 칸을 포함해 한 칸 움직일 때마다 카드가 있는지 확인하세요.
ctrl-needs-card:
  en: |-
    Ctrl does not go to the edge
    Your Ctrl does nothing when no card lies that way. It must then move to the last cell in that direction.
    When the slide meets the edge before any card, end it on the last cell of the board.
  ko: |-
    Ctrl 이동이 가장자리로 가지 않음
    그 방향에 카드가 없으면 Ctrl 이동을 하지 않고 있습니다. 이때는 그 방향의 마지막 칸으로 이동해야 합니다.
    카드를 만나기 전에 가장자리에 닿으면 마지막 칸에서 멈추게 하세요.
ctrl-ignores-cards:
  en: |-
    Ctrl does not stop at cards
    Your Ctrl always runs to the edge. It must stop at the first card on the way.
    Slide one cell at a time, and stop on a card that is still on the board.
  ko: |-
    Ctrl 이동이 카드에서 멈추지 않음
    Ctrl 이동이 항상 가장자리까지 가고 있습니다. 도중에 처음 만나는 카드에서 멈춰야 합니다.
    한 칸씩 나아가다가 아직 남아 있는 카드를 만나면 멈추세요.
removed-cards-still-stop:
  en: |-
    cleared cards still stop Ctrl
    Your Ctrl still stops where cleared cards used to be. A matched pair vanishes, and Ctrl then slides over its cells.
    Measure each walk on the board as it is at that moment: take a pair off when it matches, and put it back when you backtrack.
  ko: |-
    없앤 카드에서도 Ctrl 이동이 멈춤
    이미 없앤 카드가 있던 칸에서도 Ctrl 이동이 멈추고 있습니다. 짝을 맞춘 카드는 사라지므로 그 칸은 지나쳐야 합니다.
    이동 거리는 그 시점의 보드에서 구하세요. 짝을 맞추면 카드를 지우고, 되돌아갈 때 다시 놓아야 합니다.
enter-not-counted:
  en: |-
    Enter is not counted
    You leave presses of Enter out of the count. Each one is a key, like an arrow.
    Count one key for each card that is flipped: two for a pair.
  ko: |-
    Enter를 세지 않음
    Enter 입력을 횟수에서 빠뜨리고 있습니다. Enter도 방향키처럼 한 번의 조작입니다.
    카드를 뒤집을 때마다 1회, 한 쌍에 2회를 더하세요.
row-col-swapped:
  en: |-
    row and column are swapped
    You start the cursor on board[c][r]. It starts on board[r][c]: r is the row and c is the column.
    Keep one order, row and then column, for the cursor and for the cards alike.
  ko: |-
    행과 열이 뒤바뀜
    커서를 board[c][r]에서 시작하고 있습니다. 시작 칸은 board[r][c]이며 r은 행, c는 열입니다.
    커서와 카드의 좌표를 모두 행, 열 순서로 통일하세요.
board-not-restored:
  en: |-
    a pair is not put back after it is tried
    The first order that you try takes its cards off the board for good. Every later order is then measured with no card to stop Ctrl.
    Put both cards back when you backtrack, or give each order a deep copy of the board. A copy of the outer list still shares its rows.
  ko: |-
    시도한 쌍을 되돌려 놓지 않음
    처음 시도한 순서에서 지운 카드가 그대로 사라져 있습니다. 그래서 이후의 순서는 Ctrl 이동을 멈춰 줄 카드가 없는 보드에서 계산됩니다.
    되돌아갈 때 두 카드를 다시 놓거나, 순서마다 보드를 깊은 복사 하세요. 바깥 리스트만 복사하면 각 행은 여전히 공유됩니다.
one-order-only:
  en: |-
    always flipping the same card of a pair first
    In each pair you begin with the same card, such as the first that you found on the board. Beginning with the other can be cheaper.
    Try each of a pair's two cards as the first, and carry on the search from both.
  ko: |-
    한 쌍에서 항상 같은 카드부터 뒤집음
    각 쌍에서 보드를 훑다 먼저 찾은 카드처럼 항상 정해진 카드부터 뒤집고 있습니다. 다른 카드부터 뒤집는 편이 나을 수 있습니다.
    한 쌍의 두 카드를 각각 먼저 뒤집어 보고, 두 경우 모두 탐색을 이어 가세요.
one-key-per-axis:
  en: |-
    counting one key for each axis
    You take a walk to cost one key for the row and one for the column. But Ctrl stops only at a card or at the edge, so a line can take more.
    Find each walk by a breadth-first search over the four arrows and the four Ctrl moves.
  ko: |-
    행과 열마다 한 번씩만 셈
    행이 다르면 한 번, 열이 다르면 한 번이면 간다고 계산하고 있습니다. 하지만 Ctrl 이동은 카드나 가장자리에서만 멈추므로 한 방향에 여러 번이 들 수 있습니다.
    방향키 4가지와 Ctrl 이동 4가지로 너비 우선 탐색을 해서 이동 횟수를 구하세요.
ctrl-stuck-on-card:
  en: |-
    Ctrl cannot leave a card
    Your Ctrl looks at the cell that it starts from, so on a card it does not move. Only the cells ahead can stop it.
    Take a step first, and then look for a card.
  ko: |-
    카드 위에서는 Ctrl 이동을 하지 못함
    Ctrl 이동이 출발하는 칸부터 확인해서, 카드 위에서는 움직이지 못하고 있습니다. 멈출지는 앞쪽 칸만 보고 정해야 합니다.
    먼저 한 칸 움직인 다음에 카드가 있는지 확인하세요.
only-towards-target:
  en: |-
    walking only towards the target
    Your walks never lead away from their card, nor past it. With Ctrl, a way round can take fewer keys.
    Find each walk by a breadth-first search with all eight keys, from every cell.
  ko: |-
    목표 쪽으로만 이동함
    목표 카드에서 멀어지거나 카드를 지나치는 이동은 시도하지 않고 있습니다. Ctrl 이동 덕분에 돌아가는 길이 더 빠를 수 있습니다.
    모든 칸에서 8가지 키를 전부 시도하는 너비 우선 탐색으로 이동 횟수를 구하세요.
one-order-of-pairs:
  en: |-
    clearing the pairs in one fixed order
    You clear the pairs in one order, and try no other. Another order can be cheaper.
    Try every order of the pairs, and keep the least count.
  ko: |-
    쌍을 정해진 순서로만 없앰
    쌍을 한 가지 순서로만 없애고 다른 순서는 시도하지 않고 있습니다. 다른 순서가 더 나을 수 있습니다.
    쌍의 모든 순서를 시도하고 가장 작은 값을 남기세요.
cursor-after-pair:
  en: |-
    the next pair starts from the wrong cell
    After a pair, you do not always go on from its second card. That is where the cursor is.
    Pass on the cell of the card that was flipped last. If you keep a memo, that cell must be a part of its key.
  ko: |-
    다음 쌍을 엉뚱한 칸에서 시작함
    한 쌍을 없앤 뒤 두 번째 카드의 칸에서 이어 가지 않을 때가 있습니다. 커서는 그 칸에 있습니다.
    마지막으로 뒤집은 카드의 칸을 다음 단계에 넘기세요. 메모를 쓴다면 그 칸도 키에 들어가야 합니다.
removed-too-early:
  en: |-
    a pair is taken off before it is matched
    You take a card off the board before the cursor has walked to it. Until then it must stop Ctrl.
    Measure both walks first, and then take the pair off.
  ko: |-
    짝을 맞추기 전에 카드를 지움
    커서가 카드에 닿기 전에 그 카드를 보드에서 지우고 있습니다. 그때까지는 그 카드에서 Ctrl 이동이 멈춰야 합니다.
    두 번의 이동 횟수를 먼저 구한 다음에 카드를 지우세요.
ctrl-stops-before-card:
  en: |-
    Ctrl stops a cell before the card
    Your Ctrl stops in front of a card, as at a wall. It must end on the card.
    Step onto the next cell first, and stop if it holds a card.
  ko: |-
    Ctrl 이동이 카드 한 칸 앞에서 멈춤
    Ctrl 이동이 벽을 만난 것처럼 카드 앞에서 멈추고 있습니다. 카드가 있는 칸까지 가야 합니다.
    먼저 다음 칸으로 간 뒤, 그 칸에 카드가 있으면 멈추세요.
already-there:
  en: |-
    a walk of no keys is miscounted
    When the cursor is already on the card that you want, your walk does not come to 0 keys.
    Test the starting cell too, and not only the cells that a key leads to.
  ko: |-
    이동하지 않아도 되는 경우를 잘못 셈
    커서가 이미 목표 카드 위에 있을 때 이동 횟수가 0으로 나오지 않습니다.
    이동해서 닿는 칸뿐 아니라 출발 칸도 목표인지 확인하세요.
extra-per-pair:
  en: |-
    too many keys for each pair
    You count a key or two too many for every pair. A pair costs its two walks and two Enters.
    See whether Enter is added in two places, or a walk is counted from 1.
  ko: |-
    한 쌍마다 횟수를 더 셈
    한 쌍마다 한두 번을 더 세고 있습니다. 한 쌍의 비용은 두 번의 이동과 Enter 두 번입니다.
    Enter를 두 군데에서 더하거나 이동 횟수를 1부터 세지 않는지 확인하세요.
card-matches-itself:
  en: |-
    a card is matched with itself
    A second Enter on the card that is face up clears its pair. It must be the other card.
    Compare the two cells as well as their labels.
  ko: |-
    카드가 자기 자신과 짝이 됨
    이미 뒤집은 카드에서 Enter를 한 번 더 누르면 짝이 맞은 것으로 처리하고 있습니다. 다른 칸의 카드여야 합니다.
    번호뿐 아니라 두 칸의 위치가 다른지도 확인하세요.
ctrl-too-short:
  en: |-
    Ctrl goes two cells at most
    Your Ctrl stops after two cells. With no card in the way, it can go three.
    Go on until a card or the edge.
  ko: |-
    Ctrl 이동이 두 칸까지만 감
    Ctrl 이동이 두 칸 만에 멈추고 있습니다. 도중에 카드가 없으면 세 칸까지 갑니다.
    카드나 가장자리를 만날 때까지 나아가세요.
ctrl-skipped:
  en: |-
    Ctrl is skipped when the next cell was visited
    When the arrow leads to a cell that you have visited, you do not try Ctrl in that direction either. It may lead somewhere new.
    Look for a continue that skips both. Test the two cells one by one.
  ko: |-
    옆 칸을 방문했으면 Ctrl 이동도 건너뜀
    방향키로 가는 칸을 이미 방문했으면 그 방향의 Ctrl 이동도 시도하지 않고 있습니다. Ctrl 이동은 새로운 칸에 닿을 수 있습니다.
    continue가 두 이동을 한꺼번에 건너뛰지 않는지 확인하고, 두 칸을 따로 검사하세요.
joined-key:
  en: |-
    visited keys that collide
    Your visited set joins coordinates with nothing between them, so 1,11 and 11,1 both become "111". On a large map a new pose is then taken for an old one, and skipped.
    Put a separator between the numbers, or index an array by row, column and orientation.
  ko: |-
    방문 기록의 키가 겹침
    방문 기록의 키를 만들 때 좌표를 구분자 없이 이어 붙여 1,11과 11,1이 모두 "111"이 됩니다. 그래서 큰 지도에서는 처음 보는 상태를 이미 방문한 것으로 알고 건너뜁니다.
    숫자 사이에 구분자를 넣거나, 행·열·방향을 인덱스로 하는 배열을 쓰세요.
deep-recursion:
  en: |-
    recursion that goes too deep
    Your search calls itself once for each step, and overflows the stack on a long route. A legal map can take over 9,000 steps.
    Keep the poses that wait in a queue, and work through it in a loop.
  ko: |-
    재귀가 너무 깊음
    한 번 이동할 때마다 재귀 호출을 해서 긴 경로에서 스택이 넘칩니다. 제한사항에 맞는 지도에서도 9,000번 넘게 이동해야 할 수 있습니다.
    방문할 상태를 큐에 넣고 반복문으로 처리하세요.
turn-ignores-corner:
  en: |-
    turns do not check their corner
    Your robot turns without checking the corner that it sweeps. A turn needs the whole 2x2 square to be free, not just the cell where it lands.
    Before any turn, check both cells on the side that the robot turns towards.
  ko: |-
    회전할 때 대각선 칸을 확인하지 않음
    회전할 때 지나가는 대각선 칸을 확인하지 않고 있습니다. 회전하려면 도착하는 칸만이 아니라 2x2 영역 전체가 비어 있어야 합니다.
    회전하기 전에 항상 회전하는 쪽의 두 칸이 모두 비어 있는지 확인하세요.
no-sideways-slide:
  en: |-
    no sideways slides
    Your robot slides only along its own length. It may also slide sideways, when both new cells are free.
    Try all four slides in both orientations.
  ko: |-
    옆으로 평행 이동하지 않음
    로봇이 놓인 방향으로만 이동하고 있습니다. 두 칸이 모두 비어 있으면 옆으로도 평행 이동할 수 있습니다.
    가로일 때와 세로일 때 모두 상하좌우 네 방향의 이동을 시도하세요.
one-pivot:
  en: |-
    turning about one cell only
    Your robot turns about only one of its cells. Either cell may be the pivot.
    Try four turns from every pose: both ways, about each cell.
  ko: |-
    한 칸만 축으로 회전함
    로봇의 두 칸 중 한 칸만 축으로 삼아 회전하고 있습니다. 어느 칸이든 축이 될 수 있습니다.
    모든 상태에서 두 축과 두 방향을 조합한 네 가지 회전을 시도하세요.
must-end-horizontal:
  en: |-
    accepting only a flat finish
    You accept only a finish with the robot lying along a row. It has arrived as soon as either cell is on the goal, whichever way it lies.
    Accept the upright pose on the goal as well.
  ko: |-
    가로로 도착한 경우만 인정함
    로봇이 가로로 놓인 채 도착한 경우만 인정하고 있습니다. 방향과 상관없이 두 칸 중 하나가 목적지에 닿으면 도착입니다.
    세로로 목적지에 닿은 상태도 도착으로 처리하세요.
never-back:
  en: |-
    never sliding up or left
    Your robot never slides up or left. Walls can force the route to lead away from the goal for a while.
    Try the slides and the turns in all four directions. The visited set keeps the search from going round in circles.
  ko: |-
    위쪽이나 왼쪽으로 이동하지 않음
    로봇이 위쪽이나 왼쪽으로는 이동하지 않고 있습니다. 벽 때문에 한동안 목적지에서 멀어져야 할 수도 있습니다.
    네 방향의 이동과 회전을 모두 시도하세요. 같은 곳을 맴도는 것은 방문 기록이 막아 줍니다.
visited-per-cell:
  en: |-
    marking cells, and not whole poses
    Your visited set takes a new pose for an old one, because it marks single cells. Marking both cells one by one is wrong even with the orientation: two other poses may have marked them. So is one cell with no orientation.
    Make one mark for each pose: both cells as one key, or only the top or left cell with the orientation.
  ko: |-
    상태가 아니라 칸을 방문 표시함
    칸 단위로 방문을 표시해서 처음 보는 상태를 이미 방문한 것으로 알고 건너뜁니다. 두 칸을 따로 표시하면 방향까지 구분해도 틀립니다. 다른 두 상태가 한 칸씩 표시했을 수 있기 때문입니다. 방향 없이 한 칸만 표시해도 틀립니다.
    상태 하나에 표시도 하나만 하세요. 두 칸을 묶은 키를 쓰거나, 왼쪽·위쪽 칸 하나와 방향만 쓰면 됩니다.
never-turns:
  en: |-
    the robot never turns
    Your answers are those of a robot that only slides. The usual cause is marking single cells as visited (visited-per-cell): once a slide has marked them, every turn looks old.
    Make one mark for each pose: both cells as one key, or the top or left cell with the orientation. If you do so already, see why no turn from lying flat gets into the queue.
  ko: |-
    로봇이 회전하지 않음
    평행 이동만 하는 로봇과 답이 같습니다. 흔한 원인은 칸 단위의 방문 표시(visited-per-cell)입니다. 평행 이동이 먼저 칸을 표시하면 모든 회전이 이미 방문한 상태로 보입니다.
    두 칸을 묶은 키나 왼쪽·위쪽 칸과 방향으로, 상태 하나에 표시도 하나만 하세요. 이미 그렇게 하고 있다면 가로일 때의 회전이 왜 큐에 들어가지 않는지 살펴보세요.
slow-growth:
  en: |-
    time that grows too fast
    Your time grows much faster than the map does. The usual causes are a list of visited poses, which is read through at every step; a pose that is marked late or never, and so queued many times; and copying the board at every step.
    Search breadth first, keep visited poses in a set or an array, and mark each one as it goes into the queue. Pass the board by reference.
  ko: |-
    실행 시간이 너무 빠르게 늘어남
    실행 시간이 지도 크기보다 훨씬 빠르게 늘어납니다. 방문 기록을 리스트에 두어 매번 전체를 훑거나, 방문 표시가 늦거나 빠져 같은 상태가 큐에 여러 번 들어가거나, 매 단계 보드를 복사하는 것이 흔한 원인입니다.
    너비 우선으로 탐색하고, 방문 기록은 집합이나 배열에 두고, 큐에 넣는 순간에 표시하세요. 보드는 참조로 넘기세요.
wrong-start:
  en: |-
    the robot starts in the wrong place
    Your robot does not start lying flat on board[0][0] and board[0][1]. The statement calls those cells (1,1) and (1,2), because it counts from 1.
    Start on 0,0 and 0,1, or on 1,1 and 1,2 only if you have put a border round the board. See too that rows and columns are not swapped.
  ko: |-
    로봇의 출발 위치가 틀림
    로봇이 board[0][0]과 board[0][1]에 가로로 놓여 출발하지 않고 있습니다. 문제에서는 1부터 세기 때문에 이 두 칸을 (1,1), (1,2)라고 부릅니다.
    0,0과 0,1에서 출발하세요. 1,1과 1,2는 보드에 테두리를 두른 경우에만 맞습니다. 행과 열이 뒤바뀌지 않았는지도 확인하세요.
wrong-goal:
  en: |-
    the search stops at the wrong goal
    Your search stops before the robot is on the goal, which is the last cell of the last row.
    Stop when either cell is on N-1,N-1, or on N,N if you have put a border round the board. The row and the column must both match.
  ko: |-
    도착 판정이 틀림
    로봇이 목적지인 마지막 행의 마지막 칸에 닿기 전에 탐색을 끝내고 있습니다.
    두 칸 중 하나가 N-1,N-1에 닿으면 끝내세요. 보드에 테두리를 둘렀다면 N,N입니다. 행과 열이 모두 맞아야 합니다.
must-end-upright:
  en: |-
    accepting only an upright finish
    You accept only a finish with the robot upright. It has arrived as soon as either cell is on the goal, whichever way it lies.
    Accept the flat pose on the goal as well.
  ko: |-
    세로로 도착한 경우만 인정함
    로봇이 세로로 놓인 채 도착한 경우만 인정하고 있습니다. 방향과 상관없이 두 칸 중 하나가 목적지에 닿으면 도착입니다.
    가로로 목적지에 닿은 상태도 도착으로 처리하세요.
one-end-at-goal:
  en: |-
    testing only one cell for the goal
    You test only one of the robot's two cells for the goal. After a turn, the other may get there first.
    Test both cells.
  ko: |-
    한 칸만 도착했는지 확인함
    로봇의 두 칸 중 한 칸만 목적지인지 확인하고 있습니다. 회전하고 나면 다른 칸이 먼저 닿을 수 있습니다.
    두 칸을 모두 확인하세요.
turn-miscounted:
  en: |-
    a turn does not count as one second
    Your turns do not take the same time as your slides. Each takes one second.
    Add exactly 1 for every move that goes into the queue.
  ko: |-
    회전을 1초로 세지 않음
    회전에 드는 시간을 평행 이동과 다르게 세고 있습니다. 둘 다 1초입니다.
    큐에 넣는 모든 이동에 정확히 1을 더하세요.
leaves-the-map:
  en: |-
    the robot leaves the map
    Your robot takes a short cut outside the map.
    Test both ends of the range: in Python, -1 is the last row and no error. If you have put a border round the board, see that all four sides of it are walls.
  ko: |-
    로봇이 지도 밖으로 나감
    로봇이 지도 밖의 지름길로 가고 있습니다.
    범위의 양쪽 끝을 모두 확인하세요. Python에서 -1은 에러가 아니라 마지막 행입니다. 테두리를 둘렀다면 네 변이 모두 벽인지 확인하세요.
unreached-arrival:
  en: |-
    an arrival that never happened is taken for the best
    You get no answer when the robot can arrive only flat, or only upright.
    Leave the "not visited" value out of the minimum, or return as soon as the first pose arrives.
  ko: |-
    도착하지 못한 방향의 값을 답으로 씀
    가로나 세로 중 한 방향으로만 도착할 수 있을 때 답을 내지 못하고 있습니다.
    최솟값을 구할 때 "방문하지 않음" 값을 빼거나, 처음 도착한 순간에 바로 반환하세요.
constant-answer:
  en: |-
    the same answer for every input
    Your solution gives one value, whatever the input.
    Return the result of your search, and see that the variable that you return is the one that it sets.
  ko: |-
    모든 입력에 같은 값을 반환함
    입력과 상관없이 항상 같은 값을 반환하고 있습니다.
    탐색의 결과를 반환하세요. 반환하는 변수가 탐색에서 값을 넣는 바로 그 변수인지도 확인하세요.
printed-not-returned:
  en: |-
    the answer is printed, and not returned
    The last number that you print is the right answer, but you return something else. The site looks only at what is returned.
    Return the value that you print.
  ko: |-
    답을 출력만 하고 반환하지 않음
    마지막으로 출력하는 수는 정답인데 반환하는 값은 다릅니다. 사이트는 반환값만 채점합니다.
    출력하는 그 값을 반환하세요.
out-of-bounds:
  en: |-
    an index outside an array or vector
    Your solution goes outside an array or vector on the inputs where it fails.
    Test the index before you use it, and see that the array is large enough for the largest input.
  ko: |-
    배열이나 vector의 범위를 벗어남
    실패하는 입력에서 배열이나 vector의 범위를 벗어나 접근하고 있습니다.
    인덱스를 쓰기 전에 범위를 확인하고, 배열이 가장 큰 입력에도 충분한지 확인하세요.
uninitialised:
  en: |-
    a local variable is read before it is set
    A local variable does not start as 0, as a global does. It holds whatever was in memory, and your result depends on that.
    Give it a value where you declare it, as in int count = 0; or bool seen[100][100] = {};
  ko: |-
    지역 변수를 초기화하지 않고 읽음
    지역 변수는 전역 변수와 달리 0으로 시작하지 않습니다. 메모리에 남아 있던 쓰레기 값에 따라 결과가 달라지고 있습니다.
    int count = 0; 또는 bool seen[100][100] = {}; 처럼 선언할 때 초기화하세요.
count-too-high:
  en: |-
    the count is too high by a fixed amount
    You add to the count once too often, whatever the input.
    Start the count at 0, and see what is added to it on the way out.
  ko: |-
    횟수가 항상 일정하게 큼
    입력과 상관없이 횟수를 일정하게 더 세고 있습니다.
    횟수를 0에서 시작하고, 반환할 때 더하는 값이 없는지 확인하세요.
count-too-low:
  en: |-
    the count is too low by a fixed amount
    You leave a move out of the count, whatever the input.
    See that the first move and the last are both counted.
  ko: |-
    횟수가 항상 일정하게 작음
    입력과 상관없이 횟수를 일정하게 덜 세고 있습니다.
    첫 이동과 마지막 이동을 모두 세는지 확인하세요.
edge-left-out:
  en: |-
    an outer row or column is left out
    Some of your moves take an outer row or column to be off the board, and never get onto it.
    Look for < in place of <= in your test of the bounds. Both 0 and the last index are on the board.
  ko: |-
    가장자리의 행이나 열을 빠뜨림
    가장자리의 행이나 열을 보드 밖으로 여겨 그쪽으로 가지 못하는 이동이 있습니다.
    범위 검사에서 <=를 <로 쓰지 않았는지 확인하세요. 0과 마지막 인덱스도 보드 안입니다.

flaw.robot.missing:
  en: |-
    a move is never made: %{moves}
    Your robot gets to the goal only by routes without it.
    Find it among your moves. It may be left out, be a copy of another, land on the wrong cells, or have a test that never holds.
  ko: |-
    하지 않는 이동이 있음: %{moves}
    로봇이 이 이동을 쓰지 않는 경로로만 움직입니다.
    코드에서 이 이동을 찾아보세요. 빠져 있거나, 다른 이동과 똑같거나, 도착하는 칸이 틀렸거나, 조건이 참이 될 수 없을 것입니다.
flaw.robot.unchecked:
  en: |-
    a move is made through a wall: %{moves}
    Your robot makes it when a cell that it needs is a wall.
    A slide needs both of its new cells to be free, and a turn its whole 2x2 square. See that each of those cells is tested, with the right index, and that one wall is enough to stop the move.
  ko: |-
    벽을 지나가는 이동이 있음: %{moves}
    지나가야 하는 칸이 벽인데도 이 이동을 하고 있습니다.
    평행 이동은 새로 놓이는 두 칸이, 회전은 2x2 영역 전체가 비어 있어야 합니다. 그 칸을 모두 올바른 인덱스로 확인하는지, 벽이 하나만 있어도 막히는지 살펴보세요.
flaw.robot.short_of_edge:
  en: |-
    a move stops short of the edge: %{moves}
    Your robot never makes it onto the outermost row or column.
    Look for a bound that is off by one in its test. Both 0 and N-1 are on the map.
  ko: |-
    가장자리까지 가지 않는 이동이 있음: %{moves}
    가장 바깥쪽 행이나 열로는 이 이동을 하지 않고 있습니다.
    이 이동의 범위 검사가 1만큼 어긋나지 않았는지 확인하세요. 0과 N-1도 지도 안입니다.
flaw.robot.sometimes:
  en: |-
    a legal move is sometimes refused: %{moves}
    A wall that is not in its way stops your robot from making it.
    Test only the two cells on the side that the robot moves towards.
  ko: |-
    가능한 이동을 하지 않을 때가 있음: %{moves}
    지나가지 않는 칸의 벽 때문에 이 이동을 하지 않고 있습니다.
    움직이는 쪽의 두 칸만 확인하세요.
flaw.cursor.missing:
  en: |-
    a key is never pressed: %{moves}
    Your cursor takes only the walks that do without it.
    From every cell, try four arrows and four Ctrl moves. Look for a direction that is left out or stands twice, and for a result that never goes into the queue.
  ko: |-
    쓰지 않는 키가 있음: %{moves}
    커서가 이 키를 쓰지 않는 경로로만 움직입니다.
    모든 칸에서 방향키 4가지와 Ctrl 이동 4가지를 시도하세요. 빠지거나 중복된 방향이 없는지, 이동 결과를 큐에 넣는지 확인하세요.
flaw.cursor.unchecked:
  en: |-
    a key runs through a card: %{moves}
    It passes a card that should stop it.
    Stop at the first card on the way, whatever its label: test for a cell that is not 0.
  ko: |-
    카드를 지나쳐 가는 키가 있음: %{moves}
    멈춰야 할 카드를 지나치고 있습니다.
    번호와 상관없이 처음 만나는 카드에서 멈추세요. 칸의 값이 0이 아닌지를 확인하면 됩니다.
flaw.cursor.short_of_edge:
  en: |-
    a key stops short of the edge: %{moves}
    It never gets to the last cell in its direction.
    Look for a bound that is off by one in its loop. Both 0 and 3 are on the board.
  ko: |-
    가장자리까지 가지 않는 키가 있음: %{moves}
    그 방향의 마지막 칸까지 가지 못하고 있습니다.
    반복문의 범위가 1만큼 어긋나지 않았는지 확인하세요. 0과 3도 보드 안입니다.
flaw.cursor.sometimes:
  en: |-
    a key does not always end where it should: %{moves}
    From some cells it stops too soon, or does not move at all.
    Compare its loop with those of the other directions. It ends on the first card ahead, or else on the last cell.
  ko: |-
    멈추는 칸이 틀릴 때가 있는 키: %{moves}
    어떤 칸에서는 너무 일찍 멈추거나 아예 움직이지 않습니다.
    다른 방향의 반복문과 비교해 보세요. 앞쪽의 첫 카드에서, 카드가 없으면 마지막 칸에서 멈춰야 합니다.
flaw.robot.in_one_of:
  en: |-
    one of these moves is wrong: %{moves}
    A fault in any of them would give the same answers.
    For each, compare the cells that you test, and the cells where the robot lands, with a drawing.
  ko: |-
    다음 이동 중 하나가 틀림: %{moves}
    이 중 어느 이동에 실수가 있어도 같은 답이 나옵니다.
    각 이동에서 확인하는 칸과 도착하는 칸을 그림을 그려 비교해 보세요.
flaw.cursor.in_one_of:
  en: |-
    one of these keys is wrong: %{moves}
    A fault in any of them would give the same answers.
    For each, see that it is tried from every cell, and where it ends.
  ko: |-
    다음 키 중 하나가 틀림: %{moves}
    이 중 어느 키에 실수가 있어도 같은 답이 나옵니다.
    각 키를 모든 칸에서 시도하는지, 어느 칸에서 멈추는지 확인하세요.
