#include "render/decals.hpp"

#include "render/painter.hpp"

#include <utility>

namespace tumblewick {

void Decals::draw(const Decal& decal, const Transform& transform, const Paint& paint) {
    constexpr std::size_t mostSquares = 1000;
    if (m_squaresUsed == mostSquares) {
        return;
    }
    auto found = m_loaded.find(decal.key);
    if (found == m_loaded.end()) {
        const OwnedTexture texture = owning(textureOf(decal.paint(), uniqueName()));
        found =
            m_loaded.emplace(decal.key, Loaded{texture, owning(makeMaterial(Shader::Decal, *texture))}).first;
    }
    Loaded& loaded = found->second;
    loaded.isInUse = true;
    if (m_squaresUsed == m_squares.size()) {
        m_squares.emplace_back(m_scene, unitSquare(), Shader::Decal, *loaded.material);
    }
    Mesh& square = m_squares[m_squaresUsed];
    square.setLook(*loaded.material, static_cast<std::uint16_t>(m_squaresUsed));
    square.setInstances({paint.instanceAt(transform)});
    ++m_squaresUsed;
}

void Decals::submit() {
    constexpr std::size_t mostKept = 100;
    for (std::size_t unused = std::exchange(m_squaresUsed, 0); unused < m_squares.size(); ++unused) {
        m_squares[unused].setInstances({});
    }
    if (m_loaded.size() > mostKept) {
        std::erase_if(m_loaded, [](const auto& entry) { return !entry.second.isInUse; });
    }
    for (auto& [key, loaded] : m_loaded) {
        loaded.isInUse = false;
    }
}

} // namespace tumblewick
