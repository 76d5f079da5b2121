#pragma once

#include "base/random.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>

namespace tumblewick {

/// Checks a property on many seeds. The seeds are the same in every run unless RC_PARAMS says otherwise.
template <class Check>
void checkOnSeeds(Check check) {
    setenv("RC_PARAMS", "seed=1 max_success=400 noshrink=1", 0);
    EXPECT_TRUE(rc::check([&] {
        Random random{*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())};
        check(random);
    }));
}

} // namespace tumblewick
