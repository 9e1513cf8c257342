# Fault: if the cursor starts on a card, the search begins with that card face up.
import heapq


def solution(board, r, c):
    text = "".join(str(card) for row in board for card in row)
    start = 4 * r + c
    heap = [(1, text, start, start) if board[r][c] else (0, text, start, -1)]
    done = set()
    while True:
        keys, *state = heapq.heappop(heap)
        text, at, up = state
        if text == "0" * 16:
            return keys
        if tuple(state) in done:
            continue
        done.add(tuple(state))
        for step, room in (-4, at // 4), (4, 3 - at // 4), (-1, at % 4), (1, 3 - at % 4):
            for i in range(1, room + 1):
                stop = i == room or text[at + step * i] != "0"
                if i == 1 or stop:
                    heapq.heappush(heap, (keys + 1, text, at + step * i, up))
                if stop:
                    break
        if up < 0 and text[at] != "0":
            heapq.heappush(heap, (keys + 1, text, at, at))
        elif up >= 0 and up != at and text[up] == text[at]:
            heapq.heappush(heap, (keys + 1, text.replace(text[at], "0"), at, -1))
