#pragma once

#include "model/contents.hpp"
#include "render/graphics.hpp"
#include "render/portraits.hpp"

#include <QPixmap>
#include <deque>
#include <functional>

namespace tumblewick::editor {

/// Colours must be multiplied by their opacity.
QImage imageOf(const Pixels& pixels);
QPixmap pixmapOf(const Pixels& pixels, qreal pixelRatio);

/// Pictures of pieces and levels from the game's own renderer. One that is asked for is drawn a little later,
/// so nothing waits, and only what is on screen is ever drawn.
class Thumbnails {
public:
    static constexpr int pieceSide = 56;
    static constexpr QSize levelSize{96, 60};

    // Each is null until it has been drawn, or if it cannot be.
    QPixmap ofPiece(const Item& item);

    QPixmap ofLevel(const Path& file);

    /// Pieces are shown on its theme's floor, and with its files as they are in this revision. Their old
    /// pictures serve until the new ones are drawn.
    void setLevel(const Contents& level, std::uint64_t homesRevision);

    /// Draws for a few milliseconds. True if there are new pictures.
    bool work(Graphics& graphics, qreal pixelRatio);
    bool hasWork() const { return !m_queue.empty(); }

private:
    using Drawing = std::function<Pixels(Graphics&, qreal)>;

    struct Entry {
        QPixmap picture;
        std::optional<std::string> version;
    };

    QPixmap lookUp(const std::string& key, const std::string& version, Drawing drawing);

    Sitting m_sitting;
    std::uint64_t m_homesRevision = 0;
    qreal m_pixelRatio = 1;
    std::map<std::string, Entry> m_entries;
    std::deque<std::pair<std::string, Drawing>> m_queue;
};

} // namespace tumblewick::editor
