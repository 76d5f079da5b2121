#pragma once

#include "render/pixels.hpp"
#include "rules/view.hpp"

// Still pictures of pieces and levels. Each is drawn at twice its size and shrunk, which smooths its edges.
namespace tumblewick {

class Drawable;
class Graphics;

/// Where a piece is from, and what it is shown on.
struct Sitting {
    std::shared_ptr<const Catalog> catalog = stockCatalog();
    Homes homes;
    std::string theme = "castle";
};

/// The piece on a patch of ground that suits it. Throws InputError if our own art is missing.
Pixels portraitOf(Graphics& graphics, const Piece& piece, const Sitting& sitting, int side);

Pixels portraitOf(Graphics& graphics, const View& level, PixelSize size);

/// The scene must have been updated for this shape.
Pixels portraitOf(Drawable& scene, PixelSize size);

} // namespace tumblewick
