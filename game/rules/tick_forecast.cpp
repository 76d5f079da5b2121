#include "rules/tick_forecast.hpp"

#include "level/wiring.hpp"
#include "rules/snapshot.hpp"

namespace tumblewick {

bool TickForecast::suits(const World& world) {
    const Stage& stage = *world.stage;
    const bool readsTime = !stage.timed.empty() || !stage.storms.empty() || !stage.shooters.empty();
    const bool isWired = !stage.layout.elements.empty() || !stage.level.wiring->attachments.empty();
    return !readsTime && !isWired && world.state.delayed.empty();
}

std::size_t TickForecast::positionOf(const World& world) {
    World timeless = world;
    timeless.state.tick = 0;
    timeless.state.moves = 0;
    timeless.state.pushes = 0;
    const std::size_t position = m_positions.try_emplace(hashOf(timeless), m_positions.size()).first->second;
    m_steps.resize(m_positions.size());
    return position;
}

void TickForecast::learn(const MoveToken& symbol, std::int64_t ticks, const World& world) {
    const std::size_t reached = positionOf(world);
    const bool staysWithHero = symbol.kind == MoveToken::Kind::Command && symbol.command != Command::Switch;
    if (staysWithHero || symbol.kind == MoveToken::Kind::Tick || symbol.kind == MoveToken::Kind::Board) {
        m_steps[m_position].push_back({symbol, ticks, reached});
    } else {
        // The others change who is addressed, or depend on the history, and a position holds neither.
        std::ranges::fill(m_steps, std::vector<Step>());
    }
    m_position = reached;
}

std::int64_t TickForecast::ticksLeft(MoveCursor cursor) const {
    std::int64_t ticks = 0;
    std::size_t position = m_position;
    for (const MoveToken* symbol = cursor.next(); symbol != nullptr; symbol = cursor.next()) {
        const auto step = std::ranges::find_if(m_steps[position], [&](const Step& known) {
            return known.symbol.kind == symbol->kind && known.symbol.command == symbol->command &&
                   known.symbol.index == symbol->index;
        });
        if (step == m_steps[position].end()) {
            break;
        }
        ticks += step->ticks;
        position = step->position;
    }
    return ticks;
}

} // namespace tumblewick
