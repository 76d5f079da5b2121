// The catalog of a level that has definitions of its own, or whose player has.

#include "level/catalog.hpp"
#include "level/mod_rules.hpp"

#include <fmt/format.h>

#include <deque>
#include <map>
#include <mutex>

namespace tumblewick {
namespace {

using TypeName = std::pair<Layer, std::string>;

struct Definition {
    Path file;
    Home home;
    xml::Node root;
    TypeName name;
    std::string base; ///< Empty if it extends nothing.
};

class ModReader {
public:
    explicit ModReader(const Homes& homes) {
        for (const PieceType& stock : stockCatalog()->types()) {
            m_types.emplace(TypeName(stock.layer, stock.type), stock);
        }
        for (const auto& [file, home] : homes.definitionFiles()) {
            attempt(home, [&, &file = file, &home = home] { parse(file, home); });
        }
    }

    std::shared_ptr<const Catalog> make() {
        while (!m_unread.empty()) {
            read(TypeName(m_unread.begin()->first), 0);
        }
        // What only the whole catalog shows to be wrong costs one piece at a time.
        while (true) {
            std::vector<PieceType> types;
            for (const auto& [name, type] : m_types) {
                types.push_back(type);
            }
            try {
                return std::make_shared<const Catalog>(std::move(types), m_problems);
            } catch (const InputError& error) {
                const auto isAtFault = [&](const auto& entry) {
                    return !entry.second.homes.empty() && entry.second.file == error.problems().front().file;
                };
                const auto faulty = std::ranges::find_if(m_types, isAtFault);
                if (faulty == m_types.end()) {
                    throw;
                }
                note(faulty->second.homes.front(), error);
                m_types.erase(faulty);
            }
        }
    }

private:
    /// A fault in the player's own mods is none of the level's.
    void note(const Home& home, const InputError& error) {
        for (Problem problem : error.problems()) {
            problem.severity = home.isOwn ? std::min(problem.severity, Severity::Error) : Severity::Warning;
            m_problems.push_back(std::move(problem));
        }
    }

    template <class Work>
    void attempt(const Home& home, Work work) {
        try {
            work();
        } catch (const InputError& error) {
            note(home, error);
        }
    }

    void parse(const Path& file, const Home& home) {
        if (++m_count > limits::definitions) {
            if (m_count == limits::definitions + 1) {
                throw InputError(file.string(), 1,
                                 fmt::format("this and the rest are past the limit of {} definitions",
                                             limits::definitions));
            }
            return;
        }
        xml::Node root = xml::parse(readTextFile(file), file.string()).root;
        const std::optional<Layer> layer = layerNames.find(root.name);
        if (!layer) {
            return; // A folder of levels may happen to have this name.
        }
        const TypeName name(*layer, lowerCase(trimmed(root.attribute("type"))));
        const std::string base =
            root.attribute(root.findAttribute("extends") == nullptr ? "extend" : "extends");
        const int line = root.line;
        const auto [first, isNew] = m_unread.try_emplace(
            name, Definition{file, home, std::move(root), name, lowerCase(trimmed(base))});
        // A pack's own is meant to hide the player's, so that it plays the same for everyone.
        if (!isNew && first->second.home.isOwn == home.isOwn) {
            m_problems.push_back({file.string(), line, Severity::Warning,
                                  fmt::format("the type {} is already defined in {}, which is used",
                                              inQuotes(name.second), first->second.file.string())});
        }
    }

    void read(const TypeName& name, int depth) {
        const auto entry = m_unread.extract(name);
        if (entry) {
            attempt(entry.mapped().home, [&] { add(entry.mapped(), depth); });
        }
    }

    const PieceType* baseOf(const Definition& definition, int depth) {
        constexpr int deepestExtending = 16;
        const auto& [layer, type] = definition.name;
        const PieceType* own = stockCatalog()->find(layer, type);
        if (own != nullptr || definition.base.empty()) {
            return own;
        }
        // A reskin is left out of it, or a pack's piece would change with the player's mods.
        if (const PieceType* stock = stockCatalog()->find(layer, definition.base)) {
            return stock;
        }
        if (depth < deepestExtending) {
            read({layer, definition.base}, depth + 1);
        }
        const auto found = m_types.find({layer, definition.base});
        if (found == m_types.end()) {
            throw InputError(definition.file.string(), definition.root.line,
                             "it cannot extend the " +
                                 stockCatalog()->explainUnknown(layer, definition.base));
        }
        return &found->second;
    }

    void add(const Definition& definition, int depth) {
        const PieceType* base = baseOf(definition, depth);
        PieceType piece =
            readPieceType(definition.root, definition.name.first, definition.file.string(), base);
        if (base != nullptr && base->type == piece.type) {
            piece = reskinned(*base, piece, definition);
        }
        piece.homes.insert(piece.homes.begin(), definition.home);
        piece.definitions.push_back(definition.file);
        requireSafe(piece, base);
        m_types.insert_or_assign(definition.name, std::move(piece));
    }

    /// Every stored solution relies on the rules of the stock pieces.
    PieceType reskinned(PieceType stock, const PieceType& given, const Definition& definition) {
        if (!haveSameRules(stock, given) || (!definition.base.empty() && definition.base != stock.type)) {
            m_problems.push_back({given.file, given.line, Severity::Warning,
                                  fmt::format("{} is a stock type, so only this look and these sounds are "
                                              "used; for other rules, give it a type of its own",
                                              inQuotes(stock.type))});
        }
        const Terrain terrain = stock.look.terrain;
        stock.look = given.look;
        stock.look.terrain = given.look.terrain == Terrain::Beneath ? terrain : given.look.terrain;
        stock.sounds = given.sounds;
        stock.file = given.file;
        stock.line = given.line;
        return stock;
    }

    std::map<TypeName, PieceType> m_types;
    std::map<TypeName, Definition> m_unread;
    std::vector<Problem> m_problems;
    int m_count = 0;
};

} // namespace

std::shared_ptr<const Catalog> catalogFor(const Homes& homes) {
    constexpr std::size_t mostKept = 8;
    std::string key;
    for (const auto& [file, home] : homes.definitionFiles()) {
        key += fmt::format("{} {} {} {}\n", stampOf(file), home.isOwn, file.string(), home.bounds.string());
    }
    if (key.empty()) {
        return stockCatalog();
    }
    static std::mutex guard;
    static std::deque<std::pair<std::string, std::shared_ptr<const Catalog>>> kept;
    const std::scoped_lock lock(guard);
    const auto found = std::ranges::find(kept, key, &decltype(kept)::value_type::first);
    if (found != kept.end()) {
        return found->second;
    }
    kept.emplace_front(key, ModReader(homes).make());
    kept.resize(std::min(kept.size(), mostKept));
    return kept.front().second;
}

} // namespace tumblewick
