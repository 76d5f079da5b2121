#pragma once

#include "rules/tick.hpp"

namespace tumblewick {

/// Reckons how many ticks the rest of some moves will take, from how long the symbols have taken so far.
///
/// Nothing but playing them can tell for certain, and playing up to the limit on ticks takes minutes in a
/// busy level. Two symbols are taken to be alike if they are the same, follow the same and go to the same
/// hero. Only work is counted, never time, so the answer is the same on every machine.
class Pace {
public:
    /// The moves must outlive this.
    Pace(const Moves& moves, const World& world);

    /// The next symbol is about to be played.
    void noteSymbol(const MoveToken& symbol);

    void noteTick(const World& world, const TickReport& report);

    /// An undo or a restart has been made, which is work though it is no tick.
    void noteJump(const World& world);

    /// Whether enough has been played since the last reckoning to be worth another.
    bool isDue() const;

    std::int64_t reckonTicksLeft(const World& world);

private:
    /// Follows the symbols in order, and numbers those that are alike the same.
    class Sorter {
    public:
        Sorter(const Moves& moves, const Stage& stage);

        std::size_t likenessOf(const MoveToken& symbol);

    private:
        std::vector<std::size_t> m_takers; ///< For each of the moves' names.
        std::vector<bool> m_hasBoard;      ///< For each of their board commands.
        std::size_t m_taker;
        std::size_t m_previous = 0;
    };

    /// Of the symbols that are alike.
    struct Tally {
        std::int64_t written = 0;
        std::int64_t begun = 0;
        std::int64_t ticksEach = 0;
        std::int64_t timed = 0; ///< Since ticksEach was last set, as are the next two.
        std::int64_t ticks = 0;
        std::int64_t longest = 0;

        void time(std::int64_t taken);
        void settle();
    };

    void countWritten(const Stage& stage);

    const Moves& m_moves;
    Sorter m_sorter;
    std::vector<Tally> m_tallies;         ///< By likeness.
    std::optional<std::size_t> m_playing; ///< The likeness of the symbol that is being played.
    std::int64_t m_ticksOfSymbol = 0;
    bool m_isCounted = false;
    std::int64_t m_work = 0;         ///< Since the last reckoning.
    std::int64_t m_clockIfLeftAlone; ///< What the level's clock shows if nothing has set it since then.
};

} // namespace tumblewick
