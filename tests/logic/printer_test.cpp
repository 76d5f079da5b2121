#include "logic/parser.hpp"
#include "logic/printer.hpp"
#include "support/random_levels.hpp"
#include "support/seeded.hpp"

namespace tumblewick {
namespace {

/// Scraps of the language itself, which are the hardest things to keep as text.
std::string awkwardText(Random& random) {
    constexpr std::array scraps{"a", "é",   " ",    " ",  ",",    "&",  "|",  ":",  ";", "\\",
                                "[", "]",   ".",    "{",  "}",    "\n", "!",  "(",  "=", "\"",
                                "5", "win", "lock", "if", "else", "#",  "//", "\t", "<"};
    std::string text;
    for (int count = 1 + random.below(5); count > 0; --count) {
        text += pick(random, scraps);
    }
    return text;
}

Fragment randomFragment(Random& random, bool isReference) {
    return isReference ? Fragment{.id = {awkwardText(random)}, .property = {"state"}}
                       : Fragment{awkwardText(random)};
}

Phrase randomPhrase(Random& random) {
    Phrase phrase;
    for (int count = 1 + random.below(3); count > 0; --count) {
        phrase.push_back(randomFragment(random, (!phrase.empty() && !phrase.back().isReference()) ||
                                                    random.below(3) == 0));
    }
    return phrase;
}

Condition randomCondition(Random& random, int depth) {
    Condition condition{static_cast<Condition::Kind>(random.below(depth == 0 ? 2 : 5))};
    if (condition.kind <= Condition::Kind::Compare) {
        condition.left = randomPhrase(random);
    }
    if (condition.kind == Condition::Kind::Compare) {
        condition.comparison = static_cast<Comparison>(random.below(comparisonSigns.size()));
        condition.right = randomPhrase(random);
    }
    const int parts = condition.kind == Condition::Kind::Not ? 1 : 2 + random.below(2);
    while (condition.kind >= Condition::Kind::Not && std::ssize(condition.parts) < parts) {
        condition.parts.push_back(randomCondition(random, depth - 1));
    }
    return condition;
}

Actions randomActions(Random& random, int depth);

Action randomIf(Random& random, int depth) {
    Action action{Verb::If};
    for (int count = 1 + random.below(3); count > 0; --count) {
        const bool isElse = count == 1 && !action.branches.empty() && random.below(2) == 0;
        action.branches.push_back({isElse ? std::nullopt : std::optional(randomCondition(random, 2)),
                                   randomActions(random, depth - 1)});
    }
    return action;
}

int valueCountOf(Verb verb, Random& random) {
    if (verb == Verb::Teleport || verb == Verb::Send) {
        return (verb == Verb::Teleport ? 2 : 0) + random.below(2);
    }
    if (verb == Verb::Swap) {
        return 4;
    }
    return verb == Verb::Speak || verb == Verb::Move || verb == Verb::Set || verb == Verb::Add ||
                   verb == Verb::SetBit
               ? 1
               : 0;
}

Action randomAction(Random& random) {
    const int first = random.below(2) == 0 ? 0 : static_cast<int>(Verb::Swap);
    Action action{static_cast<Verb>(first + random.below(static_cast<int>(Verb::If) - first))};
    if (takesId(action.verb) || action.verb == Verb::PlaySound || action.verb == Verb::Send) {
        action.target.text = awkwardText(random);
    }
    if (action.verb == Verb::SequenceInput || action.verb == Verb::Set) {
        action.detail.text = action.verb == Verb::Set ? "current" : awkwardText(random);
    }
    for (int count = valueCountOf(action.verb, random); count > 0; --count) {
        action.values.push_back(randomPhrase(random));
    }
    action.delay = random.below(3) == 0 ? 1 + random.below(5000) : 0;
    return action;
}

Actions randomActions(Random& random, int depth) {
    Actions actions;
    for (int count = random.below(4); count > 0; --count) {
        actions.push_back(depth > 0 && random.below(4) == 0 ? randomIf(random, depth) : randomAction(random));
    }
    return actions;
}

TEST(ActionProperty, PrintingAndReparsingGivesTheSameTreeInBothSpellings) {
    checkOnSeeds([](Random& random) {
        for (int round = 0; round < 30; ++round) {
            const Actions tree = randomActions(random, 3);
            for (const std::string& text : {blockText(tree), lineText(tree).value_or(blockText(tree))}) {
                RC_LOG() << text << "\n----\n";
                RC_ASSERT(parseActions(text).tree == tree);
            }
        }
    });
}

TEST(ActionProperty, AnyTextIsReadOrRefusedWithAPlaceInIt) {
    checkOnSeeds([](Random& random) {
        for (int round = 0; round < 100; ++round) {
            std::string text = blockText(randomActions(random, 2));
            text.insert(random.below(static_cast<int>(text.size())), awkwardText(random));
            const Parsed<Actions> parsed = parseActions(text);
            RC_ASSERT(std::ranges::is_sorted(parsed.tokens, {}, &Token::offset));
            for (const Fault& fault : parsed.faults) {
                RC_ASSERT(fault.offset >= 0 && fault.offset <= std::ssize(text));
            }
            RC_LOG() << text << "\n----\n";
            RC_ASSERT(parseActions(blockText(parsed.tree)).tree == parsed.tree);
        }
    });
}

} // namespace
} // namespace tumblewick
