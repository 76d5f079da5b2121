#pragma once

#include <cstddef>
#include <cstdint>

/// Input past one of these is refused quickly, with a message that names the limit.
namespace tumblewick::limits {

constexpr int levelSide = 512;
constexpr int levelObjects = 50'000;
constexpr std::size_t fileMegabytes = 16;
constexpr int xmlDepth = 32;
constexpr int levelBoards = 64;
constexpr int boardSide = 40;
constexpr int tableParts = 32; ///< Decks, hands and zones.
constexpr int tableCards = 2000;
constexpr std::size_t templateKilobytes = 16; ///< Each card that uses one has a copy.
constexpr std::size_t deckFileMegabytes = 1;
constexpr int pictureSide = 4096; ///< Of a card's picture.
constexpr int packFiles = 10'000;
constexpr std::size_t collectionCells = 50'000'000;
constexpr int modelTriangles = 500'000;
constexpr int textureSide = 8192;
constexpr int modelSeconds = 20; ///< To convert one.
constexpr int modelMegabytes = 1500;
constexpr std::size_t packMegabytes = 512; ///< Unpacked.
constexpr int definitions = 500;
constexpr int pieceProperties = 200;
constexpr std::size_t defaultKilobytes = 8;            ///< Of one definition. Each of its pieces has a copy.
constexpr std::int64_t scriptInstructions = 1'000'000; ///< In one call.
constexpr std::int64_t scriptInstructionsInTick = 20'000'000;
constexpr std::size_t scriptMegabytes = 16;
constexpr int actionDepth = 32;
constexpr int actionsInTick = 10'000;
constexpr int delayedActions = 10'000;
constexpr int roomMoves = 10'000;
constexpr std::int64_t moveSymbols = 10'000'000;
constexpr std::int64_t replayTicks = 100'000'000;

} // namespace tumblewick::limits
