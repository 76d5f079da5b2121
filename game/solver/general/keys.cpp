#include "solver/general/keys.hpp"

#include "rules/tick.hpp"
#include "solver/general/difference.hpp"

namespace tumblewick::general {

KeyMaker::KeyMaker(const World& start, const Nature& nature, Grain grain)
    : m_stage(start.stage), m_nature(nature), m_grain(grain) {
    std::map<std::int32_t, std::vector<std::int32_t>> byKind;
    for (std::int32_t mover = 0; mover < std::ssize(nature.kinds); ++mover) {
        byKind[nature.kinds[mover]].push_back(mover);
    }
    for (const auto& [kind, movers] : byKind) {
        if (kind != none && movers.size() > 1 && (grain == Grain::Steps || nature.isTurnBased)) {
            m_alikeBoxes.push_back(movers);
        }
    }
    reduce(start);
    m_base = m_state;
}

Key KeyMaker::keyOf(const World& world) {
    reduce(world);
    writeDifference(m_state, m_base, m_bytes);
    for (const std::int32_t cycle : m_nature.cycles) {
        const auto phase = static_cast<std::int32_t>(world.state.tick % cycle);
        m_bytes.append(reinterpret_cast<const char*>(&phase), sizeof(phase));
    }
    return longHashOf(m_bytes);
}

/// Copies the state, and clears all that cannot matter.
void KeyMaker::reduce(const World& world) {
    m_state = world.state;
    m_state.moves = m_nature.reads(Reading::Moves) ? m_state.moves : 0;
    m_state.pushes = m_nature.reads(Reading::Pushes) ? m_state.pushes : 0;
    m_state.score = m_nature.reads(Reading::Score) ? m_state.score : 0;
    m_state.clock = m_nature.reads(Reading::TimeLeft) ? m_state.clock : 0;
    if (m_grain == Grain::Steps || (m_grain == Grain::Together && !m_stage->layout.isWired)) {
        m_state.controlled = Hero::Pip;
    }
    if (m_grain == Grain::Steps) {
        m_state.rooms.clear();
    }
    reduceMovers(world);
    sortBoxes();
    reduceElements();
    if (!m_nature.reads(Reading::OfBoard)) {
        reduceBoards();
    }
    reduceTime();
}

void KeyMaker::reduceBoards() {
    for (MatchState& board : m_state.matchBoards) {
        board.swapped = board.swappedWith = board.cursor = noCell;
    }
    for (cards::TableState& table : m_state.cardTables) {
        for (cards::HandState& hand : table.hands) {
            hand.said.clear();
        }
    }
}

/// Times count from now. Only the first tick is unlike the others.
void KeyMaker::reduceTime() {
    const std::int64_t now = m_state.tick;
    for (Element& element : m_state.elements) {
        element.due = element.due == 0 ? 0 : element.due - now + 1;
    }
    decltype(m_state.delayed) delayed;
    while (!m_state.delayed.empty()) {
        auto entry = m_state.delayed.extract(m_state.delayed.begin());
        entry.key() -= now;
        delayed.insert(delayed.end(), std::move(entry));
    }
    m_state.delayed = std::move(delayed);
    m_state.tick = m_nature.reads(Reading::Ticks) ? now : std::min<std::int64_t>(now, 1);
}

void KeyMaker::reduceMovers(const World& world) {
    const bool isWired = m_stage->layout.isWired;
    for (std::size_t number = 0; number < m_state.movers.size(); ++number) {
        Mover& mover = m_state.movers[number];
        const MoverRule& rule = m_stage->movers[number];
        if (!mover.isInPlay() && rule.element == none) {
            const bool isWaiting = mover.presence == Presence::Waiting;
            mover = {.presence = rule.hero || isWaiting ? mover.presence : Presence::Sunk};
            continue;
        }
        if (rule.isMonster || mover.isStepping() || mover.urge != Urge::None) {
            continue;
        }
        bool facingMatters = isWired && (rule.hero || m_nature.boxFacingMatters);
        if (m_grain == Grain::Steps || m_nature.isTurnBased) {
            facingMatters = isWired && rule.hero && canUse(world, *rule.hero);
        }
        mover.facing = facingMatters ? mover.facing : Direction::South;
    }
}

void KeyMaker::sortBoxes() {
    for (const std::vector<std::int32_t>& boxes : m_alikeBoxes) {
        m_sorted.clear();
        for (const std::int32_t box : boxes) {
            m_sorted.push_back(m_state.movers[box]);
        }
        std::ranges::sort(m_sorted, {},
                          [](const Mover& box) { return std::tuple(box.presence, box.cell.y, box.cell.x); });
        for (std::size_t number = 0; number < boxes.size(); ++number) {
            m_state.movers[boxes[number]] = m_sorted[number];
        }
    }
}

/// A sound that repeats or a display that counts would otherwise make every moment a new state.
void KeyMaker::reduceElements() {
    for (std::size_t number = 0; number < m_state.elements.size(); ++number) {
        Element& element = m_state.elements[number];
        const ElementRule& rule = m_stage->layout.elements[number];
        if (m_nature.readObjects.contains(rule.object)) {
            continue;
        }
        element.fired = element.fired && rule.behaviour == Behaviour::Timer;
        if (rule.behaviour == Behaviour::Door || rule.behaviour == Behaviour::SoundSource) {
            element.due = 0;
        }
        if (rule.behaviour == Behaviour::Display || rule.behaviour == Behaviour::SoundSource) {
            element.count = 0;
        }
    }
}

} // namespace tumblewick::general
