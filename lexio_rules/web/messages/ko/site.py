"""What only the build says: the 404 page, previews and the installed app."""

MESSAGES = {
    "lost": "없는 페이지예요",
    "lost_detail": "주소가 잘못되었거나 중간에 잘린 것 같아요.",
    "home": "처음으로",
    "judge": "판정기",
    "scores": "점수판",
    "not_held": "이 기기에는 한국어가 저장되어 있지 않아요",
    "not_held_detail": "인터넷에 연결해서 한국어 페이지를 한 번만 열면, 그다음부터는 인터넷 없이도 쓸 수 있어요.",
    "untranslated": "이 페이지는 아직 한국어로 옮기지 않아서 원문으로 보여 드려요.",
    "short_name": "렉시오",
    "preview_alt": "렉시오 타일 다섯 장",
    "search_hint": "검색: 족보, 두 배, 패스…",
    "search_loading": "검색을 준비하고 있어요…",
    "browser": "브라우저",
    "oldest_version": "최소 버전",
    "wheel": "휠 파일 내려받기",
    "repository": "소스 코드",
    "patch": "패치",
    "package": "패키지",
    "why": "이유",
}
