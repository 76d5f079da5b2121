#include "app/profile.hpp"

#include "base/encoding.hpp"
#include "level/property.hpp"

#include <fmt/core.h>

#include <utility>

namespace tumblewick {
namespace {

/// Format 1 has no <best>. It is still written while there is none, so that older versions can read it.
constexpr int profileFormat = 2;

const std::vector<Property>& recordProperties() {
    const auto number = [](const char* name) {
        return Property{.name = name, .type = ValueType::Integer, .fallback = std::int64_t{0}};
    };
    static const std::vector<Property> properties{
        {.name = "key"}, number("score"),
        number("moves"), number("pushes"),
        number("ticks"), {.name = "perfect", .type = ValueType::Boolean, .fallback = false}};
    return properties;
}

bool isFromNewerVersion(const xml::Node& root) {
    return root.name == "profile" && parseInteger(root.attribute("format")).value_or(0) > profileFormat;
}

} // namespace

Profile::Profile(Path file) : m_file(std::move(file)) {
    mergeFromFile();
}

const Record* Profile::find(const std::string& levelKey) const {
    const auto found = m_records.find(levelKey);
    return found == m_records.end() ? nullptr : &found->second;
}

void Profile::addWin(const std::string& levelKey, const Record& win) {
    // Read again first, in case a second copy of the game has saved since.
    const bool mayWrite = mergeFromFile();
    merge(levelKey, win);
    m_lastWon = levelKey;
    if (mayWrite) {
        save();
    }
}

std::int64_t Profile::best(const std::string& key) const {
    const auto found = m_bests.find(key);
    return found == m_bests.end() ? 0 : found->second;
}

void Profile::addBests(const std::map<std::string, std::int64_t>& values) {
    const auto isBetter = [this](const auto& entry) {
        return entry.second > best(entry.first);
    };
    if (std::ranges::none_of(values, isBetter)) {
        return;
    }
    const bool mayWrite = mergeFromFile();
    for (const auto& [key, value] : values) {
        m_bests[key] = std::max(best(key), value);
    }
    if (mayWrite) {
        save();
    }
}

void Profile::setSpeaks(bool speaks) {
    const bool mayWrite = mergeFromFile();
    m_speaks = speaks;
    if (mayWrite) {
        save();
    }
}

std::vector<std::string> Profile::takeNotices() {
    return std::exchange(m_notices, {});
}

bool Profile::mergeFromFile() {
    std::error_code ignored;
    if (std::filesystem::symlink_status(m_file, ignored).type() == std::filesystem::file_type::not_found) {
        return true;
    }
    std::string bytes;
    try {
        bytes = readFile(m_file);
    } catch (const InputError& error) {
        m_notices.push_back(
            fmt::format("Your progress could not be read, so none will be saved.\n{}", error.what()));
        return false;
    }
    try {
        const xml::Node root = xml::parse(decodeText(bytes), m_file.string()).root;
        if (isFromNewerVersion(root)) {
            m_notices.push_back(fmt::format(
                "Your progress is from a newer Tumblewick. It is left as it is, and none will be saved.\n{}",
                m_file.string()));
            return false;
        }
        mergeRecords(root);
        return true;
    } catch (const InputError& error) {
        return setAside(toString(error.problems().front()));
    }
}

void Profile::mergeRecords(const xml::Node& root) {
    xml::requireFormat(root, "profile", profileFormat, m_file.string());
    m_lastWon = root.attribute("last_won");
    m_speaks = parseBoolean(root.attribute("speech")).value_or(false);
    Problems problems(m_file.string());
    for (const xml::Node& child : root.children) {
        if (!child.isElement()) {
            continue;
        }
        if (const std::optional<std::int64_t> value = parseInteger(child.attribute("value"));
            value && child.name == "best") {
            m_bests[child.attribute("key")] = std::max(best(child.attribute("key")), *value);
            continue;
        }
        Problems own(m_file.string());
        const Values values(recordProperties(), child, {}, own);
        if (child.name != "level" || values.text("key").empty() || own.has(Severity::Warning)) {
            problems.fatal(child.line, own.has(Severity::Warning) ? own.list().front().text
                                                                  : "this is not a level's record");
            continue;
        }
        merge(values.text("key"), {values.number("score"), values.number("moves"), values.number("pushes"),
                                   values.number("ticks"), values.flag("perfect")});
    }
    problems.throwIfFatal(); // Only now, so that the sound records of a damaged file are kept.
}

void Profile::merge(const std::string& levelKey, const Record& win) {
    Record& best = m_records.try_emplace(levelKey, win).first->second;
    best = {std::max(best.score, win.score), std::min(best.moves, win.moves),
            std::min(best.pushes, win.pushes), std::min(best.ticks, win.ticks), best.perfect || win.perfect};
}

bool Profile::setAside(const std::string& reason) {
    Path aside;
    std::error_code error;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number) {
        aside = fmt::format("{}.damaged-{}", m_file.string(), number);
    }
    std::filesystem::rename(m_file, aside, error);
    if (error) {
        m_notices.push_back(fmt::format(
            "Your progress file is damaged and cannot be moved, so none will be saved.\n{}", reason));
        return false;
    }
    m_notices.push_back(fmt::format(
        "Your progress file was damaged, and has been set aside.\nIt is now {}\n{}", aside.string(), reason));
    if (!m_records.empty()) {
        save();
    }
    return true;
}

void Profile::save() {
    xml::Node root = xml::element("profile");
    root.set("format", std::to_string(m_bests.empty() ? 1 : profileFormat)).set("last_won", m_lastWon);
    if (m_speaks) {
        root.set("speech", "true");
    }
    for (const auto& [key, value] : m_bests) {
        root.children.emplace_back(xml::element("best")).set("key", key).set("value", toText(value));
    }
    for (const auto& [key, record] : m_records) {
        root.children.emplace_back(xml::element("level"))
            .set("key", key)
            .set("score", toText(record.score))
            .set("moves", toText(record.moves))
            .set("pushes", toText(record.pushes))
            .set("ticks", toText(record.ticks))
            .set("perfect", toText(record.perfect));
    }
    try {
        saveFile(m_file, xml::write({.root = std::move(root)}));
    } catch (const InputError& error) {
        m_notices.push_back(fmt::format("Your progress could not be saved.\n{}", error.what()));
    }
}

} // namespace tumblewick
