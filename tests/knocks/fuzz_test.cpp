#include "fuzz/exercise.hpp"
#include "fuzz/mutation.hpp"
#include "support/random_levels.hpp"

#include <gtest/gtest.h>

// A short run of each fuzz target, the same every time. `./run fuzz` makes the long one.
namespace tumblewick::fuzz {
namespace {

class Seeded : public testing::TestWithParam<std::size_t> {};

TEST_P(Seeded, ChangedInputIsUsedOrRefusedWithAReason) {
    const Target& target = allTargets()[GetParam()];
    const Seeds seeds = target.seeds();
    Random random;
    int accepted = 0;
    constexpr int trials = 300;
    for (int trial = 0; trial < trials; ++trial) {
        const std::string seed = pick(random, seeds);
        const std::optional<std::string> xml = trial % 2 == 0 ? withXmlChanged(seed, random) : std::nullopt;
        const std::string bytes = xml ? *xml : withBytesChanged(seed, random);
        ASSERT_NO_THROW(accepted += accepts(target, bytes) ? 1 : 0) << testing::PrintToString(bytes);
    }
    // A target that refused or took everything would be trying nothing.
    EXPECT_GT(accepted, 0);
    EXPECT_LT(accepted, trials);
}

INSTANTIATE_TEST_SUITE_P(Fuzz, Seeded, testing::Range<std::size_t>(0, allTargets().size()),
                         [](const auto& each) { return std::string(allTargets()[each.param].name); });

} // namespace
} // namespace tumblewick::fuzz
