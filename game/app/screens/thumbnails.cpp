#include "app/screens/thumbnails.hpp"

#include "app/ui/widgets.hpp"
#include "render/scene.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr std::size_t mostThumbnailsKept = 60;
constexpr float secondsBeforeMaking = 0.12F;

/// Twice the size at which it shows, which smooths its edges.
PixelSize thumbnailPixels(PixelSize window) {
    const float height = 140 * std::clamp(2 * static_cast<float>(window.height) / 720, 1.0F, 4.0F);
    return {static_cast<int>(height * Thumbnail::aspect), static_cast<int>(height)};
}

std::string keyOfVersion(const Path& file, std::size_t number) {
    return fmt::format("{} {} {}", number, timeOfChange(file).time_since_epoch().count(), file.string());
}

} // namespace

Sitter Sitter::of(const Path& file) {
    return {keyOfVersion(file, 0), [file] {
                return readLevel(file);
            }};
}

Sitter Sitter::of(const LevelChoice& level) {
    return {keyOfVersion(level.set->fileOf(level.number), level.number), [level] {
                return level.set->read(level.number);
            }};
}

const Thumbnail& Thumbnails::of(const Sitter& sitter) {
    const auto [kept, isNew] = m_kept.try_emplace(sitter.key);
    if (isNew) {
        kept->second.read = sitter.read;
    }
    kept->second.lastUse = ++m_uses;
    return kept->second.thumbnail;
}

void Thumbnails::update(float seconds) {
    const auto isInView = [this](const Kept& kept) {
        return kept.lastUse > m_usesAtUpdate;
    };
    std::erase_if(
        m_kept, [&](const auto& entry) { return !entry.second.thumbnail.isMade && !isInView(entry.second); });
    Kept* next = nullptr;
    for (auto& [key, kept] : m_kept) {
        kept.secondsWanted += seconds;
        kept.thumbnail.shown = eased(kept.thumbnail.shown, kept.thumbnail.isMade ? 1 : 0, 12, seconds);
        const bool isDue = !kept.thumbnail.isMade && kept.secondsWanted > secondsBeforeMaking;
        if (isDue && (next == nullptr || kept.lastUse < next->lastUse)) {
            next = &kept;
        }
    }
    if (next != nullptr) {
        make(*next);
    }
    if (m_kept.size() > mostThumbnailsKept) {
        m_kept.erase(
            std::ranges::min_element(m_kept, {}, [](const auto& entry) { return entry.second.lastUse; }));
    }
    m_usesAtUpdate = m_uses;
}

void Thumbnails::make(Kept& kept) {
    Thumbnail& thumbnail = kept.thumbnail;
    thumbnail.isMade = true;
    try {
        Problems toldWhenItIsPlayed("");
        TickReport report;
        const View view = viewOf(startWorld(makeStage(kept.read(), toldWhenItIsPlayed), 0, report));
        thumbnail.title = view.stage->level.title();
        Scene scene(m_graphics, view);
        scene.setMarksControlledHero(false);
        scene.update({.previous = view, .current = view}, 0, Thumbnail::aspect);
        thumbnail.picture = std::make_unique<Picture>(thumbnailPixels(m_graphics.size()));
        thumbnail.picture->draw(scene);
    } catch (const InputError&) {
        thumbnail.picture.reset(); // Choosing the level shows what is wrong.
    }
    kept.read = nullptr;
}

} // namespace tumblewick
