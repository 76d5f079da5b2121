#pragma once

#include "play/pacer.hpp"

namespace tumblewick {

/// Shows a stored solution at the speed of play.
class Playback {
public:
    /// Throws InputError if the moves cannot be read.
    Playback(const std::shared_ptr<const Stage>& stage, const Solution& solution);

    void update(double seconds);
    void startAgain();

    const Frame& frame() const { return m_pacer.frame(); }
    bool isOver() const { return m_shown.world().state.tick >= m_whole.world().state.tick; }

private:
    std::vector<Input> nextInputs();

    History m_whole; ///< Played to the end at once, to learn on which tick each input falls.
    History m_opening;
    History m_shown;
    std::size_t m_nextEntry = 0;
    Pacer m_pacer;
};

} // namespace tumblewick
