#pragma once

#include "boards/bots.hpp"
#include "solver/general/keys.hpp"
#include "solver/route.hpp"

namespace tumblewick::general {

/// One way to go on from a world, up to the next moment at which there is a choice.
struct Choice {
    std::optional<Hero> hero;      ///< Switch to this one first.
    std::optional<Direction> turn; ///< Then turn, by a step that is blocked.
    std::array<Input, allHeroes.size() + 1> inputs;
    std::size_t inputCount = 0;
    int wait = 0;                   ///< In ticks, for a choice with no input.
    std::optional<Placing> placing; ///< For a falling board: all but its drop come first.

    void add(const Input& input) { inputs.at(inputCount++) = input; }
};

/// Lists and plays the choices of one grain.
class Chooser {
public:
    Chooser(const Nature& nature, Grain grain) : m_nature(nature), m_grain(grain) {}

    /// Always in the same order, so that a choice can be kept as its number.
    const std::vector<Choice>& choicesOf(const World& world);

    /// False if it comes to nothing. Its inputs are added to `route`, if there is one.
    bool play(const Choice& choice, World& world, Route* route = nullptr);

private:
    void addSteps(const World& world, Hero hero);
    void addTogether(const World& world, const Choice& soFar);
    std::vector<Input> inputsOf(const World& world, Hero hero) const;
    std::vector<Input> pressesOf(const World& world) const;
    std::vector<BoardOrder> ordersFor(const World& world, std::int32_t board) const;
    void addPlacings(const World& world, std::int32_t board);
    bool hasChoice(const World& world) const;
    void give(std::span<const Input> inputs, World& world, Route* route);
    bool prepare(const Choice& choice, World& world, Route* route);
    void coast(int leastTicks, World& world);

    const Nature& m_nature;
    Grain m_grain;
    std::vector<Choice> m_choices;
    TickReport m_report;
};

} // namespace tumblewick::general
