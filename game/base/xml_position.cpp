#include "base/text.hpp"
#include "base/xml.hpp"

#include <algorithm>

namespace tumblewick::xml {
namespace {

/// The length of what starts the source but leaves nothing in a value except white space.
std::size_t lengthOfGap(std::string_view source) {
    if (source.starts_with("<!--")) {
        return std::min(source.find("-->"), source.size() - 3) + 3;
    }
    for (const std::string_view gap : {" ", "\t", "\n", "\r", "<![CDATA[", "]]>", "&#10;", "&#9;", "&#13;"}) {
        if (source.starts_with(gap)) {
            return gap.size();
        }
    }
    return 0;
}

/// The length of the entity that starts the source, unless the value shows that it was taken as it stands.
std::size_t lengthOfEntity(std::string_view source, std::string_view value) {
    constexpr std::size_t longest = 10;
    const std::size_t end = source.starts_with('&') ? source.substr(0, longest).find(';') : std::string::npos;
    return end == std::string::npos || value.starts_with(source.substr(0, end + 1)) ? 0 : end + 1;
}

/// Walks the source and the value side by side.
std::size_t offsetInSource(std::string_view source, std::size_t at, std::string_view value,
                           std::size_t offset) {
    const bool isAfterLast = isBlank(value.substr(offset));
    for (std::size_t done = 0; done <= offset && done < value.size() && at < source.size();) {
        if (isOneOf(value[done], whiteSpace)) {
            ++done;
        } else if (const std::size_t gap = lengthOfGap(source.substr(at)); gap > 0) {
            at += gap;
        } else if (done == offset && !isAfterLast) {
            break;
        } else {
            const std::size_t entity = lengthOfEntity(source.substr(at), value.substr(done));
            at += std::max<std::size_t>(entity, 1);
            do {
                ++done;
            } while (entity > 0 && done < value.size() && continuesCharacter(value[done]));
        }
    }
    return std::min(at, source.size());
}

Position positionAfter(std::string_view text, int firstLine) {
    const std::string_view lastLine = text.substr(text.rfind('\n') + 1);
    return {firstLine + static_cast<int>(std::ranges::count(text, '\n')),
            1 + static_cast<int>(std::ssize(lastLine) - std::ranges::count_if(lastLine, continuesCharacter))};
}

} // namespace

Position positionOf(const Attribute& given, std::size_t offset, const std::string* source) {
    offset = std::min(offset, given.value.size());
    if (source == nullptr || given.offset < 0) {
        return positionAfter(std::string_view(given.value).substr(0, offset), given.line);
    }
    const std::string_view text = *source;
    return positionAfter(text.substr(0, offsetInSource(text, given.offset, given.value, offset)), 1);
}

} // namespace tumblewick::xml
