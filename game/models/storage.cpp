#include "models/storage.hpp"

#include "base/problems.hpp"

namespace tumblewick::models {
namespace {

template <class Value>
constexpr bool isPlain = std::is_trivially_copyable_v<Value>;

template <class Value>
void put(std::string& bytes, const Value& value) {
    if constexpr (isPlain<Value>) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof(value));
    } else if constexpr (requires { fieldsOf(value); }) {
        std::apply([&](const auto&... field) { (put(bytes, field), ...); }, fieldsOf(value));
    } else {
        put(bytes, value.size());
        for (const auto& item : value) {
            put(bytes, item);
        }
    }
}

/// False if the bytes run out. A list grows only by what has been read, so they cannot ask for memory.
template <class Value>
bool take(std::string_view& bytes, Value& value) {
    if constexpr (isPlain<Value>) {
        if (bytes.size() < sizeof(value)) {
            return false;
        }
        bytes.copy(reinterpret_cast<char*>(&value), sizeof(value));
        bytes.remove_prefix(sizeof(value));
        return true;
    } else if constexpr (requires { fieldsOf(value); }) {
        return std::apply([&](auto&... field) { return (take(bytes, field) && ...); }, fieldsOf(value));
    } else {
        std::size_t count = 0;
        bool isWhole = take(bytes, count);
        for (; isWhole && count > 0; --count) {
            value.push_back({});
            isWhole = take(bytes, value.back());
        }
        return isWhole;
    }
}

template <class Value>
void store(const Value& value, const Path& file) {
    std::string bytes;
    put(bytes, value);
    saveFile(file, bytes);
}

template <class Value>
std::optional<Value> stored(const Path& file) {
    try {
        const std::string contents = readFile(file, limits::modelMegabytes);
        std::string_view bytes = contents;
        Value value;
        return take(bytes, value) && bytes.empty() ? std::optional(std::move(value)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

void saveReport(const Report& report, const Path& folder) {
    store(report, folder / "report");
}

void saveShape(const Shape& shape, const Path& folder) {
    store(shape, folder / "shape");
}

std::optional<Report> readReport(const Path& folder) {
    return stored<Report>(folder / "report");
}

std::optional<Shape> readShape(const Path& folder) {
    std::optional<Shape> shape = stored<Shape>(folder / "shape");
    return shape && shape->isSound() ? std::move(shape) : std::nullopt;
}

} // namespace tumblewick::models
