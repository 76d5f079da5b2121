#pragma once

#include "net/address.hpp"
#include "render/graphics.hpp"

namespace tumblewick {

constexpr PixelSize usualWindowSize{1280, 720};

/// The game's command line.
struct Options {
    std::string path; ///< A level, a pack or a collection to open.
    std::optional<std::string> moves;
    std::optional<std::uint64_t> seed;
    std::optional<PixelSize> size;  ///< It asks for a window, whatever the settings say.
    std::optional<Quality> quality; ///< In place of the setting.
    std::string screenshot;
    int benchmarkFrames = 0;
    std::optional<net::Address> host;
    std::optional<net::Address> join;
    std::string code;

    /// Whether it draws and exits, with nobody playing.
    bool isUnattended() const { return !screenshot.empty() || benchmarkFrames > 0; }

    /// Whether the level's stored solution is played, as it is for a benchmark that is given no play of its
    /// own.
    bool demonstrates() const { return benchmarkFrames > 0 && !moves && !seed; }
};

} // namespace tumblewick
