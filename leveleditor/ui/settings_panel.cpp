#include "ui/form.hpp"
#include "ui/panels.hpp"
#include "ui/qt_text.hpp"
#include "ui/widgets.hpp"

#include <QLabel>
#include <QPushButton>

namespace tumblewick::editor {
namespace {

class SettingsPanel : public Panel {
public:
    explicit SettingsPanel(Studio& studio)
        : m_studio(studio), m_size(plainLabel({}, false)),
          m_form(
              new Form([this](const Property& property, const std::string& text) { apply(property, text); },
                       &studio.bench.level())) {
        QPushButton* resize = textButton("Resize...", [this] { askToResize(m_studio, this); });
        auto* content = new QWidget;
        stack(content, {row({m_size, nullptr, resize}), m_form, nullptr}, 8);
        stack(this, {scrolling(content)}, 0);
        setFocusProxy(m_form);
    }

    void refresh() override {
        m_size->setText(sizeText(m_studio.bench.level().box()));
        m_form->setFields(settingsOf(m_studio.bench.level()));
    }

private:
    void apply(const Property& property, const std::string& text) {
        m_studio.bench.edit("change " + property.name, [&](Bench& bench) {
            requireValue(property, text);
            bench.document.setSetting(property, text);
        });
        m_studio.tellRefusal();
    }

    Studio& m_studio;
    QLabel* m_size;
    Form* m_form;
};

} // namespace

Panel* settingsPanel(Studio& studio) {
    return new SettingsPanel(studio);
}

} // namespace tumblewick::editor
