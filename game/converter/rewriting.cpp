#include "converter/rewriting.hpp"

#include <nlohmann/json.hpp>

#include <cstring>

namespace tumblewick::converter {
namespace {

std::string dataUri(const std::string& type, std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string encoded;
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view group = bytes.substr(first, 3);
        std::uint32_t bits = 0;
        for (std::size_t place = 0; place < group.size(); ++place) {
            bits |= std::uint32_t{static_cast<std::uint8_t>(group[place])} << (16 - (8 * place));
        }
        for (std::size_t place = 0; place < 4; ++place) {
            encoded += place <= group.size() ? digits[(bits >> (18 - (6 * place))) % 64] : '=';
        }
    }
    return "data:" + type + ";base64," + encoded;
}

} // namespace

std::string asPlainCollada(std::string_view text) {
    if (text.starts_with("<?xml") && text.find("?>") != std::string_view::npos) {
        text.remove_prefix(text.find("?>") + 2);
    }
    std::string plain;
    plain.reserve(text.size());
    for (const char character : text) {
        const bool isSpace = character == ' ' || character == '\t' || character == '\n';
        if (!isSpace || !plain.ends_with('>')) {
            plain += character;
        }
    }
    return plain;
}

bool isBinaryGltf1(const Path& file) {
    constexpr std::string_view signature = "glTF\x01";
    return firstBytesOf(file, signature.size()) == signature;
}

std::string asTextGltf(std::string_view bytes) {
    constexpr std::size_t placeOfLength = 12;
    constexpr std::size_t headerSize = 20;
    const std::string_view rest = bytes.substr(headerSize);
    std::uint32_t length = 0;
    std::memcpy(&length, &bytes[placeOfLength], sizeof length);
    nlohmann::json scene = nlohmann::json::parse(rest.substr(0, length));
    const std::string_view body = rest.substr((std::size_t{length} + 3) / 4 * 4);
    for (nlohmann::json& buffer : scene["buffers"]) {
        if (buffer.value("uri", "data:,") == "data:,") {
            buffer = {{"uri", dataUri("application/octet-stream", body)}, {"byteLength", body.size()}};
        }
    }
    for (nlohmann::json& image : scene["images"]) {
        if (const nlohmann::json held = image["extensions"]["KHR_binary_glTF"]; held.is_object()) {
            const nlohmann::json& view = scene["bufferViews"].at(held.value("bufferView", ""));
            image = {{"uri", dataUri(held.value("mimeType", ""),
                                     body.substr(view.at("byteOffset"), view.at("byteLength")))}};
        }
    }
    scene.erase("extensionsUsed");
    return scene.dump();
}

} // namespace tumblewick::converter
