#pragma once

#include "base/grid.hpp"
#include "render/pixels.hpp"
#include "render/rect.hpp"

#include <memory>

namespace tumblewick {

/// Colours from the top of a shape to its bottom.
struct Fade {
    std::uint32_t top = 0;
    std::uint32_t bottom = top;
    float opacity = 1;
};

struct Lettering {
    float size = 32; ///< It shrinks until the text fits.
    std::uint32_t color = 0xffffff;
    float outline = 0; ///< The width of a dark edge.
    std::string font;  ///< Empty for the game's own.
    bool isOneLine = true;
};

/// Paints shapes, text and pictures into memory, with Cairo and Pango.
class Easel {
public:
    explicit Easel(PixelSize size);
    Easel(const Easel&) = delete;
    Easel& operator=(const Easel&) = delete;
    ~Easel();

    Rect whole() const;
    void fill(const Rect& area, float rounding, const Fade& fade);
    void outline(const Rect& area, float rounding, float width, const Fade& fade);
    /// With rounded corners and a dark edge. Its corners run from 0 to 1 across the area.
    void polygon(const Rect& area, const std::vector<Spot>& corners, const Fade& fade, float edge);
    /// Centred. The text is plain, whatever it holds.
    void text(const Rect& area, const std::string& text, const Lettering& lettering);
    /// Cropped to fill the area. False if it cannot be read.
    bool picture(const Rect& area, float rounding, const Path& file);

    /// With their colours multiplied by their opacity.
    Pixels pixels() const;

    static constexpr std::uint32_t darkEdge = 0x2a1438;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

/// `part` of the way from one colour to the other.
std::uint32_t blended(std::uint32_t from, std::uint32_t to, float part);

} // namespace tumblewick
