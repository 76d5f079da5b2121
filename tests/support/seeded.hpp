#pragma once

#include "base/random.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>

namespace tumblewick {

/// Checks a property on many seeds. The seeds are the same in every run unless RC_PARAMS says otherwise.
template <class Check>
void checkOnSeeds(Check check, int seeds = 400) {
    setenv("RC_PARAMS", ("seed=1 noshrink=1 max_success=" + std::to_string(seeds)).c_str(), 0);
    EXPECT_TRUE(rc::check([&] {
        Random random{*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())};
        check(random);
    }));
}

} // namespace tumblewick
