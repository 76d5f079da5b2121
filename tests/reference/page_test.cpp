#include "base/folders.hpp"
#include "reference/page.hpp"

#include <gtest/gtest.h>

namespace tumblewick {
namespace {

TEST(Reference, InTheDocsIsUpToDateAndHasAPictureOfEachPiece) {
    const Path docs = std::filesystem::canonical(dataFolder() / "tiles").parent_path() / "docs";
    EXPECT_EQ(readTextFile(docs / "reference.md"), referencePage(*stockCatalog())) << "Run ./run reference";
    for (const PieceType& type : stockCatalog()->types()) {
        for (const Piece& piece : variantsOf(type)) {
            EXPECT_TRUE(isFile(docs / pictureNameOf(piece))) << pictureNameOf(piece);
        }
    }
}

} // namespace
} // namespace tumblewick
