#include "app/screens/shelf_screen.hpp"

#include "app/editing.hpp"
#include "app/flow.hpp"
#include "app/screens/shelf.hpp"
#include "app/ui/text_entry.hpp"
#include "level/user_levels.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

std::size_t placeOf(const LibraryEntries& entries, const Path& path) {
    return std::ranges::find(entries, path, &LibraryEntry::path) - entries.begin();
}

class LevelsScreen : public Shelf {
public:
    LevelsScreen(Shell& shell, const LevelChoice& focus)
        : Shelf(shell, focus.set->pack().title, [&shell, set = focus.set] { leaveSet(shell, *set); }),
          m_set(focus.set) {
        const SetProgress progress = shell.progressIn(*m_set);
        const std::string& author = m_set->pack().author;
        setRemark(fmt::format("{} of {} solved{}", progress.solvedCount(), m_set->size(),
                              isBlank(author) ? "" : "  ·  by " + author));
        if (progress.hasStoryToRetell()) {
            setButtons({{"book", "Story", [&shell, focus] {
                             retellStory(shell, focus);
                         }}});
        }
        LibraryEntries entries;
        for (std::size_t number = 0; number < m_set->size(); ++number) {
            entries.push_back({.set = m_set, .number = number});
        }
        setEntries(std::move(entries), focus.number);
    }

    std::string name() const override { return "Levels of " + m_set->pack().title; }

private:
    std::shared_ptr<const LevelSet> m_set;
};

class StockSetsScreen : public Shelf {
public:
    StockSetsScreen(Shell& shell, const Path& focus)
        : Shelf(shell, "Level sets", [&shell] { showTitle(shell); }) {
        LibraryEntries entries;
        for (const std::shared_ptr<const LevelSet>& set : shell.stockSets()) {
            entries.push_back({.path = set->path(), .set = set, .title = set->pack().title});
        }
        const std::size_t place = placeOf(entries, focus);
        setEntries(std::move(entries), place);
    }

    std::string name() const override { return "Level sets"; }
};

class LibraryScreen : public Shelf {
public:
    LibraryScreen(Shell& shell, Path focus)
        : Shelf(shell, "Your levels", [this] { goBack(); }), m_focus(std::move(focus)) {
        setButtons({{"search", "Search",
                     [this] {
                         askForSearch();
                     }},
                    {"pencil", "Make a level", [&shell] {
                         makeLevel(shell);
                     }}});
        refresh();
    }

    void handle(const InputEvent& event) override {
        if (event.presses(Control::Switch)) {
            askForSearch();
        } else {
            Shelf::handle(event);
        }
    }

    void update(float seconds) override {
        shell().library().update(seconds);
        if (shell().library().entries() != m_all) {
            m_focus = focusedEntry() == nullptr ? m_focus : focusedEntry()->path;
            refresh();
        }
        Shelf::update(seconds);
    }

    std::string name() const override { return "Your levels"; }

private:
    void refresh() {
        m_all = shell().library().entries();
        LibraryEntries shown = m_all ? entriesMatching(*m_all, m_search) : LibraryEntries();
        const std::string count = withThousands(std::ssize(shown));
        if (!m_all) {
            setExcuse("Looking...");
        } else if (isBlank(m_search)) {
            setRemark(shown.empty() ? "" : count);
            setExcuse(fmt::format(
                "Nothing here yet. Make a level, drop one on this window, or put levels, packs and "
                "Sokoban collections in\n{}",
                xml::storableText(userLevelsFolder().string())));
        } else {
            setRemark(fmt::format("{} with “{}”", count, m_search));
            setExcuse("No title, author or file name has all those words.");
        }
        const std::size_t place = placeOf(shown, m_focus);
        setEntries(std::move(shown), place);
    }

    void search(const std::string& words) {
        m_search = words;
        m_focus.clear();
        refresh();
    }

    void askForSearch() {
        const TextRequest request{
            .prompt = "Search", .text = m_search, .onChange = [this](const std::string& words) {
                search(words);
            }};
        shell().open(makeTextEntry(shell().mixer(), shell().input(), request));
    }

    void goBack() {
        if (m_search.empty()) {
            showTitle(shell());
        } else {
            search("");
        }
    }

    std::shared_ptr<const LibraryEntries> m_all;
    std::string m_search;
    Path m_focus;
};

} // namespace

std::unique_ptr<Screen> makeLevelsScreen(Shell& shell, const LevelChoice& focus) {
    return std::make_unique<LevelsScreen>(shell, focus);
}

std::unique_ptr<Screen> makeStockSetsScreen(Shell& shell, const Path& focus) {
    return std::make_unique<StockSetsScreen>(shell, focus);
}

std::unique_ptr<Screen> makeLibraryScreen(Shell& shell, const Path& focus) {
    return std::make_unique<LibraryScreen>(shell, focus);
}

} // namespace tumblewick
