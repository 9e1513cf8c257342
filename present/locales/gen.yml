help.gen.about:
  en: "Make inputs to test with, and their answers"
  ko: "테스트 케이스와 정답을 만듭니다"
help.gen.count:
  en: "How many inputs (default: 1)"
  ko: "만들 입력의 개수 (기본값: 1)"
help.gen.seed:
  en: "The same seed gives the same inputs (default: 0)"
  ko: "시드가 같으면 같은 입력이 나옵니다 (기본값: 0)"
help.gen.pairs:
  en: "Cards: how many pairs (default: 1 to 6 at random, or 6 for hard)"
  ko: "카드: 쌍의 수 (기본값: 1~6 중 무작위, hard는 6)"
help.gen.size:
  en: "The side of the board (default: 4 for cards, 10 for the robot)"
  ko: "보드 한 변의 길이 (기본값: 카드 4, 로봇 10)"
help.gen.kind:
  en: "random (default), hard, or suite (a fixed list of tests, with notes); for the robot also open, rooms, maze, serpentine or weave"
  ko: "random(기본값), hard, suite(설명이 붙은 엄선한 테스트 모음). 로봇은 open, rooms, maze, serpentine, weave도 됩니다"
help.gen.format:
  en: "json (default, with the answer), site, python, javascript, java, kotlin, cpp, swift, digits, or stdin (as check gives it to a command)"
  ko: "json(기본값, 정답 포함), site, python, javascript, java, kotlin, cpp, swift, digits, stdin(check가 명령에 주는 형식) 중 하나"
help.gen.out:
  en: "Write 01.in, 01.ans and so on in this folder. No file is overwritten"
  ko: "이 폴더에 01.in, 01.ans 순으로 저장합니다. 기존 파일은 덮어쓰지 않습니다"

gen.answer:
  en: "answer: %{answer}"
  ko: "정답: %{answer}"
gen.suite_is_fixed:
  en: "the suite is one fixed list, so it takes no --count, --pairs or --size"
  ko: "suite는 정해진 목록이라 --count, --pairs, --size 옵션을 쓸 수 없습니다"
gen.exists:
  en: "%{path} exists, so nothing was written. Give --out another folder"
  ko: "%{path} 파일이 이미 있어 아무것도 쓰지 않았습니다. --out에 다른 폴더를 지정하세요"
gen.not_a_folder:
  en: "--out needs a folder, and %{path} is a file"
  ko: "--out에는 폴더를 지정해야 하는데 %{path} 경로는 파일입니다"
gen.side:
  en: "--size must be from %{min} to %{max}"
  ko: "--size 값은 %{min} 이상 %{max} 이하여야 합니다"
gen.pairs:
  en: "at this size, --pairs must be from 1 to %{max}"
  ko: "이 크기에서 --pairs 값은 1 이상 %{max} 이하여야 합니다"
gen.pairs_for_cards:
  en: "--pairs is for cards. For the robot, use --size"
  ko: "--pairs는 cards 전용입니다. 로봇에는 --size를 사용하세요"
gen.kind_for_robot:
  en: "that --kind is for the robot. For cards, use random, hard or suite"
  ko: "로봇 전용 --kind 값입니다. 카드에는 random, hard, suite 중 하나를 사용하세요"
