runner.too_long:
  en: "%{file} is over %{mb} MB, the limit for a solution"
  ko: "%{file} 파일이 풀이 파일의 크기 제한(%{mb} MB)을 넘습니다"
runner.no_language:
  en: "cannot tell the language of %{file}: its name must end in .py, .js, .java, .kt, .cpp or .swift\nFor any other language, give the command that runs your program after --."
  ko: "%{file} 파일의 언어를 알 수 없습니다. 확장자는 .py, .js, .java, .kt, .cpp, .swift 중 하나여야 합니다.\n다른 언어라면 -- 뒤에 프로그램을 실행하는 명령을 적어 주세요."
runner.old_cpp:
  en: "%{program} has only part of C++17, which the site uses, so the site may still accept this file."
  ko: "%{program} 컴파일러는 프로그래머스에서 쓰는 C++17을 일부만 지원합니다. 프로그래머스에서는 이 파일이 컴파일될 수도 있습니다."
runner.other_class:
  en: "The site calls class Solution, which this file does not have. Use that name when you submit."
  ko: "사이트는 class Solution을 호출하는데, 이 파일에는 그 클래스가 없습니다. 제출할 때는 그 이름을 쓰세요."
runner.built_with:
  en: "Built with %{compiler}."
  ko: "사용한 컴파일러는 %{compiler}입니다."
runner.fallback:
  en: "%{compiler} could not build this file. The site uses a recent Clang, so see that it compiles there."
  ko: "%{compiler} 컴파일러로는 이 파일을 빌드하지 못했습니다. 채점 서버는 최신 Clang을 사용하므로 그곳에서도 컴파일되는지 확인하세요."
runner.renamed:
  en: "Your global %{name} was renamed for this check, since this machine's headers have that name too. If the site's compiler also rejects it, rename it."
  ko: "이 컴퓨터의 헤더에도 같은 이름이 있어 전역 이름(%{name})을 바꿔서 검사했습니다. 채점 서버에서도 컴파일 에러가 나면 이름을 바꾸세요."
runner.no_value:
  en: "%{name} is declared without a value"
  ko: "초기화하지 않고 선언한 변수: %{name}"
runner.swift_on_windows:
  en: "Swift files can be checked on Linux and macOS only. On Windows, run fewest in WSL."
  ko: "Swift 파일은 Linux와 macOS에서만 검사할 수 있습니다. Windows에서는 WSL에서 fewest를 실행해 주세요."
runner.dropped:
  en: "[The first %{bytes} bytes were dropped. Only the last %{kb} KB are kept.]"
  ko: "[앞의 %{bytes}바이트는 생략했습니다. 마지막 %{kb} KB만 보관합니다.]"
runner.no_command:
  en: "cannot find a program to run: %{program}"
  ko: "실행할 프로그램을 찾을 수 없습니다: %{program}"
runner.cannot_start:
  en: "cannot start %{program}: %{cause}"
  ko: "%{program} 프로그램을 시작할 수 없습니다: %{cause}"
runner.system:
  en: "cannot run the solution: %{cause}"
  ko: "풀이를 실행할 수 없습니다: %{cause}"
runner.temporary:
  en: "cannot write in the temporary folder %{folder}: %{cause}"
  ko: "임시 폴더(%{folder})에 쓸 수 없습니다: %{cause}"
runner.ended_early:
  en: "%{file} was not checked, because %{program} ended before any of your code had run"
  ko: "내 코드가 실행되기도 전에 %{program} 프로그램이 종료되어 %{file} 파일을 검사하지 못했습니다"
runner.old_runtime:
  en: "%{file} was not checked: it uses %{name}, which this Node.js is too old for. The site's Node.js is newer, and has it. Install Node.js 24: https://nodejs.org/"
  ko: "%{file} 파일을 검사하지 못했습니다. 이 컴퓨터의 Node.js는 오래되어 %{name} 기능이 없습니다. 채점 서버의 Node.js는 더 새 버전이라 이 기능이 있습니다. Node.js 24를 설치해 주세요: https://nodejs.org/"
  en-x-web: "It uses %{name}, which this browser is too old for. The site's Node.js has it. Try a newer browser."
  ko-x-web: "이 브라우저는 오래되어 %{name} 기능이 없습니다. 채점 서버의 Node.js에는 있는 기능입니다. 최신 브라우저에서 다시 시도해 주세요."
runner.garbled:
  en: "cannot read the solution's result:"
  ko: "풀이의 실행 결과를 읽을 수 없습니다:"
runner.reply_too_long:
  en: the solution's result is too long to read
  ko: 풀이의 실행 결과가 너무 길어 읽을 수 없습니다
runner.tool_stopped:
  en: "%{program} was stopped: it needs more than %{seconds} s or %{mb} MB"
  ko: "%{program} 프로그램이 제한(%{seconds}초, %{mb} MB)을 넘어 중단했습니다"

runner.no_tool:
  en: "found no working %{names} on PATH (if it is elsewhere, set %{setting} to its path)"
  ko: "PATH에서 실행할 수 있는 %{names} 명령을 찾지 못했습니다 (다른 곳에 있다면 %{setting} 환경 변수에 경로를 지정해 주세요)"
runner.bad_setting:
  en: "%{setting} does not name a working program: %{value}\nIt takes one name or path, and no flags."
  ko: "%{setting} 환경 변수에 지정한 프로그램을 실행할 수 없습니다: %{value}\n옵션 없이 프로그램의 이름이나 경로만 지정해 주세요."
runner.get.python:
  en: "Install Python 3.8 or later: https://www.python.org/downloads/"
  ko: "Python 3.8 이상을 설치해 주세요: https://www.python.org/downloads/"
runner.get.node:
  en: "Install Node.js: https://nodejs.org/"
  ko: "Node.js를 설치해 주세요: https://nodejs.org/"
runner.get.jdk:
  en: "Install a JDK, version 8 or later: https://adoptium.net/"
  ko: "JDK 8 이상을 설치해 주세요: https://adoptium.net/"
runner.get.kotlin:
  en: "Install Kotlin's command-line compiler: https://kotlinlang.org/docs/command-line.html"
  ko: "Kotlin 명령줄 컴파일러를 설치해 주세요: https://kotlinlang.org/docs/command-line.html"
runner.get.cpp:
  en: "Install a C++ compiler: the clang package on Linux, xcode-select --install on macOS, https://www.msys2.org/ on Windows"
  ko: "C++ 컴파일러를 설치해 주세요. Linux는 clang 패키지, macOS는 xcode-select --install, Windows는 https://www.msys2.org/"
runner.get.swift:
  en: "Install Swift: https://www.swift.org/install/"
  ko: "Swift를 설치해 주세요: https://www.swift.org/install/"

runner.exit:
  en: "The program ended with exit code %{code}."
  ko: "프로그램이 종료되었습니다 (종료 코드 %{code})."
runner.signal.memory:
  en: "The program touched memory that is not its own (%{signal})."
  ko: "잘못된 메모리에 접근해 프로그램이 종료되었습니다 (%{signal})."
runner.signal.arithmetic:
  en: "The program ended on an arithmetic fault, such as a division by zero (%{signal})."
  ko: "0으로 나누기 같은 산술 오류로 프로그램이 종료되었습니다 (%{signal})."
runner.signal.trap:
  en: "One of Swift's checks failed without a message (%{signal}). That is usually an arithmetic overflow, such as adding to Int.max."
  ko: "Swift의 실행 중 검사에 걸려 메시지 없이 종료되었습니다 (%{signal}). 대개 Int.max에 값을 더하는 것 같은 정수 오버플로가 원인입니다."
runner.signal.other:
  en: "The program was ended by a signal (%{signal})."
  ko: "시그널을 받아 프로그램이 종료되었습니다 (%{signal})."
