#include "play/playback.hpp"

#include "rules/replay.hpp"

namespace tumblewick {
namespace {

History playedOut(const std::shared_ptr<const Stage>& stage, const Solution& solution) {
    History history(stage, solution.seed, solution.arrival);
    Problems unused(stage->level.file.string());
    playMoves(history, parseMoves(solution.moves, unused.file(), solution.line), unused);
    return history;
}

} // namespace

Playback::Playback(const std::shared_ptr<const Stage>& stage, const Solution& solution)
    : Playback(playedOut(stage, solution)) {}

Playback::Playback(History whole)
    : m_whole(std::move(whole)), m_opening(m_whole.opening()), m_shown(m_opening), m_route(routeOf(m_whole)),
      m_pacer(m_shown.world()) {
    m_stops = {tick(), m_route.lastTick};
    for (const History::Entry& entry : m_whole.attempt()) {
        if (entry.input.effect != Effect::NoMove) {
            m_stops.insert(m_whole.tickBefore(entry));
        }
    }
}

void Playback::update(double seconds) {
    m_pacer.run(m_shown, seconds,
                [this] { return isOver() ? std::nullopt : std::optional(m_route.inputsAt(tick())); });
}

void Playback::seek(std::int64_t tick) {
    if (tick < this->tick()) {
        m_shown = m_opening;
    }
    playRoute(m_shown, {m_route.inputs, std::min(tick, m_route.lastTick)});
    m_pacer.jumpTo(m_shown.world(), Jump::Restart);
}

void Playback::stepForward() {
    if (!isOver()) {
        seek(*m_stops.upper_bound(tick()));
    }
}

void Playback::stepBack() {
    if (tick() > *m_stops.begin()) {
        seek(*std::prev(m_stops.lower_bound(tick())));
    }
}

} // namespace tumblewick
