#pragma once

#include "model/contents.hpp"
#include "render/graphics.hpp"

#include <QPixmap>
#include <deque>
#include <functional>

namespace tumblewick::editor {

/// Pictures of pieces and levels from the game's own renderer. One that is asked for is drawn a little later,
/// so nothing waits, and only what is on screen is ever drawn.
class Thumbnails {
public:
    static constexpr int pieceSide = 56;
    static constexpr QSize levelSize{96, 60};

    // Each is null until it has been drawn, or if it cannot be.
    QPixmap ofPiece(const Item& item);

    QPixmap ofLevel(const Path& file);

    /// Pieces are shown on this theme's floor. Their old pictures serve until the new ones are drawn.
    void setTheme(const std::string& theme);

    /// Draws for a few milliseconds. True if there are new pictures.
    bool work(Graphics& graphics, qreal pixelRatio);

private:
    using Drawing = std::function<Pixels(Graphics&, qreal)>;

    struct Entry {
        QPixmap picture;
        std::optional<std::string> version;
    };

    QPixmap lookUp(const std::string& key, const std::string& version, Drawing drawing);

    std::string m_theme;
    qreal m_pixelRatio = 1;
    std::map<std::string, Entry> m_entries;
    std::deque<std::pair<std::string, Drawing>> m_queue;
};

} // namespace tumblewick::editor
