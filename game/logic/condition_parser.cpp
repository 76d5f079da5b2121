#include "logic/scanner.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

Phrase readQuoted(Scanner& scanner, std::size_t start) {
    Phrase phrase =
        scanner.readPhrase([&](std::size_t offset) { return isOneOf(scanner.at(offset), "\"\n"); });
    if (!scanner.take("\"")) {
        Scanner::fail(start, "this quotation mark is never closed");
    }
    return phrase;
}

Phrase readOperand(Scanner& scanner) {
    scanner.skip(spaces);
    const std::size_t start = scanner.offset();
    if (scanner.take("\"")) {
        return readQuoted(scanner, start);
    }
    if (std::optional<Fragment> reference = scanner.readReference()) {
        return {std::move(*reference)};
    }
    Name word = scanner.readName(Token::Kind::Text, [&](std::size_t offset) {
        return isOneOf(scanner.at(offset), ":&|<>=!(){}[],\n");
    });
    if (word.text.empty()) {
        Scanner::fail(start, fmt::format("expected [id.property] or a value, but found {}", scanner.found()));
    }
    return {{std::move(word.text)}};
}

Condition readComparison(Scanner& scanner) {
    Condition condition{.left = readOperand(scanner)};
    scanner.skip(spaces);
    for (const std::string_view sign : comparisonSigns.words) {
        if (scanner.take(sign)) {
            condition.kind = Condition::Kind::Compare;
            condition.comparison = *comparisonSigns.find(sign);
            condition.right = readOperand(scanner);
            return condition;
        }
    }
    if (scanner.peek() == '=') {
        Scanner::fail(scanner.offset(), R"("=" does not compare; did you mean "=="?)");
    }
    return condition;
}

Condition readSingle(Scanner& scanner) {
    scanner.skip(whiteSpace);
    const std::size_t start = scanner.offset();
    if (scanner.take("!")) {
        const Scanner::Nesting nesting(scanner);
        return {.kind = Condition::Kind::Not, .parts = {readSingle(scanner)}};
    }
    if (!scanner.take("(")) {
        return readComparison(scanner);
    }
    const Scanner::Nesting nesting(scanner);
    Condition inside = readCondition(scanner);
    if (!scanner.take(")")) {
        Scanner::fail(start, "this \"(\" is never closed");
    }
    return inside;
}

Condition readChain(Scanner& scanner, Condition::Kind kind, std::string_view sign,
                    Condition (*readPart)(Scanner&)) {
    Condition chain{.kind = kind};
    do {
        chain.parts.push_back(readPart(scanner));
        scanner.skip(whiteSpace);
    } while (scanner.take(sign));
    return chain.parts.size() == 1 ? std::move(chain.parts.front()) : std::move(chain);
}

Condition readConjunction(Scanner& scanner) {
    return readChain(scanner, Condition::Kind::And, "&&", readSingle);
}

} // namespace

Condition readCondition(Scanner& scanner) {
    return readChain(scanner, Condition::Kind::Or, "||", readConjunction);
}

} // namespace tumblewick
