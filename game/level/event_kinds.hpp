#pragma once

#include "base/names.hpp"

namespace tumblewick {

/// The things that can happen to a piece. Rules report them, and a piece's file gives them sounds.
enum class EventKind : std::uint8_t {
    Step,
    Bump,
    Slide,
    Swallow,
    Fill,
    Burn,
    Crush,
    Die,
    Collect,
    LastCoin,
    Leave,
    Switch,
    Say,
    Press,
    Release,
    Countdown,
    Open,
    Close,
    Cover,
    Uncover,
    Carry,
    Warp,
    Bounce,
    Creak,
    Collapse,
    Strike,
    Shoot,
    Deflect,
    Fizzle,
    Blast,
    Stick,
    Turn,
    Rise,
    Make,
    Drop,
    Thunder,
    ClockWarning,
    Win,
    Lose,
    Activate,
    Deactivate,
    Refuse,
    Progress,
    Complete,
    Fail,
    Lock,
    Unlock,
    Move,
    Enable,
    Stop,
    Show,
    Hide,
    Appear,
    Vanish,
    Undo,
    Restart,
    Swap,
    Nudge,
    Point,
    Clear, ///< Of gems or rows.
    Shuffle,
    Land,
    LevelUp,
    Draw,
    Play,
    Discard,
    Cast, ///< A card's effect lands on a target.
    Hurt,
    Heal,
    Fall,
    Sound,   ///< Of an action, or of a source that repeats.
    Loop,    ///< Never reported: it names the sound that a piece makes all the time.
    Trouble, ///< The level's actions have run into a limit, or a script has gone wrong.
    Print,   ///< A script's.
};
inline constexpr auto eventNames = namesOf<EventKind>(
    "step", "bump", "slide", "swallow", "fill", "burn", "crush", "die", "collect", "last_coin", "leave",
    "switch", "say", "press", "release", "countdown", "open", "close", "cover", "uncover", "carry", "warp",
    "bounce", "creak", "collapse", "strike", "shoot", "deflect", "fizzle", "blast", "stick", "turn", "rise",
    "make", "drop", "thunder", "clock_warning", "win", "lose", "activate", "deactivate", "refuse", "progress",
    "complete", "fail", "lock", "unlock", "move", "enable", "stop", "show", "hide", "appear", "vanish",
    "undo", "restart", "swap", "nudge", "point", "clear", "shuffle", "land", "level_up", "draw", "play",
    "discard", "cast", "hurt", "heal", "fall", "sound", "loop", "trouble", "print");

} // namespace tumblewick
