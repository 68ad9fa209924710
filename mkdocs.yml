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

# Each entry but the first is a tab.
nav:
  - 홈: index.md
  - 규칙:
      - 준비: rules/setup.md
      - 진행: rules/round.md
      - 족보: rules/rankings.md
      - 페어·트리플: rules/combinations.md
      - 다섯 장 족보: rules/five-tiles.md
      - 스트레이트: rules/straights.md
      - 점수 계산: rules/settling.md
      - 예제: rules/examples.md
      - 하우스 룰: rules/variants.md
      - 룰북: rulebook.md
      - 요약 카드: card.md
      - 자주 묻는 질문: faq.md
  - 배우기:
      - 5분 강좌: learn.md
      - 룰 설명하기: teach.md
      - 빅투와 비교: big-two.md
      - 용어집: glossary.md
      - 패 적는 법: notation.md
  - 판정기: judge.md
  - 점수판: scores.md
  - 실력 키우기:
      - 연습 게임: practice.md
      - 퍼즐: puzzles.md
      - 패 분석: analysis.md
      - 전략: strategy.md
  - 개발자:
      - 프로그래머:
          - developers/index.md
          - developers/errors.md
          - developers/embedding.md
          - developers/bots.md
          - developers/arena.md
          - developers/advice.md
          - developers/conformance.md
          - developers/formats.md
      - 사이트 고치기:
          - developers/writing.md
          - developers/extending.md
          - developers/architecture.md
          - developers/training.md
          - developers/puzzles.md
          - developers/performance.md
          - developers/upgrading.md

# Every page's footer links to the first two. The last is for other sites' frames.
not_in_nav: |
  about.md
  backup.md
  embed.md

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
            5분 강좌: Course
            배우기: Learn
            룰 설명하기: Teach a table
            빅투와 비교: From Big Two
            규칙: Rules
            족보: Rankings
            준비: Set-up
            진행: A round
            페어·트리플: Pairs, triples
            다섯 장 족보: Five tiles
            스트레이트: Straights
            점수 계산: Scoring
            예제: Examples
            하우스 룰: House rules
            판정기: Judge
            점수판: Scorekeeper
            자주 묻는 질문: Questions
            룰북: Rulebook
            요약 카드: Card
            용어집: Glossary
            패 적는 법: Typing hands
            실력 키우기: Get better
            연습 게임: Practice
            퍼즐: Puzzles
            패 분석: Analysis
            전략: Strategy
            개발자: Developers
            프로그래머: Programmers
            사이트 고치기: Contributors
        - locale: ja
          name: 日本語
          site_name: レキシオ ガイド
          site_description: 韓国生まれの牌ゲーム、レキシオの非公式ガイド。ルール、役判定、スコア表、5分の入門、練習対戦をまとめました。
          theme:
            palette:
              - media: "(prefers-color-scheme: light)"
                scheme: default
                primary: custom
                accent: custom
                toggle: { icon: material/weather-night, name: ダークモードにする }
              - media: "(prefers-color-scheme: dark)"
                scheme: slate
                primary: custom
                accent: custom
                toggle: { icon: material/white-balance-sunny, name: ライトモードにする }
          nav_translations:
            홈: ホーム
            배우기: 学ぶ
            5분 강좌: 入門
            룰 설명하기: ルールを説明する
            빅투와 비교: ビッグツーとの違い
            규칙: ルール
            족보: 役一覧
            준비: 準備
            진행: 進め方
            페어·트리플: ペア・トリプル
            다섯 장 족보: 5枚役
            스트레이트: ストレート
            점수 계산: 点数計算
            예제: 例題
            하우스 룰: ハウスルール
            판정기: 役判定
            점수판: スコア表
            자주 묻는 질문: よくある質問
            룰북: ルールブック
            요약 카드: 早見表
            용어집: 用語集
            패 적는 법: 手の書き方
            실력 키우기: 上達する
            연습 게임: 練習対戦
            퍼즐: パズル
            패 분석: 局面分析
            전략: 戦略
            개발자: 開発者向け
            프로그래머: プログラマー向け
            사이트 고치기: サイトを編集する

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
