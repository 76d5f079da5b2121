#include "play/captions.hpp"

namespace tumblewick {
namespace {

constexpr std::size_t mostLines = 4;
constexpr std::size_t longestText = 600;

std::string textOf(const Event& event) {
    if (event.kind == EventKind::Refuse && event.piece->isAboutCards()) {
        return event.text;
    }
    if (event.kind == EventKind::Refuse) {
        return event.text.empty() ? "It is locked." : "It needs: " + itemLabel(event.text);
    }
    if (event.kind == EventKind::Trouble && event.script != nullptr) {
        return placedText({event.script->file, event.amount, Severity::Error, event.text});
    }
    return event.kind == EventKind::Say || event.kind == EventKind::Trouble ? event.text : "";
}

} // namespace

std::vector<std::string> Captions::update(const Frame& frame, float seconds) {
    for (Caption& line : m_lines) {
        line.age += seconds;
        line.secondsLeft -= seconds;
    }
    std::erase_if(m_lines,
                  [&](const Caption& line) { return line.secondsLeft <= 0 || frame.jump != Jump::None; });
    std::vector<std::string> fresh;
    for (const Event& event : frame.events) {
        const std::string text = textOf(event);
        const bool isSign = event.kind == EventKind::Say && event.piece != nullptr;
        if (!text.empty() && !isSign) {
            add(text, event.kind == EventKind::Trouble);
        }
        if (!text.empty() && fresh.size() < mostLines) {
            fresh.push_back(text);
        }
    }
    return fresh;
}

void Captions::add(const std::string& text, bool isTrouble) {
    const std::string shown = xml::storableText(text.substr(0, longestText));
    std::erase_if(m_lines, [&](const Caption& line) { return line.text == shown; });
    m_lines.push_back({shown, isTrouble, 0, 2.5F + (0.06F * static_cast<float>(shown.size()))});
    if (m_lines.size() > mostLines) {
        m_lines.pop_front();
    }
}

std::string itemLabel(std::string name) {
    std::ranges::replace(name, '_', ' ');
    return name;
}

} // namespace tumblewick
