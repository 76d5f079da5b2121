#include "net/wish.hpp"

namespace tumblewick::net {

bool isWellFormed(const Wish& wish, const Stage& stage) {
    const std::vector<ElementRule>& elements = stage.layout.elements;
    const bool hasElement = wish.element >= 0 && wish.element < std::ssize(elements);
    if (wish.command == Command::Press) {
        return hasElement && elements[wish.element].behaviour == Behaviour::Panel;
    }
    if (wish.command == Command::Order) {
        const CellBox near = CellBox::around({}, 2 * limits::boardSide);
        return hasElement && isBoard(elements[wish.element].behaviour) &&
               wish.order.kind <= OrderKind::EndTurn &&
               isAtCards(wish) == (elements[wish.element].behaviour == Behaviour::CardTable) &&
               near.contains(wish.order.cell) && near.contains(wish.order.other);
    }
    return wish.command <= Command::Switch && wish.element == none && wish.button >= none &&
           wish.button < std::ssize(allHeroes);
}

Fate fateOf(const Input& input, const World& world) {
    const bool isForPanel = input.command == Command::Press || input.command == Command::Back;
    const bool isForOtherBoard =
        input.command == Command::Order && input.element != world.boardUsedBy(*input.hero);
    if (!world.isPlaying() || isForOtherBoard || (world.openPanel() != none && !isForPanel)) {
        return Fate::Drop;
    }
    if (canTake(world, input)) {
        return Fate::Take;
    }
    return input.command == Command::Press || world.openPanel() != none ? Fate::Drop : Fate::Wait;
}

} // namespace tumblewick::net
