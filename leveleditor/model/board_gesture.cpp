#include "level/board_settings.hpp"
#include "model/gestures.hpp"

#include <utility>

namespace tumblewick::editor {
namespace {

class PaintBoard : public Gesture {
public:
    using Gesture::Gesture;

    /// Painting a gem can change the whole board, so the preview only shows where.
    void preview() override { hintAt(start().cell); }

    void moveTo(Cell cell) override {
        const ObjectNumber number = boardUnderStart();
        Item board = level().object(number);
        const char paint = bench().boardPaint;
        if (!isOneOf(paint, paintsOf(board.type()->behaviour))) {
            throw Refusal("That is for the other kind of board.");
        }
        BoardGrid grid = paintedGridOf(board.piece());
        if (isGem(paint) && board.piece().values.flag("deal")) {
            // A deal would paint over it. So the deal that is on show becomes the board.
            grid = startMatch(matchRulesOf(board.piece()), sampleRandomOf(board.piece())).grid;
            board = board.with("deal", "false");
        }
        for (const Cell passed : pathBetween(std::exchange(m_last, cell), cell)) {
            if (grid.contains(passed - *board.cell())) {
                grid[passed - *board.cell()] = paint;
            }
        }
        hintAt(cell);
        bench().document.replaceObject(number, board.withGrid(grid));
    }

    std::string finish() override { return "paint the board"; }

private:
    ObjectNumber boardUnderStart() const {
        for (const ObjectNumber number : level().objectsOver(CellBox::around(start().cell, 0))) {
            if (level().object(number).hasCells()) {
                bench().layers.require(level().object(number));
                return number;
            }
        }
        throw Refusal("Paint on a board, or press Esc to put this down.");
    }

    Cell m_last = start().cell;
};

} // namespace

std::unique_ptr<Gesture> boardGesture(Bench& bench, const Target& start) {
    return std::make_unique<PaintBoard>(bench, start);
}

} // namespace tumblewick::editor
