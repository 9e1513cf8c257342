help.check.about:
  en: Find a small input that breaks your solution, and say why
  ko: 내 풀이의 작은 반례를 찾고 틀린 이유를 알려 줍니다
help.check.example:
  en: check my_solution.py
  ko: check 내풀이.py
help.check.puzzle:
  en: cards (or 72415), or robot (or 60063). Before a file it can be left out
  ko: cards(카드, 72415) 또는 robot(로봇, 60063). 파일을 검사할 때는 생략해도 됩니다
help.check.file:
  en: "Your solution as you would submit it: .py, .js, .java, .kt, .swift, .cpp or .cc. Several, or a folder, give a table"
  ko: "제출할 풀이 파일 그대로: .py, .js, .java, .kt, .swift, .cpp, .cc. 여러 파일이나 폴더를 주면 표로 보여 줍니다"
help.check.input:
  en: "Run only this input and show the prints: a board, a file with one input or one a line, or - for standard input"
  ko: "이 입력만 실행하고 풀이가 출력한 내용을 보여 줍니다. 보드 자체, 파일(여러 개면 한 줄에 하나씩), 표준 입력은 -"
help.check.watch:
  en: Check again each time that the file is saved
  ko: 파일을 저장할 때마다 다시 검사합니다
help.check.command:
  en: Or any program. It reads N, N rows and, for cards, "r c", and prints its answer last
  ko: 파일 대신 실행할 프로그램. N과 N개의 행(카드는 "r c"까지)을 읽고 마지막 줄에 답을 출력해야 합니다
help.check.markdown:
  en: Write the reports as Markdown, for a pull request or a job's summary on GitHub
  ko: 결과를 Markdown으로 출력합니다. GitHub의 풀 리퀘스트나 작업 요약에 붙일 수 있습니다
help.check.json:
  en: Print the result as one line of JSON for each file
  ko: 결과를 파일마다 JSON 한 줄로 출력합니다
help.check.seed:
  en: "Another number tries other inputs (default: 0)"
  ko: "시드를 바꾸면 다른 입력으로 검사합니다 (기본값: 0)"
help.check.budget:
  en: "How long to search for a wrong answer (default: 10)"
  ko: "오답을 찾는 데 쓸 시간(초) (기본값: 10)"
help.check.time_limit:
  en: "The time for one input (default: 10)"
  ko: "입력 하나의 제한 시간(초) (기본값: 10)"
help.check.jobs:
  en: "How many files to check at once (default: one for each core, as memory allows)"
  ko: "동시에 검사할 파일 수 (기본값: 메모리가 허락하는 만큼의 코어 수)"
help.check.memory_limit:
  en: "The memory for one input (default: 1024)"
  ko: "입력 하나의 메모리 제한 (기본값: 1024)"
help.check.save:
  en: Write the counterexample to this file, as JSON
  ko: 반례를 이 파일에 JSON으로 저장합니다
