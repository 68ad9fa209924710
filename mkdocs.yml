site_name: 렉시오 가이드
site_description: 렉시오 규칙, 족보 판정기, 점수판, 5분 강좌와 연습 게임을 한곳에 모은 비공식 가이드.
site_url: !ENV [SITE_URL, ""]

theme:
  name: material
  custom_dir: macros/theme
  language: ko
  font: false
  logo: assets/images/icon.svg
  favicon: assets/images/icon.svg
  features: [navigation.tabs, navigation.footer]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: 어둡게 보기 }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: 밝게 보기 }

nav:
  - 홈: index.md
  - 배우기: learn.md
  - 룰 설명하기: teach.md
  - 규칙:
      - rules/setup.md
      - rules/round.md
      - rules/combinations.md
      - rules/five-tiles.md
      - rules/straights.md
      - rules/settling.md
      - rules/examples.md
      - rules/variants.md
  - 판정기: judge.md
  - 점수판: scores.md
  - 연습 게임: practice.md
  - 패 분석: analysis.md
  - 전략: strategy.md
  - 찾아보기:
      - faq.md
      - card.md
      - glossary.md
      - notation.md
      - backup.md
      - about.md
  - 개발자:
      - developers/index.md
      - developers/errors.md
      - developers/bots.md
      - developers/arena.md
      - developers/advice.md
      - developers/conformance.md
      - developers/formats.md
      - developers/architecture.md
      - developers/extending.md
      - developers/performance.md
      - developers/upgrading.md

hooks: [macros/hooks/events.py]
watch: [lexio_rules, macros]

plugins:
  - macros:
      module_name: macros/hooks/registry
      on_undefined: strict
      on_error_fail: true
  - i18n:
      docs_structure: folder
      languages:
        - locale: ko
          name: 한국어
          default: true
        - locale: en
          name: English
          site_name: Lexio Guide
          site_description: >-
            An unofficial guide to Lexio, the Korean tile game: the rules, a hand judge,
            a scorekeeper, a five-minute course and a practice table.
          theme:
            palette:
              - media: "(prefers-color-scheme: light)"
                scheme: default
                primary: custom
                accent: custom
                toggle: { icon: material/weather-night, name: Switch to dark }
              - media: "(prefers-color-scheme: dark)"
                scheme: slate
                primary: custom
                accent: custom
                toggle: { icon: material/white-balance-sunny, name: Switch to light }
          nav_translations:
            홈: Home
            배우기: Learn
            룰 설명하기: Teach a table
            규칙: Rules
            판정기: Judge
            점수판: Scorekeeper
            연습 게임: Practice
            패 분석: Analysis
            전략: Strategy
            찾아보기: Reference
            개발자: Developers

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.highlight
  - pymdownx.superfences
  - tables
  - toc:
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
