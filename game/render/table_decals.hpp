#pragma once

#include "render/card_art.hpp"
#include "render/decals.hpp"

// What lies on a card table besides cards. Sizes are in units of the felt.

namespace tumblewick {

/// How far a halo reaches beyond what it is behind.
constexpr float haloReach = 0.14F;

/// White, for a tint to colour.
Decal haloDecal(Spot size);
Decal outlineDecal(Spot size);
Decal emblemDecal();
Decal dotDecal();
Decal wordsDecal(const std::string& text, Spot size, bool hasDarkEdge);

Decal jewelDecal(Jewel jewel, const std::string& text);
Decal heroDecal(const std::string& name, const std::string& portrait, const Homes& homes);
Decal speechDecal(const std::string& text, Spot size);
Decal buttonDecal(const std::string& text, Spot size, bool isLive);

} // namespace tumblewick
