// Lua matches by trying every way in turn, which can take years, and cannot be interrupted. But the ways can
// be counted quickly: for each item of the pattern, how many reach each place in the subject.

#include "base/text.hpp"
#include "logic/lua/parts.hpp"

#include <bitset>
#include <numeric>

namespace tumblewick::lua {
namespace {

using Characters = std::bitset<256>;

/// Of a character, a class or a set, at the start of the pattern. Lua itself reports one that is malformed.
std::size_t lengthOfItem(std::string_view pattern) {
    if (pattern.front() != '[') {
        return std::min<std::size_t>(pattern.front() == '%' ? 2 : 1, pattern.size());
    }
    std::size_t end = pattern.starts_with("[^") ? 2 : 1;
    do { // A bracket that comes first is one of the set.
        end += end < pattern.size() && pattern[end] == '%' ? 2 : 1;
    } while (end < pattern.size() && pattern[end] != ']');
    return std::min(end + 1, pattern.size());
}

/// By asking Lua, so that we cannot disagree with it.
Characters charactersOf(lua_State* lua, lua_CFunction gsub, std::string_view item,
                        const std::string& candidates) {
    if (item.size() == 1) {
        return item == "." ? ~Characters() : Characters().set(static_cast<unsigned char>(item.front()));
    }
    Machine::of(lua).charge(4 + (static_cast<double>(item.size() * candidates.size()) / 32));
    lua_pushcfunction(lua, gsub);
    pushText(lua, candidates);
    pushText(lua, item);
    pushText(lua, "");
    lua_call(lua, 3, 1);
    Characters matching = ~Characters();
    for (const unsigned char other : textAt(lua, -1)) {
        matching.reset(other);
    }
    lua_pop(lua, 1);
    return matching;
}

std::string eachOnce(std::string_view text) {
    Characters seen;
    std::string different;
    for (const unsigned char character : text) {
        if (!seen[character]) {
            seen.set(character);
            different += static_cast<char>(character);
        }
    }
    return different;
}

class Ways {
public:
    Ways(std::string_view subject, bool isAnchored)
        : m_subject(subject), m_reaching(subject.size() + 1, isAnchored ? 0 : 1) {
        m_reaching.front() = 1;
    }

    double total() const { return std::reduce(m_reaching.begin(), m_reaching.end()); }

    void takeOne(const Characters& characters, bool isOptional) {
        for (std::size_t at = m_subject.size(); at > 0; --at) {
            m_reaching[at] = (isOptional ? m_reaching[at] : 0) + comingTo(at, characters);
        }
        m_reaching.front() = isOptional ? m_reaching.front() : 0;
    }

    void takeAny(const Characters& characters) {
        for (std::size_t at = 1; at <= m_subject.size(); ++at) {
            m_reaching[at] += comingTo(at, characters);
        }
    }

    /// As often as the start of the rest of the pattern says. Returns how much of that it has read.
    std::size_t takeRepeated(const Characters& characters, std::string_view rest) {
        const char repeat = rest.empty() ? ' ' : rest.front();
        if (!isOneOf(repeat, "*-")) {
            takeOne(characters, repeat == '?');
        }
        if (isOneOf(repeat, "*-+")) {
            takeAny(characters);
        }
        return isOneOf(repeat, "*-+?") ? 1 : 0;
    }

private:
    double comingTo(std::size_t at, const Characters& characters) const {
        return characters[static_cast<unsigned char>(m_subject[at - 1])] ? m_reaching[at - 1] : 0;
    }

    std::string_view m_subject;
    std::vector<double> m_reaching;
};

} // namespace

double stepsToMatch(lua_State* lua, lua_CFunction gsub, std::string_view subject, std::string_view pattern,
                    bool mayBeAnchored) {
    constexpr double hopeless = 1e12;
    Machine::of(lua).charge(static_cast<double>((subject.size() + 16) * (pattern.size() + 1)) / 64);
    const bool isAnchored = mayBeAnchored && pattern.starts_with('^');
    pattern.remove_prefix(isAnchored ? 1 : 0);
    const std::string candidates = eachOnce(subject);
    Ways ways(subject, isAnchored);
    double steps = ways.total() * (1 + (static_cast<double>(pattern.size()) / 16));
    while (!pattern.empty() && steps < hopeless) {
        std::size_t length = lengthOfItem(pattern);
        const std::string_view item = pattern.substr(0, length);
        if (item == "%b" || (length == 2 && isDigit(item.back()))) { // It may take any stretch.
            length += item == "%b" ? 2 : 0;
            ways.takeAny(~Characters());
        } else if (item == "%f") {
            length += pattern.size() > length ? lengthOfItem(pattern.substr(length)) : 0;
        } else if (item != "(" && item != ")") {
            length += ways.takeRepeated(charactersOf(lua, gsub, item, candidates), pattern.substr(length));
        }
        pattern.remove_prefix(std::min(length, pattern.size()));
        // A long set is read through for each character that is tried against it.
        const std::size_t longestNear = std::max(length, pattern.empty() ? 0 : lengthOfItem(pattern));
        steps += ways.total() * (1 + (static_cast<double>(longestNear) / 16));
    }
    return steps;
}

} // namespace tumblewick::lua
