#pragma once

#include "support/collection.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace tumblewick {

/// Other people's collections, which are not part of the project. docs/development.md lists the files.
class PublishedCollections : public testing::Test {
protected:
    void SetUp() override {
        const char* folder = std::getenv("TUMBLEWICK_SOKOBAN_DATA");
        if (folder == nullptr) {
            GTEST_SKIP() << "skipped: TUMBLEWICK_SOKOBAN_DATA is not set";
        }
        m_folder = folder;
    }

    std::string bytesOf(const char* name) const { return readFile(m_folder / name); }

private:
    Path m_folder;
};

} // namespace tumblewick
