#pragma once

#include "base/encoding.hpp"
#include "import/import.hpp"
#include "import/sokoban_export.hpp"
#include "support/scratch_folder.hpp"

namespace tumblewick {

/// What an import gave, in forms that are easy to compare.
struct Collection {
    Pack pack;
    std::vector<std::shared_ptr<const Stage>> stages;
    std::vector<std::string> boards; ///< As exported, without the text after them.
    std::vector<std::string> titles;
    std::vector<std::string> authors;
    std::string problems;

    explicit Collection(const std::string& bytes) {
        Problems found("set.txt");
        const ImportedSet set = importText(decodeText(bytes), found.file(), found);
        pack = set.pack;
        problems = textOf(found);
        for (std::size_t number = 0; number < pack.levels.size(); ++number) {
            // By way of the saved text, as an imported level really goes.
            Problems unused("level.xml");
            const Level level = parseLevel(canonicalText(set.level(number), *stockCatalog()), unused.file());
            const auto& stage = stages.emplace_back(makeStage(level, unused));
            const std::string exported = exportXsb(stage, unused).value_or("");
            boards.push_back(exported.substr(0, exported.find("Title:")));
            titles.push_back(stage->level.title());
            authors.push_back(stage->level.settings.text("author"));
        }
    }
};

} // namespace tumblewick
