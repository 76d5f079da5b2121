#include "audio/speech.hpp"
#include "support/scratch_folder.hpp"

#include <gtest/gtest.h>

namespace tumblewick {
namespace {

TEST(Speech, HandsTextOverInOrderAndAsItIs) {
    const ScratchFolder folder;
    setenv("SPEECH_LOG", (folder / "log").c_str(), 1);
    {
        Speech speech(FAKE_SPEECHD);
        ASSERT_TRUE(speech.isInstalled());
        speech.say("100%s $(sure)");
        speech.say("Grüße");
    }
    EXPECT_EQ(readFile(folder / "log"), "100%s $(sure)\nGrüße\n(quiet)\n");
}

TEST(Speech, IsQuietWhereItsLibraryIsMissing) {
    Speech speech("libno-such-speech.so");
    speech.say("Hello");
    speech.hush();
    EXPECT_FALSE(speech.isInstalled());
}

} // namespace
} // namespace tumblewick
