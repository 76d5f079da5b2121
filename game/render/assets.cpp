#include "render/assets.hpp"

#include "base/folders.hpp"
#include "base/picture_file.hpp"
#include "base/problems.hpp"
#include "converter/reading.hpp"
#include "level/theme.hpp"
#include "render/picture.hpp"

#include <OgreMaterialManager.h>
#include <OgreTechnique.h>

#include <cstring>
#include <span>

namespace tumblewick {
namespace {

Ogre::GpuProgramParameters& uniformsOf(const Ogre::MaterialPtr& material) {
    return *material->getTechnique(0)->getPass(0)->getVertexProgramParameters();
}

/// One grey pixel if it cannot be read. The checks have seen only its header.
models::Image imageOrBlank(const Path& file) {
    try {
        if (!faultOfTexture(file)) {
            const Pixels pixels = readPixels(file);
            models::Image image{pixels.size.width, pixels.size.height};
            image.pixels.resize(pixels.bytes.size() / sizeof(Bytes));
            std::memcpy(image.pixels.data(), pixels.bytes.data(), pixels.bytes.size());
            return image;
        }
    } catch (const InputError& error) {
        report({{file.string(), 1, Severity::Warning, error.problems().front().text}});
    }
    return {1, 1, {{200, 200, 200, 255}}};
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
        return {std::shared_ptr<void>(), &model(choice.file->path)};
    }
    const auto [entry, isNew] = m_customs.try_emplace(choice.request());
    Custom& known = entry->second;
    if (std::shared_ptr<const Model> kept = known.model.lock();
        !isNew && (kept || !known.report.failure.empty()) && models::isCurrent(known.report)) {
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
    std::erase_if(m_otherPictures, [this](const auto& entry) {
        const auto material = m_materials.find(entry.first);
        const bool isUnused = material->second.use_count() <=
                              Ogre::ResourceGroupManager::RESOURCE_SYSTEM_NUM_REFERENCE_COUNTS + 1;
        const bool isStale = isUnused || stampOf(entry.first.second) != entry.second.stamp;
        if (isStale) {
            Ogre::MaterialManager::getSingleton().remove(material->second);
            m_materials.erase(material);
        }
        return isStale;
    });
    std::erase_if(m_customs, [](const auto& entry) { return entry.second.model.expired(); });
}

const Ogre::MaterialPtr& Assets::material(Shader shader, const Path& picture) {
    const std::pair key(shader, picture);
    if (const auto found = m_materials.find(key); found != m_materials.end()) {
        return found->second;
    }
    Ogre::TexturePtr texture;
    if (picture.native().starts_with(mediaFile("").native())) {
        texture = textureOf(picture);
    } else if (!picture.empty()) {
        texture = *(m_otherPictures[key] = {textureOf(imageOrBlank(picture)), stampOf(picture)}).texture;
    }
    return m_materials.emplace(key, makeMaterial(shader, texture)).first->second;
}

void Assets::light(const Theme& theme, const Vector3& mood, float time) {
    const auto lightAll = [&](const auto& materials) {
        for (const auto& [key, material] : materials) {
            Ogre::GpuProgramParameters& uniforms = uniformsOf(material);
            uniforms.setNamedConstant("keyLight", colorOf(theme.keyLight));
            uniforms.setNamedConstant("fillLight", colorOf(theme.fillLight));
            uniforms.setNamedConstant("mood", mood);
            uniforms.setNamedConstant("time", time);
        }
    };
    lightAll(m_materials);
    for (const auto& [request, custom] : m_customs) {
        const std::shared_ptr<const Model> model = custom.model.lock();
        for (const Part& part : model ? std::span(model->parts) : std::span<const Part>()) {
            if (part.coat) {
                lightAll(part.coat->materials());
            }
        }
    }
}

void setBackdropWindow(const Ogre::MaterialPtr& material, float centreX, float centreY, float width,
                       float height) {
    uniformsOf(material).setNamedConstant("window", Ogre::Vector4(centreX, centreY, width, height));
}

} // namespace tumblewick
