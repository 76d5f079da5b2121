#include "support/scratch_folder.hpp"

#include "base/encoding.hpp"

#include <cstdlib>
#include <fstream>

namespace tumblewick {

ScratchFolder::ScratchFolder() {
    std::string pattern = (std::filesystem::temp_directory_path() / "tumblewick tést XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make a scratch folder");
    }
    m_path = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

Path ScratchFolder::write(const Path& name, std::string_view contents) const {
    Path file = m_path / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << contents;
    return file;
}

std::string textOf(const Problems& problems) {
    std::string text;
    for (const Problem& problem : problems.list()) {
        text += toString(problem) + "\n";
    }
    return text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    if (text.find(from) == std::string::npos) {
        throw std::logic_error("nothing to replace: " + std::string(from));
    }
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) {
        all += text;
    }
    return all;
}

std::string asUtf16(std::string_view text, bool bigEndian) {
    std::string bytes;
    for (const char32_t character : U"\ufeff" + toCodePoints(text)) {
        const auto high = static_cast<char>(character >> 8U);
        const auto low = static_cast<char>(character);
        bytes += {bigEndian ? high : low, bigEndian ? low : high};
    }
    return bytes;
}

} // namespace tumblewick
