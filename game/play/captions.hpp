#pragma once

#include "rules/frame.hpp"

#include <deque>

namespace tumblewick {

struct Caption {
    std::string text;
    bool isTrouble = false;
    float age = 0; ///< In seconds.
    float secondsLeft = 0;
};

/// What actions have lately said, for as long as it takes to read. Signs are shown apart, by the HUD.
class Captions {
public:
    /// Returns what is new, with the texts of signs, for speaking aloud.
    std::vector<std::string> update(const Frame& frame, float seconds);

    void add(const std::string& text, bool isTrouble = false);

    /// The oldest first.
    const std::deque<Caption>& lines() const { return m_lines; }

private:
    std::deque<Caption> m_lines;
};

/// "golden_key" as "golden key".
std::string itemLabel(std::string name);

} // namespace tumblewick
