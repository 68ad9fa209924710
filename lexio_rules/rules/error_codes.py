"""Every code that a `LexioError` can have. A released code never changes or goes."""

from typing import Literal

EngineCode = Literal[
    "empty",
    "too_long",
    "no_such_number",
    "unknown_suit",
    "unknown_word",
    "unclear_word",
    "card_rank",
    "suit_without_number",
    "ambiguous",
    "ambiguous_letter",
    "unreadable_digits",
    "bad_range",
    "bad_count",
    "other_table",
    "two_hands",
    "one_hand",
    "not_tiles",
    "not_that_kind",
    "wrong_type",
    "duplicate_tile",
    "too_many_of_number",
    "tile_not_in_play",
    "suit_needed",
    "not_a_pair",
    "not_a_triple",
    "four_tiles",
    "four_needs_fifth",
    "two_pairs",
    "triple_needs_pair",
    "too_many_tiles",
    "no_combination",
    "run_through_two",
    "run_needs_highest",
    "run_not_in_rules",
    "player_count",
    "unknown_choice",
    "not_a_whole_number",
    "not_positive",
    "bad_deal",
    "no_leader",
    "no_such_seat",
    "not_your_turn",
    "tile_not_held",
    "wrong_size",
    "not_stronger",
    "leader_must_play",
    "round_over",
    "round_not_over",
    "bad_record",
    "newer_record",
    "no_winner",
    "several_winners",
    "more_than_dealt",
    "more_twos_than_tiles",
    "too_many_twos",
    "twos_per_player",
    "tiles_per_player",
    "match_over",
    "round_from_other_table",
    "data_damaged",
    "data_newer",
]

BackupCode = Literal[
    "backup_not_a_backup",
    "backup_cut_short",
    "backup_bad_field",
    "backup_unknown_part",
]

LearnCode = Literal["learn_bad_link",]

PracticeCode = Literal["practice_nothing_picked",]

PuzzlesCode = Literal[
    "puzzles_not_loaded",
    "puzzles_no_such_puzzle",
    "puzzles_no_such_day",
    "puzzles_no_such_mistake",
    "puzzles_nothing_picked",
]

ScoresCode = Literal[
    "scores_tiles_missing",
    "scores_too_many_rounds",
    "scores_too_many_matches",
    "scores_long_name",
    "scores_bad_setting",
    "scores_out_of_range",
    "scores_round_gone",
    "scores_match_gone",
    "scores_already_saved",
    "scores_broken_link",
    "scores_link_too_big",
    "scores_not_a_sheet",
    "scores_bad_json",
    "scores_bad_time",
    "scores_quoted_number",
    "scores_bad_field",
]

AdviceCode = Literal[
    "advice_hand_size",
    "advice_held_and_played",
    "advice_passes_on_nothing",
    "advice_too_many_passes",
    "advice_too_many_seen",
    "advice_counts_needed",
    "advice_already_out",
    "advice_count_too_high",
    "advice_counts_exceed",
    "advice_moves_disagree",
    "advice_view_alone",
]

ArenaCode = Literal[
    "arena_unknown_bot",
    "arena_bot_count",
    "arena_bad_timeout",
    "arena_cannot_save",
    "arena_illegal_move",
    "arena_bad_reply",
    "arena_crash",
    "arena_hang",
]

ErrorCode = (
    EngineCode
    | AdviceCode
    | ArenaCode
    | BackupCode
    | LearnCode
    | PracticeCode
    | PuzzlesCode
    | ScoresCode
)

CODES_BY_FEATURE: dict[str, object] = {
    "advice": AdviceCode,
    "arena": ArenaCode,
    "backup": BackupCode,
    "learn": LearnCode,
    "practice": PracticeCode,
    "puzzles": PuzzlesCode,
    "scores": ScoresCode,
}
"""The codes that only one feature raises. Each starts with the feature's name."""
