#include "app/player/record.hpp"

namespace tumblewick {
namespace {

/// Higher is better.
std::pair<std::int64_t, int> meritOf(const Record& record, Measure measure) {
    const std::array<std::int64_t, measureNames.size()> values{record.score, -record.moves, -record.pushes,
                                                               -record.ticks, record.perfect ? 1 : 0};
    const Aids& aids = record.aidsFor(measure);
    return {values.at(static_cast<std::size_t>(measure)), -((aids.hints ? 2 : 0) + (aids.assists ? 1 : 0))};
}

void setAided(xml::Node& element, const char* name, const Record& record, bool Aids::* aid) {
    std::vector<std::string> aided = measureNames.list();
    std::erase_if(aided, [&](const std::string& measure) {
        return !(record.aidsFor(*measureNames.find(measure)).*aid);
    });
    if (!aided.empty()) {
        element.set(name, joined(aided, ", "));
    }
}

void readAided(const std::string& list, Record& record, bool Aids::* aid) {
    for (const std::string& name : listItems(list, ',')) {
        if (const std::optional<Measure> measure = measureNames.find(name)) {
            record.aids.at(static_cast<std::size_t>(*measure)).*aid = true;
        }
    }
}

} // namespace

void Record::merge(const Record& other) {
    for (std::size_t number = 0; number < aids.size(); ++number) {
        const auto measure = static_cast<Measure>(number);
        if (meritOf(other, measure) > meritOf(*this, measure)) {
            aids.at(number) = other.aids.at(number);
        }
    }
    score = std::max(score, other.score);
    moves = std::min(moves, other.moves);
    pushes = std::min(pushes, other.pushes);
    ticks = std::min(ticks, other.ticks);
    perfect = perfect || other.perfect;
}

xml::Node recordElement(const std::string& levelKey, const Record& record) {
    xml::Node element = xml::element("level");
    element.set("key", levelKey)
        .set("score", toText(record.score))
        .set("moves", toText(record.moves))
        .set("pushes", toText(record.pushes))
        .set("ticks", toText(record.ticks))
        .set("perfect", toText(record.perfect));
    setAided(element, "hinted", record, &Aids::hints);
    setAided(element, "assisted", record, &Aids::assists);
    return element;
}

std::optional<Record> readRecord(const xml::Node& element, Problems& problems) {
    const auto number = [](const char* name) {
        return Property{.name = name, .type = ValueType::Integer, .fallback = std::int64_t{0}};
    };
    static const std::vector<Property> properties{
        {.name = "key"},
        {.name = "hinted"},
        {.name = "assisted"},
        {.name = "score", .type = ValueType::Integer, .fallback = std::int64_t{0}, .minimum = -INT64_MAX},
        number("moves"),
        number("pushes"),
        number("ticks"),
        {.name = "perfect", .type = ValueType::Boolean, .fallback = false}};
    Problems own(problems.file());
    const Values values(properties, element, {}, own);
    if (element.name != "level" || values.text("key").empty() || own.has(Severity::Warning)) {
        problems.fatal(element.line,
                       own.has(Severity::Warning) ? own.list().front().text : "this is not a level's record");
        return std::nullopt;
    }
    Record record{values.number("score"), values.number("moves"), values.number("pushes"),
                  values.number("ticks"), values.flag("perfect")};
    readAided(values.text("hinted"), record, &Aids::hints);
    readAided(values.text("assisted"), record, &Aids::assists);
    return record;
}

} // namespace tumblewick
