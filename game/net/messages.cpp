#include "net/messages.hpp"

#include "base/xml.hpp"

namespace tumblewick::net {
namespace {

/// Raise it whenever a message, a world's fields or a rule changes.
constexpr int protocolVersion = 1;

template <std::size_t Kind = 0>
Message blankOfKind(std::size_t kind) {
    if constexpr (Kind < std::variant_size_v<Message>) {
        return kind == Kind ? Message(std::in_place_index<Kind>) : blankOfKind<Kind + 1>(kind);
    } else {
        throw Breach("a message of no known kind");
    }
}

} // namespace

std::string ownVersion() {
    return "Tumblewick " TUMBLEWICK_VERSION ", protocol " + std::to_string(protocolVersion);
}

std::string encode(const Message& message) {
    return static_cast<char>(message.index()) +
           std::visit([](const auto& held) { return bytesOf(held); }, message);
}

Message decode(std::string_view bytes) {
    require(!bytes.empty(), "an empty message");
    Message message = blankOfKind(static_cast<unsigned char>(bytes.front()));
    bytes.remove_prefix(1);
    if (auto* hello = std::get_if<Hello>(&message)) {
        ByteReader reader(bytes);
        reader.read(hello->version);
        if (!reader.hasFailed() && hello->version != ownVersion()) {
            return message;
        }
    }
    std::visit([&](auto& held) { readWhole(bytes, held); }, message);
    return message;
}

std::string shownText(std::string_view text, std::size_t longest) {
    return xml::storableText(text.substr(0, longest));
}

} // namespace tumblewick::net
