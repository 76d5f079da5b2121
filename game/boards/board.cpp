#include "boards/board.hpp"

#include <fmt/core.h>

namespace tumblewick {

std::vector<std::string> BoardGrid::lines() const {
    std::vector<std::string> lines;
    lines.reserve(rows());
    for (int row = 0; row < rows(); ++row) {
        lines.push_back(cells.substr(indexOf({0, row}), columns));
    }
    return lines;
}

std::string cellsText(std::span<const Cell> cells) {
    std::string text;
    for (const Cell cell : cells) {
        text += fmt::format("{}{},{}", text.empty() ? "" : " ", cell.x, cell.y);
    }
    return text;
}

std::string toText(const BoardOrder& order) {
    std::string text(orderNames[order.kind]);
    for (const std::int32_t number : {order.card, order.pile, order.target}) {
        text += number == -1 ? "" : fmt::format(" {}", number);
    }
    if (order.kind == OrderKind::Swap || order.kind == OrderKind::Cursor || order.kind == OrderKind::Pick) {
        text += fmt::format(" {} {}", order.cell.x, order.cell.y);
    }
    if (order.kind == OrderKind::Swap) {
        text += fmt::format(" {} {}", order.other.x, order.other.y);
    }
    return text;
}

} // namespace tumblewick
