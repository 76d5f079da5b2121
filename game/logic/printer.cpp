#include "logic/printer.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr std::string_view signsInWord = "\\,&|:;{}[]()<>=!\"\n";
constexpr std::string_view signsInText = "\\|:;}[\n";

/// `isFirst` and `isLast` say whether it begins and ends its phrase, where the parser drops bare white space.
std::string escaped(std::string_view text, std::string_view signs, bool isFirst = true, bool isLast = true) {
    std::string output;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isAtEnd = (isFirst && at == 0) || (isLast && at + 1 == text.size());
        // A space after it shows that the comma is prose, unless an action's name ends the text.
        const bool mayEndAction =
            isOneOf(text[at], ",&") &&
            (text.substr(at + 1, 1) != " " || verbNames.find(text.substr(at + 1)).has_value());
        if (isOneOf(text[at], signs) || mayEndAction || (isAtEnd && isOneOf(text[at], whiteSpace))) {
            output += '\\';
        }
        output += text[at];
    }
    return output;
}

std::string phraseText(const Phrase& phrase, std::string_view signs) {
    std::string text;
    for (const Fragment& fragment : phrase) {
        text +=
            fragment.isReference()
                ? fmt::format("[{}.{}]", escapedId(fragment.id.text), fragment.property.text)
                : escaped(fragment.plain, signs, &fragment == &phrase.front(), &fragment == &phrase.back());
    }
    return text;
}

std::string operandText(const Phrase& operand) {
    const std::string text = phraseText(operand, signsInWord);
    return operand.size() == 1 ? text : "\"" + text + "\"";
}

/// `gap` goes round each sign.
std::string conditionText(const Condition& condition, std::string_view gap) {
    using Kind = Condition::Kind;
    std::vector<std::string> parts;
    for (const Condition& part : condition.parts) {
        const bool bindsLooser = part.kind >= Kind::And && part.kind >= condition.kind;
        const std::string text = conditionText(part, gap);
        parts.push_back(bindsLooser ? "(" + text + ")" : text);
    }
    switch (condition.kind) {
    case Kind::Truth:
        return operandText(condition.left);
    case Kind::Compare:
        return fmt::format("{0}{1}{2}{1}{3}", operandText(condition.left), gap,
                           comparisonSigns[condition.comparison], operandText(condition.right));
    case Kind::Not:
        return "!" + parts.front();
    default:
        return joined(parts, fmt::format("{0}{1}{0}", gap, condition.kind == Kind::And ? "&&" : "||"));
    }
}

std::string argumentsText(const Action& action) {
    if (action.verb == Verb::Set) {
        return fmt::format("{}.{}={}", escapedId(action.target.text), action.detail.text,
                           phraseText(action.values.front(), signsInWord));
    }
    std::vector<std::string> arguments;
    for (const Name* name : {&action.target, &action.detail}) {
        if (!name->text.empty() && action.verb < Verb::Unknown) {
            arguments.push_back(escapedId(name->text));
        }
    }
    const bool takesText =
        action.verb == Verb::Speak || action.verb == Verb::Send || action.verb == Verb::Unknown;
    for (const Phrase& value : action.values) {
        const std::string text = phraseText(value, takesText ? signsInText : signsInWord);
        // After a comma, it must not look like the next action.
        const bool startsWithWord = !arguments.empty() && !text.empty() && isLetter(text.front());
        const std::string_view firstWord = std::string_view(text).substr(0, text.find_first_of(" \t\r,&"));
        arguments.push_back(startsWithWord && verbNames.find(firstWord) ? "\\" + text : text);
    }
    return joined(arguments, ",");
}

std::string singleText(const Action& action, std::string_view gap) {
    std::string text =
        action.verb >= Verb::Unknown ? action.target.text : std::string(verbNames[action.verb]);
    if (!takesNothing(action.verb) && action.verb != Verb::If) {
        text += fmt::format(":{}{}", gap, argumentsText(action));
    }
    return action.delay > 0 ? fmt::format("{}:{}", text, action.delay) : text;
}

std::string lineIfText(const Action& action) {
    std::vector<std::string> branches;
    for (const Branch& branch : action.branches) {
        std::vector<std::string> actions;
        for (const Action& inner : branch.actions) {
            actions.push_back(singleText(inner, ""));
        }
        std::string condition = branch.condition ? conditionText(*branch.condition, "") : "";
        if (branch.condition && !isOneOf(condition.front(), "[!(")) {
            condition = "(" + condition + ")"; // Or it would be taken for an else.
        }
        branches.push_back(condition + (branch.condition ? ":" : "") + joined(actions, "&"));
    }
    return "if:" + joined(branches, "|");
}

std::string indentedBlock(const Actions& actions, const std::string& indent) {
    const std::string inner = indent + "  ";
    std::string text = "{\n";
    for (const Action& action : actions) {
        text += inner + (action.verb == Verb::If ? "" : singleText(action, " "));
        for (const Branch& branch : action.branches) {
            const char* keyword = &branch == &action.branches.front() ? "if" : " elseif";
            text += branch.condition ? fmt::format("{} {} ", keyword, conditionText(*branch.condition, " "))
                                     : " else ";
            text += indentedBlock(branch.actions, inner);
        }
        text += '\n';
    }
    return text + indent + "}";
}

bool holdsIf(const Branch& branch) {
    return std::ranges::find(branch.actions, Verb::If, &Action::verb) != branch.actions.end();
}

} // namespace

std::optional<std::string> lineText(const Actions& actions) {
    std::vector<std::string> texts;
    for (const Action& action : actions) {
        if (std::ranges::any_of(action.branches, holdsIf)) {
            return std::nullopt;
        }
        texts.push_back(action.verb == Verb::If ? lineIfText(action) : singleText(action, ""));
    }
    return joined(texts, ",");
}

std::string blockText(const Actions& actions) {
    return indentedBlock(actions, "");
}

std::string actionText(const Action& action) {
    return singleText(action, "");
}

std::string escapedId(std::string_view id) {
    return escaped(id, signsInWord);
}

} // namespace tumblewick
