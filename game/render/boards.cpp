#include "render/boards.hpp"

#include "render/wired_pieces.hpp"

namespace tumblewick {
namespace {

void addBoardEffects(const Event& event, const BoardPainter& colors, const Vector3& origin,
                     Particles& particles) {
    constexpr std::size_t mostBursts = 80;
    for (std::size_t number = 0; number < std::min(event.cells.size(), mostBursts); ++number) {
        const Vector3 place = origin + centreOf(event.cells[number]);
        const Vector3 color = colors.colorOfCell(event.text.at(number));
        if (event.kind == EventKind::Clear) {
            particles.add({.sprite = Sprite::Sparkle,
                           .count = event.cells.size() > 12 ? 2 : 4,
                           .ink = {mix(color, Vector3(1), 0.35F), 1, 0.4F},
                           .seconds = 0.6F,
                           .firstSize = 0.75F,
                           .lastSize = 0.15F,
                           .height = 0.45F,
                           .scatter = 0.2F,
                           .outward = 3.6F,
                           .upward = 1.5F,
                           .drag = 3.5F,
                           .spin = 4},
                          place);
            particles.add({.sprite = Sprite::Ring,
                           .ink = {color, 0.8F, 0.6F},
                           .seconds = 0.35F,
                           .firstSize = 0.5F,
                           .lastSize = 1.6F,
                           .height = 0.4F,
                           .liesFlat = true},
                          place);
        } else if (event.kind == EventKind::Land) {
            particles.add({.sprite = Sprite::Glow,
                           .ink = {color, event.amount > 0 ? 0.8F : 0.4F, 1},
                           .seconds = 0.25F,
                           .firstSize = 1.5F,
                           .lastSize = 2,
                           .height = 0.4F,
                           .liesFlat = true},
                          place);
        }
    }
}

} // namespace

PieceLag Boards::follow(std::int32_t number, const FallingState& state, float seconds) {
    constexpr float catchingUp = 34;
    Falling& last = m_falling[number];
    if (last.piecesLocked != state.piecesLocked || last.piece.shape != state.piece.shape) {
        last.lag = {};
    } else {
        last.lag.shift -= centreOf(state.piece.at - last.piece.at);
        last.lag.turn += state.piece.rotation == (last.piece.rotation + 1) % 4 ? pi / 2 : 0;
    }
    easeToward(last.lag.shift, Vector3::ZERO, catchingUp, seconds);
    easeToward(last.lag.turn, 0.0F, catchingUp, seconds);
    last.piece = state.piece;
    last.piecesLocked = state.piecesLocked;
    return last.lag;
}

void Boards::draw(Painter& painter, Particles& particles, const Frame& frame, const CellBox& visible,
                  float seconds, bool isCalm) {
    const View& view = frame.current;
    const Stage& stage = *view.stage;
    m_time += seconds;
    for (const std::int32_t element : stage.layout.boardElements) {
        const ElementRule& rule = stage.layout.elements[element];
        const Element& seen = view.objects[rule.object].element;
        if (!seen.present || extentOf(*rule.piece).within(visible).isEmpty()) {
            continue;
        }
        const bool isSpent = !seen.enabled || (seen.latched && !seen.on);
        const std::int32_t number = stage.boardNumberOf(element);
        if (rule.behaviour == Behaviour::CardTable) {
            const TablePainter table(painter, m_assets, *rule.piece, m_landscape, stage.level.homes);
            table.drawFurniture(dulled({}, amountIf(!seen.enabled)));
            m_tables[number].draw(table, particles, frame, number, seconds, isCalm);
            continue;
        }
        const BoardPainter board(painter, m_assets, *rule.piece, m_landscape, dulled({}, amountIf(isSpent)),
                                 m_time);
        if (rule.behaviour == Behaviour::MatchBoard) {
            board.drawGems(stage.matchBoards[number], view.matchBoards[number], 1 - frame.blend, seen.busy);
        } else {
            const FallingState& state = view.fallingBoards[number];
            board.drawBlocks(stage.fallingBoards[number], state, 1 - frame.blend,
                             follow(number, state, seconds), !isCalm);
            if (seen.busy) {
                board.drawPreview(stage.fallingBoards[number], state, stage.leadingBoard == none);
            }
        }
        for (const Event& event : frame.events) {
            if (event.piece == rule.piece) {
                addBoardEffects(event, board, originOf(*rule.piece, m_landscape), particles);
            }
        }
    }
}

} // namespace tumblewick
