#include "play/playback.hpp"

#include "rules/replay.hpp"

namespace tumblewick {

Playback::Playback(const std::shared_ptr<const Stage>& stage, const Solution& solution)
    : m_whole(stage, solution.seed, solution.arrival), m_opening(m_whole), m_shown(m_whole),
      m_pacer(m_shown.world()) {
    Problems unused(stage->level.file.string());
    playMoves(m_whole, parseMoves(solution.moves, unused.file(), solution.line), unused);
}

void Playback::update(double seconds) {
    m_pacer.run(m_shown, isOver() ? 0 : seconds, [this] { return std::optional(nextInputs()); });
}

void Playback::startAgain() {
    m_shown = m_opening;
    m_nextEntry = 0;
    m_pacer.jumpTo(m_shown.world(), Jump::Restart);
}

std::vector<Input> Playback::nextInputs() {
    const std::span<const History::Entry> entries = m_whole.attempt();
    std::vector<Input> inputs;
    while (m_nextEntry < entries.size() &&
           m_whole.tickBefore(entries[m_nextEntry]) == m_shown.world().state.tick) {
        inputs.push_back(entries[m_nextEntry++].input.asInput());
    }
    return inputs;
}

} // namespace tumblewick
