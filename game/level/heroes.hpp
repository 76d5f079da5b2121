#pragma once

#include "base/names.hpp"

namespace tumblewick {

/// In the order that control passes between them.
enum class Hero : std::uint8_t { Pip, Moss, Juno, Bram };
inline constexpr auto heroNames = namesOf<Hero>("pip", "moss", "juno", "bram");
inline constexpr std::array allHeroes{Hero::Pip, Hero::Moss, Hero::Juno, Hero::Bram};

} // namespace tumblewick
