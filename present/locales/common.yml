error.label:
  en: "error:"
  ko: "오류:"
error.output:
  en: "cannot write the result: %{cause}"
  ko: "결과를 출력할 수 없습니다: %{cause}"
error.cannot_save:
  en: "cannot write %{path}: %{cause}"
  ko: "%{path} 파일을 쓸 수 없습니다: %{cause}"
error.save.over_input:
  en: "this command reads %{path}, so it will not overwrite it. Choose another name"
  ko: "%{path} 파일은 이 명령이 읽는 파일이라 덮어쓰지 않습니다. 다른 이름을 지정하세요"
error.save.not_an_input:
  en: "%{path} exists and is not a saved counterexample, so --save will not overwrite it. Choose another name, or delete the file"
  ko: "%{path} 파일이 이미 있고, 저장된 반례가 아니라서 덮어쓰지 않습니다. --save에 다른 이름을 지정하거나 파일을 지우세요"
error.save.not_a_replay:
  en: "%{path} exists and does not look like a replay that fewest wrote, so --out will not overwrite it. Choose another name, or delete the file"
  ko: "%{path} 파일이 이미 있고, fewest가 만든 리플레이로 보이지 않아 덮어쓰지 않습니다. --out에 다른 이름을 지정하거나 파일을 지우세요"
error.io.not_found:
  en: no such file or folder
  ko: 파일이나 폴더가 없습니다
error.io.denied:
  en: permission denied
  ko: 권한이 없습니다
error.io.folder:
  en: it is a folder
  ko: 파일이 아니라 폴더입니다
error.io.full:
  en: the disk is full
  ko: 디스크가 가득 찼습니다

help.fewest.about:
  en: Find the input that breaks your solution to Kakao's card matching (72415) or robot (60063) puzzle
  ko: 카카오 코딩테스트 '카드 짝 맞추기'(72415)와 '블록 이동하기'(60063) 풀이의 반례를 찾아 줍니다
help.completions.about:
  en: Print a completion script for your shell
  ko: 셸 자동 완성 스크립트를 출력합니다
help.completions.shell:
  en: bash, zsh, fish, powershell or elvish
  ko: bash, zsh, fish, powershell, elvish 중 하나

help.shared.template:
  en: "{about}\n\n{usage-heading} {usage}\n\n{all-args}{after-help}"
  ko: "{about}\n\n사용법: {usage}\n\n{all-args}{after-help}"
help.shared.verbs_heading:
  en: Commands
  ko: 명령
help.shared.arguments_heading:
  en: Arguments
  ko: 인자
help.shared.options_heading:
  en: Options
  ko: 옵션
help.shared.example:
  en: "Example:\n  fewest %{arguments}"
  ko: "예시:\n  fewest %{arguments}"
help.shared.puzzle:
  en: cards (or 72415), or robot (or 60063)
  ko: 카드 짝 맞추기는 cards(카드, 72415), 블록 이동하기는 robot(로봇, 60063)
help.shared.lang:
  en: "The language of messages (default: your system's)"
  ko: "메시지 언어 (기본값: 시스템 언어)"
help.shared.color:
  en: "When to use colour (default: on a terminal, unless NO_COLOR is set)"
  ko: "색을 쓸지 여부 (기본값: 터미널이고 NO_COLOR가 없을 때)"
help.shared.help:
  en: Print this help
  ko: 이 도움말을 출력합니다
help.shared.version:
  en: Print the version
  ko: 버전을 출력합니다
