#include "app/player/kept_file.hpp"

#include "base/encoding.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace tumblewick {

KeptFile::State KeptFile::read(const std::function<void(const xml::Node&)>& take) {
    m_state = examine(take);
    return m_state;
}

KeptFile::State KeptFile::examine(const std::function<void(const xml::Node&)>& take) {
    std::error_code ignored;
    if (std::filesystem::symlink_status(m_file, ignored).type() == std::filesystem::file_type::not_found) {
        return State::Sound;
    }
    std::string bytes;
    try {
        bytes = readFile(m_file);
    } catch (const InputError& error) {
        tell(fmt::format("Your {} file could not be read, so it will not be saved.\n{}", m_subject,
                         error.what()));
        return State::Untouchable;
    }
    try {
        const xml::Node root = xml::parse(decodeText(bytes), m_file.string()).root;
        if (root.name == m_root && parseInteger(root.attribute("format")).value_or(0) > m_format) {
            tell(fmt::format(
                "Your {} file is from a newer Tumblewick. It is left as it is, and will not be saved.\n{}",
                m_subject, m_file.string()));
            return State::Untouchable;
        }
        xml::requireFormat(root, m_root, m_format, m_file.string());
        take(root);
        return State::Sound;
    } catch (const InputError& error) {
        const std::string reason = toString(error.problems().front());
        if (const std::optional<Path> aside = setAside(m_file, "damaged")) {
            tell(fmt::format("Your {} file was damaged, and has been set aside.\nIt is now {}\n{}", m_subject,
                             aside->string(), reason));
            return State::SetAside;
        }
        tell(fmt::format("Your {} file is damaged and cannot be moved, so it will not be saved.\n{}",
                         m_subject, reason));
        return State::Untouchable;
    }
}

xml::Node KeptFile::blankRoot() const {
    return xml::element(m_root).set("format", std::to_string(m_format));
}

void KeptFile::write(xml::Node root) {
    if (m_state == State::Untouchable) {
        return;
    }
    try {
        saveFile(m_file, xml::write({.root = std::move(root)}));
    } catch (const InputError& error) {
        tell(fmt::format("Your {} could not be saved.\n{}", m_subject, error.what()));
    }
}

void KeptFile::tell(const std::string& notice) {
    if (std::ranges::find(m_notices, notice) == m_notices.end()) {
        m_notices.push_back(notice);
    }
}

std::vector<std::string> KeptFile::takeNotices() {
    const auto taken = static_cast<std::ptrdiff_t>(std::exchange(m_noticesTaken, m_notices.size()));
    return {m_notices.begin() + taken, m_notices.end()};
}

std::optional<Path> setAside(const Path& path, std::string_view why) {
    Path aside;
    std::error_code error;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number) {
        aside = fmt::format("{}.{}-{}", path.string(), why, number);
    }
    std::filesystem::rename(path, aside, error);
    return error ? std::nullopt : std::optional(aside);
}

} // namespace tumblewick
