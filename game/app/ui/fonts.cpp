#include "app/ui/fonts.hpp"

#include "base/encoding.hpp"

#include <fontconfig/fontconfig.h>
#include <imgui_freetype.h>

#include <cmath>

namespace tumblewick {
namespace {

/// Line heights in a window 720 pixels high.
constexpr std::array<float, 3> heights{17, 23, 40};

/// Bounds the atlas, whatever a stranger's level holds.
constexpr std::size_t mostCharacters = 1500;

constexpr char32_t lastAscii = 0x7e;

struct FontFile {
    std::string path;
    int face = 0;
};

/// Ranges in the form that ImGui takes: pairs of first and last, then a zero.
using Ranges = std::vector<ImWchar>;

/// Gives each character to the first installed font that has it, in fontconfig's order of likeness to
/// Comfortaa.
std::vector<std::pair<FontFile, Ranges>> shareOut(std::set<char32_t> characters) {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>("Comfortaa:bold")), FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> fonts(
        FcFontSort(nullptr, wanted.get(), FcTrue, nullptr, &result), FcFontSetDestroy);

    std::vector<std::pair<FontFile, Ranges>> shares;
    for (int number = 0; fonts && number < fonts->nfont && !characters.empty(); ++number) {
        const FcPattern* font = fonts->fonts[number];
        FcChar8* path = nullptr;
        FcCharSet* coverage = nullptr;
        FcBool isOutline = FcFalse;
        int face = 0;
        FcPatternGetString(font, FC_FILE, 0, &path);
        FcPatternGetCharSet(font, FC_CHARSET, 0, &coverage);
        FcPatternGetBool(font, FC_OUTLINE, 0, &isOutline);
        FcPatternGetInteger(font, FC_INDEX, 0, &face);
        Ranges ranges;
        std::erase_if(characters, [&](char32_t character) {
            const bool has =
                path != nullptr && isOutline == FcTrue && FcCharSetHasChar(coverage, character) == FcTrue;
            ranges.insert(ranges.end(), has ? 2 : 0, static_cast<ImWchar>(character));
            return has;
        });
        if (!ranges.empty()) {
            ranges.push_back(0);
            shares.emplace_back(FontFile{reinterpret_cast<const char*>(path), face}, std::move(ranges));
        }
    }
    return shares;
}

} // namespace

Fonts::Fonts() : m_characters{U'…'} {
    for (char32_t character = U' '; character <= lastAscii; ++character) {
        m_characters.insert(character);
    }
}

void Fonts::prepare(float scale) {
    if (!m_isStale && scale == m_scale) {
        return;
    }
    m_isStale = false;
    m_scale = scale;
    const std::vector<std::pair<FontFile, Ranges>> shares = shareOut(m_characters);
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    for (std::size_t size = 0; size < heights.size(); ++size) {
        ImFontConfig config;
        config.SizePixels = std::max(6.0F, std::round(heights.at(size) * scale));
        config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
        for (const auto& [file, ranges] : shares) {
            config.FontNo = file.face;
            m_fonts.at(size) =
                atlas.AddFontFromFileTTF(file.path.c_str(), config.SizePixels, &config, ranges.data());
            config.MergeMode = true;
        }
        if (shares.empty()) {
            m_fonts.at(size) = atlas.AddFontDefault(&config);
        }
    }
    Overlay::uploadFonts();
}

const ImFont& Fonts::fontFor(std::string_view text, TextSize size) {
    const auto isAscii = [](unsigned char byte) {
        return byte <= lastAscii;
    };
    if (!std::ranges::all_of(text, isAscii)) {
        for (const char32_t character : toCodePoints(text)) {
            if (character > lastAscii && character <= IM_UNICODE_CODEPOINT_MAX &&
                m_characters.size() < mostCharacters) {
                m_isStale = m_characters.insert(character).second || m_isStale;
            }
        }
    }
    return *m_fonts.at(static_cast<std::size_t>(size));
}

} // namespace tumblewick
