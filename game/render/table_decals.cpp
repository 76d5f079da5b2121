#include "render/table_decals.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tumblewick {
namespace {

constexpr float pixelsInUnit = 120;
constexpr std::uint32_t untinted = 0xffffff;

template <class Paints>
Decal decalOf(std::string_view name, Spot size, const Paints& paints) {
    const auto pixelsAlong = [](float units) {
        return static_cast<int>(std::clamp(units * pixelsInUnit, 16.0F, 2048.0F));
    };
    const PixelSize pixels{pixelsAlong(size.x), pixelsAlong(size.y)};
    return {fmt::format("{}x{} {}", pixels.width, pixels.height, name), [=] {
                Easel easel(pixels);
                paints(easel);
                return easel.pixels();
            }};
}

} // namespace

Decal haloDecal(Spot size) {
    return decalOf("halo", {size.x + (2 * haloReach), size.y + (2 * haloReach)}, [](Easel& easel) {
        for (int step = 1; step < 12; ++step) {
            const auto depth = static_cast<float>(step);
            easel.fill(easel.whole().inset(depth), 32 - depth, {untinted, untinted, depth * depth / 140});
        }
    });
}

Decal outlineDecal(Spot size) {
    return decalOf("outline", size, [](Easel& easel) {
        easel.fill(easel.whole().inset(4), 20, {untinted, untinted, 0.2F});
        easel.outline(easel.whole().inset(4), 20, 5, {untinted});
        const Rect seam = easel.whole().inset(20);
        constexpr float stitch = 26;
        for (int number = 0; static_cast<float>(number + 1) * stitch < seam.width; ++number) {
            for (const float y : {seam.y, seam.y + seam.height}) {
                easel.fill({seam.x + 8 + (static_cast<float>(number) * stitch), y - 2, 15, 4}, 2, {untinted});
            }
        }
    });
}

Decal emblemDecal() {
    return decalOf("emblem", {3.4F, 3.4F}, [](Easel& easel) {
        const Rect whole = easel.whole();
        easel.outline(whole.inset(6), whole.width, 8, {untinted});
        easel.outline(whole.inset(26), whole.width, 3, {untinted});
        const std::vector<Spot> flame{{0.52F, 0},     {0.66F, 0.26F}, {0.8F, 0.5F},  {0.82F, 0.72F},
                                      {0.7F, 0.92F},  {0.5F, 1},      {0.3F, 0.92F}, {0.18F, 0.72F},
                                      {0.22F, 0.44F}, {0.36F, 0.54F}, {0.38F, 0.26F}};
        easel.polygon(whole.inset(70), flame, {untinted}, 0);
    });
}

Decal dotDecal() {
    return decalOf("dot", {0.4F, 0.4F}, [](Easel& easel) {
        easel.fill(easel.whole().inset(2), pixelsInUnit, {Easel::darkEdge});
        easel.fill(easel.whole().inset(8), pixelsInUnit, {untinted});
    });
}

Decal wordsDecal(const std::string& text, Spot size, bool hasDarkEdge) {
    return decalOf(fmt::format("words {} {}", hasDarkEdge, text), size, [=](Easel& easel) {
        const float height = easel.whole().height;
        easel.text(easel.whole().inset(8), text, {height * 0.7F, untinted, hasDarkEdge ? height / 14 : 0});
    });
}

Decal jewelDecal(Jewel jewel, const std::string& text) {
    return decalOf(fmt::format("jewel {} {}", static_cast<int>(jewel), text), {1.1F, 1.1F},
                   [=](Easel& easel) { paintJewel(easel, easel.whole().inset(2), jewel, text); });
}

Decal heroDecal(const std::string& name, const std::string& portrait, const Homes& homes) {
    return decalOf(fmt::format("hero {}\n{}", name, portrait), {2, 2},
                   [=](Easel& easel) { paintHero(easel, name, portrait, homes); });
}

Decal speechDecal(const std::string& text, Spot size) {
    return decalOf("speech " + text, size, [=](Easel& easel) {
        easel.fill(easel.whole().inset(2), 24, {Easel::darkEdge});
        easel.fill(easel.whole().inset(6), 20, {0xfffaee, 0xf6e4bc});
        easel.text(easel.whole().inset(14), text, {.size = 29, .color = Easel::darkEdge, .isOneLine = false});
    });
}

Decal buttonDecal(const std::string& text, Spot size, bool isLive) {
    return decalOf(fmt::format("button {} {}", isLive, text), size, [=](Easel& easel) {
        easel.fill(easel.whole().inset(2), 40, {Easel::darkEdge});
        easel.fill(easel.whole().inset(7), 35, isLive ? Fade{0xffe27a, 0xf5a020} : Fade{0x6c6088, 0x463c60});
        easel.text(easel.whole().inset(22), text, {46, isLive ? Easel::darkEdge : 0xe8e0f8});
    });
}

} // namespace tumblewick
