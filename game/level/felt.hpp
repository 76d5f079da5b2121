#pragma once

#include "boards/cards/table_state.hpp"
#include "level/card_table.hpp"

// Where things lie on a card table. It is for drawing and pointing only; the rules know none of it.

namespace tumblewick {

/// A rectangle on the felt.
struct Patch {
    Spot centre;
    Spot size;
    float turn = 0; ///< Clockwise, in radians.

    bool contains(Spot spot) const;
    Patch scaled(float by) const { return {centre, {size.x * by, size.y * by}, turn}; }
};

/// What the player at a table is about to do. It is no part of the world.
struct CardGrip {
    enum class Phase : std::uint8_t { Looking, Holding, Aiming };

    Phase phase = Phase::Looking;
    std::int32_t card = cards::none; ///< Under the pointer or the cursor, or taken up.
    cards::Place place;              ///< Where it would go.
    cards::Character target;         ///< Whom it would be played at.
    std::optional<Spot> pointer;
    bool isDragged = false;

    bool operator==(const CardGrip&) const = default;
};

/// The felt is always this many units across, whatever the size of its table, with y growing south.
class Felt {
public:
    static constexpr float width = 16;
    static constexpr Spot usualCard{1.6F, 2.24F};

    /// The table must outlive this.
    explicit Felt(const Piece& table);

    Spot size() const { return {width, m_depth}; }

    /// All of a deck, a hand or a zone.
    Patch patchOf(cards::Place place) const;

    /// The card at `position` of the `count` that are there. `design` is null for one that is hidden.
    Patch cardAt(cards::Place place, std::size_t position, std::size_t count,
                 const cards::Design* design) const;

    /// Where the first cards of a hand will lie, to stand for it in the editor.
    std::vector<Patch> sampleFan(std::int32_t hand) const;

    /// The same card while it is looked at: upright, larger, and wholly on the felt.
    Patch raised(Patch card, cards::Place place) const;

    Patch heroOf(std::int32_t hand) const;
    Patch manaOf(std::int32_t hand) const;
    Patch speechOf(std::int32_t hand) const;
    Patch turnButton() const;

    /// Whether it is in the half that is further from the player.
    bool isFar(cards::Place place) const { return centreOf(place).y < m_depth / 2; }

private:
    float setting(cards::Place place, std::string_view name) const;
    Spot centreOf(cards::Place place) const;
    Spot usualCentreOf(cards::Place place) const;
    float scaleOf(cards::Place place) const;

    const Piece& m_piece;
    const CardTable& m_table;
    float m_depth;
};

} // namespace tumblewick
