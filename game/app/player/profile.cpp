#include "app/player/profile.hpp"

namespace tumblewick {
namespace {

/// Format 2 added <best>, and 3 the name, the bookmark, <seen> and the marks for help.
constexpr int profileFormat = 3;

} // namespace

Profile::Profile(Path file) : m_file(std::move(file), "profile", profileFormat, "progress") {
    mergeFromFile();
}

void Profile::rename(const std::string& name) {
    change([&] { m_name = xml::storableText(name); });
}

const Record* Profile::find(const std::string& levelKey) const {
    const auto found = m_records.find(levelKey);
    return found == m_records.end() ? nullptr : &found->second;
}

void Profile::addWin(const std::string& levelKey, const Record& win) {
    change([&] { merge(levelKey, win); });
}

void Profile::setBookmark(const Bookmark& bookmark) {
    if (bookmark != m_bookmark) {
        change([&] { m_bookmark = bookmark; });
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
    change([&] {
        for (const auto& [key, value] : values) {
            m_bests[key] = std::max(best(key), value);
        }
    });
}

void Profile::addSeen(const std::string& key) {
    if (!hasSeen(key)) {
        change([&] { m_seen.insert(key); });
    }
}

void Profile::change(const std::function<void()>& edit) {
    mergeFromFile();
    edit();
    save();
}

void Profile::mergeFromFile() {
    const KeptFile::State state = m_file.read([this](const xml::Node& root) { mergeRecords(root); });
    if (state == KeptFile::State::SetAside && !m_records.empty()) {
        save();
    }
}

void Profile::mergeRecords(const xml::Node& root) {
    m_name = root.attribute("name");
    m_bookmark = {root.attribute("last_level"), root.attribute("last_set")};
    Problems problems(m_file.path().string());
    for (const xml::Node& child : root.children) {
        const std::string key = child.attribute("key");
        const std::optional<std::int64_t> value = parseInteger(child.attribute("value"));
        if (child.isElement("best") && value) {
            m_bests[key] = std::max(best(key), *value);
        } else if (child.isElement("seen")) {
            m_seen.insert(key);
        } else if (const std::optional<Record> record =
                       child.isElement() ? readRecord(child, problems) : std::nullopt) {
            merge(key, *record);
        }
    }
    problems.throwIfFatal(); // Only now, so that the sound records of a damaged file are kept.
}

void Profile::merge(const std::string& levelKey, const Record& win) {
    m_records.try_emplace(levelKey, win).first->second.merge(win);
}

void Profile::save() {
    xml::Node root = m_file.blankRoot();
    root.set("name", m_name)
        .set("last_level", m_bookmark.levelKey)
        .set("last_set", xml::storableText(m_bookmark.set.string()));
    for (const std::string& key : m_seen) {
        root.children.emplace_back(xml::element("seen")).set("key", key);
    }
    for (const auto& [key, value] : m_bests) {
        root.children.emplace_back(xml::element("best")).set("key", key).set("value", toText(value));
    }
    for (const auto& [key, record] : m_records) {
        root.children.push_back(recordElement(key, record));
    }
    m_file.write(std::move(root));
}

} // namespace tumblewick
