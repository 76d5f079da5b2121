#include "ui/panels.hpp"
#include "ui/qt_text.hpp"
#include "ui/style.hpp"
#include "ui/widgets.hpp"

#include <QLabel>
#include <QToolButton>

namespace tumblewick::editor {
namespace {

constexpr std::array<const char*, editLayerNames.size()> contents{
    "Floors, walls, liquids and machines", "Heroes, boxes, items and monsters",
    "Ornaments, weather and light", "Buttons, gates, teleporters, wires"};

class LayersPanel : public Panel {
public:
    explicit LayersPanel(Studio& studio) : m_studio(studio) {
        stack(this, {rowFor(0), rowFor(1), rowFor(2), rowFor(3), nullptr});
    }

    void refresh() override {
        const Layers& layers = m_studio.bench.layers();
        for (std::size_t layer = 0; layer < editLayerNames.size(); ++layer) {
            m_eyes.at(layer)->setIcon(editorIcon(layers.hidden[layer] ? "eye_shut" : "eye"));
            m_locks.at(layer)->setIcon(editorIcon(layers.locked[layer] ? "lock" : "unlock"));
        }
    }

private:
    QWidget* rowFor(std::size_t layer) {
        const std::string_view name = editLayerNames.words.at(layer);
        m_eyes.at(layer) = iconButton("eye", "Show or hide", [this, layer] { flip(&Layers::hidden, layer); });
        m_locks.at(layer) =
            iconButton("unlock", "Lock or unlock", [this, layer] { flip(&Layers::locked, layer); });
        QLabel* label = plainLabel(toQt(name), false);
        label->setToolTip(asTip(name, contents.at(layer)));
        return row({m_eyes.at(layer), m_locks.at(layer), label, nullptr});
    }

    void flip(decltype(Layers::hidden) Layers::* which, std::size_t layer) {
        Layers layers = m_studio.bench.layers();
        (layers.*which).flip(layer);
        m_studio.bench.setLayers(layers);
    }

    Studio& m_studio;
    std::array<QToolButton*, editLayerNames.size()> m_eyes{};
    std::array<QToolButton*, editLayerNames.size()> m_locks{};
};

} // namespace

Panel* layersPanel(Studio& studio) {
    return new LayersPanel(studio);
}

} // namespace tumblewick::editor
