usage.unknown:
  en: "unexpected argument '%{arg}'"
  ko: "알 수 없는 인자입니다: '%{arg}'"
usage.unknown_verb:
  en: "unknown command '%{verb}'"
  ko: "알 수 없는 명령입니다: '%{verb}'"
usage.no_verb:
  en: a command is needed
  ko: 명령을 지정해 주세요
usage.missing:
  en: "a required argument is missing: %{arg}"
  ko: "필요한 인자가 빠졌습니다: %{arg}"
usage.no_value:
  en: "'%{arg}' needs a value"
  ko: "'%{arg}'에 값을 지정해 주세요"
usage.bad_value:
  en: "invalid value '%{value}' for '%{arg}'"
  ko: "'%{arg}'에 쓸 수 없는 값입니다: '%{value}'"
usage.extra_value:
  en: "unexpected value '%{value}' for '%{arg}'"
  ko: "'%{arg}'에 필요 없는 값이 붙어 있습니다: '%{value}'"
usage.twice:
  en: "'%{arg}' can be given only once"
  ko: "'%{arg}' 옵션은 한 번만 쓸 수 있습니다"
usage.conflict:
  en: "'%{arg}' cannot be used with '%{other}'"
  ko: "'%{arg}', '%{other}' 인자는 함께 쓸 수 없습니다"
usage.not_text:
  en: an argument is not valid UTF-8
  ko: 인자에 UTF-8로 읽을 수 없는 문자가 있습니다
usage.other:
  en: the arguments cannot be understood
  ko: 인자를 이해할 수 없습니다
usage.whole_number:
  en: give a whole number, 0 or more
  ko: 0 이상의 정수여야 합니다
usage.too_large:
  en: that number is too large
  ko: 수가 너무 큽니다
usage.choices:
  en: "choose from: %{list}"
  ko: "쓸 수 있는 값: %{list}"
usage.similar:
  en: "did you mean: %{list}"
  ko: "비슷한 이름: %{list}"
usage.help:
  en: "for help: %{command} --help"
  ko: "도움말 보기: %{command} --help"
