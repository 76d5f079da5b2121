#include "app/screens/thumbnails.hpp"

#include "app/ui/widgets.hpp"
#include "base/cache.hpp"
#include "base/folders.hpp"
#include "level/user_levels.hpp"
#include "render/scene.hpp"
#include "rules/solutions.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr std::size_t mostThumbnailsKept = 60;
constexpr float secondsBeforeMaking = 0.12F;
constexpr std::chrono::milliseconds longestStall{250};

/// Twice the size at which it shows, which smooths its edges.
PixelSize thumbnailPixels(PixelSize window) {
    const float height = 140 * std::clamp(2 * static_cast<float>(window.height) / 720, 1.0F, 4.0F);
    return {static_cast<int>(height * Thumbnail::aspect), static_cast<int>(height)};
}

std::string keyOfVersion(const Path& file, std::size_t number) {
    return fmt::format("{} {} {}", number, timeOfChange(file).time_since_epoch().count(), file.string());
}

/// Empty for a level that has been imported, of which a collection may have thousands.
Path cachedFileOf(const Blueprint& level, PixelSize size) {
    if (!level.source) {
        return {};
    }
    std::string key = fmt::format("thumbnail {} {} {}", stampOf(programFolder() / "tumblewick"), size.height,
                                  *level.source);
    for (const Path& file : level.homes.filesUsed()) {
        key += fmt::format(" {}", stampOf(file));
    }
    return cacheEntry(key) / "thumbnail.png";
}

std::unique_ptr<Picture> pictureOf(const View& view, Graphics& graphics) {
    const PixelSize size = thumbnailPixels(graphics.size());
    const Path cached = cachedFileOf(view.stage->level, size);
    try {
        if (isFile(cached)) {
            return std::make_unique<Picture>(cached);
        }
    } catch (const InputError& damaged) {
        report(damaged.problems());
    }
    Scene scene(graphics, view);
    scene.setShowsHeroMarker(false);
    scene.lookAtOpponent();
    scene.update({.previous = view, .current = view}, 0, Thumbnail::aspect);
    auto picture = std::make_unique<Picture>(size);
    picture->draw(scene);
    try {
        if (!cached.empty()) {
            savePixels(picture->pixels(), cached);
        }
    } catch (const InputError& cannotSave) {
        report(cannotSave.problems());
    }
    return picture;
}

} // namespace

Sitter Sitter::of(const Path& file) {
    return {keyOfVersion(file, 0), [file] {
                return readLevel(file);
            }};
}

Sitter Sitter::of(const LevelChoice& level) {
    return {keyOfVersion(level.set->fileOf(level.number), level.number),
            [level] { return level.set->read(level.number); },
            !level.set->pack().folder.empty() && !isStock(level.set->path())};
}

const Thumbnail& Thumbnails::of(const Sitter& sitter) {
    const auto [kept, isNew] = m_kept.try_emplace(sitter.key);
    if (isNew) {
        kept->second.read = sitter.read;
        kept->second.wantsProof = sitter.wantsProof;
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
        if (kept.proof.valid() && kept.proof.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            kept.thumbnail.isProven = kept.proof.get();
        }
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

void Thumbnails::makeThoseInView() {
    const auto deadline = std::chrono::steady_clock::now() + longestStall;
    std::map<std::int64_t, Kept*> inOrderDrawn;
    for (auto& [key, kept] : m_kept) {
        if (kept.lastUse > m_usesAtUpdate && !kept.thumbnail.isMade) {
            inOrderDrawn[kept.lastUse] = &kept;
        }
    }
    for (const auto& [use, kept] : inOrderDrawn) {
        if (std::chrono::steady_clock::now() < deadline) {
            make(*kept);
            kept->thumbnail.shown = 1;
        }
    }
}

void Thumbnails::make(Kept& kept) {
    Thumbnail& thumbnail = kept.thumbnail;
    thumbnail.isMade = true;
    try {
        Problems toldWhenItIsPlayed("");
        TickReport report;
        const View view = viewOf(startWorld(makeStage(kept.read(), toldWhenItIsPlayed), 0, report));
        thumbnail.title = view.stage->level.title();
        if (kept.wantsProof && !view.stage->isEndless) {
            std::packaged_task<bool(const std::stop_token&)> prove(
                [stage = view.stage](const std::stop_token& stop) { return isProven(stage, stop); });
            kept.proof = prove.get_future();
            kept.prover = std::jthread(std::move(prove));
        }
        thumbnail.picture = pictureOf(view, m_graphics);
    } catch (const InputError&) {
        thumbnail.picture.reset(); // Choosing the level shows what is wrong.
    }
    kept.read = nullptr;
}

} // namespace tumblewick
