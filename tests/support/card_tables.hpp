#pragma once

#include "support/sketch.hpp"

#include <fmt/format.h>

namespace tumblewick {

/// A table "t" of 7 by 4 cells that takes no time to deal. Its hands "you" and "foe" have 10 health, and
/// play on to "near" and "far". Nobody draws from "deck" unless told to.
struct Duel {
    std::string yours;  ///< <card> elements, from the left.
    std::string theirs; ///< Likewise.
    std::string deck;   ///< From the bottom.
    std::string table;  ///< More attributes, as are the rest.
    std::string you;
    std::string near;
    std::string decks;

    std::string object(Cell cell) const {
        return fmt::format(
            R"(<object type="card_table" id="t" x="{}" y="{}" computer_teams="Red" deal_time="0" {}>
                 <deck id="deck" shuffle_on_start="false" {}>{}</deck>
                 <deck id="discards" face_up="true"/>
                 <hand id="you" team="Blue" health="10" start_with="0" {}>{}</hand>
                 <hand id="foe" team="Red" health="10" start_with="0" hidden="true">{}</hand>
                 <play_zone id="near" from="you" {}/>
                 <play_zone id="far" from="foe"/>
               </object>)",
            cell.x, cell.y, table, decks, deck, you, yours, theirs, near);
    }

    /// With no hero, so that play starts at the table.
    Sketch alone() const { return {{"."}, object({})}; }

    /// The hero sits down with "r e". The door "vault" is between it and the exit, which "3d" reaches.
    Sketch withHero(const std::string& moreObjects = {}) const {
        return {{"@.......", "........", "........", "E......."},
                object({1, 0}) + tumblewick::object("door", {0, 2}, "id='vault' locked='true'") +
                    moreObjects};
    }
};

inline std::string card(std::string_view name, std::string_view attributes = {}) {
    return fmt::format(R"(<card name="{}" {}/>)", name, attributes);
}

} // namespace tumblewick
