#include "app/screens/map_screen.hpp"

#include "app/flow.hpp"
#include "app/screens/level_cards.hpp"
#include "app/screens/level_dialog.hpp"
#include "app/ui/widgets.hpp"
#include "level/sounds.hpp"
#include "play/cues.hpp"
#include "play/map_walk.hpp"

#include <fmt/core.h>

#include <utility>

namespace tumblewick {
namespace {

constexpr std::size_t mostWorldsInStrip = 8;
constexpr float stripHeight = 84;

struct MapStop {
    LevelStatus status;
    std::string title;
};

struct MapRoad {
    std::vector<Cell> cells;
    bool isLocked = false;
};

void drawDot(Canvas& canvas, Point centre, bool isLocked) {
    const Rect dot = Rect::around(centre, 9, 8).grown(isLocked ? -1 : 0);
    canvas.fill(dot.grown(2), tones::plum.faded(0.75F), 8);
    canvas.fill(dot, isLocked ? tones::lilac : tones::gold, 8);
}

struct WorldTab {
    LevelChoice level; ///< The one that choosing it goes to.
    Sitter sitter;
    std::int64_t solved = 0;
    std::size_t size = 0;
    std::int64_t shortOfQuota = 0;

    int number() const { return level.entry().world; }
    const std::string& title() const { return level.set->pack().worlds.at(number()).title; }
};

std::string titleOf(const LevelChoice& level) {
    try {
        const std::string title = level.set->read(level.number).document.root.attribute("title");
        return isBlank(title) ? Path(level.entry().file).stem().string() : title;
    } catch (const InputError&) {
        return level.entry().file; // Choosing it says what is wrong.
    }
}

std::vector<WorldTab> tabsOf(Shell& shell, const std::shared_ptr<const LevelSet>& set) {
    const Pack& pack = set->pack();
    const SetProgress progress = shell.progressIn(*set);
    std::vector<WorldTab> tabs;
    for (int world = 0; world < std::ssize(pack.worlds); ++world) {
        const std::vector<std::size_t> levels = pack.levelsOf(world);
        if (levels.empty()) {
            continue;
        }
        const auto isSolved = [&](std::size_t number) {
            return progress.recordOf(number) != nullptr;
        };
        const auto unsolved = std::ranges::find_if_not(levels, isSolved);
        const LevelChoice level{set, unsolved == levels.end() ? levels.front() : *unsolved};
        const std::string& map = pack.worlds[world].map;
        tabs.push_back({level, map.empty() ? Sitter::of(level) : Sitter::of(pack.folder / map),
                        std::ranges::count_if(levels, isSolved), levels.size(),
                        progress.shortOfQuota(world)});
    }
    return tabs;
}

/// The menu's items are the world's levels, the worlds in the strip, Back, and perhaps Story.
class MapScreen : public Screen {
public:
    MapScreen(Shell& shell, const LevelChoice& focus)
        : m_shell(shell), m_level(focus), m_walk(focus.set->pack(), focus.number),
          m_scene(shell.graphics(), m_walk.frame().current), m_tabs(tabsOf(shell, focus.set)),
          m_menu(shell.mixer()) {
        for (const std::size_t number : focus.set->pack().levelsOf(focus.entry().world)) {
            m_stops.push_back({statusOf(shell, {focus.set, number}), titleOf({focus.set, number})});
        }
        m_ownTab = std::ranges::find(m_tabs, focus.entry().world, &WorldTab::number) - m_tabs.begin();
        const std::size_t last = std::clamp(m_ownTab + (mostWorldsInStrip / 2), stripCount(), m_tabs.size());
        m_firstTab = last - stripCount();
        m_menu.setScattered(true);
        m_menu.setItems(items(), focus.entry().placeInWorld);
        m_scene.setShowsHeroMarker(false);
        findRoads();
        shell.mixer().playMusic(musicOf(m_walk.frame().current.stage->level));
    }

    void handle(const InputEvent& event) override {
        if (event.backsOut()) {
            m_shell.mixer().play(stockSound("menu_back.ogg"));
            leaveSet(m_shell, *m_level.set);
        } else if (event.presses(Control::Switch)) {
            m_shell.mixer().play(stockSound("menu_move.ogg"));
            showLevels(m_shell, m_tabs[(m_ownTab + 1) % m_tabs.size()].level);
        } else {
            m_menu.handle(event);
        }
    }

    void update(float seconds) override {
        if (m_menu.focus() < m_stops.size()) {
            m_level = m_stops[m_menu.focus()].status.level;
            m_walk.headFor(m_level.number);
        }
        const float height = m_shell.area().height;
        m_menu.update(seconds);
        m_walk.update(seconds);
        m_scene.setFraming(
            {.left = 0.03F, .top = 78 / height, .right = 0.97F, .bottom = 1 - ((stripHeight + 6) / height)});
        m_scene.update(m_walk.frame(), seconds, m_shell.graphics().size().aspect());
    }

    void draw(Canvas& canvas) override {
        const Rect area = canvas.area();
        drawRoads(canvas);
        for (std::size_t stop = 0; stop < m_stops.size(); ++stop) {
            drawStop(canvas, stop);
        }
        const float pitch = 116;
        for (std::size_t tab = 0; tab < stripCount(); ++tab) {
            const float across = static_cast<float>(tab) - (static_cast<float>(stripCount() - 1) / 2);
            drawTab(canvas, tab,
                    Rect::around({area.centre().x + (across * pitch), area.bottom() - 10 - (stripHeight / 2)},
                                 pitch - 14, 70));
        }
        const std::size_t back = m_stops.size() + stripCount();
        m_menu.drawItem(canvas, back, {20, 16, 64, 50});
        m_menu.drawRow(canvas, {area.right() - 150, 16, 130, 50}, back + 1);
        drawBanner(canvas);
    }

    Scene& scene() override { return m_scene; }
    std::string name() const override { return "Map of " + m_tabs[m_ownTab].title(); }

private:
    std::size_t stripCount() const { return std::min(m_tabs.size(), mostWorldsInStrip); }

    std::vector<MenuItem> items() {
        std::vector<MenuItem> items;
        items.reserve(m_stops.size());
        for (const MapStop& stop : m_stops) {
            items.push_back({"", stop.title, [this, &stop] { chooseLevel(m_shell, stop.status, stop.title); },
                             stop.status.isLocked()});
        }
        for (std::size_t stop = 0; stop < m_stops.size(); ++stop) {
            if (const std::optional<std::size_t> follows = m_stops[stop].status.level.entry().follows) {
                const std::size_t before = m_level.set->pack().levels[*follows].placeInWorld;
                items[stop].links.push_back(before);
                items[before].links.push_back(stop);
            }
        }
        for (const WorldTab& tab : std::span(m_tabs).subspan(m_firstTab, stripCount())) {
            items.push_back({"", tab.title(), [this, &tab] {
                                 showLevels(m_shell, tab.level);
                             }});
        }
        items.push_back(iconItem("arrow_west", "Back", [this] { leaveSet(m_shell, *m_level.set); }));
        if (m_shell.progressIn(*m_level.set).hasStoryToRetell()) {
            items.push_back({"book", "Story", [this] {
                                 retellStory(m_shell, m_level);
                             }});
        }
        return items;
    }

    void findRoads() {
        for (const MapStop& stop : m_stops) {
            if (const std::optional<std::size_t> follows = stop.status.level.entry().follows) {
                m_roads.push_back(
                    {m_walk.roadBetween(*follows, stop.status.level.number), stop.status.isLocked()});
            }
        }
    }

    /// Two dots to a cell, and none over the hero.
    void drawRoads(Canvas& canvas) const {
        const Cell hero = m_walk.heroCell();
        const auto isClear = [&](Cell cell) {
            return cell != hero && cell != neighbour(hero, Direction::North);
        };
        for (const MapRoad& road : m_roads) {
            for (std::size_t step = 1; step < road.cells.size(); ++step) {
                const Point from = pointOf(m_scene.spotShowing(road.cells[step - 1]), canvas.area());
                const Point to = pointOf(m_scene.spotShowing(road.cells[step]), canvas.area());
                if (isClear(road.cells[step - 1]) && isClear(road.cells[step])) {
                    drawDot(canvas, {(from.x + to.x) / 2, (from.y + to.y) / 2}, road.isLocked);
                }
                if (isClear(road.cells[step]) && step + 1 < road.cells.size()) {
                    drawDot(canvas, to, road.isLocked);
                }
            }
        }
    }

    /// Levels that the map has no place for stand in a row above it.
    Point placeOfStop(std::size_t stop, const Rect& area) const {
        const auto cell = m_walk.stops().find(m_stops[stop].status.level.number);
        if (cell == m_walk.stops().end()) {
            return {area.width * static_cast<float>(stop + 1) / static_cast<float>(m_stops.size() + 1), 124};
        }
        return pointOf(m_scene.spotShowing(cell->second), area);
    }

    void drawStop(Canvas& canvas, std::size_t stop) {
        const LevelStatus& status = m_stops[stop].status;
        const Point foot = placeOfStop(stop, canvas.area());
        const float glow = m_menu.glowOf(stop);
        m_menu.place(canvas, stop, Rect::around({foot.x, foot.y - 12}, 64, 84));
        // It rises out of the way of the hero, who comes to stand there.
        const bool isHeroes = status.level == m_level;
        const float rise = 8 + (canvas.area().height * 0.085F * (isHeroes ? 1 : glow));
        const Rect disc = Rect::around({foot.x, foot.y - rise}, 44, 44).grown(3 * glow);
        const Tone ink = drawFace(canvas, disc, disc.height / 2, glow);
        if (status.level.entry().isOnBranch) {
            canvas.outline(disc.grown(1), tones::coral, disc.height, 3);
        }
        if (status.isLocked()) {
            canvas.icon("lock", disc.centre(), 32);
        } else {
            canvas.text(std::to_string(stop + 1), disc.centre(), {TextSize::Body, ink, Align::Centre});
        }
        drawEarnedMarks(canvas, status, {disc.centre().x, disc.y - 6}, 27);
    }

    void drawTab(Canvas& canvas, std::size_t place, const Rect& rect) {
        const WorldTab& tab = m_tabs[m_firstTab + place];
        const std::size_t item = m_stops.size() + place;
        const Rect face = rect.grown(3 * m_menu.glowOf(item));
        m_menu.place(canvas, item, rect);
        drawFace(canvas, face, 16, m_menu.glowOf(item));
        drawThumbnail(canvas, m_shell.thumbnails().of(tab.sitter), face.grown(-4), tab.shortOfQuota > 0);
        if (m_firstTab + place == m_ownTab) {
            canvas.outline(face, tones::cream, 16, 3.5F);
        }
        if (tab.shortOfQuota == 0) {
            const Rect plate = Rect::around({face.centre().x, face.bottom() - 2}, 56, 24);
            drawPlate(canvas, plate);
            const bool isDone = std::cmp_equal(tab.solved, tab.size);
            canvas.text(fmt::format("{}/{}", tab.solved, tab.size), plate.centre(),
                        {TextSize::Small, isDone ? tones::leaf : tones::cream, Align::Centre});
        }
    }

    /// Names whatever has the focus.
    void drawBanner(Canvas& canvas) const {
        const MapStop& stop = m_stops[m_level.entry().placeInWorld];
        std::string heading = fmt::format("{}  {}", numberText(m_level), stop.title);
        std::string detail = summaryOf(stop.status);
        if (!stop.status.isLocked()) {
            detail = m_tabs[m_ownTab].title() + (detail.empty() ? "" : "  ·  " + detail);
        }
        if (const std::size_t place = m_menu.focus() - m_stops.size(); place < stripCount()) {
            const WorldTab& tab = m_tabs[m_firstTab + place];
            heading = tab.title();
            detail = tab.shortOfQuota > 0 ? m_shell.progressIn(*m_level.set).whyLocked(tab.level.number)
                                          : fmt::format("{} of {} solved", tab.solved, tab.size);
        }
        const Rect banner = Rect::around({canvas.area().centre().x, 46}, 660, 68);
        drawPanel(canvas, banner, 24);
        canvas.text(heading, {banner.centre().x, banner.y + 23}, {TextSize::Body, tones::gold, Align::Centre},
                    banner.width - 30);
        canvas.text(detail, {banner.centre().x, banner.y + 50},
                    {TextSize::Small, tones::cream, Align::Centre}, banner.width - 30);
    }

    Shell& m_shell;
    LevelChoice m_level; ///< Where the hero is, or is going.
    MapWalk m_walk;
    Scene m_scene;
    std::vector<MapStop> m_stops;
    std::vector<MapRoad> m_roads;
    std::vector<WorldTab> m_tabs;
    std::size_t m_ownTab = 0;
    std::size_t m_firstTab = 0; ///< Of those in the strip.
    Menu m_menu;
};

} // namespace

std::unique_ptr<Screen> makeMapScreen(Shell& shell, const LevelChoice& focus) {
    return std::make_unique<MapScreen>(shell, focus);
}

} // namespace tumblewick
