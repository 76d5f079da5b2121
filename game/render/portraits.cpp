#include "render/portraits.hpp"

#include "level/heights.hpp"
#include "render/figure.hpp"
#include "render/graphics.hpp"
#include "render/picture.hpp"
#include "render/scene.hpp"
#include "rules/tick.hpp"

namespace tumblewick {
namespace {

constexpr int patchSide = 9;
constexpr Cell middle{4, 5};

const PieceType& surroundingsOf(const Piece& piece, const Catalog& catalog) {
    if (piece.type->look.terrain == Terrain::Beneath) {
        return *catalog.find(Layer::Tile, piece.becomes());
    }
    return groundFor(piece, catalog);
}

std::shared_ptr<const CardTable> sampleTableOf(const Piece& table) {
    Problems problems("sample");
    const xml::Node element =
        xml::parse(R"(<object><hand y="8" card_scale="4" spacing="0.9" max_width="15" fan="14">
        <card title="Sun" value="1"/><card title="Moon" value="2" color="#b8c4ff"/><card title="Sun" value="3"/>
        </hand></object>)",
                   "sample")
            .root;
    return readCardTable(element, table, std::nullopt, problems);
}

/// Small enough for its cells to be seen.
void makeSampleOf(Piece& board) {
    const bool hasGems = board.behaviour() == Behaviour::MatchBoard;
    board = plainPiece(*board.type);
    board.cell = middle - Cell{1, 1};
    board.values.set("columns", std::int64_t{3});
    board.values.set("rows", std::int64_t{3});
    if (board.table) {
        board.table = sampleTableOf(board);
        return;
    }
    board.rows = hasGems ? std::vector<std::string>{"013", "402", "510"}
                         : std::vector<std::string>{"..I", "S.I", "SSI"};
    board.values.set("preview", std::int64_t{0});
    board.values.set("deal", false);
    board.values.set("pieces", std::string("I"));
}

View patchWith(Piece piece, const Sitting& sitting) {
    Blueprint level{
        .catalog = sitting.catalog, .homes = sitting.homes, .settings = Values(levelProperties())};
    level.settings.set("theme", sitting.theme);
    level.tiles = {plainPiece(level.catalog->blankTile()), plainPiece(surroundingsOf(piece, *level.catalog))};
    level.cells = Grid<std::int32_t>(patchSide, patchSide, 1);
    if (level.tiles.back().behaviour() == Behaviour::Liquid) {
        // A swimmer with no room stays on its own cell, and so in the picture.
        level.cells[{middle.x, middle.y + 2}] = 0;
    }
    piece.cell = middle;
    if (isBoard(piece.behaviour())) {
        makeSampleOf(piece);
    }
    piece.isPlaced = true;
    if (piece.type->layer == Layer::Tile) {
        level.cells[middle] = 2;
        level.tiles.push_back(std::move(piece));
    } else {
        level.add(std::move(piece));
    }
    level.heights = heightsOf(level);
    View view = viewOf(arrangedWorld(std::make_shared<const Stage>(std::move(level))));
    // A hazard and a mothership are little to look at until they are up.
    const TileRule& tile = view.tileAt(middle);
    view.tick = tile.behaviour == Behaviour::Hazard ? tile.cycle - 10 : 0;
    for (SeenObject& object : view.objects) {
        object.riseLeft = object.motion.isInPlay() ? 130 : 0;
        object.motion.facing = Direction::South;
    }
    return view;
}

Pixels shoot(Scene& scene, const View& view, PixelSize size) {
    scene.setShowsHeroMarker(false);
    scene.update({.previous = view, .current = view}, 0, size.aspect());
    return portraitOf(scene, size);
}

} // namespace

Pixels portraitOf(Drawable& scene, PixelSize size) {
    Picture picture(PixelSize{size.width * 2, size.height * 2});
    picture.draw(scene);
    Pixels portrait = halved(picture.pixels());
    for (std::size_t alpha = 3; alpha < portrait.bytes.size(); alpha += 4) {
        portrait.bytes[alpha] = 255;
    }
    return portrait;
}

Pixels portraitOf(Graphics& graphics, const Piece& piece, const Sitting& sitting, int side) {
    const View view = patchWith(piece, sitting);
    const Figure figure(piece, graphics.assets(), sitting.homes);
    const Ogre::AxisAlignedBox bounds = figure.bounds();
    const Vector3 size = bounds.isNull() ? Vector3::ZERO : bounds.getSize();
    float least = piece.type->layer == Layer::Tile || isMaker(piece.behaviour()) ? 1.15F : 0.95F;
    least = isBoard(piece.behaviour()) ? 2.7F : least;
    constexpr float widest = 8; // Of a model that has been scaled beyond reason.
    Scene scene(graphics, view);
    scene.setShowsTokens(true);
    scene.setViewpoint(
        Viewpoint{.focus = {middle.x, middle.y},
                  .height = bounds.isNull() ? 0.1F : std::clamp(bounds.getMaximum().y, 0.0F, widest) * 0.45F,
                  .distance = 3.1F * std::clamp(std::max({size.x, size.y * 0.85F, size.z}), least, widest)});
    return shoot(scene, view, {side, side});
}

Pixels portraitOf(Graphics& graphics, const View& level, PixelSize size) {
    Scene scene(graphics, level);
    return shoot(scene, level, size);
}

} // namespace tumblewick
