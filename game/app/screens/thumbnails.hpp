#pragma once

#include "app/player/progress.hpp"
#include "render/graphics.hpp"

#include <future>
#include <thread>

namespace tumblewick {

struct Thumbnail {
    static constexpr float aspect = 1.5F;

    bool isMade = false;
    std::string title;
    std::unique_ptr<Picture> picture; ///< Null once made if the level cannot be played.
    float shown = 0;                  ///< Eases to 1 once it is made.
    std::optional<bool> isProven;     ///< Once that is known, if it was asked.
};

/// Which level to picture.
struct Sitter {
    std::string key; ///< It changes when the level's file does.
    std::function<Level()> read;
    bool wantsProof = false;

    static Sitter of(const Path& file);
    static Sitter of(const LevelChoice& level);
};

/// Small pictures of levels. Each takes a moment to make, so at most one is made in a frame, and only of a
/// level that has stayed in view: leafing quickly through a long list makes none.
class Thumbnails {
public:
    explicit Thumbnails(Graphics& graphics) : m_graphics(graphics) {}

    /// Call in each frame that shows it. The result lasts until the next update.
    const Thumbnail& of(const Sitter& sitter);

    void update(float seconds);

    /// Makes all that were asked for since the last update, so that a new screen comes up whole. It leaves
    /// the rest for later if they take long, as they do before they are in the cache.
    void makeThoseInView();

private:
    struct Kept {
        Thumbnail thumbnail;
        std::function<Level()> read;
        std::int64_t lastUse = 0;
        float secondsWanted = 0;
        bool wantsProof = false;
        std::future<bool> proof;
        std::jthread prover; ///< A stranger's solution may take long to replay.
    };

    void make(Kept& kept);

    Graphics& m_graphics;
    std::map<std::string, Kept> m_kept;
    std::int64_t m_uses = 0;
    std::int64_t m_usesAtUpdate = 0;
};

} // namespace tumblewick
