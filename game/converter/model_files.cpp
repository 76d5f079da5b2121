#include "converter/model_files.hpp"

#include "base/encoding.hpp"
#include "converter/rewriting.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>

#include <algorithm>
#include <charconv>
#include <deque>

namespace tumblewick::converter {
namespace {

/// Where a model's files are often put, from its own folder.
constexpr std::array usualFolders{"", "textures", "../textures"};

/// glTF and Collada write a space as %20.
std::string withoutEscapes(std::string_view name) {
    std::string plain;
    for (std::size_t at = 0; at < name.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = name.data() + at + 1;
        const bool isEscape = name[at] == '%' && at + 2 < name.size() &&
                              std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2 && byte != 0;
        plain += isEscape ? static_cast<char>(byte) : name[at];
        at += isEscape ? 2 : 0;
    }
    return plain;
}

class BoundedSystem : public Assimp::DefaultIOSystem {
public:
    explicit BoundedSystem(ModelFiles& files) : m_files(files) {}

    bool Exists(const char* name) const override {
        const bool exists = m_files.find(name).has_value();
        if (!exists) {
            m_files.noteMissing();
        }
        return exists;
    }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const std::optional<Path> file = m_files.find(name);
        if (!file) {
            m_files.noteMissing(name);
            return nullptr;
        }
        m_files.noteUse(*file);
        const std::string ending = endingOf(*file);
        const bool isText = ending == ".obj" || ending == ".mtl" || ending == ".dae" || ending == ".gltf";
        if (!isText && !isBinaryGltf1(*file)) {
            return DefaultIOSystem::Open(file->c_str(), "rb");
        }
        const std::string bytes = readFile(*file, limits::packMegabytes);
        const std::string text = isText ? decodeText(bytes) : asTextGltf(bytes);
        const std::string& kept = m_texts.emplace_back(ending == ".dae" ? asPlainCollada(text) : text);
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(kept.data()), kept.size());
    }

private:
    ModelFiles& m_files;
    std::deque<std::string> m_texts; ///< Assimp reads text only as plain UTF-8.
};

} // namespace

ModelFiles::ModelFiles(const models::Request& request, models::Report& report)
    : m_request(request), m_report(report),
      m_nameToRead(request.file.string() + (isBinaryGltf1(request.file) ? ".gltf" : "")) {
    noteUse(request.file);
}

std::optional<Path> ModelFiles::find(std::string_view name) const {
    if (name == m_nameToRead) {
        return m_request.file;
    }
    const Path folder = m_request.file.parent_path();
    const Path fromBounds = folder.lexically_relative(m_request.bounds);
    if (name.starts_with(folder.native() + "/")) { // Assimp has put that in front.
        name.remove_prefix(folder.native().size() + 1);
    }
    for (std::string rest : {std::string(trimmed(name)), withoutEscapes(trimmed(name))}) {
        rest = withForwardSlashes(rest);
        for (; !rest.empty(); rest.erase(0, std::min(rest.find_first_of("/:"), rest.size() - 1) + 1)) {
            for (const char* usual : usualFolders) {
                std::optional<Path> file = findInside(m_request.bounds, (fromBounds / usual / rest).string());
                if (file && isFile(*file)) {
                    return file;
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<Path> ModelFiles::findPicture(std::string_view name) const {
    constexpr std::array endings{".png", ".jpg", ".jpeg", ".bmp", ".tga", ".dds", ".gif"};
    const Path named(name);
    std::optional<Path> file = find(name);
    if (file && std::ranges::find(endings, endingOf(*file)) != endings.end()) {
        return file;
    }
    for (const char* ending : endings) {
        if (std::optional<Path> other = find(Path(named).replace_extension(ending).string())) {
            return other;
        }
    }
    return file;
}

void ModelFiles::noteUse(const Path& file) {
    const std::string path = file.lexically_normal().string();
    if (std::ranges::find(m_report.sources, path, &models::Source::path) == m_report.sources.end()) {
        m_report.sources.push_back({path, stampOf(file)});
    }
}

void ModelFiles::noteMissing(const Path& name) {
    if (endingOf(name) == ".mtl" && m_report.warnings.empty()) { // It then tries other names.
        m_report.warnings.push_back("the material file " + inQuotes(name.filename().string()) +
                                    " is missing");
    }
    noteMissing();
}

void ModelFiles::noteMissing() {
    for (const char* usual : usualFolders) {
        const Path folder = m_request.file.parent_path() / usual;
        if (isFolder(folder) && isWithin(folder, m_request.bounds)) {
            noteUse(folder);
        }
    }
}

std::unique_ptr<Assimp::IOSystem> ModelFiles::makeSystem() {
    return std::make_unique<BoundedSystem>(*this);
}

} // namespace tumblewick::converter
