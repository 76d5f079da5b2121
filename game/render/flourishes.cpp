#include "render/flourishes.hpp"

namespace tumblewick {
namespace {

struct FlourishLook {
    Sprite sprite;
    std::uint32_t color;
    float light;
    float size;
    float outward;
    float spin;
};

// In the order of Flourish.
constexpr std::array<FlourishLook, 7> flourishLooks{{
    {Sprite::Sparkle, 0xffd86a, 0.5F, 0.8F, 6, 5},
    {Sprite::Flame, 0xff8a2a, 0.35F, 1.3F, 3, 0},
    {Sprite::Sparkle, 0xa8e8ff, 0.3F, 1, 3.5F, 2},
    {Sprite::Sparkle, 0xf0c8ff, 0.5F, 1.1F, 4.5F, 4},
    {Sprite::Confetti, 0x7ad84a, 0, 0.5F, 4.5F, 9},
    {Sprite::Puff, 0x8a80a0, 0, 1.4F, 2.5F, 1},
    {Sprite::Droplet, 0xff8ab0, 0.1F, 0.6F, 3, 0},
}};

} // namespace

void addFlourish(Particles& particles, Flourish flourish, const Vector3& at, float unit) {
    const FlourishLook& look = flourishLooks.at(static_cast<std::size_t>(flourish));
    particles.add({.sprite = Sprite::Ring,
                   .ink = {colorOf(look.color), 0.8F, 0.6F},
                   .seconds = 0.4F,
                   .firstSize = unit,
                   .lastSize = 3.6F * unit,
                   .height = 0.1F,
                   .liesFlat = true},
                  at);
    particles.add({.sprite = look.sprite,
                   .count = 12,
                   .ink = {colorOf(look.color), 1, look.light},
                   .seconds = 0.7F,
                   .firstSize = look.size * unit,
                   .lastSize = 0.3F * look.size * unit,
                   .height = 0.6F * unit,
                   .scatter = 0.45F * unit,
                   .outward = look.outward * unit,
                   .upward = 2 * unit,
                   .drag = 3.5F,
                   .spin = look.spin},
                  at);
}

} // namespace tumblewick
