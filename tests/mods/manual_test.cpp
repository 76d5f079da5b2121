#include "manual_pages.hpp"
#include "mod_folder.hpp"

// Holds the manual to the programs: its examples run, its links lead somewhere, and its lists are whole.
namespace tumblewick {
namespace {

std::vector<Path> pagesOfManual() {
    std::vector<Path> pages = folderEntries(Path(CHECKOUT) / "docs");
    std::erase_if(pages, [](const Path& file) { return endingOf(file) != ".md"; });
    pages.push_back(Path(CHECKOUT) / "README.md");
    return pages;
}

std::vector<std::string> capturesIn(const std::string& text, const std::regex& pattern) {
    return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), {}};
}

class Examples : public ModFolder {
protected:
    /// In an open field, with the objects that the examples name.
    Path levelAround(const std::string& objects, const Path& name = "a.xml") const {
        constexpr int side = 14;
        Sketch sketch{std::vector(side, std::string(side, '.')), objects};
        sketch.rows.front().front() = '@';
        sketch.rows.back().back() = 'E';
        sketch.objects += object("door", {0, side - 1}, "id='vault'") +
                          object("door", {2, side - 1}, "id='prize'") +
                          "<object type='counter_trigger' id='score'/>";
        return write(name, xmlOf(sketch));
    }

    Words commandForPack(const std::string& text) const {
        for (const std::string& file : capturesIn(text, std::regex(R"re((?:file|scene)="(.*?)")re"))) {
            levelAround("", file);
        }
        std::string stops;
        int place = 0;
        for (const std::string& file : capturesIn(text, std::regex(R"re(file="(.*?)")re"))) {
            stops += object("travelpoint", {++place, 1}, "dest_map='" + file + "'");
        }
        levelAround(stops, capturesIn(text, std::regex(R"re(map="(.*?)")re")).at(0));
        return {"check", write("pack.xml", text).parent_path()};
    }

    /// Puts the example where it belongs, and returns what tries it.
    Words commandFor(const Block& block) const {
        const std::string& text = block.text;
        if (block.language == "csv") {
            write("deck.csv", text);
            return {"check", levelAround(R"(<object type="card_table" x="1" y="1">
                <card_template name="Creature"/><deck id="deck" table="deck.csv"/>
                <hand id="you"/><play_zone id="row"/></object>)")};
        }
        if (block.language == "lines") {
            return {"import", write("lines.txt", text), "-o", set() / "imported"};
        }
        if (text.starts_with("<level")) {
            return {"verify", write("a.xml", text)};
        }
        if (text.starts_with("<pack")) {
            return commandForPack(text);
        }
        if (text.starts_with("<theme")) {
            write("themes/mine/theme.xml", text);
            write("backdrops/rafters.png", somePicture());
            return {"check", write("a.xml", xmlOf({{"@.E"}, "", "theme='mine'"}))};
        }
        if (text.starts_with("<object format")) {
            write("objects/mine.xml", text);
            write("models/hay_bale.glb", readFile(mediaFile("models/wood_box.glb")));
            const std::string type = capturesIn(text, std::regex(R"re(type="(.*?)")re")).at(0);
            return {"check", levelAround(object(type, {3, 3}))};
        }
        return {"check", levelAround(text)};
    }
};

TEST_F(Examples, EachIsReadWithoutAProblem) {
    int tried = 0;
    for (const Path& page : pagesOfManual()) {
        for (const Block& block : blocksIn(readTextFile(page))) {
            const bool isData =
                block.language == "xml" || block.language == "csv" || block.language == "lines";
            if (isData &&
                (block.file.empty() || page.filename() != "modding.md")) { // Guide follows that one.
                std::filesystem::remove_all(set());
                const Finished finished = runTool(commandFor(block));
                EXPECT_EQ(finished.status, 0) << block.text;
                EXPECT_EQ(finished.errors, "") << block.text;
                ++tried;
            }
        }
    }
    EXPECT_GE(tried, 13);
}

/// As GitHub makes them from the headings.
std::set<std::string> anchorsOf(const Path& page) {
    std::set<std::string> anchors;
    const std::string text = readTextFile(page);
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with('#')) {
            std::string anchor = lowerCase(trimmed(line.substr(line.find(' ') + 1)));
            std::ranges::replace(anchor, ' ', '-');
            std::erase_if(anchor, [](char letter) { return !isPartOfWord(letter) && letter != '-'; });
            anchors.insert(anchor);
        }
    }
    return anchors;
}

TEST(Manual, EveryLinkLeadsToAFileAndAHeading) {
    for (const Path& page : pagesOfManual()) {
        for (const std::string& link : capturesIn(readTextFile(page), std::regex(R"(\]\(([^) ]+)\))"))) {
            const std::size_t hash = link.find('#');
            const Path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
            ASSERT_TRUE(isFile(target)) << page << ": " << link;
            EXPECT_TRUE(hash == std::string::npos || anchorsOf(target).contains(link.substr(hash + 1)))
                << page << ": " << link;
        }
    }
}

TEST(Manual, ExplainsEveryTraitBehaviourMindAndMotion) {
    const std::string page = manualPage("pieces.md");
    for (const Words& names :
         {traitNames.list(), behaviourNames.list(), mindNames.list(), motionNames.list()}) {
        for (const std::string& name : names) {
            EXPECT_NE(page.find("`" + name + "`"), std::string::npos) << name;
        }
    }
}

} // namespace
} // namespace tumblewick
