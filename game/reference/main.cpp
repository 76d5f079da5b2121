#include "app/window.hpp"
#include "reference/page.hpp"
#include "render/graphics.hpp"
#include "render/portraits.hpp"

// Writes the piece reference and its pictures into the folder that it is given.
namespace tumblewick {
namespace {

void writeReference(const Path& folder) {
    constexpr int side = 96;
    const GameWindow window({side, side});
    Graphics graphics({window.x11Handle(), window.size()});
    for (const PieceType& type : stockCatalog()->types()) {
        for (const Piece& piece : variantsOf(type)) {
            savePixels(portraitOf(graphics, piece, {}, side), folder / pictureNameOf(piece));
        }
    }
    saveFile(folder / "reference.md", referencePage(*stockCatalog()));
}

} // namespace
} // namespace tumblewick

int main(int argc, char** argv) {
    try {
        tumblewick::writeReference(argc > 1 ? argv[1] : "docs");
        return 0;
    } catch (...) {
        tumblewick::reportCurrentException("tumblewick-reference");
        return 2;
    }
}
