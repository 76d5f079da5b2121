#pragma once

#include "base/random.hpp"

#include <optional>
#include <string>

namespace tumblewick::fuzz {

/// Changes one element or attribute, drawing on the catalog, and leaves the XML well formed. Changes to mere
/// bytes seldom get past the XML reader. Nothing if the bytes are not XML.
std::optional<std::string> withXmlChanged(const std::string& bytes, Random& random);

/// With a stretch overwritten, removed or repeated, or with an awkward word put in.
std::string withBytesChanged(std::string bytes, Random& random);

} // namespace tumblewick::fuzz
