#pragma once

#include "base/names.hpp"
#include "boards/cards/dice.hpp"

#include <map>

// What is printed on a card, which all its copies share.
namespace tumblewick::cards {

constexpr std::int32_t none = -1;

enum class Reach : std::uint8_t { Opponent, Self, Chosen, AllFoes, AllFriends, Everyone };
inline constexpr auto reachNames =
    namesOf<Reach>("opponent", "self", "chosen", "all_foes", "all_friends", "everyone");

enum class Moment : std::uint8_t { Played, Drawn, Discarded, EachTurn };
inline constexpr auto momentNames = namesOf<Moment>("played", "drawn", "discarded", "each_turn");

enum class Stat : std::uint8_t { Value, Cost, Damage, Armor, MaxHealth };
inline constexpr auto statNames = namesOf<Stat>("value", "cost", "damage", "armor", "health_max");

/// Items to pay, by name.
using Price = std::map<std::string, std::int64_t>;

struct Effect {
    Moment when = Moment::Played;
    Reach target = Reach::Opponent;
    Dice damage;
    Dice heal;
    std::int32_t draw = 0;
    std::int32_t discard = 0;
    std::int32_t gainMana = 0;
    std::int32_t buff = 0;
    Stat buffStat = Stat::Value;
    std::vector<std::string> chooseFrom; ///< The names of hands and zones; empty for any.

    // The table only says when these are due.
    std::string actions;
    std::string actionsOn;   ///< Ids, for `actions` that is only a verb.
    std::string actionsWith; ///< Likewise its value.
    std::string sound;
    std::string particles;

    /// Whether its buff is of something that a hero has too.
    bool buffsVitals() const { return buff != 0 && (buffStat == Stat::Armor || buffStat == Stat::MaxHealth); }
    bool needsHealth() const { return damage.isSet() || heal.isSet() || buffsVitals(); }
    bool doesMoreThanHurtOrHeal() const;
    bool doesAnything() const { return damage.isSet() || heal.isSet() || doesMoreThanHurtOrHeal(); }
    bool needsAim(Moment moment) const { return when == moment && target == Reach::Chosen && doesAnything(); }

    bool operator==(const Effect&) const = default;
};

struct Design {
    std::string name;
    std::string title; ///< Empty shows the name.
    std::string text;  ///< Empty shows what the effects do.
    std::string kind;
    std::string image;
    std::uint32_t color = 0xf6ecd6;
    std::uint32_t textColor = 0x2c2038;
    std::int32_t cost = 0;
    std::int32_t value = 0;
    std::int32_t health = 0; ///< A card that has any is a creature.
    std::int32_t armor = 0;
    bool isDestroyedOnDeath = false;
    Price price;
    std::vector<Effect> effects;
    std::string sprite; ///< A picture for its whole face.
    std::string font;
    std::string size; ///< Such as "1.6, 2.24".
    bool flashesOnHit = true;
    std::string script; ///< Lua, or the name of its file. The table leaves it to the level.
    int scriptLine = 0; ///< In the level; 0 if it is from a spreadsheet.

    const std::string& shownTitle() const { return title.empty() ? name : title; }
    bool actsAt(Moment moment) const;

    /// Whether its player must say whom it is played at.
    bool isAimed() const;

    /// `extraDamage` is what buffs have added to one copy.
    std::string shownText(std::int32_t extraDamage = 0) const;

    bool operator==(const Design&) const = default;
};

/// Such as "+2 armor".
std::string buffText(const Effect& effect);

} // namespace tumblewick::cards
