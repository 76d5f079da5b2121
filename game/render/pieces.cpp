#include "render/pieces.hpp"

#include "rules/timing.hpp"

namespace tumblewick {
namespace {

/// Long enough for every easing to finish.
constexpr float settlingSeconds = 10;

float partDone(const Mover& mover) {
    return mover.isResting() ? 0 : static_cast<float>(mover.progress) / static_cast<float>(mover.duration);
}

Vector3 placeOf(const Mover& mover) {
    return mix(centreOf(mover.cell), centreOf(mover.target), partDone(mover));
}

float amountIf(bool condition) {
    return condition ? 1.0F : 0.0F;
}

/// How a piece that has left play is shown.
struct Parting {
    Vector3 shift = Vector3::ZERO;
    Vector3 scale = Vector3::UNIT_SCALE;
    float spin = 0;
    Vector3 wash = Vector3::UNIT_SCALE;
    float washStrength = 0;
};

/// Drops, dips a little too far, and bobs back to `depth`.
Parting sinking(float depth, float seconds) {
    const float settled = 1 - (std::exp(-7 * seconds) * std::cos(10 * seconds));
    return {.shift = {0, -depth * settled, 0}};
}

/// Nothing once there is no more to show.
std::optional<Parting> partingOf(Presence presence, bool isHero, float seconds) {
    switch (presence) {
    case Presence::InPlay:
        return Parting();
    case Presence::Bridge: {
        // It widens to fill the cell, so that it reads as floor and not as a box that could still be pushed.
        Parting parting = sinking(boxHeight + 0.01F, seconds);
        const float width = mix(1.0F, 1.13F, smoothStep(0, 0.4F, seconds));
        parting.scale = {width, 1, width};
        return parting;
    }
    case Presence::Sunk: {
        // Its top stays awash, to show that one more will make a bridge.
        Parting parting = sinking(isHero ? 1.6F : boxHeight - liquidSurface - 0.035F, seconds);
        parting.washStrength = 0.4F * smoothStep(0, 0.4F, seconds);
        return parting;
    }
    case Presence::Collected: {
        const float part = seconds / 0.32F;
        const Parting parting{.shift = {0, 1.1F * part, 0},
                              .scale = Vector3(1 - (part * part)),
                              .spin = 8 * part,
                              .washStrength = 0.6F * part};
        return part < 1 ? std::optional(parting) : std::nullopt;
    }
    case Presence::Left: {
        const float hop = 0.35F * std::sin(std::min(seconds / 0.35F, 1.0F) * pi);
        const float away = smoothStep(0.35F, 0.95F, seconds);
        const Parting parting{.shift = {0, hop + (1.2F * away), 0},
                              .scale = Vector3(1 - away),
                              .spin = 14 * away,
                              .washStrength = away};
        return away < 1 ? std::optional(parting) : std::nullopt;
    }
    case Presence::Crushed:
    case Presence::Burnt: {
        // A box has burst into debris by now. A hero is snuffed out like a candle.
        const float out = smoothStep(0, 0.6F, seconds);
        const Parting parting{.shift = {0, 1.3F * std::sin(out * pi / 2), 0},
                              .scale = Vector3(1 - (out * out)),
                              .spin = 6 * out,
                              .wash = Vector3(0.25F),
                              .washStrength = 0.8F * out};
        return isHero && out < 1 ? std::optional(parting) : std::nullopt;
    }
    }
    return std::nullopt;
}

} // namespace

Pieces::Pieces(const View& view, Assets& assets)
    : m_buttons(view.buttons.size()), m_marker(assets.stockModel("pointer")) {
    for (const Piece& object : view.stage->level.objects) {
        m_actors.push_back({Figure(object, assets)});
    }
    for (const Piece& tile : view.stage->level.tiles) {
        m_tiles.emplace_back(tile, assets);
    }
    update({.previous = view, .current = view}, settlingSeconds);
}

void Pieces::update(const Frame& frame, float seconds) {
    const View& view = frame.current;
    m_time += seconds;
    for (const Event& event : frame.events) {
        if (event.kind == EventKind::Bump) {
            m_actors[view.stage->objectIndexOf(*event.piece)].lag = vectorOf(event.direction) * 0.16F;
        }
    }
    for (std::int32_t object = 0; object < std::ssize(m_actors); ++object) {
        updateActor(object, frame, seconds);
    }
    for (std::size_t button = 0; button < m_buttons.size(); ++button) {
        easeToward(m_buttons[button], amountIf(view.buttons[button].down), 30, seconds);
    }
    for (std::size_t circuit = 0; circuit < m_gates.size(); ++circuit) {
        easeToward(m_gates.at(circuit), amountIf(view.gatesOpen.at(circuit)), 16, seconds);
    }
    easeToward(m_markerPosition, positionOf(view.controlled), 28, seconds);
}

void Pieces::updateActor(std::int32_t object, const Frame& frame, float seconds) {
    Actor& actor = m_actors[object];
    const SeenObject& seen = frame.current.objects[object];
    const Mover& mover = seen.motion;
    const std::vector<Piece>& pieces = frame.current.stage->level.objects;

    const Vector3 position = mix(placeOf(frame.previous.objects[object].motion), placeOf(mover), frame.blend);
    if (frame.jump != Jump::None) {
        actor.lag += actor.position - position;
    } else {
        actor.pose.stride += actor.position.distance(position) * 2 * pi;
    }
    const bool isWalking =
        mover.isInPlay() && actor.position != position && frame.jump == Jump::None && seconds < 1;
    actor.position = position;
    easeToward(actor.lag, Vector3::ZERO, 18, seconds);

    if (mover.isInPlay() && actor.secondsGone > 0) {
        actor.grown = 0.4F;
    }
    actor.secondsGone = mover.isInPlay() ? 0 : actor.secondsGone + seconds;
    easeToward(actor.grown, 1.0F, 20, seconds);
    easeToward(actor.covered, amountIf(seen.covered), 14, seconds);
    easeToward(actor.pose.lowered, amountIf(seen.occupied), 16, seconds);
    if (seen.goal != none) {
        actor.coverTint = colorOf(parseTint(pieces[seen.goal].values.text("tint")).value_or(0xffffff));
    }
    actor.pose.time =
        m_time + (0.37F * static_cast<float>(pieces[object].cell.x + (2 * pieces[object].cell.y)));
    if (pieces[object].behaviour() != Behaviour::Hero) {
        return;
    }
    const bool cheers = mover.presence == Presence::Left || frame.current.outcome == Outcome::Won;
    const float turnLeft =
        std::remainder(yawOf(cheers ? Direction::South : mover.facing) - actor.yaw, 2 * pi);
    easeToward(actor.yaw, actor.yaw + turnLeft, 24, seconds);
    easeToward(actor.pose.walking, amountIf(isWalking), 16, seconds);
    easeToward(actor.pose.pushing, amountIf(mover.gait == Gait::Pushing && mover.isInPlay()), 18, seconds);
    easeToward(actor.pose.cheering, amountIf(cheers), 14, seconds);
}

void Pieces::draw(Painter& painter, const View& view, const CellBox& visible, bool marksControlled) const {
    for (const Cell cell : visible.cells()) {
        drawTile(painter, view, cell);
    }
    for (std::int32_t object = 0; object < std::ssize(m_actors); ++object) {
        if (visible.contains(cellAt(positionOf(object)))) {
            drawActor(painter, view, object);
        }
    }
    if (marksControlled) {
        drawMarker(painter, view);
    }
}

void Pieces::drawTile(Painter& painter, const View& view, Cell cell) const {
    const Stage& stage = *view.stage;
    const std::int32_t tile = stage.level.cells[cell];
    const std::int32_t button = stage.sites[cell].button;
    Pose pose{.time = m_time};
    if (button != none) {
        pose.lowered = m_buttons[button];
        pose.dial = static_cast<float>(view.buttons[button].ticksLeft) / timing::timerButton;
    } else if (isGate(stage.tiles[tile].behaviour)) {
        pose.lowered = m_gates.at(stage.tiles[tile].circuit);
        const Ink shade{colorOf(0x101830), 0.3F * (1 - pose.lowered)};
        painter.drawFlat(Sprite::Shadow, centreOf(cell) + Vector3(0.12F, 0.008F, -0.02F), 1.45F, shade);
    }
    const Figure& figure = m_tiles[tile];
    figure.draw(painter, placed(centreOf(cell)), pose, {.tint = figure.tint()});
    if (button != none && pose.lowered > 0.01F) {
        painter.drawFlat(Sprite::Glow, centreOf(cell) + Vector3(0, 0.012F, 0), 2,
                         {figure.tint(), 0.55F * pose.lowered, 0.8F});
    }
}

void Pieces::drawActor(Painter& painter, const View& view, std::int32_t object) const {
    const Actor& actor = m_actors[object];
    const Piece& piece = view.stage->level.objects[object];
    const Presence presence = view.objects[object].motion.presence;
    const bool isHero = piece.behaviour() == Behaviour::Hero;
    const std::optional<Parting> parting = partingOf(presence, isHero, actor.secondsGone);
    if (!parting) {
        return;
    }
    const Vector3 foot = positionOf(object);
    const Look& ground = view.stage->level.tileAt(view.objects[object].motion.nearestCell()).type->look;
    Paint paint{.tint = actor.figure.tint(), .wash = parting->wash, .washStrength = parting->washStrength};
    if (piece.has(Trait::Cargo)) {
        paint.tint = mix(paint.tint, actor.coverTint, actor.covered);
    }
    if (presence == Presence::Sunk) {
        paint.wash = colorOf(ground.glow > 0 ? 0x8a2400 : 0x2a8fd6);
    }
    const float joy =
        presence == Presence::InPlay ? 0.25F * actor.pose.cheering * std::abs(std::sin(m_time * 7)) : 0;
    const Vector3 position = foot + parting->shift + Vector3(0, joy, 0);
    actor.figure.draw(painter, placed(position, actor.yaw + parting->spin, parting->scale * actor.grown),
                      actor.pose, paint);

    const Look& look = piece.type->look;
    if (presence != Presence::InPlay) {
        return;
    }
    if (look.glow > 0) {
        const float flicker = 1 + (0.06F * std::sin(actor.pose.time * 5));
        const Ink light{colorOf(look.tint), isHero ? 0.2F : 0.45F, 1};
        painter.drawFlat(Sprite::Glow, foot + Vector3(0, 0.012F, 0), look.glow * flicker, light);
    }
    if (look.shadow > 0) {
        const bool isBox = piece.behaviour() == Behaviour::Box;
        const Vector3 centre = foot + Vector3(isBox ? 0.1F : 0.06F, 0.045F, 0.02F);
        const Ink shade{colorOf(0x101830), isBox ? 0.38F : 0.62F};
        painter.drawFlat(isBox ? Sprite::Shadow : Sprite::Glow, centre, look.shadow * (isBox ? 1 : 1.7F),
                         shade);
    }
}

void Pieces::drawMarker(Painter& painter, const View& view) const {
    const auto heroCount =
        std::ranges::count_if(view.stage->heroMovers, [](std::int32_t mover) { return mover != none; });
    if (heroCount > 1 && view.outcome == Outcome::Playing) {
        const Vector3 above(0, 1.3F + (0.05F * std::sin(m_time * 5)), 0);
        painter.drawFlat(Sprite::Ring, m_markerPosition + Vector3(0, 0.05F, 0), 1.25F, {colorOf(0xffe98a)});
        painter.draw(m_marker, placed(m_markerPosition + above), {.tint = colorOf(0xffd84a)});
    }
}

} // namespace tumblewick
