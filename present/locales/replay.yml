help.replay.about:
  en: Watch the best moves, or your own, in the terminal or as a picture or web page
  ko: 최단 경로나 직접 적은 조작을 터미널, 그림, 웹 페이지로 재생합니다
help.replay.moves:
  en: Your own moves, to be judged, such as "enter ctrl+right enter" or "right cw@0,1"
  ko: "직접 적은 조작을 재생하고 채점합니다. 예: \"enter ctrl+right enter\", \"right cw@0,1\""
help.replay.out:
  en: Save an animated picture (.svg) or a web page (.html)
  ko: 움직이는 그림(.svg)이나 웹 페이지(.html)로 저장합니다
help.replay.step:
  en: Only a still picture, after N moves. 0 is the unsolved board
  ko: N회 조작한 뒤의 모습만 정지 그림으로 보여 줍니다. 0은 풀기 전의 보드입니다

replay.step_past_end:
  en: "--step %{step} is past the end: the last step is %{count}"
  ko: "--step %{step}: 마지막 단계(%{count})를 넘었습니다"
replay.step_on_page:
  en: --step makes a still picture, so the name after --out must end in .svg
  ko: --step은 정지 그림을 만듭니다. --out의 파일 이름은 .svg로 끝나야 합니다
replay.unknown_move:
  en: "--moves: move %{number}, \"%{word}\", is no move of this puzzle\n%{known}"
  ko: "--moves: %{number}번째 조작 \"%{word}\"에 해당하는 조작이 이 퍼즐에는 없습니다\n%{known}"
replay.cards_moves:
  en: The moves are up, down, left, right, ctrl+up, ctrl+down, ctrl+left, ctrl+right and enter.
  ko: "쓸 수 있는 조작: up, down, left, right, ctrl+up, ctrl+down, ctrl+left, ctrl+right, enter"
replay.robot_moves:
  en: The moves are up, down, left, right, and cw@R,C or ccw@R,C for a turn about the cell R,C.
  ko: "쓸 수 있는 조작: up, down, left, right, 그리고 R,C 칸을 축으로 회전하는 cw@R,C(시계 방향)와 ccw@R,C(반시계 방향)"
replay.too_many_given:
  en: "--moves: the limit is %{limit} moves"
  ko: "--moves: 조작은 %{limit}회까지 적을 수 있습니다"
replay.too_long:
  en: the route has %{count} moves, and the limit is %{file} in a file and %{terminal} in the terminal; solve --json lists any route
  ko: 경로가 %{count}회로 너무 깁니다. 파일로는 %{file}회, 터미널에서는 %{terminal}회까지 재생합니다. 전체 경로는 solve --json으로 볼 수 있습니다
replay.too_large:
  en: the map is %{size}, and the limit for a file is %{limit}x%{limit}; leave out --out to watch it in the terminal
  ko: 지도가 %{size} 크기인데 파일로는 %{limit}x%{limit}까지만 저장합니다. --out을 빼면 터미널에서 볼 수 있습니다
replay.extension:
  en: "--out %{path}: the name must end in .svg or .html"
  ko: "--out %{path}: 파일 이름은 .svg나 .html로 끝나야 합니다"
replay.saved:
  en: Saved %{path}
  ko: "저장했습니다: %{path}"
replay.spare:
  en: "Not played, since the puzzle was already finished: the last %{moves}."
  ko: 이미 끝난 뒤라 마지막 %{moves}는 실행하지 않았습니다.
replay.playing:
  en: playing
  ko: 재생 중
replay.paused:
  en: paused
  ko: 일시 정지
replay.key.play:
  en: play
  ko: 재생
replay.key.pause:
  en: pause
  ko: 일시 정지
replay.key.step:
  en: step
  ko: 이전·다음
replay.key.speed:
  en: speed
  ko: 속도
replay.key.ends:
  en: start, end
  ko: 처음·끝
