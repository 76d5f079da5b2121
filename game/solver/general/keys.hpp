#pragma once

#include "base/hash.hpp"
#include "solver/general/nature.hpp"

namespace tumblewick::general {

/// How finely a search chooses its inputs. Each has all the choices of the one before.
enum class Grain : std::uint8_t {
    Steps, ///< One player, who waits half a step at a time. It proves nothing unless the level is turn-based.
    Ticks, ///< One player, on any tick.
    Together, ///< An input for each hero, on any tick.
};

using Key = LongHash;

/// Gives worlds the same key if the same inputs would win both, the clock aside. Under Grain::Steps it also
/// overlooks what seldom matters, such as which way a hero faces.
class KeyMaker {
public:
    KeyMaker(const World& start, const Nature& nature, Grain grain);

    Key keyOf(const World& world);

private:
    void reduce(const World& world);
    void reduceBoards();
    void reduceTime();
    void reduceMovers(const World& world);
    void reduceElements();
    void sortBoxes();

    std::shared_ptr<const Stage> m_stage;
    const Nature& m_nature;
    Grain m_grain;
    std::vector<std::vector<std::int32_t>> m_alikeBoxes;
    State m_base;
    State m_state;
    std::vector<Mover> m_sorted;
    std::string m_bytes;
};

} // namespace tumblewick::general
