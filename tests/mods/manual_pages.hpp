#pragma once

#include "base/files.hpp"
#include "base/text.hpp"

#include <regex>
#include <utility>

namespace tumblewick {

inline std::string manualPage(const Path& name) {
    return readTextFile(Path(CHECKOUT) / "docs" / name);
}

struct Block {
    std::string language;
    std::string file; ///< If the line before it ends with that and a colon.
    std::string text;
};

inline std::vector<Block> blocksIn(const std::string& page) {
    std::vector<Block> blocks;
    std::string before;
    bool isInside = false;
    for (const std::string_view line : split(page, '\n')) {
        if (line.starts_with("```") && !std::exchange(isInside, !isInside)) {
            std::smatch named;
            std::regex_search(before, named, std::regex(R"(`([\w/.-]+)`:$)"));
            blocks.push_back({std::string(line.substr(3)), named.str(1)});
        } else if (isInside) {
            blocks.back().text += std::string(line) + "\n";
        } else if (!line.empty()) {
            before = line;
        }
    }
    return blocks;
}

} // namespace tumblewick
