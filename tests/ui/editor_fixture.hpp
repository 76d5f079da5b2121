#pragma once

#include "render/viewpoint.hpp"
#include "support/desktop.hpp"
#include "support/sketch.hpp"

#include <gtest/gtest.h>

namespace tumblewick {

inline const std::string smallLevel = xmlOf({{"......", ".@..E.", "......"}});
constexpr CellBox smallMap{{}, {6, 3}};
constexpr CellBox newMap{{}, {16, 12}};

/// The real editor on a display of its own, with ways to drive it by mouse and keys.
class Editor : public testing::Test {
protected:
    explicit Editor(const Words& serverOptions = {}) : desktop(serverOptions) {}

    /// With no window manager, the keyboard has to be handed to each dialog and back.
    void focus(const std::string& titlePattern) {
        desktop.focus(titlePattern);
        // Qt acts on a change of focus a moment later, and until then takes no shortcuts.
        std::this_thread::sleep_for(std::chrono::milliseconds(400));
    }

    void focusEditor() { focus("Tumblewick Editor$"); }

    void start(Words arguments = {}, const Words& environment = {}) {
        desktop.startEditor(std::move(arguments), environment);
        focusEditor();
    }

    Path openSmallLevel(const Words& environment = {}) {
        const Path file = desktop.home().write("small.xml", smallLevel);
        start({file}, environment);
        expectTitle("small");
        return file;
    }

    void answer(const std::string& dialog, std::string_view keys) {
        focus("^" + dialog + "$");
        desktop.press(keys);
        // Until it has closed, Qt hands the keyboard back to it from any other window.
        ASSERT_TRUE(waitUntil([&] {
            return desktop.xdotool({"search", "--onlyvisible", "--name", "^" + dialog + "$"}).empty();
        }));
    }

    void expectTitle(const std::string& start) {
        ASSERT_EQ(desktop.awaitTitle(start + " - Tumblewick Editor"), start + " - Tumblewick Editor");
    }

    std::pair<float, float> mapSize() const {
        const std::vector<std::string> geometry =
            listItems(desktop.xdotool({"getwindowgeometry", "--shell", desktop.awaitWindow("^Map$")}), '\n');
        return {std::stof(geometry.at(3).substr(std::string("WIDTH=").size())),
                std::stof(geometry.at(4).substr(std::string("HEIGHT=").size()))};
    }

    /// Puts the pointer where this place on the floor shows, in a view of the whole map.
    void pointAt(Spot place, const CellBox& map) const {
        const std::string view = desktop.awaitWindow("^Map$");
        const auto [width, height] = mapSize();
        Viewpoint viewpoint = viewpointShowing(map, {}, width / height);
        ViewSpot point{.aspect = width / height};
        for (int halving = 1; halving < 24; ++halving) {
            const float step = std::pow(0.8F, static_cast<float>(halving)) / 3;
            const Spot under = spotUnder(viewpoint, point, 0);
            point.across += under.x < place.x ? step : -step;
            point.up += under.y > place.y ? step : -step;
        }
        desktop.xdotool({"mousemove", "--window", view,
                         std::to_string(std::lround((1 + point.across) * width / 2)),
                         std::to_string(std::lround((1 - point.up) * height / 2))});
    }

    void drag(Spot from, Spot to, const CellBox& map) const {
        pointAt(from, map);
        desktop.xdotool({"mousedown", "1"});
        pointAt(to, map);
        desktop.xdotool({"mouseup", "1"});
    }

    void click(Spot place, const CellBox& map = smallMap) const { drag(place, place, map); }

    std::string savedText(const Path& file) {
        const auto written = std::filesystem::last_write_time(file);
        desktop.press("ctrl+s");
        // The title alone will not do: an editor that is behind with its input has not yet marked it.
        EXPECT_TRUE(waitUntil([&] { return std::filesystem::last_write_time(file) != written; }));
        expectTitle(file.stem().string());
        return readFile(file);
    }

    std::string editorId() const { return desktop.xdotool({"getwindowpid", desktop.awaitWindow("Editor$")}); }

    Desktop desktop;
};

} // namespace tumblewick
