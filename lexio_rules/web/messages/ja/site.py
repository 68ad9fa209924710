"""What only the build says: the 404 page, previews and the installed app."""

MESSAGES = {
    "lost": "ページが見つかりません",
    "lost_detail": "アドレスが間違っているか、途中で切れているかもしれません。",
    "home": "ホーム",
    "judge": "役判定",
    "scores": "スコア表",
    "not_held": "日本語版はこの端末に保存されていません",
    "not_held_detail": "オンラインのときに日本語のページを一度開くと、どのページもオフラインで使えるようになります。",
    "untranslated": "このページはまだ日本語に翻訳されていないため、原文で表示しています。",
    "short_name": "レキシオ",
    "preview_alt": "レキシオの牌5枚",
    "search_hint": "検索：フラッシュ、精算、パス…",
    "search_loading": "検索を準備しています…",
    "browser": "ブラウザ",
    "oldest_version": "対応する最も古いバージョン",
    "wheel": "wheelをダウンロード",
    "repository": "ソースコード",
    "patch": "パッチ",
    "package": "パッケージ",
    "why": "理由",
}
