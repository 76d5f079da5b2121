#include "app/player/settings.hpp"

#include "play/cycling.hpp"
#include "render/graphics.hpp"

namespace tumblewick {
namespace {

constexpr int settingsFormat = 1;

Property switchFor(const char* name, bool fallback, const char* help) {
    return {
        .name = name, .type = ValueType::Boolean, .fallback = fallback, .help = help, .onlyForLooks = true};
}

Property percentage(const char* name, int least, int most, const char* help) {
    return {.name = name,
            .type = ValueType::Integer,
            .fallback = std::int64_t{100},
            .minimum = least,
            .maximum = most,
            .help = help,
            .onlyForLooks = true};
}

const std::vector<Property>& settingProperties() {
    static const std::vector<Property> properties = [] {
        std::vector<Property> all{{.name = "profile",
                                   .type = ValueType::Integer,
                                   .fallback = std::int64_t{1},
                                   .minimum = 1,
                                   .maximum = INT32_MAX,
                                   .onlyForLooks = true}};
        std::ranges::transform(allSettings(), std::back_inserter(all), &Setting::property);
        return all;
    }();
    return properties;
}

} // namespace

const std::vector<Setting>& allSettings() {
    static const std::vector<Setting> settings{
        {"Play", "Game speed",
         percentage("game_speed", 40, 200, "Records made below 100% are marked as assisted."), 10},
        {"Play", "Clock",
         switchFor("clock", true, "Off, no level has a time limit, and records are marked as assisted.")},
        {"Play", "Step mode",
         switchFor("step_mode", false,
                   "Time passes only while you move or wait. Records are marked as assisted.")},
        {"Play", "Open all levels",
         switchFor("open_all", false, "Play any world and any level, whatever you have solved.")},
        {"Picture", "Full screen", switchFor("full_screen", false, "F11 does this too.")},
        {"Picture",
         "Quality",
         {.name = "quality",
          .type = ValueType::Choice,
          .fallback = "medium",
          .choices = qualityNames.list(),
          .help = "Low is fastest, with large pixels. High adds cast shadows, smooth edges and glow.",
          .onlyForLooks = true}},
        {"Picture", "Interface size", percentage("interface_scale", 75, 125, "Of all text and buttons."), 5},
        {"Picture", "Reduced motion",
         switchFor("reduced_motion", false, "No flashes, cycling colours, confetti or drifting.")},
        {"Sound", "Music", percentage("music_volume", 0, 100, "How loud the music is."), 10},
        {"Sound", "Effects", percentage("effects_volume", 0, 100, "How loud everything else is."), 10},
        {"Sound", "Sound captions",
         switchFor("sound_captions", false, "Names each sound, and points to where it came from.")},
        {"Sound", "Speech",
         switchFor("speech", false, "Reads signs and menus aloud. It needs Speech Dispatcher.")},
    };
    return settings;
}

Settings::Settings(const std::optional<Path>& file) : m_values(settingProperties()) {
    if (!file) {
        return;
    }
    m_file.emplace(*file, "settings", settingsFormat, "settings").read([&](const xml::Node& root) {
        Problems problems(file->string());
        m_values = Values(settingProperties(), root, {"format", "key", "button"}, problems);
        for (const xml::Attribute& attribute : root.attributes) {
            m_namesRead.insert(attribute.name);
        }
        m_bindings.read(root, problems);
        report(problems.list());
    });
}

void Settings::set(std::string_view name, Value value) {
    m_values.set(name, std::move(value));
    save();
}

void Settings::adjust(const Setting& setting, int way, bool wraps) {
    const Property& property = setting.property;
    if (property.type == ValueType::Boolean) {
        set(property.name, !isOn(property.name));
    } else if (property.type == ValueType::Choice) {
        set(property.name, steppedAmong(property.choices, m_values.text(property.name), way));
    } else {
        const std::int64_t now = m_values.number(property.name);
        const std::int64_t next =
            std::clamp(now + (std::int64_t{way} * setting.step), property.minimum, property.maximum);
        set(property.name, wraps && next == now ? property.minimum : next);
    }
}

void Settings::save() {
    if (!m_file) {
        return;
    }
    xml::Node root = m_file->blankRoot();
    for (const Property& property : settingProperties()) {
        root.set(property.name, toText(*m_values.find(property.name)));
    }
    root.children = m_bindings.elements();
    m_file->write(std::move(root));
}

std::vector<std::string> Settings::takeNotices() {
    return m_file ? m_file->takeNotices() : std::vector<std::string>();
}

} // namespace tumblewick
