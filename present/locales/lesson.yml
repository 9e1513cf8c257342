lesson.read:
  en: "Lesson: docs/learn/%{puzzle}.md in the repository, part %{number}, \"%{heading}\""
  ko: "해설: 저장소의 docs/learn/%{puzzle}.ko.md, %{number}절 '%{heading}'"
  en-x-web: "Lesson, part %{number}: %{heading}"
  ko-x-web: "해설 %{number}절: %{heading}"
lesson.rules:
  en: The rules
  ko: 규칙
lesson.cards.walk:
  en: The keys between two cells
  ko: 두 칸 사이의 조작 횟수
lesson.cards.orders:
  en: Try every order
  ko: 모든 순서를 시도하기
lesson.cards.cheaper:
  en: Why the cheaper order is not enough
  ko: 한 쌍의 두 순서를 모두 남겨야 하는 이유
lesson.cards.labels:
  en: Labels need not be 1 to n
  ko: 카드 번호는 1부터 n까지가 아닐 수 있다
lesson.cards.remember:
  en: Remember the pairs left and the cursor
  ko: 남은 쌍과 커서 위치를 기억하기
lesson.robot.state:
  en: The state is both cells
  ko: 상태는 로봇이 놓인 두 칸
lesson.robot.border:
  en: A border of walls
  ko: 벽으로 테두리 두르기
lesson.robot.moves:
  en: Slides and turns
  ko: 이동과 회전
lesson.robot.rows:
  en: Rows and columns, not x and y
  ko: x, y 대신 행과 열
lesson.robot.search:
  en: Search with a queue and a set
  ko: 큐와 집합으로 탐색하기
lesson.check:
  en: Check your solution
  ko: 내 풀이 검사하기
