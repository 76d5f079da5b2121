#pragma once

#include "rules/view.hpp"

namespace tumblewick {

struct NamedValue {
    std::string name;
    Value value;
};

/// All that can be read of an object by name: where it is, the properties of its definition, and what its
/// behaviour adds in play.
std::vector<NamedValue> readableProperties(const View& view, std::int32_t object);

} // namespace tumblewick
