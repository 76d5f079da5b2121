#include "render/assets.hpp"

#include "base/folders.hpp"
#include "base/picture_file.hpp"
#include "base/problems.hpp"
#include "converter/reading.hpp"
#include "render/pixels.hpp"

#include <OgreMaterial.h>
#include <OgreResourceGroupManager.h>

#include <cstring>

namespace tumblewick {
namespace {

/// One grey pixel if it cannot be read. The checks have seen only its header.
Pixels pixelsOrBlank(const Path& file) {
    try {
        if (!faultOfTexture(file)) {
            return readPixels(file);
        }
    } catch (const InputError& error) {
        report({{file.string(), 1, Severity::Warning, error.problems().front().text}});
    }
    return {{1, 1}, {200, 200, 200, 255}};
}

models::Image imageOrBlank(const Path& file) {
    const Pixels pixels = pixelsOrBlank(file);
    models::Image image{pixels.size.width, pixels.size.height};
    image.pixels.resize(pixels.bytes.size() / sizeof(Bytes));
    std::memcpy(image.pixels.data(), pixels.bytes.data(), pixels.bytes.size());
    return image;
}

} // namespace

const Model& Assets::model(const Path& file) {
    auto found = m_models.find(file);
    if (found == m_models.end()) {
        found = m_models.emplace(file, loadModel(file)).first;
    }
    return found->second;
}

const Model& Assets::stockModel(const std::string& name) {
    return model(mediaFile("models") / (name + ".glb"));
}

std::shared_ptr<const Model> Assets::model(const ModelChoice& choice) {
    if (!choice.file) {
        return nullptr;
    }
    const bool isStock = choice.file->isStock();
    if (isStock && choice.skin.empty()) {
        return borrowed(model(choice.file->path));
    }
    const auto [entry, isNew] = m_customs.try_emplace(choice.request());
    Custom& known = entry->second;
    std::shared_ptr<const Model> kept = known.model.lock();
    const bool isSettled = !isNew && (kept || !known.report.failure.empty()); // A failure is not tried again.
    if (isSettled && models::isCurrent(known.report)) {
        return kept;
    }
    known.report = isStock ? models::Report{.sources = {{choice.skin, stampOf(choice.skin)}}}
                           : models::inspect(entry->first);
    const std::optional<models::Shape> shape =
        isStock ? wrappedIn(imageOrBlank(choice.skin), converter::readStockModel(choice.file->path))
                : models::shapeOf(entry->first);
    std::shared_ptr<const Model> made =
        shape ? std::make_shared<const Model>(coatedModelOf(*shape)) : nullptr;
    known.model = made;
    return made;
}

void Assets::forgetStalePictures() {
    // Enough for thumbnails of one world, or for going to and from its map, to load nothing twice.
    constexpr std::uint64_t scenesRemembered = 4;
    ++m_scenesMade;
    std::erase_if(m_materials, [this](const auto& entry) {
        const Painted& painted = entry.second;
        // Only Ogre's own pointers and this one are left.
        const bool isUnused = painted.material->use_count() <=
                              Ogre::ResourceGroupManager::RESOURCE_SYSTEM_NUM_REFERENCE_COUNTS + 1;
        const bool isForgotten = isUnused && painted.lastUse + scenesRemembered < m_scenesMade;
        return painted.texture && (isForgotten || stampOf(entry.first.second) != painted.stamp);
    });
    std::erase_if(m_customs, [](const auto& entry) { return entry.second.model.expired(); });
}

const Ogre::MaterialPtr& Assets::material(Shader shader, const Path& picture) {
    auto found = m_materials.find({shader, picture});
    if (found == m_materials.end()) {
        Painted painted;
        if (!picture.empty()) {
            const bool isOurs = picture.native().starts_with(mediaFile("").native());
            painted.texture =
                owning(textureOf(isOurs ? readPixels(picture) : pixelsOrBlank(picture), uniqueName()));
            painted.stamp = stampOf(picture);
        }
        painted.material = owning(makeMaterial(shader, painted.texture ? *painted.texture : nullptr));
        found = m_materials.emplace(std::pair(shader, picture), std::move(painted)).first;
    }
    found->second.lastUse = m_scenesMade;
    return *found->second.material;
}

} // namespace tumblewick
