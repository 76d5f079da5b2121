#pragma once

#include "base/names.hpp"

// The tree that both spellings of the action language are read into. docs/actions.md describes them.
namespace tumblewick {

enum class Verb : std::uint8_t {
    // These take an id and nothing else:
    Unlock,
    Lock,
    Toggle,
    Activate,
    Deactivate,
    Enable,
    Disable,
    Increment,
    Decrement,
    StartTimer,
    StopTimer,
    Show,
    Hide,
    Pause,
    Resume,
    Play,
    Restart,
    Collect,
    Reset,
    Spawn,
    Remove,
    Shuffle,
    Deal,
    Hint,
    Rotate,
    Drop,
    Discard,
    EndTurn,
    // These take an id and more:
    Draw,
    GainMana,
    Swap,
    Move,
    SequenceInput,
    SetBit,
    Add,
    Set,
    // These take no id:
    PlaySound,
    Speak,
    Teleport,
    Send,
    Win,
    Lose,
    If,
    Unknown, ///< It is reported, and does nothing. Its word is the action's `target`.
    Call, ///< Of the Lua function that `target` names, whose meaning is an attachment. It is never written.
};
inline constexpr auto verbNames =
    namesOf<Verb>("unlock", "lock", "toggle", "activate", "deactivate", "enable", "disable", "increment",
                  "decrement", "start_timer", "stop_timer", "show", "hide", "pause", "resume", "play",
                  "restart", "collect", "reset", "spawn", "remove", "shuffle", "deal", "hint", "rotate",
                  "drop", "discard", "end_turn", "draw", "gain_mana", "swap", "move", "sequence_input",
                  "set_bit", "add", "set", "play_sound", "speak", "teleport", "send", "win", "lose", "if");

constexpr bool takesId(Verb verb) {
    return verb <= Verb::Set;
}

constexpr bool takesNothing(Verb verb) {
    return verb == Verb::Win || verb == Verb::Lose;
}

/// A word of the source. Trees are equal if their words are, wherever those stood.
struct Name {
    std::string text;
    std::int32_t offset = 0;
    std::int32_t meaning = -1; ///< What a level found that it stands for; -1 for nothing.

    bool operator==(const Name& other) const { return text == other.text; }
};

/// A run of plain text, or else `[id.property]`.
struct Fragment {
    std::string plain;
    Name id;
    Name property;

    bool isReference() const { return plain.empty(); }
    bool operator==(const Fragment&) const = default;
};

/// Text that may hold references. No two plain fragments are neighbours.
using Phrase = std::vector<Fragment>;

/// Nothing if the phrase holds a reference.
std::optional<std::string> plainTextOf(const Phrase& phrase);

enum class Comparison : std::uint8_t { Equal, Unequal, AtMost, AtLeast, Below, Above };
inline constexpr auto comparisonSigns = namesOf<Comparison>("==", "!=", "<=", ">=", "<", ">");

struct Condition {
    enum class Kind : std::uint8_t {
        Truth, ///< Of `left` alone.
        Compare,
        Not,
        And,
        Or,
    };

    Kind kind = Kind::Truth;
    Phrase left;
    Comparison comparison = Comparison::Equal;
    Phrase right;
    std::vector<Condition> parts; ///< One for Not; two or more for And and Or.

    bool operator==(const Condition&) const = default;
};

struct Action;
using Actions = std::vector<Action>;

struct Branch {
    std::optional<Condition> condition; ///< None for an else.
    Actions actions;

    bool operator==(const Branch&) const;
};

struct Action {
    Verb verb = Verb::Unknown;
    Name target; ///< An id, a sound's file or a message.
    Name detail; ///< The property that is set, or the id that is given to a sequence.
    std::vector<Phrase> values;
    std::int64_t delay = 0; ///< In milliseconds.
    std::vector<Branch> branches;
    std::int32_t offset = 0;
    std::int32_t number = -1; ///< A level numbers its delayed actions, so that a world can refer to them.

    bool operator==(const Action& other) const;
};

/// Calls `visit` with each action, those inside branches too. `actions` may be const or not.
template <class List, class Visit>
void forEachAction(List& actions, const Visit& visit) {
    for (auto& action : actions) {
        visit(action);
        for (auto& branch : action.branches) {
            forEachAction(branch.actions, visit);
        }
    }
}

} // namespace tumblewick
