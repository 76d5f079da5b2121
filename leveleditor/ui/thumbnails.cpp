#include "ui/thumbnails.hpp"

#include "level/looks.hpp"
#include "model/level_edits.hpp"
#include "render/plan_scene.hpp"
#include "render/portraits.hpp"
#include "ui/plans.hpp"

#include <QElapsedTimer>

namespace tumblewick::editor {
namespace {

Pixels drawLevel(Graphics& graphics, const Path& file, QSize size) {
    constexpr int largestShown = 48;
    const Level read = readLevel(file);
    const Contents level(read, catalogFor(read));
    const PixelSize pixels{size.width(), size.height()};
    CellBox shown = cellsInUse(level);
    shown = shown.within({shown.first, shown.first + Cell{largestShown, largestShown}});
    PlanScene scene(graphics);
    scene.update(plainPlan(level), {}, viewpointShowing(shown, {}, pixels.aspect()), 0, pixels.aspect());
    return portraitOf(scene, pixels);
}

bool isStockTheme(const std::string& theme) {
    const std::vector<std::string>& stock = findProperty(levelProperties(), "theme")->choices;
    return std::ranges::find(stock, theme) != stock.end();
}

} // namespace

QImage imageOf(const Pixels& pixels) {
    return QImage(pixels.bytes.data(), pixels.size.width, pixels.size.height,
                  QImage::Format_RGBA8888_Premultiplied)
        .copy();
}

QPixmap pixmapOf(const Pixels& pixels, qreal pixelRatio) {
    QPixmap picture = QPixmap::fromImage(imageOf(pixels));
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

QPixmap Thumbnails::ofPiece(const Item& item) {
    if (!m_sitting.catalog->owns(item.type())) {
        return {};
    }
    std::string key = item.type()->file;
    Piece piece = item.piece();
    piece.values.set("z", std::int64_t{0});
    for (const Property& property : item.type()->properties) {
        // Free text changes nothing but a colour, and each sign need not have a picture of its own.
        key += "\n" +
               (property.type == ValueType::Text || property.type == ValueType::Script || property.name == "z"
                    ? piece.colorWord()
                    : item.text(property.name));
    }
    const bool hasOwnFiles = hasOwnLook(piece) || !isStockTheme(m_sitting.theme);
    const std::string version = m_sitting.theme + (hasOwnFiles ? std::to_string(m_homesRevision) : "");
    return lookUp(key, version, [piece, sitting = m_sitting](Graphics& graphics, qreal ratio) {
        return portraitOf(graphics, piece, sitting, qRound(pieceSide * ratio));
    });
}

QPixmap Thumbnails::ofLevel(const Path& file) {
    std::error_code isMissing;
    const std::string version =
        std::to_string(std::filesystem::last_write_time(file, isMissing).time_since_epoch().count());
    return lookUp(file.string(), version, [file](Graphics& graphics, qreal ratio) {
        return drawLevel(graphics, file, levelSize * ratio);
    });
}

QPixmap Thumbnails::lookUp(const std::string& key, const std::string& version, Drawing drawing) {
    Entry& entry = m_entries[key];
    if (entry.version != version) {
        entry.version = version;
        m_queue.emplace_back(key, std::move(drawing));
    }
    return entry.picture;
}

void Thumbnails::setLevel(const Contents& level, std::uint64_t homesRevision) {
    m_sitting = {level.catalog(), level.homes(), level.terrain().settings.text("theme")};
    m_homesRevision = homesRevision;
}

bool Thumbnails::work(Graphics& graphics, qreal pixelRatio) {
    constexpr int milliseconds = 30;
    if (std::exchange(m_pixelRatio, pixelRatio) != pixelRatio) {
        m_entries.clear();
        return true;
    }
    const bool hadWork = hasWork();
    QElapsedTimer clock;
    clock.start();
    while (!m_queue.empty() && !clock.hasExpired(milliseconds)) {
        const auto [key, draw] = std::move(m_queue.front());
        m_queue.pop_front();
        QPixmap& picture = m_entries[key].picture;
        try {
            picture = pixmapOf(draw(graphics, pixelRatio), pixelRatio);
        } catch (const InputError&) {
            picture = {}; // Opening the level, or placing the piece, says what is wrong.
        }
    }
    return hadWork;
}

} // namespace tumblewick::editor
