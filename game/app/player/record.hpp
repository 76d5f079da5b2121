#pragma once

#include "play/saved_play.hpp"

namespace tumblewick {

enum class Measure : std::uint8_t { Score, Moves, Pushes, Ticks, Perfect };
inline constexpr auto measureNames = namesOf<Measure>("score", "moves", "pushes", "ticks", "perfect");

/// The best that the player has done in a level that they have solved. Each best may be from a different win.
struct Record {
    std::int64_t score = 0;
    std::int64_t moves = 0;
    std::int64_t pushes = 0;
    std::int64_t ticks = 0;
    bool perfect = false;                       ///< Won with every bonus coin, in a level that has some.
    std::array<Aids, measureNames.size()> aids; ///< With which each figure was reached.

    const Aids& aidsFor(Measure measure) const { return aids.at(static_cast<std::size_t>(measure)); }
    bool meets(std::int64_t par) const { return par > 0 && moves <= par; }

    /// Keeps the better of each figure; of two equal ones, that which had less help.
    void merge(const Record& other);

    bool operator==(const Record&) const = default;
};

xml::Node recordElement(const std::string& levelKey, const Record& record);

/// Nothing, with a fatal problem, if it is not a sound record.
std::optional<Record> readRecord(const xml::Node& element, Problems& problems);

} // namespace tumblewick
