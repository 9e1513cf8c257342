place.heading:
  en: "Where to look:"
  ko: "살펴볼 곳:"
place.in_function:
  en: "%{file}:%{line}, in %{function}"
  ko: "%{file}:%{line} (함수 %{function})"
place.input:
  en: "This was seen on another input:"
  ko: "위 내용은 다음 입력에서 관찰했습니다:"
place.search:
  en: "Your search at that step. It had got to the cells with a thick dot:"
  ko: "그 순간의 탐색 상태입니다. 굵은 점은 이미 도달한 칸입니다:"
place.board:
  en: "The board at that step:"
  ko: "그 순간의 보드:"
place.and:
  en: " and "
  ko: "·"
place.outside:
  en: "a cell off the board"
  ko: "보드 밖의 칸"
place.step:
  en: "the move from %{from} to %{to}"
  ko: "%{from} → %{to}"
place.step.off_board:
  en: "a move from %{from} off the board"
  ko: "%{from} → 보드 밖"
place.no_such_move:
  en: "no one move does that"
  ko: "한 번에 그렇게 움직일 수 없습니다"
place.must_stay:
  en: "no move may leave it"
  ko: "보드 밖으로 나갈 수 없습니다"
place.ends_on:
  en: "that key stops on %{cells}"
  ko: "그 키는 %{cells}에서 멈춥니다"
place.mended:
  en: "If it goes the other way at that one step, the answer is right."
  ko: "그 순간의 판단만 반대였다면 정답이 나옵니다."
place.start:
  en: "Your search starts on %{cells}, which is not the start."
  ko: "탐색이 시작 위치가 아닌 곳(%{cells})에서 출발합니다."
place.queues:
  en: "This makes %{step}, but %{why}."
  ko: "여기서 만드는 이동: %{step}. 하지만 실제로는 %{why}."
place.allows:
  en: "This lets through %{step}, but %{why}."
  ko: "이 조건을 통과하는 이동: %{step}. 하지만 실제로는 %{why}."
place.looked_at:
  en: "It looked at %{cells}."
  ko: "이 조건이 확인한 칸: %{cells}."
place.refuses:
  en: "Because of this test, %{step} is not made, though it is legal and on a best route."
  ko: "이 조건 때문에 하지 못하는 이동: %{step}. 규칙에 맞고 최적 경로에 있는 이동입니다."
place.passes_card:
  en: "This test looks at the card, and Ctrl goes on past it. So %{step} is not made, though it is on a best route."
  ko: "이 조건이 카드를 확인하는데도 Ctrl 이동이 카드를 지나쳐 갑니다. 그래서 최적 경로에 있는 이동을 놓칩니다: %{step}."
place.skipped:
  en: "This test is skipped when the one on line %{line} holds. So %{step} is not made, though it is on a best route."
  ko: "%{line}번째 줄의 조건이 참이면 이 조건은 검사하지 않습니다. 그래서 최적 경로에 있는 이동을 놓칩니다: %{step}."
place.shared_mark:
  en: "This made a mark for another state. Line %{line} then finds that mark, and stops %{step}, which is on a best route."
  ko: "여기서 다른 상태에 남긴 표시를 %{line}번째 줄이 보고, 최적 경로에 있는 이동을 막습니다: %{step}."
place.never_made:
  en: "A best route has %{step}. Your search gets there, and does not make that move."
  ko: "탐색이 출발 위치까지는 도달하지만 최적 경로에 있는 이동을 하지 않습니다: %{step}."
place.wrong_order:
  en: "This takes a state out of the queue before one that is fewer moves from the start."
  ko: "시작점에 더 가까운 상태가 남아 있는데 더 먼 상태를 먼저 꺼냅니다."
place.misses_goal:
  en: "On %{from} the puzzle is solved, and this test lets the search go on."
  ko: "%{from} 위치에서 이미 끝났는데 이 조건은 탐색을 계속하게 합니다."
place.stops_early:
  en: "This ends the search on %{from}, with moves still to make: %{moves_left}."
  ko: "아직 %{moves_left}번 더 움직여야 하는 %{from} 위치에서 이 조건이 탐색을 끝냅니다."
place.wrong_count:
  en: "This adds %{adds} to the count for %{step}. Every move takes 1."
  ko: "한 번의 이동에 1이 아닌 값(%{adds})을 더합니다: %{step}."
place.wrong_first_count:
  en: "This starts the count at %{adds}, and the answer is off by just that."
  ko: "횟수를 %{adds}부터 세기 시작하고, 답도 꼭 그만큼 어긋납니다."
place.wrong_return:
  en: "Your search got to the goal in the fewest moves, and this returns something else."
  ko: "탐색은 최소 횟수로 목적지에 도달했는데 여기서 다른 값을 반환합니다."
place.only_prints:
  en: "Your solution has printed the right answer, and ends here without returning it."
  ko: "정답을 출력만 하고, 반환하지 않은 채 여기서 끝납니다."
place.no_card:
  en: "This asks for a walk to %{cell}, where the input has no card. The passing inputs that were recorded had no such walk."
  ko: "입력에 카드가 없는 %{cell}까지의 조작 횟수를 구합니다. 기록해 본 통과 입력에서는 없던 일입니다."
place.distance:
  en: "From %{from} to %{to} on the board %{rows}, %{function} gave %{got}. The fewest keys are %{right}: %{keys}."
  ko: "보드 %{rows}의 %{from}에서 %{to}까지, %{function}의 결과는 %{got}입니다. 최소 조작은 %{right}번입니다: %{keys}."
place.distance.all:
  en: "With its results put right, every failing input that was tried passes (%{failures}), so the fault is inside it."
  ko: "이 함수의 결과만 바로잡으면 시험해 본 실패 입력 %{failures}개가 모두 통과합니다. 원인은 이 함수 안에 있습니다."
place.distance.some:
  en: "With its results put right, %{mended} of %{failures} failing inputs pass."
  ko: "이 함수의 결과를 바로잡으면 실패 입력 %{failures}개 중 %{mended}개가 통과합니다."
place.cleared:
  en: "The function %{function} gave the right number of keys, for the board that it saw, in all %{calls} calls that were checked."
  ko: "%{function} 함수는 확인한 호출 %{calls}번 모두, 받은 보드에 맞는 조작 횟수를 반환했습니다."
place.cleared.with_enter:
  en: "The function %{function} gave the fewest keys plus %{enters}, for the board that it saw, in all %{calls} calls that were checked."
  ko: "%{function} 함수는 확인한 호출 %{calls}번 모두, 받은 보드의 최소 이동 횟수보다 %{enters} 큰 값을 반환했습니다."
place.choice:
  en: "This chooses one way and leaves the other untried. Going the other way here, once, gives the right answer %{right} in place of %{got}, so both must be searched. This was confirmed on %{inputs} failing inputs."
  ko: "여기서 한쪽만 고르고 다른 쪽은 시도하지 않습니다. 한 번만 반대쪽을 고르면 오답(%{got}) 대신 정답(%{right})이 나오므로, 양쪽을 모두 탐색해야 합니다. 실패 입력 %{inputs}개에서 확인했습니다."
place.lost_cursor:
  en: "Your answer adds up a walk from %{from} to %{to}, but by then the cursor is on %{cursor}."
  ko: "답에 %{from}에서 %{to}까지의 이동 횟수가 더해지는데, 그때 커서는 %{cursor}에 있습니다."
place.card_missing:
  en: "Your answer adds up a walk from %{from} to %{to} on a board with no card on %{cell}. That card has not been removed by then."
  ko: "답에 더해진 %{from}에서 %{to}까지의 이동을 %{cell}에 카드가 없는 보드에서 계산했습니다. 그때 그 카드는 아직 남아 있어야 합니다."
place.card_left:
  en: "Your answer adds up a walk from %{from} to %{to} on a board with a card on %{cell}. That cell is empty by then."
  ko: "답에 더해진 %{from}에서 %{to}까지의 이동을 %{cell}에 카드가 있는 보드에서 계산했습니다. 그때 그 칸은 비어 있어야 합니다."
place.stray_card:
  en: "After this, the board has a card on %{cell}, where the input has none. With the walks counted on the real board, the answer is right."
  ko: "이 줄이 실행된 뒤, 입력에서는 비어 있던 %{cell}에 카드가 생깁니다. 실제 보드에서 조작 횟수를 세면 답이 맞습니다."
place.lone_card:
  en: "After this, the card on %{cell} is gone while the other card of its pair is on the board. With the walks counted on the real board, the answer is right."
  ko: "이 줄이 실행된 뒤, 짝은 보드에 있는데 %{cell}의 카드만 없습니다. 실제 보드에서 조작 횟수를 세면 답이 맞습니다."
place.one_way:
  en: "This counts the keys from %{from} to %{to}: %{keys}. The way back takes only %{back}, and is never worked out. With that number here, the answer is right."
  ko: "%{from}에서 %{to}까지의 조작 횟수(%{keys})를 구합니다. 반대 방향은 %{back}번이면 되는데 한 번도 계산하지 않습니다. 여기에 그 값을 넣으면 답이 맞습니다."
place.scans:
  en: "On an input of only %{size}, this searched a list %{times} times, and the list grew to %{items} items. A set finds an item at once."
  ko: "%{size} 입력에서도 리스트를 %{times}번 검색했고, 그 리스트는 원소 %{items}개까지 커졌습니다. 집합(set)을 쓰면 바로 찾을 수 있습니다."
place.repeats:
  en: "This queues poses that were queued before. On an input of only %{size}, one pose was searched %{times} times."
  ko: "이미 큐에 넣었던 상태를 다시 넣습니다. %{size} 입력에서도 한 상태를 %{times}번 탐색했습니다."
place.recomputes:
  en: "On an input of only %{size}, the function called here ran %{calls} times, and only %{different} of those runs were different. The rest could be remembered."
  ko: "%{size} 입력에서도 여기서 부르는 함수가 %{calls}번 실행되었는데, 서로 다른 계산은 %{different}가지뿐입니다. 결과를 저장해 두면 다시 계산하지 않아도 됩니다."
place.endless:
  en: "On an input of %{size}, this loop had gone round %{turns} times and was still going when it was stopped."
  ko: "%{size} 입력에서 이 반복문은 %{turns}번 돈 뒤에도 끝나지 않아 중단했습니다."
place.grows:
  en: "This ran %{turns} times on %{size}, and at least %{more} times on %{larger}. That grows much faster than the number of cells."
  ko: "이 부분이 %{size}에서는 %{turns}번, %{larger}에서는 %{more}번 이상 실행되었습니다. 칸 수보다 훨씬 빠르게 늘어납니다."
