#include "ui/brush_grid.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <QLineEdit>

namespace tumblewick::editor {
namespace {

class PalettePanel : public Panel {
public:
    explicit PalettePanel(Studio& studio)
        : m_studio(studio), m_search(searchBox("Find a piece (Ctrl+F)")),
          m_grid(new BrushGrid(studio, BrushGrid::Form::Rows)) {
        stack(this, {m_search, scrolling(m_grid)}, 4);
        setFocusProxy(m_search);
        connect(m_search, &QLineEdit::textChanged, [this] { showMatches(); });
        connect(m_search, &QLineEdit::returnPressed, [this] { chooseBestMatch(); });
    }

    QSize sizeHint() const override { return {292, 500}; }
    void refresh() override {
        if (std::exchange(m_shownHomes, m_studio.homesRevision) != m_studio.homesRevision) {
            m_catalog = m_studio.bench.level().catalog();
            m_palette = paletteOf(*m_catalog, m_studio.bench.level().homes());
            showMatches();
        }
        m_grid->update();
    }

private:
    std::vector<Item> matches() const { return search(m_palette, m_search->text().toStdString()); }

    void showMatches() {
        if (m_search->text().trimmed().isEmpty()) {
            m_grid->setGroups(m_palette);
            return;
        }
        std::vector<Item> found = matches();
        const char* heading = found.empty() ? "No piece matches" : "Enter takes the first";
        m_grid->setGroups({{heading, std::move(found)}});
    }

    void chooseBestMatch() {
        if (const std::vector<Item> found = matches(); !found.empty() && !m_search->text().isEmpty()) {
            m_studio.choose(found.front());
            m_search->clear();
        }
    }

    Studio& m_studio;
    std::uint64_t m_shownHomes = 0;
    std::shared_ptr<const Catalog> m_catalog; ///< Which the brushes point into.
    std::vector<PaletteGroup> m_palette;
    QLineEdit* m_search;
    BrushGrid* m_grid;
};

} // namespace

Panel* palettePanel(Studio& studio) {
    return new PalettePanel(studio);
}

} // namespace tumblewick::editor
