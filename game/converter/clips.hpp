#pragma once

#include "converter/flatten.hpp"

namespace tumblewick::converter {

/// By ClipKind; null for each that the model lacks.
using Animations = std::array<const aiAnimation*, models::clipNames.size()>;

/// A clip's name may be in any letter case, and be one of several words, as in "Armature|Walk_01".
Animations animationsOf(const aiScene& scene);

/// Works out every corner in every frame, so that drawing need know nothing of bones or morphs, and copies of
/// a model still take one draw call.
void addClips(const aiScene& scene, const Animations& animations, Flattening& flat, models::Report& report);

} // namespace tumblewick::converter
