#include "render/still_layers.hpp"

#include <utility>

namespace tumblewick {

Workload StillLayers::draw(Ogre::RenderTarget& target, const Cameras& cameras, const char* scheme) {
    if (std::exchange(m_lastOutlook, cameras.outlook) != cameras.outlook || !m_canCopy) {
        m_layers.front().revision.reset();
        return drawPass(target, cameras.eye, {.scheme = scheme});
    }
    Ogre::SceneManager& scene = *cameras.eye.getSceneManager();
    std::size_t next = 0;
    while (next < m_layers.size() &&
           m_layers.at(next).revision == revisionOf(scene, m_layers.at(next).meshes)) {
        ++next;
    }
    if (next > 0) {
        m_layers.at(next - 1).copy->putBack();
    }
    Workload workload;
    for (; next < m_layers.size(); ++next) {
        Layer& layer = m_layers.at(next);
        workload += drawPass(target, cameras.eye,
                             {.scheme = scheme, .meshes = layer.meshes, .clearsDepth = next == 0});
        layer.revision = revisionOf(scene, layer.meshes);
        m_canCopy = (layer.copy ? *layer.copy : layer.copy.emplace(target)).take() && m_canCopy;
    }
    workload +=
        drawPass(target, cameras.eye, {.scheme = scheme, .meshes = movingMeshes, .clearsDepth = false});
    return workload;
}

} // namespace tumblewick
