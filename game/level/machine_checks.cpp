#include "base/limits.hpp"
#include "level/check_parts.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace tumblewick {
namespace {

void warnOfUnmatched(const std::vector<Piece>& tiles, const std::vector<Piece>& partners,
                     std::string_view lack, Problems& problems) {
    std::set<std::string> partnerColors;
    for (const Piece& partner : partners) {
        partnerColors.insert(partner.values.text("color"));
    }
    for (const Piece& tile : tiles) {
        const std::string& color = tile.values.text("color");
        if (!partnerColors.contains(color)) {
            problems.warning(tile.source(),
                             fmt::format("the {} {} has no {} {}", color, nounFor(*tile.type), color, lack));
        }
    }
}

void checkTeleporters(const Blueprint& level, Problems& problems) {
    std::map<std::string, std::vector<Cell>> teleporters;
    for (const Cell cell : level.cells.cells()) {
        if (level.tileAt(cell).behaviour() == Behaviour::Teleporter) {
            teleporters[level.tileAt(cell).values.text("color")].push_back(cell);
        }
    }
    for (const auto& [color, cells] : teleporters) {
        if (cells.size() == 1) {
            problems.warning({level.tileAt(cells.front()).line, cells.front()},
                             fmt::format("the {} teleporter has no twin", color));
        }
    }
}

} // namespace

void checkGates(const Blueprint& level, Problems& problems) {
    const std::vector<Piece> gates = tilesWith(level, Behaviour::ColorGate);
    std::vector<Piece> buttons = tilesWith(level, Behaviour::Button);
    std::erase_if(buttons, [](const Piece& button) { return button.values.number("group") > 0; });
    warnOfUnmatched(gates, buttons, "button", problems);
    warnOfUnmatched(buttons, gates, "gate", problems);

    const Pieces coins = objectsWith(level, Trait::OpensExitGates);
    // Actions may give the coins another purpose.
    if (!coins.empty() && tilesWith(level, Behaviour::ExitGate).empty() && level.wiring->scripts.empty()) {
        problems.warning(coins.front()->source(), "there is no exit gate, so the coins can be left behind");
    }
}

void checkMachines(const Blueprint& level, Problems& problems) {
    std::set<std::int64_t> groups{0};
    for (const Piece& conveyor : tilesWith(level, Behaviour::Conveyor)) {
        groups.insert(conveyor.values.number("group"));
    }
    for (const Piece& button : tilesWith(level, Behaviour::Button)) {
        if (!groups.contains(button.values.number("group"))) {
            problems.warning(button.source(), fmt::format("no conveyor is in this button's group {}",
                                                          button.values.number("group")));
        }
    }
    checkTeleporters(level, problems);
}

void checkMakers(const Blueprint& level, Problems& problems) {
    std::size_t makers = objectsWith(level, Behaviour::Mothership).size();
    for (const Cell cell : level.cells.cells()) {
        makers += level.tileAt(cell).behaviour() == Behaviour::Factory ? 1 : 0;
    }
    if (level.objects.size() + (makers * allDirections.size()) > limits::levelObjects) {
        problems.fatal(level.line, fmt::format("the level is past the limit of {} objects, counting four for "
                                               "each factory, warp gate and mothership",
                                               withThousands(limits::levelObjects)));
    }
}

} // namespace tumblewick
