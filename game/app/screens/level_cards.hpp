#pragma once

#include "app/screens/level_status.hpp"
#include "app/screens/thumbnails.hpp"

namespace tumblewick {

/// A level or a set on a shelf.
class LevelCard {
public:
    /// Below the picture.
    static constexpr float captionHeight = 66;

    LevelCard(Shell& shell, LibraryEntry entry);

    /// For the shelf's menu. The card must outlive it.
    MenuItem item() const;

    std::string title() const;

    /// A line to show while it has the focus.
    std::string about() const;

    void draw(Canvas& canvas, const Rect& place, float focus) const;

private:
    void choose() const;

    /// Nothing for our own levels, which all are proven, and until it is known.
    std::optional<bool> isProven() const;
    void drawPicture(Canvas& canvas, const Rect& window) const;

    Shell* m_shell;
    LibraryEntry m_entry;
    std::optional<LevelStatus> m_status; ///< Nothing for a set, or for a file that cannot be read.
    std::optional<Sitter> m_sitter;
    std::string m_caption;
};

/// A level's picture, or a sign that it has none.
void drawThumbnail(Canvas& canvas, const Thumbnail& thumbnail, const Rect& window, bool isLocked);

} // namespace tumblewick
