#include "render/pieces.hpp"

#include "render/parting.hpp"
#include "render/wired_pieces.hpp"

namespace tumblewick {
namespace {

/// Long enough for every easing here to finish. The clock of idle motions also moves on by it.
constexpr float settlingSeconds = 10;

/// Farther than anything goes in one tick, except by teleporter.
bool isWarp(const Vector3& from, const Vector3& to) {
    return std::hypot(from.x - to.x, from.z - to.z) > 1.02F;
}

bool isDestroyed(Presence presence) {
    return presence >= Presence::Crushed && presence <= Presence::Fell;
}

bool mustBeSeen(const Piece& object) {
    constexpr std::array others{Behaviour::Pickup, Behaviour::Item, Behaviour::Torch, Behaviour::Exit,
                                Behaviour::Goal};
    return isMover(object.behaviour()) || std::ranges::find(others, object.behaviour()) != others.end();
}

bool hasRoomToSwim(const Landscape& landscape, Cell cell) {
    bool hasRoom = true;
    for (const Cell other : CellBox::around(cell, 2).cells()) {
        hasRoom = hasRoom && landscape.at(other).look == landscape.at(cell).look;
    }
    return hasRoom;
}

/// Whether it stands on each cell of an area, instead of on one.
bool coversArea(const Piece& object) {
    return isWiring(object.behaviour()) && object.behaviour() != Behaviour::Item &&
           !object.has(Trait::Bodiless);
}

/// So that the player sees where it went wrong.
void drawPlaceOfDeath(Painter& painter, const Vector3& foot, float secondsSince) {
    const float beat = std::fmod(secondsSince, 1.2F) / 1.2F;
    const Vector3 spot = foot + raised(0.06F);
    painter.drawFlat(Sprite::Glow, spot, 1.7F, {colorOf(0xff5a4a), 0.6F});
    painter.drawFlat(Sprite::Ring, spot, 0.9F + (0.7F * beat), {colorOf(0xff8a7a), 1 - (beat * beat)});
}

} // namespace

Pieces::Pieces(const View& view, const Landscape& landscape, Assets& assets)
    : m_landscape(landscape), m_tiles(view, landscape, assets), m_marker(assets.stockModel("pointer")) {
    for (const Piece& object : view.stage->level.objects) {
        m_actors.push_back({Figure(object, assets, view.stage->level.homes)});
        m_actors.back().pose.hasRoomToSwim =
            object.behaviour() == Behaviour::Scenery && hasRoomToSwim(landscape, object.cell);
    }
    update({.previous = view, .current = view}, settlingSeconds);
}

Vector3 Pieces::footOf(const View& view, Cell cell) const {
    const Layout& layout = view.stage->layout;
    Vector3 foot = m_landscape.footOf(cell);
    for (const std::int32_t deck : layout.decks.at(view.stage->sites.box().nearestTo(cell))) {
        const ElementRule& rule = layout.elements[deck];
        const Element& element = view.objects[rule.object].element;
        if (element.present && (element.on || rule.behaviour == Behaviour::Lift)) {
            foot.y =
                std::max(foot.y, topOfDeck(*rule.piece, m_actors[rule.object].steps, m_landscape, cell).y);
        }
    }
    return foot;
}

Vector3 Pieces::placeOf(const View& view, const Mover& mover) const {
    const float part =
        mover.isStepping() ? static_cast<float>(mover.progress) / static_cast<float>(mover.duration) : 0;
    const Vector3 from = footOf(view, mover.cell);
    const Vector3 to = footOf(view, mover.target);
    Vector3 place = mix(from, to, part);
    if (mover.isAloft()) {
        const auto length = static_cast<float>(mover.flightLength);
        const float flown = (length - static_cast<float>(mover.flightLeft) + part) / length;
        const Vector3 way = vectorOf(mover.facing);
        const float takeOff = m_landscape.at(cellAt(place - (way * flown * length))).base();
        const float landing = m_landscape.at(cellAt(place + (way * (1 - flown) * length))).base();
        place.y =
            mix(takeOff, landing, flown) + (4 * flown * (1 - flown) * std::min(0.9F + (0.3F * length), 3.0F));
    } else if (from.y - to.y > heightStep * 0.9F) {
        // It falls only once it is over the edge.
        const float fallen = std::max((part - 0.45F) / 0.55F, 0.0F);
        place.y = mix(from.y, to.y, fallen * fallen);
    }
    return place;
}

void Pieces::update(const Frame& frame, float seconds) {
    const View& view = frame.current;
    m_time += seconds;
    for (const Event& event : frame.events) {
        react(event, *view.stage);
    }
    // These first, since the rest may stand on them.
    for (const ElementRule& element : view.stage->layout.elements) {
        updateWiring(element.object, frame, seconds);
    }
    for (std::int32_t object = 0; object < std::ssize(m_actors); ++object) {
        updateActor(object, frame, seconds);
    }
    m_tiles.update(frame, seconds);
    if (view.controlled != none) {
        easeToward(m_markerPosition, positionOf(view.controlled), 28, seconds);
    }
}

void Pieces::react(const Event& event, const Stage& stage) {
    const auto actor = [&]() -> Actor& {
        return m_actors[stage.objectIndexOf(*event.piece)];
    };
    if (event.kind == EventKind::Bump) {
        actor().lag = vectorOf(event.direction) * 0.16F;
    } else if (event.kind == EventKind::Shoot && event.piece->type->layer == Layer::Object) {
        actor().pose.recoil = 1;
    } else if (event.kind == EventKind::Refuse) {
        actor().lag = Vector3(0.08F, 0, 0);
    } else if (event.kind == EventKind::Appear) {
        actor().grown = 0.2F;
    } else if (event.kind == EventKind::Make && isMover(event.piece->behaviour())) {
        actor().lag = -vectorOf(event.direction);
    }
}

void Pieces::updateWiring(std::int32_t object, const Frame& frame, float seconds) {
    Actor& actor = m_actors[object];
    const Piece& piece = frame.current.stage->level.objects[object];
    const Element& element = frame.current.objects[object].element;
    easeToward(actor.dullness, amountIf(!element.enabled), 10, seconds);
    if (!isWiring(piece.behaviour()) || piece.has(Trait::Bodiless)) {
        return;
    }
    const auto tick = static_cast<float>(frame.current.tick) - 1 + frame.blend;
    float on = amountIf(looksOn(piece, element));
    constexpr float warningTicks = 60;
    if (piece.behaviour() == Behaviour::Platform && element.on && element.due != 0 &&
        static_cast<float>(element.due) - tick < warningTicks) {
        on = 0.72F + (0.2F * std::sin(tick * 0.5F));
    }
    // A door's `speed` is a third of its time, and easing is nearly done after three of its own.
    const auto speed =
        static_cast<float>(piece.behaviour() == Behaviour::Door ? piece.values.number("speed") : 0);
    easeToward(actor.pose.lowered, on, 1500 / std::max(speed, 60.0F), seconds);
    easeToward(actor.pose.locked, amountIf(element.latched && !looksOn(piece, element)), 12, seconds);
    if (piece.behaviour() == Behaviour::Lift) {
        easeToward(actor.steps, stepsOfLift(piece, element, tick), 25, seconds);
    }
}

bool Pieces::moveActor(std::int32_t object, const Frame& frame, float seconds) {
    Actor& actor = m_actors[object];
    const Vector3 before = placeOf(frame.current, frame.previous.objects[object].motion);
    const Vector3 now = placeOf(frame.current, frame.current.objects[object].motion);
    const Vector3 position = isWarp(before, now) ? now : mix(before, now, frame.blend);
    const Vector3 way = position - actor.position;
    // A rewind is drawn as travel, so that walks and rolls run backwards.
    const bool jumps = frame.jump != Jump::None && frame.jump != Jump::Rewind;
    const bool isTravelling = !jumps && seconds < 1 && (way.x != 0 || way.z != 0);
    if (jumps) {
        actor.lag -= way;
    } else if (isTravelling) {
        constexpr float ballRadius = 0.38F;
        actor.pose.stride += way.length() * 2 * pi * (frame.jump == Jump::Rewind ? -1.0F : 1.0F);
        actor.pose.roll =
            turn(Vector3::UNIT_Y.crossProduct(way).normalisedCopy(), way.length() / ballRadius) *
            actor.pose.roll;
        actor.pose.roll.normalise();
    }
    actor.position = position;
    return isTravelling;
}

void Pieces::updateActor(std::int32_t object, const Frame& frame, float seconds) {
    Actor& actor = m_actors[object];
    const SeenObject& seen = frame.current.objects[object];
    const Mover& mover = seen.motion;
    const std::vector<Piece>& pieces = frame.current.stage->level.objects;
    const Piece& piece = pieces[object];
    if (!piece.isPlaced) {
        return;
    }
    const bool isTravelling = moveActor(object, frame, seconds);
    easeToward(actor.pose.recoil, 0.0F, 7, seconds);
    easeToward(actor.lag, Vector3::ZERO, 18, seconds);

    if (mover.isInPlay() && actor.secondsGone > 0) {
        actor.grown = 0.4F;
    }
    actor.secondsGone = mover.isInPlay() ? 0 : actor.secondsGone + seconds;
    actor.pose.secondsDead = isDestroyed(mover.presence) ? actor.secondsGone : 0;
    easeToward(actor.grown, 1.0F, 20, seconds);
    easeToward(actor.covered, amountIf(seen.covered), 14, seconds);
    if (!isWiring(piece.behaviour())) {
        easeToward(actor.pose.lowered, amountIf(seen.occupied), 16, seconds);
    }
    if (seen.goal != none) {
        actor.coverTint = colorOf(pieces[seen.goal].values.tint("tint"));
    }
    actor.pose.time = timeAt(piece.cell, m_time);
    const float risen =
        seen.riseLeft == 0 ? 0 : 1 - (static_cast<float>(seen.riseLeft) / static_cast<float>(piece.cycle()));
    easeToward(actor.pose.risen, smoothStep(0, 0.9F, risen), seen.riseLeft == 0 ? 3 : 20, seconds);
    easeToward(actor.pose.shining,
               amountIf(frame.current.coinsLeft == 0 && frame.current.stage->coinCount > 0), 8, seconds);
    if (piece.behaviour() == Behaviour::Hero || piece.behaviour() == Behaviour::Monster) {
        updateCreature(object, frame, isTravelling, seconds);
    } else if (piece.behaviour() == Behaviour::Box) { // For the clips of a modder's model.
        easeToward(actor.pose.walking, amountIf(isTravelling), 16, seconds);
        easeToward(actor.pose.pushing, amountIf(mover.gait == Gait::Pushed && mover.isInPlay()), 18, seconds);
    }
}

void Pieces::updateCreature(std::int32_t object, const Frame& frame, bool isTravelling, float seconds) {
    Actor& actor = m_actors[object];
    const Mover& mover = frame.current.objects[object].motion;
    const bool isHero = frame.current.stage->level.objects[object].behaviour() == Behaviour::Hero;
    const bool isCarried = mover.isInPlay() && (mover.gait >= Gait::Sailing || mover.urge > Urge::Drift);
    const bool isWalking = mover.isInPlay() && isTravelling && !isCarried;
    if (!isHero) { // So that a hop always lands on a cell's centre, even after an undo.
        actor.pose.stride = (actor.position.x + actor.position.z) * 2 * pi;
    }
    const bool cheers = isHero && (mover.presence == Presence::Left || frame.current.outcome == Outcome::Won);
    const float turnLeft =
        std::remainder(yawOf(cheers ? Direction::South : mover.facing) - actor.yaw, 2 * pi);
    easeToward(actor.yaw, actor.yaw + turnLeft, 24, seconds);
    easeToward(actor.pose.walking, amountIf(isWalking), 16, seconds);
    easeToward(actor.pose.pushing, amountIf(mover.gait == Gait::Pushing && mover.isInPlay()), 18, seconds);
    // The same waving arms serve for flailing on ice and in the air.
    const bool flails = isCarried && mover.gait != Gait::Riding && mover.urge != Urge::Ride &&
                        mover.gait != Gait::Sailing && mover.urge != Urge::Sail;
    easeToward(actor.pose.cheering, amountIf(cheers || flails), 14, seconds);
}

void Pieces::draw(Painter& painter, const View& view, const CellBox& visible, const Vector3& eye,
                  float seconds) {
    Sightlines sightlines(m_landscape, eye);
    m_tiles.draw(painter, view, visible, sightlines);
    std::vector<std::int32_t> scenery; // It comes last, once all that it might hide is known.
    for (std::int32_t object = 0; object < std::ssize(m_actors); ++object) {
        const Piece& piece = view.stage->level.objects[object];
        const bool shows = !piece.has(Trait::Bodiless) || (m_showsTokens && piece.isPlaced);
        if (isBoard(piece.behaviour())) {
            continue;
        }
        if (coversArea(piece)) {
            drawArea(painter, view, object, visible);
        } else if (!shows || !visible.contains(cellAt(positionOf(object)))) {
            continue;
        } else if (piece.has(Trait::Solid) && piece.behaviour() == Behaviour::Scenery) {
            scenery.push_back(object);
        } else {
            drawActor(painter, view, object, sightlines);
        }
    }
    for (const std::int32_t object : scenery) {
        fadeIfInTheWay(m_actors[object], sightlines, seconds);
        drawActor(painter, view, object, sightlines);
    }
}

void Pieces::fadeIfInTheWay(Actor& actor, const Sightlines& sightlines, float seconds) {
    if (!actor.bulk) {
        actor.bulk = actor.figure.bounds();
        actor.bulk->scale({0.7F, 0.92F, 0.7F}); // Trees and the like do not fill the corners of their boxes.
        seconds = settlingSeconds;
    }
    Ogre::AxisAlignedBox box = *actor.bulk;
    box.transform(placed(actor.position));
    easeToward(actor.faded, amountIf(sightlines.isInTheWay(box)), 9, seconds);
}

void Pieces::drawArea(Painter& painter, const View& view, std::int32_t object, const CellBox& visible) const {
    const Actor& actor = m_actors[object];
    const ElementRule& rule = view.stage->layout.elements[view.stage->layout.elementOf[object]];
    const Paint paint = dulled({.tint = actor.figure.tint()}, actor.dullness);
    const CellBox cells = view.objects[object].motion.isInPlay() ? rule.area.within(visible) : CellBox();
    const bool isWorkedByHero =
        rule.behaviour >= Behaviour::PushButton && rule.behaviour <= Behaviour::KeyTrigger;
    Pose pose = actor.pose;
    for (const Cell cell : cells.cells()) {
        Standing standing = standingOf(*rule.piece, actor.steps, m_landscape, cell);
        standing.foot = isLiftOrPlatform(rule.behaviour) ? standing.foot : footOf(view, cell);
        pose.stilts = standing.stilts;
        actor.figure.draw(painter, placed(standing.foot + actor.lag, standing.yaw, Vector3(actor.grown)),
                          pose, paint);
        if (isWorkedByHero) {
            drawTileLight(painter, Behaviour::Button, standing.foot, actor.figure.tint(), pose);
        }
    }
}

void Pieces::drawActor(Painter& painter, const View& view, std::int32_t object,
                       Sightlines& sightlines) const {
    const Actor& actor = m_actors[object];
    const Piece& piece = view.stage->level.objects[object];
    const Presence presence = view.objects[object].motion.presence;
    const bool isHero = piece.behaviour() == Behaviour::Hero;
    const float dying =
        actor.pose.secondsDead > 0 && presence != Presence::Fell ? actor.figure.secondsToDie() : 0;
    const std::optional<Parting> parting =
        partingOf(presence, piece.behaviour() == Behaviour::Monster || isHero || dying > 0,
                  std::max(actor.secondsGone - dying, 0.0F));
    if (isHero && isDestroyed(presence)) {
        drawPlaceOfDeath(painter, positionOf(object), actor.secondsGone);
    }
    if (!parting) {
        return;
    }
    const Vector3 foot = positionOf(object);
    const Look& ground = view.tileAt(view.objects[object].motion.nearestCell()).piece->type->look;
    Paint paint{.tint = actor.figure.tint(), .wash = parting->wash, .washStrength = parting->washStrength};
    if (piece.has(Trait::Cargo)) {
        paint.tint = mix(paint.tint, actor.coverTint, actor.covered);
    }
    if (presence == Presence::Sunk) {
        paint.wash = colorOf(ground.glow > 0 ? 0x8a2400 : 0x2a8fd6);
    }
    const float joy = presence == Presence::InPlay && view.outcome == Outcome::Won
                          ? 0.25F * actor.pose.cheering * std::abs(std::sin(m_time * 7))
                          : 0;
    const Vector3 position = foot + parting->shift + Vector3(0, joy, 0);
    const Transform place = placed(position, actor.yaw + parting->spin, parting->scale * actor.grown);
    paint = dulled(paint, actor.dullness);
    paint.opacity = actor.faded < 0.02F ? 1 : 1 - (0.6F * actor.faded);
    actor.figure.draw(painter, place, actor.pose, paint);
    if (presence == Presence::InPlay && mustBeSeen(piece) && sightlines.watch(foot + raised(0.3F))) {
        sightlines.showThrough(painter, actor.figure, place, actor.pose, paint);
    }

    if (presence == Presence::InPlay) {
        Vector3 onFloor = foot;
        onFloor.y = std::min(foot.y, footOf(view, cellAt(foot)).y);
        drawFloorLight(painter, piece, actor.figure, onFloor, actor.pose);
    }
}

void drawFloorLight(Painter& painter, const Piece& piece, const Figure& figure, const Vector3& onFloor,
                    const Pose& pose) {
    const Look& look = piece.type->look;
    const bool isHero = piece.behaviour() == Behaviour::Hero;
    const float dark = painter.darkness();
    const Vector3 lit = onFloor + raised(0.012F);
    if (look.glow > 0) {
        const float size = look.glow * (1 + dark + (0.06F * std::sin(pose.time * 5)));
        const Vector3 color = colorOf(look.tint);
        painter.drawFlat(Sprite::Glow, lit, size, {color, mix(isHero ? 0.2F : 0.45F, 0.6F, dark), 0.9F});
    } else if (piece.behaviour() == Behaviour::Scenery) {
        figure.drawLamplight(painter, onFloor, pose);
    }
    if (look.shadow > 0) {
        const bool isBox = piece.behaviour() == Behaviour::Box && !piece.has(Trait::Rolls);
        const Vector3 centre = onFloor + Vector3(isBox ? 0.19F : 0.15F, 0.045F, 0.03F);
        const Ink shade = Ink::shadow(isBox ? 0.46F : 0.7F);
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
