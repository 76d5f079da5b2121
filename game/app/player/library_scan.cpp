#include "app/player/library_scan.hpp"

#include "base/encoding.hpp"
#include "import/classic_file.hpp"

#include <clocale>
#include <cwctype>
#include <utility>

namespace tumblewick {
namespace {

constexpr int deepestFolder = 8;

/// In lower case, whatever the alphabet and whatever the player's locale.
std::string folded(std::string_view text) {
    static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    std::u32string letters = toCodePoints(xml::storableText(lowerCase(text)));
    for (char32_t& letter : letters) {
        letter = unicode == nullptr ? letter : towlower_l(letter, unicode);
    }
    return toUtf8(letters);
}

LibraryEntry entryOfLevel(const Level& level) {
    Problems shownWhenItIsPlayed("");
    const Values settings(levelProperties(), level.document.root, {"format", "tiles", "objects", "solution"},
                          shownWhenItIsPlayed);
    const std::string name = xml::storableText(level.file.stem().string());
    return {.path = level.file,
            .number = 0,
            .title = isBlank(settings.text("title")) ? name : settings.text("title"),
            .searchText = folded(joined({settings.text("title"), settings.text("author"), name}, "\n"))};
}

/// It is listed all the same, and choosing it says what is wrong.
LibraryEntry entryOfDamaged(const Path& path) {
    const std::string name = xml::storableText(path.filename().string());
    return {.path = path, .number = 0, .title = name, .searchText = folded(name)};
}

LibraryEntry entryOfSet(const Path& path) {
    auto set = std::make_shared<const LevelSet>(path);
    const Pack& pack = set->pack();
    return {path, set, std::nullopt, pack.title,
            folded(joined({pack.title, pack.author, path.stem().string()}, "\n"))};
}

LibraryEntry inSet(LibraryEntry level, const LibraryEntry& whole, std::size_t number) {
    level.set = whole.set;
    level.number = number;
    level.searchText += "\n" + whole.searchText;
    return level;
}

LibraryEntries entriesOfFile(const Path& file) {
    try {
        const std::string text = isArchive(file) ? "" : readTextFile(file);
        if (isNativeFormat(text, file)) {
            return {entryOfLevel(parseLevel(text, file))};
        }
        LibraryEntries entries{entryOfSet(file)};
        if (isClassicFile(file)) {
            return {entryOfLevel(entries.front().set->read(0))};
        }
        for (std::size_t number = 0; number < entries.front().set->size(); ++number) {
            entries.push_back(
                inSet(entryOfLevel(entries.front().set->read(number)), entries.front(), number));
        }
        return entries;
    } catch (const InputError&) {
        return isLevelFile(file) || isArchive(file) || isClassicFile(file)
                   ? LibraryEntries{entryOfDamaged(file)}
                   : LibraryEntries();
    }
}

bool mayHoldLevels(const Path& file) {
    constexpr std::array endings{".xml", ".sok", ".xsb", ".slc", ".txt"};
    return std::ranges::find(endings, endingOf(file)) != endings.end() || hasClassicEnding(file) ||
           endingOf(file) == archiveEnding;
}

} // namespace

LibraryEntries entriesMatching(const LibraryEntries& entries, std::string_view search) {
    const std::vector<std::string> words = listItems(folded(search), ' ');
    LibraryEntries matching;
    std::ranges::copy_if(entries, std::back_inserter(matching), [&](const LibraryEntry& entry) {
        const auto holds = [&](const std::string& word) {
            return entry.searchText.find(word) != std::string::npos;
        };
        return words.empty() ? !entry.isInsideSet() : std::ranges::all_of(words, holds);
    });
    return matching;
}

LibraryEntries LibraryScanner::scan(const std::vector<Path>& places, const std::stop_token& stop) {
    m_stop = stop;
    m_knownBefore = std::exchange(m_known, {});
    for (const Path& place : places) {
        visit(place, 0);
    }
    m_knownBefore.clear();
    std::ranges::stable_sort(m_found, std::greater(), &LibraryEntry::changed);
    return std::exchange(m_found, {});
}

void LibraryScanner::visit(const Path& path, int depth) {
    if (m_stop.stop_requested() || m_known.contains(path) || m_known.contains(path / packFileName)) {
        return;
    }
    if (isFile(path) && (depth == 0 || mayHoldLevels(path))) {
        addFile(path);
    } else if (isFile(path / packFileName)) {
        addPack(path);
    } else if (isFolder(path) && depth < deepestFolder) {
        try {
            for (const Path& entry : folderEntries(path)) {
                // A link to a folder could lead round in a circle.
                if (std::error_code ignored;
                    !isFolder(entry) || !std::filesystem::is_symlink(entry, ignored)) {
                    visit(entry, depth + 1);
                }
            }
        } catch (const InputError&) {
            m_found.push_back(entryOfDamaged(path));
        }
    }
}

void LibraryScanner::addFile(const Path& file) {
    std::ranges::copy(cached(file, [&] { return entriesOfFile(file); }), std::back_inserter(m_found));
}

void LibraryScanner::addPack(const Path& folder) {
    const auto readWhole = [&]() -> LibraryEntries {
        try {
            return {entryOfSet(folder)};
        } catch (const InputError&) {
            return {entryOfDamaged(folder)};
        }
    };
    const std::size_t place = m_found.size();
    m_found.push_back(cached(folder / packFileName, readWhole).front());
    const std::shared_ptr<const LevelSet> set = m_found.back().set;
    for (std::size_t number = 0; set && number < set->size() && !m_stop.stop_requested(); ++number) {
        const Path file = set->pack().folder / set->pack().levels[number].file;
        const LibraryEntries& level = cached(file, [&] { return entriesOfFile(file); });
        if (!level.empty()) {
            m_found.push_back(inSet(level.front(), m_found[place], number));
            m_found[place].changed = std::max(m_found[place].changed, level.front().changed);
        }
    }
}

const LibraryEntries& LibraryScanner::cached(const Path& file, const std::function<LibraryEntries()>& read) {
    const std::filesystem::file_time_type changed = timeOfChange(file);
    m_known.insert(m_knownBefore.extract(file));
    const auto [known, isNew] = m_known.try_emplace(file);
    if (isNew || known->second.changed != changed) {
        known->second = {changed, read()};
        for (LibraryEntry& entry : known->second.entries) {
            entry.changed = changed;
        }
    }
    return known->second.entries;
}

} // namespace tumblewick
