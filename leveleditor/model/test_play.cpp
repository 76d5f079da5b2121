#include "model/test_play.hpp"

#include "level/checks.hpp"
#include "model/findings.hpp"
#include "rules/solutions.hpp"

#include <random>

namespace tumblewick::editor {
namespace {

/// Only boards draw from the play's seed.
std::uint64_t seedFor(const Contents& level) {
    const auto isDealt = [](const auto& entry) {
        return entry.second->isBoard() && entry.second->text("seed") == "0";
    };
    return std::ranges::any_of(level.objects(), isDealt) ? std::random_device()() : 0;
}

void moveFirstHero(Blueprint& level, Cell cell) {
    Piece* first = nullptr;
    for (Piece& object : level.objects) {
        const auto order = [](const Piece& hero) {
            return heroNames.find(hero.values.text("who"));
        };
        if (object.behaviour() == Behaviour::Hero && (first == nullptr || order(object) < order(*first))) {
            first = &object;
        }
    }
    const bool isTaken = std::ranges::any_of(level.objects, [&](const Piece& object) {
        return &object != first && object.isPlaced && object.cell == cell &&
               (isMover(object.behaviour()) || object.has(Trait::Solid));
    });
    if (!level.cells.contains(cell) || !first->mayStandOn(*level.tileAt(cell).type) || isTaken) {
        throw Refusal("Point at free ground, or select it, to start there.");
    }
    first->cell = cell;
}

History historyOf(const Contents& level, const Path& file, std::optional<Cell> start,
                  std::uint64_t playSeed) {
    Problems problems(file.string());
    Blueprint blueprint = playableBlueprint(asSaved(level, file), level.catalog(), problems);
    if (start && leadingBoardOf(blueprint) == nullptr) {
        moveFirstHero(blueprint, *start);
    }
    return {std::make_shared<const Stage>(std::move(blueprint)), playSeed};
}

} // namespace

TestPlay::TestPlay(const Contents& level, const Path& file, std::optional<Cell> start)
    : m_seed(seedFor(level)), m_session(historyOf(level, file, start, m_seed)),
      m_solutions(level.solutions()), m_isFromStart(!start) {}

std::optional<std::vector<xml::Node>> TestPlay::betterSolutions() const {
    if (!m_isFromStart || m_session.world().state.outcome != Outcome::Won) {
        return std::nullopt;
    }
    return solutionsWith(m_session.history(), m_seed, m_solutions);
}

} // namespace tumblewick::editor
