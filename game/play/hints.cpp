#include "play/hints.hpp"

#include "solver/board_bot.hpp"

namespace tumblewick {
namespace {

constexpr std::size_t mostWinsKept = 16;

/// A core is left for the frames.
Limits limitsFor(const Patience& patience) {
    return {.seconds = 2.5 * patience.seconds,
            .bytes = 512 * megabyte,
            .threads = std::max(1, usableCores() - 1)};
}

bool isSameOrder(const BoardOrder& first, const BoardOrder& second) {
    return first == second || first == BoardOrder{second.kind, second.other, second.cell};
}

std::string wayBackTo(const KnownWin& win, const History& history) {
    const std::int64_t moves = history.world().state.moves - win.from.state.moves;
    if (win.from.state.tick == history.start().state.tick) {
        return "the start";
    }
    return moves > 0 ? counted(moves, "move") + " ago" : "a moment ago";
}

Setback setbackOf(const Counsel& counsel, const History& history) {
    const bool isLost = counsel.conclusion == Conclusion::Unsolvable;
    if (isLost && !counsel.win && history.world().stage->isEndless) {
        return {"No hint", "This level has no end to find."};
    }
    if (isLost && history.ticksPlayed() == 0) {
        return {"No way on", "One player cannot win this level."};
    }
    Setback setback{isLost ? "No way on" : "No hint found",
                    isLost ? "The level can no longer be won from here."
                           : "There may be a way from here, but it is hard to see."};
    if (counsel.win) {
        setback.text += counsel.win->isStored && !isLost ? " The level's own solution goes on from "
                                                         : " A win is known from ";
        setback.text += wayBackTo(*counsel.win, history) + ".";
        setback.offer = "Rewind";
    }
    return setback;
}

} // namespace

void Hints::ask() {
    if (canPlaySteps()) {
        m_session.follow(m_next.route);
        return;
    }
    if (m_phase == Phase::Thinking || m_session.world().state.outcome == Outcome::Won) {
        return;
    }
    if (m_session.world().stage->leadingBoard != none) {
        askBot();
        return;
    }
    m_session.interrupt();
    m_phase = Phase::Thinking;
    noteMoment();
    m_searches.emplace_back(limitsFor(m_patience),
                            [play = PlaySoFar(m_session.history()), wins = m_wins, patience = m_patience](
                                Effort& effort) { return counselFor(play, wins, patience, effort); });
}

/// A search would know the gems, pieces and cards to come, which would be cheating, and could take long.
void Hints::askBot() {
    const World& world = m_session.world();
    const std::int32_t board = world.boardUsedBy(world.state.controlled);
    if (board == none || !world.isPlaying()) {
        return;
    }
    m_hasHelped = true;
    if (world.stage->layout.elements[board].behaviour == Behaviour::MatchBoard) {
        m_session.order({OrderKind::Hint});
    } else {
        m_session.follow(playOfBot(world, 1));
    }
}

void Hints::goBack() {
    if (m_phase == Phase::Setback && !m_setback.offer.empty()) {
        m_session.goBackTo(m_wins.back().from.state.tick);
        showSteps();
    }
}

void Hints::dismiss() {
    m_phase = Phase::None;
    for (Background<Counsel>& search : m_searches) {
        search.cancel();
    }
}

void Hints::noteMoment() {
    m_tick = m_session.world().state.tick;
    m_inputsSeen = m_session.history().attempt().size();
}

void Hints::update() {
    if (m_phase == Phase::Steps) {
        followPlayer();
    } else if (m_phase != Phase::None && m_session.world().state.tick != m_tick) {
        dismiss();
    } else if (m_phase == Phase::Thinking && m_searches.back().isDone()) {
        show(m_searches.back().take());
        m_searches.pop_back();
    }
    if (m_phase != Phase::Thinking) {
        std::erase_if(m_searches, [](const Background<Counsel>& search) { return search.isDone(); });
    }
}

void Hints::show(const Counsel& counsel) {
    m_hasHelped = true;
    if (counsel.win) {
        if (m_wins.size() == mostWinsKept) {
            m_wins.erase(m_wins.begin());
        }
        m_wins.push_back(*counsel.win);
    }
    if (counsel.conclusion == Conclusion::Solved) {
        showSteps();
    } else {
        m_phase = Phase::Setback;
        m_setback = setbackOf(counsel, m_session.history());
    }
}

void Hints::showSteps() {
    m_phase = Phase::Steps;
    m_next = nextStepsOf(m_session.world(), m_wins.back().route);
    noteMoment();
}

void Hints::followPlayer() {
    const std::span<const History::Entry> entries = m_session.history().attempt();
    std::vector<HintStep>& steps = m_next.steps;
    if (entries.size() < m_inputsSeen || m_session.world().state.tick < m_tick ||
        !m_session.world().isPlaying()) {
        steps.clear();
    }
    for (; m_inputsSeen < entries.size() && !steps.empty(); ++m_inputsSeen) {
        const TakenInput& input = entries[m_inputsSeen].input;
        const auto due =
            std::ranges::find_if(steps, [](const HintStep& step) { return step.command.has_value(); });
        const bool isMove = input.effect != Effect::NoMove;
        const bool cutsWaitShort =
            due != steps.end() && due != steps.begin() &&
            m_session.history().tickBefore(entries[m_inputsSeen]) + timing::heroStep < due->tick;
        if (due != steps.end() && due->command == input.command && due->isMove == isMove &&
            isSameOrder(due->order, input.order) && (!cutsWaitShort || input.command == Command::Order)) {
            steps.erase(steps.begin(), due + 1);
        } else if (isMove || input.command == Command::Switch) {
            steps.clear();
        }
    }
    m_phase = steps.empty() ? Phase::None : m_phase;
}

} // namespace tumblewick
