load.headline:
  en: "? This code cannot be checked yet"
  ko: "? 아직 검사할 수 없는 코드입니다"
load.interrupted:
  en: Stopped before any input was run
  ko: 입력을 실행하기 전에 중단했습니다
load.no_compile:
  en: "%{file} does not compile"
  ko: "%{file} 파일에서 컴파일 에러가 났습니다"
load.crash:
  en: "%{file} fails as it is loaded, before solution is called"
  ko: "%{file} 파일을 불러오는 중, solution을 호출하기 전에 에러가 났습니다"
load.slow:
  en: "%{file} is still loading after %{seconds} s: its code outside solution does not finish"
  ko: "%{file} 파일을 %{seconds}초 안에 불러오지 못했습니다. solution 바깥의 코드가 끝나지 않습니다"
load.busy:
  en: "%{file} could not be loaded within %{seconds} s. The machine may be too busy: close other programs and try again."
  ko: "%{file} 파일을 %{seconds}초 안에 불러오지 못했습니다. 컴퓨터가 너무 바쁜 것 같습니다. 다른 프로그램을 닫고 다시 시도해 주세요."
load.broken_compiler:
  en: "%{file} was not checked, because the compiler does not work: it fails even with a trivial solution"
  ko: "컴파일러에 문제가 있어 %{file} 파일을 검사하지 못했습니다. 아주 간단한 풀이도 컴파일하지 못합니다"
load.no_solution:
  en: "%{file} has no solution to call. If it reads standard input, give the command that runs it after --. Otherwise it should have:"
  ko: "%{file} 파일에 호출할 solution 함수가 없습니다. 표준 입력을 읽는 프로그램이라면 -- 뒤에 실행 명령을 적어 주세요. 아니라면 다음과 같은 함수가 있어야 합니다."
  en-x-web: "It has no solution to call. It should have:"
  ko-x-web: 호출할 solution 함수가 없습니다. 다음과 같은 함수가 있어야 합니다.
load.calls:
  en: "%{puzzle} calls solution(%{parameters})"
  ko: "%{puzzle} 문제의 함수는 solution(%{parameters}) 형태입니다"
  en-x-web: "%{title} calls solution(%{parameters})"
  ko-x-web: "%{title} 문제의 함수는 solution(%{parameters}) 형태입니다"
load.other_puzzle:
  en: "%{file} looks like a solution to the %{other} puzzle: %{calls}. Try fewest check %{other}"
  ko: "%{file} 파일은 %{other} 문제의 풀이로 보입니다. %{calls}. fewest check %{other} 명령으로 검사해 보세요"
  en-x-web: "%{file} looks like a solution to the other puzzle: %{calls}. Choose “%{title}” and check again."
  ko-x-web: "%{file} 파일은 다른 문제의 풀이로 보입니다. %{calls}. 문제를 ‘%{title}’로 바꾸고 다시 검사해 보세요."
load.signature:
  en: "in %{file}, solution has the wrong number of parameters: %{calls}"
  ko: "%{file} 파일의 solution 함수는 매개변수 개수가 맞지 않습니다. %{calls}"
load.either_puzzle:
  en: "the signature in %{file} does not tell its puzzle. Put cards or robot before the file"
  ko: "%{file} 파일의 함수 형태로는 어느 문제인지 알 수 없습니다. 파일 앞에 cards 또는 robot을 적어 주세요"
load.other_problem:
  en: "Skipped %{file}: it looks like a solution to another problem. To check it anyway, name it alone after fewest check"
  ko: "다른 문제의 풀이로 보여 건너뜁니다: %{file} (그래도 검사하려면 fewest check 뒤에 이 파일만 적으세요)"

load.deep.headline:
  en: "? No verdict: the recursion is too deep for this version of Python"
  ko: "? 판정 불가: 이 버전의 Python으로 실행하기에는 재귀가 너무 깊습니다"
  en-x-web: "? No verdict: the recursion is too deep for a browser"
  ko-x-web: "? 판정 불가: 브라우저에서 실행하기에는 재귀가 너무 깊습니다"
load.deep.why:
  en: From Python 3.12, recursion through lru_cache or another built-in has a limit that setrecursionlimit does not raise. The site's Python may be older, so this may pass there. If the recursion has no end, it fails there too. Set FEWEST_PYTHON to a Python 3.11 or older, or use a queue in place of recursion.
  ko: Python 3.12부터는 lru_cache 같은 내장 함수를 거치는 재귀에 setrecursionlimit으로 늘릴 수 없는 한도가 있습니다. 채점 서버의 Python은 더 낮은 버전일 수 있어 사이트에서는 통과할 수도 있습니다. 재귀가 끝나지 않는 것이라면 사이트에서도 실패합니다. FEWEST_PYTHON에 3.11 이하의 Python을 지정하거나, 재귀 대신 큐를 써 보세요.
  en-x-web: A browser's stack is shallower than the site's, so this may pass there. If the recursion has no end, it fails there too. Try it on the site or with the fewest command, or use a queue in place of recursion.
  ko-x-web: 브라우저의 스택은 채점 서버보다 얕아서 사이트에서는 통과할 수도 있습니다. 재귀가 끝나지 않는 것이라면 사이트에서도 실패합니다. 사이트나 fewest 명령으로 확인하거나, 재귀 대신 큐를 써 보세요.
load.lacks.headline:
  en: "? No verdict: the code needs something that this page lacks"
  ko: "? 판정 불가: 이 페이지에 없는 기능을 쓰는 코드입니다"
load.lacks.why:
  en: There are no threads here, no packages such as NumPy, and none of Node's own modules. If the name below is spelt right, do without it, or check with the fewest command.
  ko: 이 페이지에는 스레드, NumPy 같은 외부 패키지, Node 전용 모듈이 없습니다. 아래 이름에 오타가 없다면 그 기능을 빼거나 fewest 명령으로 검사해 보세요.
