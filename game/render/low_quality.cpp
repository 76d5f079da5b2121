#include "render/low_quality.hpp"

#include "render/schemes.hpp"

namespace tumblewick {
namespace {

/// How many of the window's pixels go to one of the scene's, each way.
int reductionFor(PixelSize window) {
    return std::max(2, std::min(window.width / 640, window.height / 360));
}

PixelSize reducedSize(PixelSize window) {
    const int reduction = reductionFor(window);
    return {(window.width + reduction - 1) / reduction, (window.height + reduction - 1) / reduction};
}

} // namespace

LowQuality::LowQuality(PixelSize window) : m_picture(reducedSize(window)) {
    if (rendersInSoftware()) {
        m_stretcher.emplace(window, reductionFor(window));
    } else {
        m_stretch.emplace("stretch", std::vector<const Picture*>{&m_picture});
    }
}

Workload LowQuality::draw(const Cameras& cameras, Ogre::RenderTarget& window) {
    Workload workload = m_layers.draw(m_picture.target(), cameras, Schemes::low);
    if (m_stretcher) {
        m_stretcher->showInWindow(m_picture.pixels());
    } else {
        workload += m_stretch->draw(window);
    }
    return workload;
}

} // namespace tumblewick
