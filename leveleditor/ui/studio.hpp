#pragma once

#include "model/findings.hpp"
#include "model/opening.hpp"
#include "model/palette.hpp"
#include "model/solving.hpp"
#include "ui/thumbnails.hpp"

#include <QSettings>
#include <QWidget>

namespace tumblewick::editor {

/// What every part of the window shares.
struct Studio {
    explicit Studio(OpenedLevel level);

    const Findings& findings() const { return examiner.findings(); }

    /// Puts another level on the bench.
    void open(OpenedLevel level);

    /// Looks for the level's pieces and files afresh, beside its file.
    void rehome();

    /// Does that if any has changed. It looks at the disk only now and then, unless `seconds` is long.
    void followHomes(float seconds);

    /// Takes up the brush, and remembers it as a recent one.
    void choose(const Item& brush);

    /// Selects the object and brings it into view.
    void goTo(ObjectNumber number);

    /// Says why the bench refused what it was last asked, if it did.
    void tellRefusal() const;

    /// Puts a sentence in the status bar for a while.
    std::function<void(const QString&)> tell;

    /// Brings these cells into view, if they are not.
    std::function<void(const CellBox&)> reveal;

    /// Ends typing in any field, which applies it, and gives the keys back to the map.
    std::function<void()> focusMap;

    /// Brings a panel forward, by its name.
    std::function<void(const char*)> showPanel;

    /// Plays back the solution in the solver's report, or else the level's first.
    std::function<void()> watchSolution;

    QSettings settings;
    Workbench bench;
    LevelFile file;
    std::optional<Path> set; ///< The folder of the level set that is open.
    Examiner examiner;
    Solving solving;
    QuickBrushes brushes;
    Thumbnails thumbnails;
    std::uint64_t stampsRevision = 0;
    std::uint64_t filesRevision = 1; ///< Rises when a level or a set is opened or saved.
    bool needsRefresh = true;        ///< For a change that the bench does not count.
    std::uint64_t homesRevision = 1; ///< Rises when the level's pieces or their files may be different ones.

private:
    void adoptHomes();

    HomesWatch m_watch;

    /// The present one, and the one that panels may still show pieces of until they are refreshed.
    std::array<std::shared_ptr<const Catalog>, 2> m_catalogs;
};

/// Part of the window that shows the studio. The window calls refresh() after any change, when no preview is
/// in the level.
class Panel : public QWidget {
public:
    virtual void refresh() = 0;
};

} // namespace tumblewick::editor
