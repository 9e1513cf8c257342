web.title:
  en: "fewest: counterexamples for two Kakao puzzles"
  ko: "fewest: 카드 짝 맞추기, 블록 이동하기 반례 찾기"
web.screens:
  en: Screens
  ko: 화면
web.screen.check:
  en: Check
  ko: 반례 찾기
web.screen.learn:
  en: Learn
  ko: 해설
web.screen.solve:
  en: Solve
  ko: 보드 풀기
web.footer:
  en: "Everything runs in this browser: your code is sent nowhere. The puzzles are Kakao's, and this page is not connected with Kakao or Programmers."
  ko: 모든 것이 이 브라우저 안에서 실행되며, 코드는 어디에도 전송되지 않습니다. 문제의 출처는 카카오이고, 이 페이지는 카카오나 프로그래머스와 관련이 없습니다.
web.copy_markdown:
  en: Copy as Markdown
  ko: Markdown으로 복사
web.copy:
  en: Copy
  ko: 복사
web.copy_field:
  en: Copy %{field}
  ko: "%{field} 복사"
web.copied:
  en: Copied
  ko: 복사됨
web.not_copied:
  en: "This browser did not allow copying. The text is selected: copy it yourself."
  ko: 브라우저가 복사를 허용하지 않았습니다. 선택된 내용을 직접 복사해 주세요.
web.earlier:
  en: Earlier versions (%{count})
  ko: 이전 내용 (%{count})
web.earlier.delete:
  en: Delete them
  ko: 목록 지우기
web.puzzle:
  en: Puzzle
  ko: 문제
web.language:
  en: Language
  ko: 언어
web.language.other:
  en: Other
  ko: 그 외

web.check.heading:
  en: The samples pass, the hidden tests don't?
  ko: 예제는 맞는데 채점하면 틀리나요?
web.check.lead:
  en: Paste your solution to Card matching (Programmers 72415) or the Two-cell robot (60063). You get a small input that breaks it, and the reason.
  ko: 프로그래머스 ‘카드 짝 맞추기’(72415)나 ‘블록 이동하기’(60063) 풀이를 붙여 넣으세요. 풀이가 틀리는 작은 반례와 그 원인을 찾아 드립니다.
web.editor:
  en: Your solution
  ko: 내 풀이
web.editor.empty:
  en: Paste here, or drop a file.
  ko: 붙여 넣거나 파일을 끌어다 놓으세요.
web.editor.keys:
  en: Ctrl+Enter checks. To leave the editor by keyboard, press Esc and then Tab.
  ko: Ctrl+Enter로 검사합니다. 키보드로 편집기를 벗어나려면 Esc를 누른 뒤 Tab을 누르세요.
web.open:
  en: Open a file
  ko: 파일 열기
web.examples:
  en: "Try an example:"
  ko: "예시로 해 보기:"
web.check:
  en: Check
  ko: 검사하기
web.check_again:
  en: Check again
  ko: 다시 검사하기
web.stop:
  en: Stop
  ko: 중단
web.report:
  en: Report
  ko: 검사 결과
web.report.empty:
  en: The report will appear here. Python and JavaScript run in this page. For other languages it offers tests to copy.
  ko: 검사 결과가 여기에 나타납니다. Python과 JavaScript는 이 페이지에서 바로 실행하고, 다른 언어에는 복사해 쓸 수 있는 테스트 케이스를 드립니다.
web.report.times:
  en: Times are this browser's. The site's may be shorter or longer.
  ko: 실행 시간은 이 브라우저에서 잰 것으로, 채점 서버에서는 더 짧거나 길 수 있습니다.
web.report.stale:
  en: "This report is old: the code, its language or the puzzle has changed. Check again."
  ko: 코드, 언어 또는 문제를 바꾸기 전의 결과입니다. 다시 검사해 주세요.
web.report.stopped:
  en: You stopped the check at “%{stage}”. Check again for the whole report.
  ko: ‘%{stage}’ 단계에서 검사를 중단했습니다. 나머지 결과를 보려면 다시 검사하세요.
web.one_input:
  en: Run one input, and see all its prints
  ko: 입력 하나만 실행하고 출력 모두 보기
web.one_input.text:
  en: The input
  ko: 실행할 입력
web.one_input.run:
  en: Run
  ko: 실행
web.one_input.this:
  en: Run this input
  ko: 이 입력만 실행
web.go_to_line:
  en: Go to line %{line}
  ko: "%{line}번째 줄로 이동"
web.open_in_solve:
  en: Play this board
  ko: 이 보드 직접 풀어 보기
web.stage.downloading:
  en: Downloading Python. This happens once
  ko: Python을 내려받는 중. 처음 한 번만 받습니다
web.stage.starting:
  en: Loading your solution
  ko: 풀이를 불러오는 중
web.stage.long:
  en: Your solution has been running on one input for %{seconds} s.
  ko: 풀이가 입력 하나를 %{seconds}초째 실행하고 있습니다.
web.stage.waiting:
  en: Paused until this tab is in front again
  ko: 이 탭으로 돌아오면 이어서 검사합니다
web.stage.resumed:
  en: Going on
  ko: 이어서 검사하는 중
web.no_code:
  en: Paste a solution first, or try an example.
  ko: 먼저 풀이를 붙여 넣거나 예시를 불러오세요.
web.code_too_long:
  en: That is over 1 MB, the limit for a solution.
  ko: 풀이의 크기 제한(1 MB)을 넘습니다.
web.unreadable:
  en: That file could not be read.
  ko: 파일을 읽을 수 없습니다.
web.not_text:
  en: "%{file} is not a text file, so it was not opened."
  ko: "%{file} 파일은 텍스트 파일이 아니어서 열지 않았습니다."
web.not_saved:
  en: This browser does not let the page store your work, so a reload will lose it.
  ko: 브라우저가 저장을 허용하지 않아, 새로 고치면 작성한 내용이 사라집니다.

web.failure.download:
  en: A part of this page could not be downloaded. Check your connection, and try again.
  ko: 페이지에 필요한 파일을 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도해 주세요.
web.failure.browser:
  en: This browser lacks something that the page needs (%{what}). Try a current Chrome, Edge or Firefox.
  ko: 이 브라우저에는 페이지에 필요한 기능(%{what})이 없습니다. 최신 Chrome, Edge, Firefox에서 열어 주세요.
web.failure.other:
  en: "The page could not finish, which says nothing about your code: %{what}"
  ko: "페이지가 작업을 끝내지 못했습니다. 풀이가 틀렸다는 뜻은 아닙니다: %{what}"

web.suite.heading:
  en: This page cannot run %{language}
  ko: 이 페이지에서는 %{language} 코드를 실행할 수 없습니다
web.suite.heading.other:
  en: This page runs only Python and JavaScript
  ko: 이 페이지에서는 Python과 JavaScript만 실행할 수 있습니다
web.suite.lead:
  en: Our tests work in any language. Add them to the site's test form one by one, easiest first, until one fails.
  ko: 대신 어떤 언어에서든 쓸 수 있는 테스트 케이스를 드립니다. 쉬운 것부터 하나씩, 틀리는 것이 나올 때까지 사이트의 ‘테스트 케이스 추가하기’에 넣어 보세요.
web.suite.show:
  en: Show the tests
  ko: 테스트 케이스 보기
web.suite.case:
  en: Test %{number} of %{count}
  ko: 테스트 케이스 %{number} / %{count}
web.suite.choose:
  en: Go to a test
  ko: 테스트 케이스 고르기
web.suite.previous:
  en: Previous
  ko: 이전
web.suite.next:
  en: Next
  ko: 다음
web.command:
  en: Command
  ko: 명령
web.suite.command:
  en: "With the fewest command installed, this runs thousands of tests on your own computer:"
  ko: fewest 명령을 설치하면 내 컴퓨터에서 수천 개의 테스트 케이스로 검사할 수 있습니다.
web.install:
  en: Install
  ko: 설치
web.install.git:
  en: "With Rust (rustup.rs), this installs it:"
  ko: Rust(rustup.rs)가 있으면 다음 명령으로 설치합니다.
web.install.clone:
  en: "With Rust (rustup.rs), this installs it from a folder with fewest's source:"
  ko: Rust(rustup.rs)가 있으면 fewest 소스 폴더에서 다음 명령으로 설치합니다.
web.install.other_ways:
  en: Other ways to install it
  ko: 다른 설치 방법
web.suite.command.other:
  en: COMMAND runs your program, which reads N, the N rows, and for cards r and c, and prints the answer.
  ko: COMMAND는 프로그램을 실행하는 명령입니다. 프로그램은 N, N개의 행, 카드 문제라면 r과 c를 읽고 답을 출력해야 합니다.

web.solve.heading:
  en: The fewest moves for any board
  ko: 어떤 보드든 최소 횟수로 풀어 드립니다
web.solve.lead:
  en: Paste a board or draw it, and see the answer and the route. Or play it yourself.
  ko: 보드를 붙여 넣거나 직접 그리면 정답과 경로를 바로 보여 줍니다. 직접 풀어 볼 수도 있습니다.
web.board_text:
  en: Or paste a board, in any language's form
  ko: 또는 보드 붙여 넣기 (어느 언어의 형식이든 됩니다)
web.drawing:
  en: The board. Arrow keys move, and Space draws
  ko: 보드. 방향키로 이동하고 Space로 그립니다
web.drawing.too_large:
  en: This board is too large to draw on. Change it as text.
  ko: 직접 그리기에는 너무 큰 보드입니다. 아래 글을 고쳐 주세요.
web.drawing.unread:
  en: The text below is not a board yet. Mend it, or press Clear to draw a new one.
  ko: 아래 글을 아직 보드로 읽을 수 없습니다. 글을 고치거나, ‘모두 지우기’를 누르고 새로 그리세요.
web.tools:
  en: What a click places
  ko: 누른 칸에 놓을 것
web.tool.card:
  en: Cards
  ko: 카드
web.tool.cursor:
  en: Cursor
  ko: 커서
web.tool.wall:
  en: Walls
  ko: 벽
web.tool.start:
  en: Robot
  ko: 로봇
web.tool.goal:
  en: Goal
  ko: 목적지
web.tool.card.how:
  en: Click two empty cells for a pair. Click a card to remove it.
  ko: 빈칸 두 개를 누르면 한 쌍이 놓입니다. 카드를 누르면 지워집니다.
web.tool.cursor.how:
  en: Click the cell where the cursor starts.
  ko: 커서가 시작할 칸을 누르세요.
web.tool.wall.how:
  en: Click or drag to add walls, or to remove them.
  ko: 칸을 누르거나 끌어서 벽을 놓거나 지우세요.
web.tool.start.how:
  en: Click the robot's top or left cell. Click it again to turn the robot.
  ko: 로봇의 위쪽(왼쪽) 칸을 누르세요. 한 번 더 누르면 방향이 바뀝니다.
web.tool.goal.how:
  en: Click the goal.
  ko: 목적지로 삼을 칸을 누르세요.
web.cell:
  en: "Row %{row}, column %{col}: %{what}"
  ko: "%{row}행 %{col}열: %{what}"
web.cell.empty:
  en: empty
  ko: 빈칸
web.cell.card:
  en: card %{label}
  ko: "%{label}번 카드"
web.cell.cursor:
  en: cursor
  ko: 커서
web.cell.wall:
  en: wall
  ko: 벽
web.cell.start:
  en: robot
  ko: 로봇
web.cell.goal:
  en: goal
  ko: 목적지
web.cell.fault:
  en: the error is here
  ko: 오류가 있는 칸
web.side:
  en: Size
  ko: 크기
web.clear:
  en: Clear
  ko: 모두 지우기
web.other_answer:
  en: The text also gives the number %{stated}. If that is its expected answer, it is not the answer to this board.
  ko: 붙여 넣은 글에 숫자 %{stated}도 있습니다. 이것이 기댓값이라면 이 보드의 정답과 다릅니다.
web.too_large:
  en: This page solves up to %{pairs} pairs, and maps of up to %{side}x%{side}. The fewest command takes larger ones.
  ko: 이 페이지에서는 카드 %{pairs}쌍, 지도 %{side}x%{side}까지 풉니다. 더 큰 보드는 fewest 명령을 쓰세요.
web.answer:
  en: Answer
  ko: 정답
web.link:
  en: Link
  ko: 링크
web.link.newer:
  en: This link was made by a newer version of the page. Reload, and try again.
  ko: 더 새로운 버전의 페이지에서 만든 링크입니다. 새로 고친 뒤 다시 열어 보세요.
web.link.broken:
  en: This link does not hold a whole board. It may have been cut short.
  ko: 링크에 담긴 보드가 온전하지 않습니다. 링크가 중간에 잘렸을 수 있습니다.
web.mode:
  en: Watch or play
  ko: 보기 또는 직접 풀기
web.mode.watch:
  en: Best route
  ko: 최적의 경로
web.mode.play:
  en: Play it
  ko: 직접 풀기
web.game:
  en: The game
  ko: 게임
web.game.made:
  en: Your moves
  ko: 내 조작
web.game.keys.cards:
  en: Arrow keys move, Ctrl or Shift with an arrow jumps, and Enter flips. H is a hint, U undoes, and R restarts.
  ko: 방향키로 이동, Ctrl(또는 Shift)+방향키로 점프, Enter로 뒤집기. H는 힌트, U는 되돌리기, R은 처음부터.
web.game.keys.robot:
  en: Arrow keys slide, and 1 to 4 turn. H is a hint, U undoes, and R restarts.
  ko: 방향키로 이동, 1~4로 회전. H는 힌트, U는 되돌리기, R은 처음부터.
web.hint:
  en: "Hint: %{step} (%{left} to go)"
  ko: "힌트: %{step} (앞으로 %{left})"
