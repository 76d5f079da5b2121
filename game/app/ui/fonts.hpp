#pragma once

#include "render/overlay.hpp"

#include <imgui.h>

#include <set>

namespace tumblewick {

enum class TextSize : std::uint8_t { Small, Body, Heading };

/// Comfortaa at the sizes that the window needs, with other installed fonts for the letters that it lacks.
/// Only characters that have been asked for are rendered, which keeps the atlas small even at 4K.
class Fonts {
public:
    Fonts();

    /// Renders whatever is new. Call between frames.
    void prepare(float scale);

    /// Characters that are new to the font appear from the next frame on.
    const ImFont& fontFor(std::string_view text, TextSize size);

private:
    std::set<char32_t> m_characters;
    bool m_isStale = true;
    float m_scale = 0;
    std::array<ImFont*, 3> m_fonts{};
};

} // namespace tumblewick
