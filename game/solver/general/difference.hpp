#pragma once

#include "rules/state.hpp"

namespace tumblewick::general {

/// Replaces `bytes` with how the state differs from `base`. States of one level are equal if those bytes are.
void writeDifference(const State& state, const State& base, std::string& bytes);

/// `state` must be that base.
void applyDifference(std::string_view bytes, State& state);

} // namespace tumblewick::general
