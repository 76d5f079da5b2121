#include "support/excesses.hpp"

#include <gmock/gmock.h>

// The benchmark `refusal` times the same inputs.
namespace tumblewick {
namespace {

using testing::HasSubstr;

class Limit : public testing::TestWithParam<std::size_t> {};

TEST_P(Limit, IsNamedWithinTwoGigabytes) {
    const Excess& excess = excesses()[GetParam()];
    const ScratchFolder folder;
    const Finished finished = runCappedTool(excess.prepare(folder), folder);
    EXPECT_LE(finished.status, 2);
    EXPECT_THAT(finished.errors + finished.output,
                testing::AllOf(HasSubstr("limit"), HasSubstr(excess.limit)));
}

INSTANTIATE_TEST_SUITE_P(Each, Limit, testing::Range<std::size_t>(0, excesses().size()),
                         [](const auto& each) { return excesses()[each.param].name; });

} // namespace
} // namespace tumblewick
