#pragma once

#include "net/messages.hpp"
#include "rules/tick.hpp"

namespace tumblewick::net {

/// A wish that has waited so many beats for its hero is dropped.
constexpr int patience = 100;

/// Whether a player's controls could have made it.
bool isWellFormed(const Wish& wish, const Stage& stage);

inline bool isAtCards(const Wish& wish) {
    return wish.command == Command::Order && isForCards(wish.order.kind);
}

inline Input inputOf(const Wish& wish, Hero hero) {
    return {wish.command, hero, wish.element, wish.button, wish.order};
}

enum class Fate : std::uint8_t { Take, Wait, Drop };

/// The host and a guest's prediction both go by this.
Fate fateOf(const Input& input, const World& world);

/// Whether a tick is run, given that no input is taken.
inline bool runsByItself(const World& world, bool isWaiting) {
    return !isWaiting && world.isPlaying() && world.openPanel() == none;
}

} // namespace tumblewick::net
