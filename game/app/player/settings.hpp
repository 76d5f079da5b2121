#pragma once

#include "app/input/bindings.hpp"
#include "app/player/kept_file.hpp"
#include "level/property.hpp"

#include <set>

namespace tumblewick {

/// One line of the settings screen.
struct Setting {
    std::string page;
    std::string label;
    Property property;
    int step = 0; ///< Of a percentage.
};

const std::vector<Setting>& allSettings();

/// What the player has chosen, for all profiles.
class Settings {
public:
    /// With no file, they are the usual ones, and are never saved.
    explicit Settings(const std::optional<Path>& file);

    const Values& values() const { return m_values; }
    bool isOn(std::string_view name) const { return m_values.flag(name); }

    /// Whether the file had this setting when it was read.
    bool hasChosen(const std::string& name) const { return m_namesRead.contains(name); }

    /// A percentage, as a part of 1.
    float part(std::string_view name) const { return static_cast<float>(m_values.number(name)) / 100; }

    void set(std::string_view name, Value value);

    /// To the next value up or down. A switch or a choice goes round, and so does a number if `wraps`.
    void adjust(const Setting& setting, int way, bool wraps);

    Bindings& bindings() { return m_bindings; }

    /// set() and adjust() do this themselves.
    void save();

    std::vector<std::string> takeNotices();

private:
    std::optional<KeptFile> m_file;
    Values m_values;
    std::set<std::string> m_namesRead;
    Bindings m_bindings;
};

} // namespace tumblewick
