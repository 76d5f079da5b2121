#include "render/board_painter.hpp"

#include "boards/bots.hpp"
#include "level/colors.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr float bedHeight = 0.2F;
constexpr float previewScale = 0.75F;
constexpr int previewWidth = 4;
constexpr int rowsPerPreview = 2;

constexpr std::array<std::uint32_t, 7> colorsOfShapes{0x35d8f5, 0x4a7dff, 0xff9a2e, 0xffdc3c,
                                                      0x4fdc5a, 0xc564ff, 0xff4d5e};

CellBox previewTrayOf(const Piece& board) {
    const int left = board.area().width() + 1;
    return {{left, 0},
            {left + previewWidth, static_cast<int>(board.values.number("preview") * rowsPerPreview) + 1}};
}

struct GemPose {
    Vector3 place;
    float size = 1;
    float spin = 0;
    float whiteness = 0;
};

/// It rises over the other on the way.
Vector3 swappingPlace(const MatchState& state, Cell cell, float part) {
    const Cell other = cell == state.swapped ? state.swappedWith : state.swapped;
    const bool isNudge = state.phase == MatchPhase::Nudging;
    const float away = isNudge ? 0.45F * std::sin(pi * part) : 1 - smoothStep(0, 1, part);
    const bool isUpper = (cell == state.swappedWith) != isNudge;
    return mix(centreOf(cell), centreOf(other), away) + raised(isUpper ? 0.35F * std::sin(pi * part) : 0);
}

GemPose poseOfGem(const MatchRules& rules, const MatchState& state, Cell cell, float early) {
    const float ticks = std::max(static_cast<float>(state.elapsed) - early, 0.0F);
    const float part = std::min((ticks + 1) / static_cast<float>(std::max(state.duration, 1)), 1.0F);
    const char travel = state.travels.at(cell);
    GemPose pose{centreOf(cell)};
    const bool isSwapping = state.phase == MatchPhase::Swapping || state.phase == MatchPhase::Nudging;
    if (isSwapping && (cell == state.swapped || cell == state.swappedWith)) {
        pose.place = swappingPlace(state, cell, part);
    } else if (state.phase == MatchPhase::Clearing && travel != 0) {
        pose.size = (1 + (0.3F * smoothStep(0, 0.3F, part))) * smoothStep(1, 0.3F, part);
        pose.spin = part * part * 2;
        pose.whiteness = 0.55F * smoothStep(0, 0.5F, part);
    } else if (state.phase == MatchPhase::Falling && travel == MatchState::inPlace) {
        pose.size = smoothStep(0.3F, 1, part);
    } else if (state.phase == MatchPhase::Falling) {
        const float cellTimes = (ticks + 1) / static_cast<float>(std::max(rules.fallTicks, 1));
        pose.place.z -= std::max(static_cast<float>(travel) - (cellTimes * cellTimes), 0.0F);
        pose.size = smoothStep(-0.9F, -0.1F, pose.place.z); // New ones come out from under the rim.
    } else if (state.phase == MatchPhase::Shuffling) {
        const Vector3 middle = centreOf(state.grid.box().end - Cell{1, 1}) / 2;
        const float out = smoothStep(0, 1, part);
        pose.place =
            middle + (turn(Vector3::UNIT_Y, (1 - out) * 2) * (pose.place - middle) * (0.15F + (0.85F * out)));
        pose.size = 0.3F + (0.7F * out);
        pose.spin = (1 - out) * 5;
    }
    return pose;
}

} // namespace

Vector3 originOf(const Piece& board, const Landscape& landscape) {
    return centreOf(board.cell) + raised(landscape.heightUnder(board) + bedHeight);
}

CellBox extentOf(const Piece& board) {
    const bool hasPreview = board.values.number("preview") > 0;
    return hasPreview ? board.area().including(board.cell + previewTrayOf(board).end - Cell{1, 1})
                      : board.area();
}

BoardPainter::BoardPainter(Painter& painter, Assets& assets, const Piece& board, const Landscape& landscape,
                           const Paint& wash, float seconds)
    : m_painter(painter), m_parts(assets.stockModel("board_parts")), m_board(board), m_landscape(landscape),
      m_origin(originOf(board, landscape)), m_wash(wash), m_seconds(seconds) {}

const Part& BoardPainter::part(std::string_view name) const {
    return m_parts.require(name, "board_parts.glb");
}

void BoardPainter::draw(std::string_view name, const Transform& place, const Vector3& tint) const {
    m_painter.draw(part(name), placed(m_origin) * place, {tint, m_wash.wash, m_wash.washStrength});
}

std::size_t BoardPainter::styleOf(char cell) const {
    const std::size_t shape =
        isGem(cell) ? cell - '0' : shapeLetters.find(cell) + m_board.values.number("first_tile");
    return shape % colorsOfShapes.size();
}

Vector3 BoardPainter::colorOfCell(char cell) const {
    if (isGem(cell) && m_board.behaviour() == Behaviour::MatchBoard) {
        Vector3 sum = Vector3::ZERO;
        const std::vector<Vertex>& vertices = part(fmt::format("gem{}", cell)).geometry.vertices;
        for (const Vertex& vertex : vertices) {
            sum += Vector3(vertex.color[0], vertex.color[1], vertex.color[2]);
        }
        return sum / (255 * static_cast<float>(vertices.size()));
    }
    return colorOf(cell == fixedBlock ? 0xc89858 : colorsOfShapes.at(styleOf(cell)));
}

bool BoardPainter::isWalled(const CellBox& cells, float height) const {
    bool isAllWall = true;
    for (const Cell cell : cells.cells()) {
        isAllWall = isAllWall && m_landscape.at(m_board.cell + cell).height() > m_origin.y + height;
    }
    return isAllWall;
}

/// Walls take the place of its rim, which would only poke through them.
void BoardPainter::drawTray(const CellBox& cells, bool isChequered, float height) const {
    constexpr float rimOut = 0.62F;
    const Vector3 metal = colorOf(m_board.type->look.tint);
    const Vector3 low = centreOf(cells.first) - Vector3(rimOut, bedHeight - height, rimOut);
    const Vector3 high = centreOf(cells.end) + Vector3(rimOut - 1, height - bedHeight, rimOut - 1);
    const Vector3 middle = (low + high) / 2;
    const Vector3 size = high - low;
    draw("square", placed(middle + raised(bedHeight), 0, {size.x, 1, size.z}), colorOf(0x2c2158));
    for (const Cell cell : (isChequered ? cells : CellBox()).cells()) {
        if ((cell.x + cell.y) % 2 == 0) {
            draw("square", placed(centreOf(cell) + raised(0.008F)), colorOf(0x392c6c));
        }
    }
    for (const auto& [z, row] : {std::pair(low.z, cells.first.y - 1), {high.z, cells.end.y}}) {
        if (!isWalled({{cells.first.x, row}, {cells.end.x, row + 1}}, height)) {
            draw("rail", placed({middle.x, low.y, z}, 0, {size.x, 0.8F, 0.8F}), metal);
        }
    }
    for (const auto& [x, column] : {std::pair(low.x, cells.first.x - 1), {high.x, cells.end.x}}) {
        if (!isWalled({{column, cells.first.y}, {column + 1, cells.end.y}}, height)) {
            draw("rail", placed({x, low.y, middle.z}, pi / 2, {size.z, 0.8F, 0.8F}), metal);
            draw("post", placed({x, low.y, low.z}, 0, Vector3(0.8F)), metal);
            draw("post", placed({x, low.y, high.z}, 0, Vector3(0.8F)), metal);
        }
    }
}

void BoardPainter::drawCell(char cell, const Transform& place, float whiteness) const {
    if (cell == emptyCell) {
        return;
    }
    Paint paint = whiteness > 0 ? Paint{.washStrength = whiteness} : m_wash;
    std::string name = cell == fixedBlock ? "stone" : fmt::format("gem{}", cell);
    if (m_board.behaviour() == Behaviour::FallingBoard) {
        name = cell == fixedBlock ? "rubble_block" : "block";
        paint.tint = colorOfCell(cell);
    }
    if (name == "block") {
        m_painter.draw(part(fmt::format("block_mark{}", styleOf(cell))), placed(m_origin) * place, paint);
    }
    m_painter.draw(part(name), placed(m_origin) * place, paint);
}

void BoardPainter::drawGems(const MatchRules& rules, const MatchState& state, float early,
                            bool isInUse) const {
    drawTray(state.grid.box(), true);
    const BoardOrder hint = (state.showsHint ? bestSwap(rules, state) : std::nullopt)
                                .value_or(BoardOrder{.cell = noCell, .other = noCell});
    for (const Cell cell : state.grid.box().cells()) {
        GemPose pose =
            isGem(state.grid.at(cell)) ? poseOfGem(rules, state, cell, early) : GemPose{centreOf(cell)};
        if (state.hasPicked && cell == state.cursor) {
            pose.place.y += 0.3F;
            pose.size *= 1.16F;
            pose.spin += 0.16F * std::sin(m_seconds * 7);
        }
        if (cell == hint.cell || cell == hint.other) {
            const Cell toward = (cell == hint.cell ? hint.other : hint.cell) - cell;
            pose.place += centreOf(toward) * 0.07F * (1 + std::sin(m_seconds * 8));
            draw("square", placed(centreOf(cell) + raised(0.016F)), colorOf(0x8f78d8));
        }
        drawCell(state.grid.at(cell), placed(pose.place, pose.spin, Vector3(std::max(pose.size, 0.001F))),
                 pose.whiteness);
    }
    if (isInUse && state.result == BoardResult::Playing) {
        draw("cursor", placed(centreOf(state.cursor)), colorOf(state.hasPicked ? 0xffd45c : 0xffffff));
    }
}

void BoardPainter::drawBlocks(const FallingRules& rules, const FallingState& state, float early,
                              const PieceLag& lag, bool flashes) const {
    drawTray(state.grid.box(), true);
    const std::vector<int> full = state.isClearing() ? fullRowsOf(state.grid) : std::vector<int>();
    const float part = 1 - ((static_cast<float>(state.clearTicksLeft - 1) + early) /
                            static_cast<float>(std::max(rules.clearTicks, 1)));
    const float dropped = smoothStep(0.6F, 1, part);
    for (const Cell cell : state.grid.box().cells()) {
        Vector3 place = centreOf(cell);
        if (std::ranges::binary_search(full, cell.y)) {
            const float size = std::max(smoothStep(0.7F, 0.3F, part), 0.001F);
            drawCell(state.grid.at(cell), placed(place, 0, Vector3(size)),
                     flashes ? 0.85F * smoothStep(0, 0.15F, part) : 0);
        } else {
            place.z += dropped * static_cast<float>(full.end() - std::ranges::upper_bound(full, cell.y));
            drawCell(state.grid.at(cell), placed(place));
        }
    }
    if (state.piece.isThere()) {
        drawPiece(state, lag);
    }
}

void BoardPainter::drawPiece(const FallingState& state, const PieceLag& lag) const {
    const Tetromino& piece = state.piece;
    if (m_board.values.flag("show_ghost")) {
        for (const Cell cell : piece.landedIn(state.grid).cells()) {
            draw("ghost", placed(centreOf(cell)), colorOf(m_board.values.tint("ghost")) * 0.8F);
        }
    }
    Vector3 middle = Vector3::ZERO;
    for (const Cell cell : piece.cells()) {
        middle += centreOf(cell) / 4;
    }
    for (const Cell cell : piece.cells()) {
        drawCell(piece.shape, placed(middle + lag.shift, lag.turn) * placed(centreOf(cell) - middle));
    }
}

void BoardPainter::drawPreview(const FallingRules& rules, const FallingState& state, bool isAloft) const {
    if (rules.preview == 0) {
        return;
    }
    const float height = isAloft ? 2 : 0;
    const CellBox tray = previewTrayOf(m_board);
    drawTray(tray, false, height);
    Vector3 place = centreOf(tray.first) + Vector3((previewWidth - 1) / 2.0F, height, 1);
    for (const char shape : state.queue.substr(0, rules.preview)) {
        const std::array<Cell, 4> cells = Tetromino{shape}.cells();
        CellBox box = CellBox::around(cells.front(), 0);
        for (const Cell cell : cells) {
            box = box.including(cell);
        }
        const Vector3 middle = centreOf(box.first + box.end - Cell{1, 1}) / 2;
        for (const Cell cell : cells) {
            drawCell(shape,
                     placed(place + ((centreOf(cell) - middle) * previewScale), 0, Vector3(previewScale)));
        }
        place.z += rowsPerPreview;
    }
}

} // namespace tumblewick
