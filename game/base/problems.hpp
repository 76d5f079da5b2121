#pragma once

#include "base/grid.hpp"

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace tumblewick {

enum class Severity : std::uint8_t {
    Note,    ///< What a script has printed.
    Warning, ///< Probably not what the author meant.
    Error,   ///< Wrong, but play can go on.
    Fatal,   ///< An error that leaves nothing to play.
};

struct Problem {
    std::string file;
    int line = 1; ///< A problem with a whole file is on its first line.
    Severity severity = Severity::Fatal;
    std::string text;
    std::optional<Cell> cell; ///< Where on a level's map, for the editor to point at.
};

/// Where a problem is.
struct Source {
    int line = 1;
    std::optional<Cell> cell;

    // NOLINTNEXTLINE(google-explicit-constructor): a line alone is the usual case.
    Source(int atLine, std::optional<Cell> atCell = {}) : line(atLine), cell(atCell) {}
};

/// "file:line: error: text", the form that editors and terminals turn into a link.
std::string toString(const Problem& problem);

/// "name.xml:3: text", for where there is little room.
std::string placedText(const Problem& problem);

bool hasError(const std::vector<Problem>& problems);

/// Collects what is wrong with one file.
class Problems {
public:
    explicit Problems(std::string file) : m_file(std::move(file)) {}

    void warning(Source source, std::string text) { add(source, Severity::Warning, std::move(text)); }
    void error(Source source, std::string text) { add(source, Severity::Error, std::move(text)); }
    void fatal(Source source, std::string text) { add(source, Severity::Fatal, std::move(text)); }
    void add(Source source, Severity severity, std::string text);
    /// It may be in another file that this one uses.
    void add(Problem problem);
    void addAll(const std::vector<Problem>& problems);

    const std::string& file() const { return m_file; }
    bool has(Severity atLeast) const;

    /// False once such problems are only counted, when a costly explanation would be wasted.
    bool hasRoomFor(Severity severity) const;

    /// In line order. A flood of problems is cut short, with a last entry that counts the rest.
    std::vector<Problem> list() const;

    /// Throws an InputError with the whole list if any problem is fatal.
    void throwIfFatal() const;

private:
    std::string m_file;
    std::vector<Problem> m_problems;
    std::array<std::size_t, 4> m_counts{}; ///< By severity, those that were not kept included.
};

/// Input that cannot be used, or a file that cannot be written.
class InputError : public std::runtime_error {
public:
    explicit InputError(std::vector<Problem> problems);
    InputError(std::string file, int line, std::string text);

    const std::vector<Problem>& problems() const { return m_problems; }

private:
    std::vector<Problem> m_problems;
};

/// Writes each problem as a line of standard error.
void report(const std::vector<Problem>& problems);

/// For the catch-all of a program's main function.
void reportCurrentException(const char* program) noexcept;

} // namespace tumblewick
