#include "net/prediction.hpp"

namespace tumblewick::net {
namespace {

/// These are the host's alone to work out.
bool isForeseeable(const Wish& wish) {
    return wish.command != Command::Switch && !isAtCards(wish);
}

} // namespace

bool Prediction::hasHands() const {
    return m_standing.hero == static_cast<std::int32_t>(m_world.state.controlled) ||
           m_world.stage->leadingBoard != none;
}

const Mover* Prediction::hero() const {
    const std::int32_t mover = hasHands() ? m_world.moverOf(m_world.state.controlled) : none;
    return mover == none ? nullptr : &m_world.state.movers[mover];
}

bool Prediction::isBusy() const {
    const auto isUnderWay = [this](std::int32_t object) {
        const std::int32_t mover = m_world.stage->roles[object].mover;
        return mover != none && m_world.state.movers[mover].isUnderWay();
    };
    return (hero() != nullptr && hero()->isUnderWay()) || std::ranges::any_of(m_borrowed, isUnderWay);
}

void Prediction::noteHero() {
    if (hero() == nullptr) {
        return;
    }
    m_hero = *hero();
    const Stage& stage = *m_world.stage;
    if (const std::int32_t raft = m_hero->gait == Gait::Sailing ? m_world.raftAt(m_hero->target) : none;
        raft != none) {
        m_borrowed.insert(stage.objectIndexOf(*stage.rafts[raft].piece));
    }
}

void Prediction::run(std::span<const Input> inputs) {
    m_report.events.clear();
    m_standing.isWaiting = m_standing.isWaiting && inputs.empty();
    if (inputs.empty() && !runsByItself(m_world, m_standing.isWaiting)) {
        return;
    }
    advance(m_world, inputs, m_report);
    const bool hasPushed = !m_report.taken.empty() && m_report.taken.front().effect == Effect::Push;
    for (const Event& event : m_report.events) {
        if (hasPushed && event.kind == EventKind::Slide) {
            m_borrowed.insert(m_world.stage->objectIndexOf(*event.piece));
        }
    }
    noteHero();
}

void Prediction::replay(const Wish& wish) {
    const Input input = inputFor(wish);
    for (int waited = 0; waited < patience && fateOf(input, m_world) == Fate::Wait; ++waited) {
        m_standing.isWaiting = false;
        run({});
    }
    if (fateOf(input, m_world) == Fate::Take) {
        run({&input, 1});
    }
}

void Prediction::rebase(Sight latest, std::int64_t beat, const std::deque<Wish>& untaken) {
    if (latest.standing.restarts != m_standing.restarts || latest.standing.hero != m_standing.hero) {
        m_borrowed.clear();
        m_hero.reset();
    }
    m_standing = latest.standing;
    m_world = std::move(latest.world);
    // Where these will be is not known, and a wrong guess would stop the hero dead.
    for (const std::int32_t monster : m_world.stage->monsters) {
        m_world.state.movers[monster].presence = Presence::Waiting;
    }
    m_world.state.fireballs.clear();
    m_world.rebuildIndex();
    noteHero();
    for (const Wish& wish : untaken) {
        if (hasHands() && isForeseeable(wish)) {
            replay(wish);
        }
    }
    const std::int64_t sinceTaken = untaken.empty() ? beat - m_standing.takenAt : 0;
    const std::int64_t lead = m_standing.taken == 0 && untaken.empty() ? 0 : m_ticksSinceWish - sinceTaken;
    for (std::int64_t left = std::min<std::int64_t>(lead, patience); left > 0 && isBusy(); --left) {
        run({});
    }
}

void Prediction::step(const std::optional<Wish>& wish, std::vector<Event>& events) {
    m_ticksSinceWish = wish ? 0 : m_ticksSinceWish + 1;
    run(wish && isForeseeable(*wish) ? std::vector{inputFor(*wish)} : std::vector<Input>());
    std::ranges::copy_if(m_report.events, std::back_inserter(events),
                         [&](const Event& event) { return wish && hasSounded(event); });
}

bool Prediction::hasSounded(const Event& event) const {
    if (event.piece == nullptr || event.piece->type->layer != Layer::Object || m_standing.hero == none) {
        return false;
    }
    const Stage& stage = *m_world.stage;
    if (event.kind == EventKind::Slide) {
        return !event.piece->has(Trait::Rolls) && m_borrowed.contains(stage.objectIndexOf(*event.piece));
    }
    return (event.kind == EventKind::Step || event.kind == EventKind::Bump) &&
           stage.roleOf(*event.piece).mover == stage.moverOf(allHeroes.at(m_standing.hero));
}

void Prediction::overlayBoard(View& view) const {
    const std::int32_t element = m_world.boardUsedBy(m_world.state.controlled);
    if (element == none) {
        return;
    }
    const Behaviour behaviour = m_world.stage->layout.elements[element].behaviour;
    const std::int32_t number = m_world.stage->boardNumberOf(element);
    if (behaviour == Behaviour::MatchBoard) {
        view.matchBoards[number].cursor = m_world.state.matchBoards[number].cursor;
        view.matchBoards[number].hasPicked = m_world.state.matchBoards[number].hasPicked;
    } else if (behaviour == Behaviour::FallingBoard) {
        FallingState& shown = view.fallingBoards[number];
        const FallingState& ahead = m_world.state.fallingBoards[number];
        Tetromino piece = ahead.piece;
        piece.at.y = shown.piece.at.y;
        const bool isSame =
            piece.isThere() && shown.piece.isThere() && shown.piecesLocked == ahead.piecesLocked;
        shown.piece = isSame && piece.fitsIn(shown.grid) ? piece : shown.piece;
    }
}

void Prediction::overlay(View& view) const {
    if (!hasHands() || view.outcome != Outcome::Playing) {
        return;
    }
    const Stage& stage = *m_world.stage;
    if (m_hero) {
        const Piece& piece = *stage.movers[stage.moverOf(m_world.state.controlled)].piece;
        Mover& shown = view.objects[stage.objectIndexOf(piece)].motion;
        shown = shown.isInPlay() ? *m_hero : shown;
    }
    const View ahead = m_borrowed.empty() ? View() : viewOf(m_world);
    for (const std::int32_t object : m_borrowed) {
        view.objects[object].motion = ahead.objects[object].motion;
    }
    overlayBoard(view);
}

void Prediction::handBack(const View& shown) {
    const View ahead = m_borrowed.empty() ? View() : viewOf(m_world);
    std::erase_if(m_borrowed, [&](std::int32_t object) {
        const Mover& motion = ahead.objects[object].motion;
        return !motion.isUnderWay() && motion == shown.objects[object].motion;
    });
}

} // namespace tumblewick::net
