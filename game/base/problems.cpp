#include "base/problems.hpp"

#include "base/cache.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <numeric>

namespace tumblewick {
namespace {

// Counted for each severity, so that a flood of warnings cannot hide an error.
constexpr std::size_t mostKept = 100;

/// Problems quote the file, and a stranger's file must not be able to send escape codes to a terminal.
std::string withoutControlCharacters(std::string text) {
    const auto isControl = [](unsigned char character) {
        return character < ' ' || character == 0x7f;
    };
    std::ranges::replace_if(text, isControl, ' ');
    return text;
}

std::string joinedLines(const std::vector<Problem>& problems) {
    std::string lines;
    for (const Problem& problem : problems) {
        lines += lines.empty() ? "" : "\n";
        lines += toString(problem);
    }
    return lines;
}

} // namespace

std::string toString(const Problem& problem) {
    constexpr std::array words{"note", "warning", "error", "error"};
    const char* severity = words.at(static_cast<std::size_t>(problem.severity));
    return withoutControlCharacters(fmt::format("{}:{}: {}: {}", withoutCacheEntry(problem.file),
                                                std::max(problem.line, 1), severity, problem.text));
}

std::string placedText(const Problem& problem) {
    return withoutControlCharacters(fmt::format("{}:{}: {}", Path(problem.file).filename().string(),
                                                std::max(problem.line, 1), problem.text));
}

bool hasError(const std::vector<Problem>& problems) {
    return std::ranges::any_of(problems,
                               [](const Problem& problem) { return problem.severity >= Severity::Error; });
}

void Problems::add(Source source, Severity severity, std::string text) {
    add({m_file, source.line, severity, std::move(text), source.cell});
}

void Problems::add(Problem problem) {
    const bool isKept = hasRoomFor(problem.severity);
    ++m_counts[static_cast<std::size_t>(problem.severity)];
    if (isKept) {
        problem.line = std::max(problem.line, 1); // What an import has made was on no line.
        m_problems.push_back(std::move(problem));
    }
}

void Problems::addAll(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        add(problem);
    }
}

bool Problems::hasRoomFor(Severity severity) const {
    return m_counts[static_cast<std::size_t>(severity)] < mostKept;
}

bool Problems::has(Severity atLeast) const {
    return std::ranges::any_of(m_problems,
                               [&](const Problem& problem) { return problem.severity >= atLeast; });
}

std::vector<Problem> Problems::list() const {
    std::vector<Problem> sorted = m_problems;
    // Those of this file come first, and then the other files by name.
    std::ranges::stable_sort(sorted, {}, [&](const Problem& problem) {
        return std::pair(problem.file == m_file ? std::string_view() : problem.file, problem.line);
    });
    const std::size_t unlisted = std::reduce(m_counts.begin(), m_counts.end()) - sorted.size();
    if (unlisted > 0) {
        const int lastLine = sorted.back().line;
        sorted.push_back(
            {m_file, lastLine, Severity::Warning, fmt::format("{} more problems are not listed", unlisted)});
    }
    return sorted;
}

void Problems::throwIfFatal() const {
    if (has(Severity::Fatal)) {
        throw InputError(list());
    }
}

InputError::InputError(std::vector<Problem> problems)
    : std::runtime_error(joinedLines(problems)), m_problems(std::move(problems)) {}

InputError::InputError(std::string file, int line, std::string text)
    : InputError(
          std::vector<Problem>{{std::move(file), std::max(line, 1), Severity::Fatal, std::move(text)}}) {}

void report(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        std::fprintf(stderr, "%s\n", toString(problem).c_str());
    }
}

void reportCurrentException(const char* program) noexcept {
    try {
        throw;
    } catch (const InputError& error) {
        std::fprintf(stderr, "%s\n", error.what());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: error: %s\n", program, error.what());
    } catch (...) {
        std::fprintf(stderr, "%s: error: an unknown failure\n", program);
    }
}

} // namespace tumblewick
