#include "net/guest.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

// The real tool as a host with no window.
namespace tumblewick::net {
namespace {

TEST(Serve, ItsFirstGuestLeadsAndItEndsWhenAsked) {
    const std::string announcement = "listening on port ";
    Process server({programPath("tumblewick-tool"), "serve", "--host", "127.0.0.1:0", "--code", "abc",
                    "--seconds", "120"});
    std::optional<Guest> guest;
    const auto await = [&](const std::function<bool()>& condition) {
        const auto holdsAfterAFrame = [&] {
            if (guest) {
                guest->update(0.01);
            }
            return condition();
        };
        return waitUntil(holdsAfterAFrame, std::chrono::milliseconds(10));
    };
    ASSERT_TRUE(await([&] { return server.output().ends_with('\n'); }));
    guest.emplace(connectTo(parseAddress("127.0.0.1:" + server.output().substr(announcement.size())).value()),
                  Greeting{"Ann", "abc", "serve"});
    ASSERT_TRUE(await([&] { return guest->isLeader(); }));
    guest->lead({Lead::Kind::Begin, 1});
    ASSERT_TRUE(await([&] { return guest->play() != nullptr; })) << guest->farewell();
    EXPECT_EQ(guest->play()->world().stage->level.title(), guest->lobby().levelTitle);
    EXPECT_EQ(guest->lobby().level, 1);
    const Finished finished = server.stop();
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.output, testing::HasSubstr("Ann has joined."));
}

} // namespace
} // namespace tumblewick::net
