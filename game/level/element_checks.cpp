#include "level/check_parts.hpp"
#include "level/pack.hpp"
#include "level/sounds.hpp"

#include <fmt/core.h>

#include <set>

namespace tumblewick {
namespace {

bool leadsOffMap(const Action& teleport, const Blueprint& level) {
    const auto numberOf = [&](std::size_t value) {
        return parseCoordinate(plainTextOf(teleport.values[value]).value_or("")).value_or(0);
    };
    return !level.cells.contains({numberOf(0), numberOf(1)});
}

std::string_view missingSetting(const Piece& object) {
    static const std::map<Behaviour, std::string_view> needs{{Behaviour::KeyTrigger, "required_item"},
                                                             {Behaviour::AndGate, "inputs"},
                                                             {Behaviour::OrGate, "inputs"},
                                                             {Behaviour::Sequence, "sequence"},
                                                             {Behaviour::Listener, "message"},
                                                             {Behaviour::Exclusion, "source"}};
    const auto need = needs.find(object.behaviour());
    return need != needs.end() && isBlank(object.values.text(need->second)) ? need->second : "";
}

/// A set's folder may be the level's own, or the one above.
bool isInSet(const Path& levelFile, const std::string& name) {
    for (const Path& folder : {levelFile.parent_path(), levelFile.parent_path().parent_path()}) {
        try {
            Problems reportedElsewhere("");
            if (isFile(folder / packFileName) && findLevel(readPack(folder, reportedElsewhere), name)) {
                return true;
            }
        } catch (const InputError&) {
            return true; // The broken pack is the problem to report, and whoever opens it does.
        }
    }
    return false;
}

void checkDestinations(const Blueprint& level, Problems& problems) {
    constexpr std::size_t mostLookedFor = 100;
    std::set<std::string> checked;
    for (const Piece* point : objectsWith(level, Behaviour::Travelpoint)) {
        const std::string map(trimmed(point->values.text("dest_map")));
        if (map.empty() || checked.size() == mostLookedFor || !checked.insert(map).second) {
            continue;
        }
        if (!pathInside(level.file.parent_path(), map)) {
            problems.error(point->source(),
                           fmt::format("the level {} is outside this one's folder", inQuotes(map)));
        } else if (!isInSet(level.file, map) && !levelBeside(level.file, map)) {
            problems.warning(
                point->source(),
                fmt::format("there is no level {} in this set or beside this level", inQuotes(map)));
        }
    }
}

void checkMessages(const Blueprint& level, Problems& problems) {
    std::set<std::string> heard;
    for (const Piece& object : level.objects) {
        heard.emplace(trimmed(object.values.text("message")));
    }
    const std::vector<std::string> known(heard.begin(), heard.end());
    for (const Script& script : level.wiring->scripts) {
        forEachAction(script.actions, [&](const Action& action) {
            const std::string& message = action.target.text;
            if (action.verb == Verb::Send && problems.hasRoomFor(Severity::Warning) &&
                heard.insert(message).second) {
                problems.warning(script.owner == unbound ? Source(level.line)
                                                         : level.objects[script.owner].source(),
                                 fmt::format("nothing listens for the message {}{}", inQuotes(message),
                                             suggestion(message, known)));
            }
        });
    }
}

void checkTravelpoint(const Piece& point, const Blueprint& level, Problems& problems) {
    const std::optional<Cell> cell = point.destination();
    if (!point.leadsAway() && (!cell || !level.cells.contains(*cell))) {
        problems.error(point.source(),
                       describe(point) + " needs a dest_x and dest_y on the map, or a dest_map");
    } else if (!point.leadsAway() && level.tileAt(*cell).has(Trait::BlocksFire)) {
        problems.warning(point.source(), describe(point) + " leads into a wall");
    }
}

void checkRange(const Piece& object, std::string_view least, std::string_view most, Severity severity,
                Problems& problems) {
    if (object.values.number(least) > object.values.number(most)) {
        problems.add(object.source(), severity,
                     fmt::format("{} has a {} above its {}", describe(object), least, most));
    }
}

} // namespace

std::optional<Fault> faultOfSound(const std::string& name, std::string_view instead, const Homes& homes) {
    if (name.empty() || lowerCase(name) == silence) {
        return std::nullopt;
    }
    if (homes.leadsOutside(name)) {
        return Fault{0, Severity::Error,
                     fmt::format("the sound {} is outside the level's folder", inQuotes(name))};
    }
    if (!homes.find(FileKind::Sound, name)) {
        return Fault{0, Severity::Warning,
                     fmt::format("the sound {} is missing; {} plays instead", inQuotes(name),
                                 instead == silence ? "nothing" : instead)};
    }
    return std::nullopt;
}

std::vector<Fault> faultsInLevel(const Script& script, const Blueprint& level) {
    const bool isHook = script.event == "on_undo" || script.event == "on_restart";
    std::vector<Fault> faults;
    forEachAction(script.actions, [&](const Action& action) {
        const bool onlyShows =
            action.verb == Verb::Speak || action.verb == Verb::PlaySound || action.verb == Verb::If;
        if (isHook && (!onlyShows || action.delay > 0)) {
            faults.push_back(
                {action.offset, Severity::Error,
                 script.event +
                     " may only speak and play_sound, with no delay, since it must not change the level"});
        }
        if (action.verb == Verb::Teleport && leadsOffMap(action, level)) {
            faults.push_back({action.offset, Severity::Error, "this teleport leads off the map"});
        }
        if (action.verb != Verb::PlaySound) {
            return;
        }
        if (const std::optional<Fault> fault =
                faultOfSound(action.target.text, defaultActionSound, level.homes)) {
            faults.emplace_back(*fault).offset = action.target.offset;
        }
    });
    return faults;
}

void checkSounds(const Blueprint& level, Problems& problems) {
    std::set<std::string> checked;
    for (const Piece& object : level.objects) {
        for (const SoundCue& cue : object.type->sounds) {
            const std::string& name = chosenSound(object, cue);
            const std::optional<Fault> fault =
                checked.insert(name).second ? faultOfSound(name, cue.file, level.homes) : std::nullopt;
            if (fault) {
                problems.add(object.source(), fault->severity, fault->text);
            }
        }
    }
}

void checkElements(const Blueprint& level, Problems& problems) {
    checkDestinations(level, problems);
    checkMessages(level, problems);
    for (const Piece& object : level.objects) {
        if (const std::string_view setting = missingSetting(object); !setting.empty()) {
            problems.error(object.source(), fmt::format("{} needs {}", describe(object), setting));
        }
        if (object.behaviour() == Behaviour::Travelpoint) {
            checkTravelpoint(object, level, problems);
        } else if (object.behaviour() == Behaviour::Counter && object.values.number("max_value") != -1) {
            checkRange(object, "min_value", "max_value", Severity::Error, problems);
            checkRange(object, "required_count", "max_value", Severity::Warning, problems);
        } else if (object.behaviour() == Behaviour::Lift) {
            checkRange(object, "minz", "maxz", Severity::Error, problems);
        } else if (object.behaviour() == Behaviour::Detector && object.entries.empty()) {
            problems.warning(object.source(), describe(object) + " has no watch, so nothing sets it off");
        }
    }
}

} // namespace tumblewick
