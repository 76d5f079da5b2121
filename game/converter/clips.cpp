#include "converter/clips.hpp"

#include <cmath>

namespace tumblewick::converter {
namespace {

constexpr double framesInSecond = 30;
constexpr int fewestFrames = 4;
constexpr int mostFrames = 150;
constexpr std::int64_t mostPosedCorners = 4'000'000; // 64 MB on the graphics card.

std::vector<std::string> wordsOf(const aiAnimation& animation) {
    std::string name = lowerCase(animation.mName.C_Str());
    std::ranges::replace_if(name, [](char character) { return !isLetter(character); }, ' ');
    return listItems(name, ' ');
}

double secondsOf(const aiAnimation& animation) {
    constexpr double usualTicksInSecond = 25;
    constexpr double longestSeconds = 600;
    const double seconds = animation.mDuration /
                           (animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : usualTicksInSecond);
    return seconds > 0 ? std::min(seconds, longestSeconds) : 1; // One of no length is a pose.
}

int framesWantedFor(const aiAnimation* animation) {
    return animation == nullptr ? 0
                                : std::clamp(static_cast<int>(secondsOf(*animation) * framesInSecond) + 1,
                                             fewestFrames, mostFrames);
}

float packed(const aiVector3D& normal) {
    const auto byteOf = [](float axis) {
        return static_cast<float>(models::toByte((axis + 1) / 2));
    };
    return byteOf(normal.x) + (256 * byteOf(normal.y)) + (65536 * byteOf(normal.z));
}

void addFrame(const Posture& posture, Flattening& flat) {
    const auto frame = static_cast<std::size_t>(flat.shape.frameCount++);
    for (const Placing& placing : flat.placings) {
        models::Patch& patch = flat.shape.patches[placing.patch];
        patch.frames.resize((frame + 1) * patch.corners.size());
        const std::size_t first = (frame * patch.corners.size()) + placing.firstCorner;
        const PosedMesh posed = posture.meshAt(placing.joint, *placing.mesh);
        for (std::size_t vertex = 0; vertex < posed.positions.size(); ++vertex) {
            patch.frames[first + vertex] = {tripleOf(posed.positions[vertex]), packed(posed.normals[vertex])};
        }
    }
}

} // namespace

Animations animationsOf(const aiScene& scene) {
    Animations animations{};
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        for (const std::string& word : wordsOf(*animation)) {
            const std::optional<models::ClipKind> kind =
                models::clipNames.find(word == "death" ? "die" : word);
            const aiAnimation** chosen = kind ? &animations.at(static_cast<std::size_t>(*kind)) : nullptr;
            // "Walk" is preferred to "Walk back".
            if (chosen != nullptr &&
                (*chosen == nullptr || animation->mName.length < (*chosen)->mName.length)) {
                *chosen = animation;
            }
        }
    }
    return animations;
}

void addClips(const aiScene& scene, const Animations& animations, Flattening& flat, models::Report& report) {
    std::int64_t corners = 0;
    for (const models::Patch& patch : flat.shape.patches) {
        corners += std::ssize(patch.corners);
    }
    std::int64_t wanted = 0;
    for (const aiAnimation* animation : animations) {
        wanted += framesWantedFor(animation) * corners;
    }
    const double share =
        wanted > mostPosedCorners ? double{mostPosedCorners} / static_cast<double>(wanted) : 1;

    for (std::size_t kind = 0; kind < animations.size(); ++kind) {
        const aiAnimation* animation = animations.at(kind);
        const std::string name(models::clipNames.words.at(kind));
        const auto frames = static_cast<int>(framesWantedFor(animation) * share);
        if (frames >= 2) {
            report.clips.push_back(name);
            flat.shape.clips.at(kind) = {flat.shape.frameCount, frames,
                                         static_cast<float>(secondsOf(*animation))};
            for (int frame = 0; frame < frames; ++frame) {
                addFrame(Posture(scene, animation, static_cast<double>(frame) / (frames - 1)), flat);
            }
        } else if (animation != nullptr) {
            report.warnings.push_back("it has too many vertices for its clip " + inQuotes(name) +
                                      " to be kept");
        }
    }
}

} // namespace tumblewick::converter
