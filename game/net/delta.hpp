#pragma once

#include <string>
#include <string_view>

namespace tumblewick::net {

/// The runs of bytes that differ, each as how much it has gone up. A count that rises by one on every tick so
/// gives the same delta each time, which packs to almost nothing.
std::string deltaOf(std::string_view before, std::string_view after);

/// Throws Breach.
void applyDelta(std::string_view delta, std::string& bytes);

/// By Zstandard.
std::string packed(std::string_view bytes);

/// Throws Breach.
std::string unpacked(std::string_view bytes);

} // namespace tumblewick::net
