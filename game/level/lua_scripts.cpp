// Finds and loads a level's Lua. Each handler becomes a script of one action, which calls it, so that events,
// their order and their limits are the same as for the action language.

#include "level/lua_scripts.hpp"

#include "level/card_table.hpp"
#include "level/check_parts.hpp"
#include "level/interfaces.hpp"
#include "level/sounds.hpp"

#include <fmt/format.h>

namespace tumblewick {
namespace {

using Owner = Attachment::Owner;
using SharedProgram = std::shared_ptr<const lua::Program>;

/// A top level can only name things.
class LoadingHost : public lua::Host {
public:
    LoadingHost(Wiring& wiring, const lua::Program& program) : m_wiring(wiring), m_program(program) {}

    std::optional<lua::Handle> find(std::string_view name) override {
        return name == "self" ? lua::Handle{} : m_wiring.handleNamed(name);
    }

    void print(int line, std::string text) override {
        constexpr std::size_t mostPrinted = 100;
        constexpr std::size_t longestPrinted = 1000;
        if (m_wiring.printed.size() < mostPrinted) {
            m_wiring.printed.push_back({&m_program, line, text.substr(0, longestPrinted)});
        }
    }

private:
    Wiring& m_wiring;
    const lua::Program& m_program;
};

/// The strings in quotes that end in .ogg.
std::vector<std::pair<int, std::string>> soundsNamedIn(const lua::Program& program) {
    std::vector<std::pair<int, std::string>> sounds;
    int line = program.firstLine;
    for (std::string_view text : split(program.source, '\n')) {
        while (text.find_first_of("\"'") != std::string_view::npos) {
            text.remove_prefix(text.find_first_of("\"'"));
            const std::string_view inside = text.substr(1, text.find(text.front(), 1) - 1);
            if (inside.size() > 4 && lowerCase(inside).ends_with(".ogg")) {
                sounds.emplace_back(line, inside);
            }
            text.remove_prefix(std::min(inside.size() + 2, text.size()));
        }
        ++line;
    }
    return sounds;
}

class LuaAttacher {
public:
    LuaAttacher(const Blueprint& level, Wiring& wiring, Problems& problems)
        : m_level(level), m_wiring(wiring), m_problems(problems) {}

    std::vector<Script> attachAll() {
        attachWritten(m_level.settings, {}, nullptr);
        for (std::int32_t number = 0; number < std::ssize(m_level.objects); ++number) {
            const Piece& object = m_level.objects[number];
            attachWritten(object.values, {.owner = Owner::Object, .object = number}, object.type);
            attachType(*object.type);
            if (object.table) {
                attachCards(*object.table, number);
            }
        }
        for (const std::vector<Piece>& pieces : {m_level.tiles, m_level.byProducts()}) {
            for (const Piece& piece : pieces) {
                attachType(*piece.type);
            }
        }
        addTilesNamed();
        return std::move(m_scripts);
    }

private:
    void attachWritten(const Values& values, Attachment attachment, const PieceType* type) {
        if (const xml::Attribute* written = values.written("script")) {
            attach(programOf(*written, m_problems.file(), m_level.homes.all()), std::move(attachment), type);
        }
    }

    void attachType(const PieceType& type) {
        if (!type.script.value.empty() && m_types.insert(&type).second) {
            attach(programOf(type.script, type.scriptOrigin, type.homes),
                   {.owner = Owner::Type, .type = &type}, &type);
        }
    }

    void attachCards(const CardTable& table, std::int32_t object) {
        for (std::int32_t number = 0; number < std::ssize(table.rules.designs); ++number) {
            const cards::Design& design = table.rules.designs[number];
            const CardOrigin& origin = table.origins[number];
            const bool isInLevel = design.scriptLine > 0;
            const xml::Attribute written{"script", design.script,
                                         isInLevel ? design.scriptLine : origin.line};
            attach(programOf(written, isInLevel ? m_problems.file() : origin.file, m_level.homes.all()),
                   {.owner = Owner::Card, .object = object, .design = number}, nullptr);
        }
    }

    void addTilesNamed() {
        if (!m_wiring.luaMentions("set_tile")) {
            return;
        }
        const std::size_t attached = m_wiring.attachments.size();
        for (const PieceType& type : m_level.catalog->types()) {
            const bool canBeLaid = type.behaviour == Behaviour::Plain || type.behaviour == Behaviour::Liquid;
            if (canBeLaid &&
                std::ranges::find(m_wiring.tilesNamed, &type, &Piece::type) == m_wiring.tilesNamed.end() &&
                m_wiring.luaMentions(type.type)) {
                m_wiring.tilesNamed.push_back(plainPiece(type));
                attachType(type);
            }
        }
        if (m_wiring.attachments.size() > attached) { // Their own scripts may name yet others.
            addTilesNamed();
        }
    }

    /// Null if there is none, or it cannot be run.
    SharedProgram programOf(const xml::Attribute& written, const std::string& file,
                            const std::vector<Home>& homes) {
        if (isBlank(written.value)) {
            return nullptr;
        }
        if (!namesScriptFile(written.value)) {
            const auto [known, isNew] = m_programs.try_emplace({file, written.line, written.value});
            return isNew ? known->second = load({file, written.line, written.value}) : known->second;
        }
        const std::optional<FoundFile> found = m_level.homes.find(FileKind::Script, written.value, homes);
        if (!found) {
            const bool isOutside = m_level.homes.leadsOutside(written.value);
            m_problems.add({file, written.line, Severity::Error,
                            fmt::format("the script {} is {}", inQuotes(written.value),
                                        isOutside ? "outside the level's folder" : "missing")});
            return nullptr;
        }
        const auto [known, isNew] = m_programs.try_emplace({found->path.string(), 1, ""});
        return isNew ? known->second = load({found->path.string(), 1, readTextFile(found->path)})
                     : known->second;
    }

    SharedProgram load(lua::Program unloaded) {
        constexpr std::int64_t mostInstructions = 100 * limits::scriptInstructions;
        if (m_instructions > mostInstructions) {
            throw InputError(unloaded.file, unloaded.firstLine,
                             fmt::format("the level's scripts are past the limit of {} instructions to load",
                                         withThousands(mostInstructions)));
        }
        if (m_wiring.ids.empty()) {
            listIds();
        }
        const auto program = std::make_shared<lua::Program>(std::move(unloaded));
        const std::size_t printedBefore = m_wiring.printed.size();
        LoadingHost host(m_wiring, *program);
        const lua::Outcome outcome = lua::load(*program, host);
        m_instructions += outcome.instructions;
        if (const std::optional<lua::Failure>& failure = outcome.failure) {
            const bool isFatal = failure->kind == lua::Failure::Kind::Syntax;
            m_problems.add({program->file, failure->line, isFatal ? Severity::Fatal : Severity::Error,
                            failure->kind == lua::Failure::Kind::Limit ? failure->text
                                                                       : "in the script: " + failure->text});
            m_wiring.printed.resize(printedBefore);
            return nullptr;
        }
        for (const auto& [line, name] : soundsNamedIn(*program)) {
            if (const std::optional<Fault> fault = faultOfSound(name, defaultActionSound, m_level.homes)) {
                m_problems.add({program->file, line, fault->severity, fault->text});
            }
        }
        return program;
    }

    void listIds() {
        for (std::int32_t number = 0; number < std::ssize(m_level.objects); ++number) {
            m_wiring.ids.emplace(m_level.objects[number].id, number);
        }
    }

    void attach(SharedProgram program, Attachment attachment, const PieceType* type) {
        if (!program) {
            return;
        }
        const std::vector<std::string> handlers =
            attachment.owner == Owner::Card ? handlersOfCards() : handlersOf(type);
        const auto number = static_cast<std::int32_t>(m_wiring.attachments.size());
        for (const auto& [name, line] : program->functions) {
            if (std::ranges::find(handlers, name) != handlers.end()) {
                const Action call{
                    .verb = Verb::Call, .target = {name, 0, number}, .delay = name == "on_wake" ? 1 : 0};
                m_scripts.push_back({name, attachment.object, attachment.design, unbound, {call}});
            } else if (name.starts_with("on_") && m_warned.emplace(program.get(), name).second) {
                m_problems.add(
                    {program->file, line, Severity::Warning,
                     fmt::format("nothing calls {}; this script can have {}", name, joined(handlers, ", "))});
            }
        }
        if (type != nullptr && attachment.type != nullptr && type->mind == Mind::Scripted &&
            !program->defines("choose_step")) {
            m_problems.add({program->file, program->firstLine, Severity::Error,
                            "a scripted mind needs the function choose_step"});
        }
        attachment.program = std::move(program);
        m_wiring.attachments.push_back(std::move(attachment));
    }

    const Blueprint& m_level;
    Wiring& m_wiring;
    Problems& m_problems;
    /// By file, line and text.
    std::map<std::tuple<std::string, int, std::string>, SharedProgram> m_programs;
    std::set<const PieceType*> m_types;
    std::set<std::pair<const lua::Program*, std::string>> m_warned;
    std::vector<Script> m_scripts;
    std::int64_t m_instructions = 0;
};

} // namespace

std::vector<std::string> handlersOfCards() {
    return {"can_play", "on_drawn", "on_played", "on_discarded", "on_wake"};
}

std::vector<std::string> handlersOf(const PieceType* type) {
    if (type != nullptr && type->layer == Layer::Tile) {
        return {"on_enter", "on_leave", "on_wake"};
    }
    std::vector<std::string> names{"on_start", "on_tick", "on_message", "on_wake"};
    if (type == nullptr) {
        return names;
    }
    if (isMover(type->behaviour)) {
        names.emplace_back("on_arrive");
    }
    if (type->behaviour == Behaviour::Monster) {
        names.emplace_back("choose_step");
    }
    for (const std::vector<Property>* properties : {&type->properties, &type->entries.properties}) {
        for (const Property* event : eventsOf(*properties)) {
            names.push_back(event->name);
        }
    }
    return names;
}

std::optional<lua::Failure> faultOfSyntax(std::string source) {
    Wiring nothing;
    lua::Program program{.source = std::move(source)};
    LoadingHost host(nothing, program);
    const std::optional<lua::Failure> failure = lua::load(program, host).failure;
    return failure && failure->kind == lua::Failure::Kind::Syntax ? failure : std::nullopt;
}

std::vector<Script> attachLua(const Blueprint& level, Wiring& wiring, Problems& problems) {
    return LuaAttacher(level, wiring, problems).attachAll();
}

} // namespace tumblewick
