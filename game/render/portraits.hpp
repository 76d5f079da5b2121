#pragma once

#include "render/picture.hpp"
#include "rules/view.hpp"

// Still pictures of pieces and levels. Each is drawn at twice its size and shrunk, which smooths its edges.
namespace tumblewick {

class Graphics;

/// The piece on a patch of ground that suits it. Throws InputError if its art is missing.
Pixels portraitOf(Graphics& graphics, const Piece& piece, std::shared_ptr<const Catalog> catalog, int side,
                  const std::string& theme = "castle");

Pixels portraitOf(Graphics& graphics, const View& level, PixelSize size);

/// The scene must have been updated for this shape.
Pixels portraitOf(Drawable& scene, PixelSize size);

} // namespace tumblewick
