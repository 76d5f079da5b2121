#pragma once

#include "base/files.hpp"

// Well-formed files that Assimp refuses, in forms that it takes.
namespace tumblewick::converter {

/// Without its declaration, whose encoding no longer holds, and with no space before a number.
std::string asPlainCollada(std::string_view text);

/// Whether it is a .glb file of version 1.
bool isBinaryGltf1(const Path& file);

/// For such a file. Throws std::exception if it is damaged.
std::string asTextGltf(std::string_view bytes);

} // namespace tumblewick::converter
